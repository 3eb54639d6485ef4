import { endTurn } from '../../engine/clocks';
import { nodeOfIcon } from './condition';
import { intentOf } from './intent';
import { finishPhase, getUnderWay, pickActor, refreshPool, rollInitiative } from './order';
import { COMBAT_IC, has } from './programs';
import { foesHere, STANCE, stanceOf } from './stance';
import { isIc, RELATION, type Entry, type IcIcon, type Sr2Context, type Sr2Encounter, type Sr2Icon } from './stats';

/** It has been fooled, or has sounded its alert and has no attack to follow with. */
function isDoneWith(encounter: Sr2Encounter, ic: IcIcon, intruder: Sr2Icon): boolean {
  const stance = stanceOf(encounter, ic, intruder);
  return stance === STANCE.fooled || (stance === STANCE.reported && !has(ic.stats, COMBAT_IC));
}

/**
 * Enemy IC with nothing to do. The GM may want it to react to an intruder that it has not dealt with, so it keeps every
 * phase while one is in its node, and the first of each turn while it has met nobody, unless that would open the turn.
 */
function isIdle(encounter: Sr2Encounter, icon: Sr2Icon): boolean {
  const { acted, delaying } = encounter.order.entries[icon.id] as Entry;
  return (
    isIc(icon) &&
    icon.side === 'enemy' &&
    !delaying &&
    (acted > 0 || encounter.order.reached === null || encounter.relations[RELATION.stance]?.[icon.id] !== undefined) &&
    nodeOfIcon(encounter, icon.id) !== undefined &&
    foesHere(encounter, icon).every((foe) => isDoneWith(encounter, icon, foe)) &&
    !intentOf(encounter, icon)
  );
}

export function beginTurn(ctx: Sr2Context): void {
  rollInitiative(ctx);
  pickActor(ctx, isIdle);
}

export function closeTurn(ctx: Sr2Context): void {
  if (ctx.encounter.combatSince === null) for (const id in ctx.peek().icons) refreshPool(ctx.encounter, id);
}

/** Until someone acts, a late initiative may go first, and so idle IC gets back the phases that it let go by. */
export function reopenTurn(ctx: Sr2Context): void {
  const { entries, reached } = ctx.peek().order;
  if (reached !== null) return;
  for (const id in entries) if ((entries[id] as Entry).acted > 0) (ctx.encounter.order.entries[id] as Entry).acted = 0;
  pickActor(ctx, isIdle);
}

/** Ends the phase. Idle IC lets its own go by, so that it costs no Next. */
export function nextPhase(ctx: Sr2Context): void {
  const { order } = ctx.encounter;
  getUnderWay(ctx);
  const entry = order.entries[order.actor ?? ''];
  if (entry) finishPhase(entry);
  order.actor = null;
  if (!pickActor(ctx, isIdle)) endTurn(ctx);
}
