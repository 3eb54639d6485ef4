import { choiceOf, nodeOf } from '../../engine/context';
import { areFoes, oldestFirst, setBoxes, type Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import type { Choice } from '../../engine/procedure';
import {
  clearFrom,
  clearTo,
  enter,
  iconsIn,
  LINK,
  nodesOf,
  PRESENCE,
  relate,
  relation,
  targetsOf,
} from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { costing } from '../common/action-budget';
import { consciousness } from '../common/body';
import { whyOut } from '../common/out-cold';
import { passPurse } from '../common/pass-actions';
import { test } from '../common/sr4-test';
import { actInBody, chooseMode, inVr } from '../common/sr4-user';
import { unhinderedFirst } from '../common/targets';
import { dump, jammers, leave, move } from './crash';
import { speedOf } from './initiative';
import { matrixAction, matrixIconOf } from './matrix-action';
import { matrixModifiers, willpowerAndFilter } from './pools';
import { cannotAct, focusOf, isCrashed, isOnline, responseTerms } from './ratings';
import { isRebooting } from './reboot';
import {
  isMatrixIcon,
  isPersona,
  RELATION,
  type MatrixIcon,
  type PersonaIcon,
  type Sr4,
  type Sr4Context,
  type Sr4Encounter,
  type Sr4Icon,
  type Sr4Node,
} from './stats';

const JAMMED = 'Black IC has jammed the connection open.';

function isJammed(encounter: Sr4Encounter, { id }: Sr4Icon): boolean {
  return jammers(encounter, id).length > 0;
}

function isJammedIn(encounter: Sr4Encounter, id: Id, node: Id | undefined): boolean {
  const holds = (jammer: Id): boolean => relation(encounter, PRESENCE, jammer, node ?? '') > 0;
  return jammers(encounter, id).some((jammer) => holds(jammer) || targetsOf(encounter, PRESENCE, id).length <= 1);
}

function setFocus(encounter: Sr4Encounter, id: Id, node: Id, stamp: number = 1): void {
  clearFrom(encounter, RELATION.focus, id);
  relate(encounter, RELATION.focus, id, node, stamp);
}

/** A foe that the players have not spotted does not count for them: their focus is on the board, and would betray it. */
function isFightingIn(encounter: Sr4Encounter, icon: MatrixIcon, node: Id): boolean {
  return (
    encounter.combatSince !== null &&
    iconsIn(encounter, node).some(
      (other) =>
        areFoes(icon, other) &&
        (icon.side === 'enemy' || other.visibility !== 'hidden') &&
        isMatrixIcon(other) &&
        !cannotAct(encounter, other),
    )
  );
}

/** One who had crashed comes back with a fresh persona. */
function connect(ctx: Sr4Context, icon: PersonaIcon): void {
  chooseMode(ctx, icon);
  if (!inVr(icon)) clearTo(ctx.encounter, RELATION.jam, icon.id);
  if (isCrashed(ctx.encounter, icon)) setBoxes(ctx.encounter, icon.id, 'matrix', 0);
}

/** Software moves. A persona adds the node to those that it is in, and turns to it unless a fight holds its focus. */
export function arrive(ctx: Sr4Context, icon: MatrixIcon, node: Id): void {
  const { encounter } = ctx;
  if (!isPersona(icon)) return move(ctx, icon.id, node);
  // The GM has allowed it anyway, and nobody stands in a node while offline.
  if (icon.stats.mode === 'offline') connect(ctx, icon);
  const focus = focusOf(encounter, icon.id);
  enter(encounter, icon.id, node, false);
  if (!focus) return;
  const attended = isFightingIn(encounter, icon, focus.id) ? focus.id : node;
  if (!relation(encounter, RELATION.focus, icon.id, attended)) setFocus(encounter, icon.id, attended);
}

/** The GM has placed a persona by hand. If its focus is not on one of its nodes, a fight draws it. */
export function refocus(encounter: Sr4Encounter, icon: MatrixIcon): void {
  const nodes = targetsOf(encounter, PRESENCE, icon.id);
  if (nodes.some((node) => relation(encounter, RELATION.focus, icon.id, node))) return;
  clearFrom(encounter, RELATION.focus, icon.id);
  const fight = nodes.length > 1 && nodes.find((node) => isFightingIn(encounter, icon, node));
  if (fight) setFocus(encounter, icon.id, fight);
}

/** The next fight may begin in the same turn, and its passes would bear the same numbers. */
export function freeFocus(encounter: Sr4Encounter): void {
  for (const nodes of Object.values(encounter.relations[RELATION.focus] ?? {}))
    for (const node in nodes) nodes[node] = 1;
}

/** The nodes that an icon is not in, those linked to one of its own first. */
export function otherNodes(encounter: Sr4Encounter, id: Id): Sr4Node[] {
  const own = targetsOf(encounter, PRESENCE, id);
  const linked = (node: Sr4Node): number => Number(own.some((each) => relation(encounter, LINK, each, node.id)));
  return oldestFirst(encounter.nodes)
    .filter((node) => !own.includes(node.id))
    .sort((first, second) => linked(second) - linked(first));
}

/** The focus is kept as the number of the pass in which it was chosen, counted through the whole encounter. */
function passStamp({ turn, order, combatSince }: Sr4Encounter): number {
  return combatSince === null ? 1 : turn * 10 + order.pass;
}

/** An attack in `node` settles its target's focus for the pass, unless it opens the only fight that the target has. */
export function fixFocus(ctx: Sr4Context, target: MatrixIcon, node: Id): void {
  const now = ctx.peek();
  const focus = targetsOf(now, PRESENCE, target.id).length > 1 ? focusOf(now, target.id) : undefined;
  if (focus && (focus.id === node || isFightingIn(now, target, focus.id)))
    setFocus(ctx.encounter, target.id, focus.id, passStamp(now));
}

const focus: IconAction<Sr4> = {
  name: 'Focus',
  offered: (encounter, icon) =>
    targetsOf(encounter, PRESENCE, icon.id).length > 1 && consciousness(encounter, icon) === 'awake',
  prominent: () => true,
  onRow: () => true,
  hindrance(encounter, { id }) {
    const { order, combatSince } = encounter;
    if (combatSince === null) return null;
    const chosenNow =
      relation(encounter, RELATION.focus, id, focusOf(encounter, id)?.id ?? '') === passStamp(encounter);
    const entry = order.entries[id];
    // An interrupt spends a later phase as it begins. Going on full defense fixes the focus by itself.
    const hasActed = entry && (entry.actedIn === order.pass || (entry.spent.simple > 0 && !entry.defending));
    return chosenNow || hasActed ? 'The focus is fixed for the rest of this pass.' : null;
  },
  run(ctx, icon) {
    const { encounter } = ctx;
    const elsewhere = (): Sr4Node[] =>
      nodesOf(encounter, icon.id).filter(({ id }) => id !== focusOf(encounter, icon.id)?.id);
    const node = ctx.choose('node', {
      title: `${icon.name}: focus on which node?`,
      by: icon,
      choices: () => elsewhere().map((each) => choiceOf(each)),
    });
    setFocus(encounter, icon.id, node, passStamp(encounter));
    ctx.announce`${icon} focuses on ${nodeOf(ctx, node)}.`;
  },
};

const logOn = matrixAction({
  name: 'Log On',
  cost: 'Complex',
  prominent: (encounter, { id }) => !focusOf(encounter, id),
  run(ctx, icon) {
    const now = ctx.peek();
    const barred = (node: Sr4Node): string | null =>
      isRebooting(now, node.id)
        ? 'Restarting'
        : node.stats.public || icon.side === 'enemy' || relation(now, RELATION.account, icon.id, node.id)
          ? null
          : 'No account';
    const choices = (): Choice[] =>
      unhinderedFirst(otherNodes(now, icon.id).map((node) => choiceOf(node, barred(node))));
    const node = ctx.choose('node', { title: `${icon.name}: log on to which node?`, by: icon, choices });
    arrive(ctx, icon, node);
    ctx.announce`${icon} logs on to ${nodeOf(ctx, node)}.`;
  },
});

const logOff = matrixAction({
  name: 'Log Off',
  cost: 'Simple',
  offered: (encounter, { id }) => targetsOf(encounter, PRESENCE, id).length > 0,
  prominent: (_encounter, icon) => isPersona(icon),
  hindrance: (encounter, { id }) => (isJammedIn(encounter, id, focusOf(encounter, id)?.id) ? JAMMED : null),
  run(ctx, icon) {
    const { encounter } = ctx;
    const node = ctx.choose('node', {
      title: `${icon.name}: log off from which node?`,
      by: icon,
      choices: () =>
        nodesOf(encounter, icon.id).map((each) =>
          choiceOf(each, isJammedIn(encounter, icon.id, each.id) ? 'Jammed open' : null),
        ),
    });
    ctx.announce`${icon} logs off from ${nodeOf(ctx, node)}.`;
    leave(ctx, icon.id, node);
  },
});

const jackOut = costing<Sr4>(passPurse, {
  name: 'Jack Out',
  cost: (encounter, icon) => (isJammed(encounter, icon) ? 'Complex' : 'Free'),
  offered: (encounter, icon) => isPersona(icon) && isOnline(encounter, icon),
  prominent: () => true,
  hindrance: (encounter, icon: PersonaIcon) => cannotAct(encounter, icon),
  run(ctx, icon: PersonaIcon) {
    const { encounter } = ctx;
    const terms = [...willpowerAndFilter(icon), ...matrixModifiers(encounter, icon)];
    const hits = isJammed(encounter, icon) ? test(ctx, 'jack out', { by: icon, verb: 'jack out', terms }).hits : 0;
    for (const id of jammers(encounter, icon.id)) {
      const jammer = matrixIconOf(ctx, id);
      const grip = [
        term('Black IC', relation(encounter, RELATION.jam, id, icon.id)),
        ...responseTerms(encounter, jammer),
        ...matrixModifiers(encounter, jammer),
      ];
      const held = test(ctx, `hold ${id}`, { by: jammer, verb: 'hold the line', terms: grip }).hits;
      if (held > hits)
        return ctx.announce`${icon} fails to jack out${secret(`: ${hits} against ${jammer.name}’s ${held}`)}.`;
    }
    ctx.announce`${icon} jacks out.`;
    dump(ctx, icon, null);
  },
});

const switchMode = costing<Sr4>(passPurse, {
  name: 'Switch Mode',
  cost: 'Free',
  offered: (_encounter, icon) => isPersona(icon),
  prominent: (encounter, icon) => !isOnline(encounter, icon),
  hindrance(encounter, icon) {
    return whyOut(encounter, icon) ?? (isJammed(encounter, icon) ? JAMMED : null);
  },
  run: connect,
});

export const connectionActions: IconAction<Sr4>[] = [focus, logOff, jackOut, logOn, switchMode, actInBody(speedOf)];
