import { nodeOf } from '../../engine/context';
import { areFoes, type Id } from '../../engine/encounter';
import { clearFrom, lookUp, neighbours, relate, relation, targetsOf } from '../../engine/relations';
import { route } from '../../engine/route';
import { isUp, nodeOfIcon } from './condition';
import { deckerOf } from './matrix-action';
import { cannotEnter, moveTo } from './movement';
import { icRating, personaTerms } from './ratings';
import { foesHere, isHostile, setStance, STANCE, tries } from './stance';
import {
  isDecker,
  isIc,
  RELATION,
  type DeckerIcon,
  type MatrixIcon,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Node,
} from './stats';
import { test } from './success-test';
import { inOneSystem } from './systems';

function wayTo(encounter: Sr2Encounter, icon: MatrixIcon, to: Id): Id[] | null {
  const mayEnter = (id: Id): boolean => cannotEnter(encounter, icon, encounter.nodes[id] as Sr2Node) === null;
  return route(encounter, nodeOfIcon(encounter, icon.id)?.id ?? '', to, mayEnter);
}

/** The intruders whom it has seen through, and who have got away to another node. */
export function quarriesOf(encounter: Sr2Encounter, icon: MatrixIcon): DeckerIcon[] {
  const here = nodeOfIcon(encounter, icon.id)?.id;
  return lookUp(encounter.icons, targetsOf(encounter, RELATION.stance, icon.id))
    .filter(isDecker)
    .filter(
      (decker) =>
        areFoes(icon, decker) &&
        isUp(encounter, decker) &&
        isHostile(encounter, icon, decker) &&
        nodeOfIcon(encounter, decker.id)?.id !== here,
    );
}

function stepTo(ctx: Sr2Context, icon: MatrixIcon, node: Id): void {
  const { encounter } = ctx;
  const stamps = Object.values(encounter.relations[RELATION.searched]?.[icon.id] ?? {});
  relate(encounter, RELATION.searched, icon.id, nodeOfIcon(encounter, icon.id)?.id ?? node, Math.max(0, ...stamps) + 1);
  moveTo(ctx, icon, nodeOf(ctx, node));
  if (!isDecker(icon)) return;
  icon.stats.range = 'Contact';
  for (const foe of foesHere(encounter, icon)) setStance(encounter, icon, foe, STANCE.hostile);
}

/** Its search begins where it was last heading. Should it find the decker again, they meet as strangers. */
function loseTrail(ctx: Sr2Context, pursuer: MatrixIcon, quarry: DeckerIcon): void {
  const { encounter } = ctx;
  setStance(encounter, pursuer, quarry, STANCE.unaware);
  relate(encounter, RELATION.grip, pursuer.id, quarry.id, 0);
  for (const mask of ['Deception', 'Sleaze']) relate(encounter, tries(mask), quarry.id, pursuer.id, 0);
  ctx.announce`${pursuer} loses ${quarry}’s trail.`;
}

/** One node away, the quarry is in plain sight. Further off, the pursuer must find the trail, once for each node that the quarry reaches. */
export function pursue(ctx: Sr2Context, pursuer: MatrixIcon, quarryId: Id): void {
  const { encounter } = ctx;
  const quarry = deckerOf(ctx, quarryId);
  const goal = nodeOfIcon(encounter, quarry.id)?.id ?? '';
  const [first, further] = wayTo(ctx.peek(), pursuer, goal) ?? [];
  const dice = isIc(pursuer) ? icRating(encounter, pursuer) : personaTerms(encounter, pursuer, 'sensors');
  const onTrail =
    first !== undefined &&
    (!further ||
      relation(encounter, RELATION.heading, pursuer.id, goal) > 0 ||
      test(ctx, 'pursuit', {
        by: pursuer,
        verb: 'find the trail',
        dice,
        target: personaTerms(encounter, quarry, 'masking'),
      }) > 0);
  pursuer.stats.searching = !onTrail;
  if (!onTrail) return loseTrail(ctx, pursuer, quarry);
  ctx.report('success', quarry.id, pursuer.id);
  clearFrom(encounter, RELATION.heading, pursuer.id);
  relate(encounter, RELATION.heading, pursuer.id, goal);
  stepTo(ctx, pursuer, first);
}

/** The next node on the way to where it was sent, or else the one next door that it has gone longest without seeing. */
function nextToSearch(encounter: Sr2Encounter, icon: MatrixIcon): Id | undefined {
  const [heading] = targetsOf(encounter, RELATION.heading, icon.id);
  const here = nodeOfIcon(encounter, icon.id)?.id ?? '';
  const stamp = ({ id }: Sr2Node): number => relation(encounter, RELATION.searched, icon.id, id);
  const open = neighbours(encounter, here).filter(
    (node) => !cannotEnter(encounter, icon, node) && inOneSystem(encounter, node.id, here),
  );
  return (
    (heading ? wayTo(encounter, icon, heading)?.[0] : undefined) ??
    open.sort((first, second) => stamp(first) - stamp(second))[0]?.id
  );
}

export function search(ctx: Sr2Context, icon: MatrixIcon, here: Sr2Node): void {
  relate(ctx.encounter, RELATION.heading, icon.id, here.id, 0);
  const next = nextToSearch(ctx.peek(), icon);
  icon.stats.searching = next !== undefined;
  if (next) stepTo(ctx, icon, next);
  else ctx.log`${icon} has nowhere to search.`;
}
