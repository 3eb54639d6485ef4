import { choiceOf, nodeOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { clearFrom, enter, neighbours, relate, relation, targetsOf } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { wakeNode } from './alert';
import { iconsAt, isLockedOut, nodeOfIcon } from './condition';
import { breakOffTransfer, disconnect, stopClocks } from './connection';
import { actionOf, ask, deckerAction, deckerOf, placeOf } from './matrix-action';
import { has, isMobile } from './programs';
import { guardsHere, meetGuards } from './stance';
import { isDecker, isIc, isMatrixIcon, RANGES, RELATION } from './stats';
import type { DeckerIcon, MatrixIcon, Range, Sr2, Sr2Context, Sr2Encounter, Sr2Node } from './stats';
import { ALERT, alertIn, inOneSystem, isShutDown, securityRating } from './systems';

/** Shows the players the nodes next door and the IC here, by their looks. From afar, only doors and locks show. */
function lookAround(ctx: Sr2Context, decker: DeckerIcon, closely: boolean): void {
  const { encounter } = ctx;
  if (decker.side === 'enemy' || decker.visibility === 'hidden') return;
  const node = placeOf(ctx, decker);
  node.visibility = 'known';
  const icons = iconsAt(encounter, node.id).filter(
    (icon) => !icon.dormant && (closely || (isIc(icon) && has(icon.stats, ['Access', 'Barrier']))),
  );
  for (const thing of [...neighbours(encounter, node.id), ...icons])
    if (thing.visibility === 'hidden') thing.visibility = 'seen';
}

/** Catches up with where a decker now stands, after an action or one of the GM's edits. */
export const arrive: Step<Sr2, { decker: Id }> = step('arrive', (ctx, args) => {
  const { encounter } = ctx;
  const decker = deckerOf(ctx, args.decker);
  const { id } = decker;
  const node = nodeOfIcon(encounter, id);
  const [from] = targetsOf(encounter, RELATION.arrived, id);
  if (node?.id === from) return;
  if (!node) return disconnect(encounter, decker);
  for (const kind of [RELATION.arrived, RELATION.cameFrom]) clearFrom(encounter, kind, id);
  relate(encounter, RELATION.arrived, id, node.id);
  relate(encounter, from ? RELATION.cameFrom : RELATION.entry, id, from ?? node.id);
  breakOffTransfer(ctx, decker);
  stopClocks(encounter, id, 'browse');
  if (decker.side !== 'enemy' && [ALERT.passive, ALERT.active].some((level) => level === alertIn(encounter, node.id)))
    wakeNode(ctx, node.id);
  lookAround(ctx, decker, decker.stats.range !== 'Observation');
});

export function moveTo(ctx: Sr2Context, icon: MatrixIcon, node: Sr2Node): void {
  enter(ctx.encounter, icon.id, node.id, true);
  relate(ctx.encounter, RELATION.heading, icon.id, node.id, 0);
  if (icon.side !== 'enemy' && icon.visibility !== 'hidden') node.visibility = 'known';
  ctx.announce`${icon} moves to ${node}.`;
  if (isDecker(icon)) ctx.queue(arrive, { decker: icon.id });
}

/** Why the icon may not go into that node, wherever it comes from. */
export function cannotEnter(encounter: Sr2Encounter, icon: MatrixIcon, node: Sr2Node): string | null {
  const { id, stats } = node;
  if (isShutDown(encounter, id)) return 'Shut down';
  if (isDecker(icon)) return isLockedOut(icon, node) ? 'Locked out' : null;
  if (stats.code === 'Blue') return 'Blue nodes hold no IC';
  return inOneSystem(encounter, id, nodeOfIcon(encounter, icon.id)?.id ?? id) ? null : 'Another system';
}

/** Barrier leaves open only the way back. */
export function isBarred(encounter: Sr2Encounter, icon: MatrixIcon, to: Id): boolean {
  return (
    isDecker(icon) &&
    !relation(encounter, RELATION.cameFrom, icon.id, to) &&
    guardsHere(encounter, icon, 'Barrier').length > 0
  );
}

export function moveAction(prominent: (encounter: Sr2Encounter, actor: MatrixIcon) => boolean): IconAction<Sr2> {
  return actionOf(isMatrixIcon, {
    name: 'Move',
    cost: 'Simple',
    prominent,
    hindrance: (_encounter, actor) =>
      isIc(actor) && !isMobile(actor.stats) ? 'White IC other than Probe is immobile.' : null,
    run(ctx, actor, here) {
      const { encounter } = ctx;
      const range = ctx.option('range', {
        label: 'Arrive at',
        by: actor,
        initial: RANGES[0] as (typeof RANGES)[number],
        values: () => (isDecker(actor) ? RANGES.map((value) => ({ value, label: value })) : []),
      });
      const why = (node: Sr2Node): string | null =>
        isBarred(encounter, actor, node.id) ? 'IC bars the way' : cannotEnter(encounter, actor, node);
      const to = ask(ctx, actor, 'target', 'move where?', () =>
        neighbours(encounter, here.id).map((node) =>
          choiceOf(node, why(node), actor.side === 'player' ? undefined : securityRating(node.stats)),
        ),
      );
      if (isDecker(actor)) {
        if (!relation(encounter, RELATION.cameFrom, actor.id, to)) meetGuards(ctx, actor);
        actor.stats.range = range;
      }
      moveTo(ctx, actor, nodeOf(ctx, to));
    },
  });
}

const OPENS: Record<Range, string> = {
  Observation: 'Move freely',
  Sensor: 'Run sensor utilities',
  Contact: 'Attack, mask and operate',
};

const changeRange = deckerAction({
  name: 'Change Range',
  cost: 'Simple',
  prominent: (_encounter, { stats }) => stats.range !== 'Contact',
  run(ctx, decker) {
    const others = RANGES.filter((range) => range !== decker.stats.range).reverse();
    const range = ask(ctx, decker, 'range', 'to which range?', () =>
      others.map((value) => ({ value, label: value, note: OPENS[value] })),
    ) as Range;
    decker.stats.range = range;
    ctx.announce`${decker} is at ${range.toLowerCase()} range.`;
    if (range !== 'Contact') breakOffTransfer(ctx, decker);
    lookAround(ctx, decker, range !== 'Observation');
  },
});

export const rangeActions: IconAction<Sr2>[] = [
  {
    ...changeRange,
    // The utilities that need contact range are off the front row until then, so this button points the way to them.
    costFor: (_encounter, { stats }: DeckerIcon) =>
      stats.range === 'Contact' ? 'Simple' : 'Simple · to attack or mask',
  },
  deckerAction({
    name: 'Observe',
    cost: 'Free',
    prominent: (_encounter, { stats, side }) => side !== 'enemy' && stats.range === 'Observation',
    run(ctx, decker) {
      ctx.announce`${decker} looks around.`;
      lookAround(ctx, decker, true);
    },
  }),
];
