import { boxes, byAge, setBoxes, type Id } from '../../engine/encounter';
import { hidden } from '../../engine/fields';
import type { OrderRow, TurnOrder } from '../../engine/ruleset';
import { clamp, total } from '../../engine/terms';
import { nothingSpent, whatIsLeft, type Purse } from '../common/action-budget';
import { passedOver } from '../common/passed-over';
import { consciousness, isCrashed, nodeOfIcon } from './condition';
import { scoreTerms, speedOf, type Speed } from './initiative';
import { meetGuards } from './stance';
import {
  countSchema,
  isDecker,
  isIc,
  type Entry,
  type Sr2,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Icon,
} from './stats';
import { isShutDown } from './systems';
import { admit, newEntries, newcomers, setDown } from './joining';

const ABOVE_ANY_SCORE = 9999;

interface Standing {
  icon: Sr2Icon;
  entry: Entry | undefined;
  speed: Speed;
  reaction: number;
  score: number;
  out: boolean;
  /** The number at which it acts next; 0 or less when it has no action left. */
  phase: number;
}

/** IC that stands in no node is not down, so that a fight can be tracked without a map. */
function isDown(encounter: Sr2Encounter, icon: Sr2Icon): boolean {
  if (isIc(icon))
    return (
      isCrashed(encounter, icon) || icon.stats.frozen || isShutDown(encounter, nodeOfIcon(encounter, icon.id)?.id ?? '')
    );
  // Only wounds can take a Reaction to 0. Dice spent from the pool are a monitor too.
  const { matrix, physical, stun } = encounter.monitors[icon.id] ?? {};
  if (!matrix && !physical && !stun) return false;
  return consciousness(encounter, icon) !== 'awake' || total(speedOf(encounter, icon).reaction) <= 0;
}

function standingOf(encounter: Sr2Encounter, icon: Sr2Icon): Standing {
  const entry = encounter.order.entries[icon.id];
  const speed = speedOf(encounter, icon);
  const reaction = total(speed.reaction);
  const score = total(scoreTerms(encounter, icon, speed));
  const out = reaction <= 0 || score <= 0 || isDown(encounter, icon);
  const idle = !entry && encounter.combatSince !== null;
  return {
    icon,
    entry,
    speed,
    reaction,
    score,
    out,
    phase: out ? -2 : idle ? -1 : Math.max(0, score - 10 * (entry?.acted ?? 0)),
  };
}

function inOrder(first: Standing, second: Standing): number {
  return (
    second.phase - first.phase ||
    // Those who are done show their scores again.
    (first.phase ? 0 : second.score - first.score) ||
    Number(second.speed.inMatrix) - Number(first.speed.inMatrix) ||
    second.reaction - first.reaction ||
    second.speed.natural - first.speed.natural ||
    byAge(first.icon.id, second.icon.id)
  );
}

export function isAwaited({ order }: Sr2Encounter, { id }: { id: Id }): boolean {
  const entry = order.entries[id];
  return entry?.roll === null && !entry.down;
}

export function refreshPool(encounter: Sr2Encounter, icon: Id): void {
  if (boxes(encounter, icon, 'pool') > 0) setBoxes(encounter, icon, 'pool', 0);
}

/** Dice that are still to be called may put someone before the actor. The players' side does not wait for its own. */
function isUndecided(encounter: Sr2Encounter): boolean {
  const { order, icons } = encounter;
  return Object.keys(order.entries).some(
    (id) => isAwaited(encounter, { id }) && [id, order.actor ?? ''].some((each) => icons[each]?.side === 'enemy'),
  );
}

function beginAction(ctx: Sr2Context): void {
  const { order, icons } = ctx.encounter;
  const icon = icons[order.actor ?? ''];
  order.pending = false;
  if (!icon || !isDecker(icon)) return;
  refreshPool(ctx.encounter, icon.id);
  // Not on closing, which leaves no Complex Action to answer with.
  if (icon.stats.range === 'Contact') meetGuards(ctx, icon);
}

function foremost(standings: Standing[]): Standing | undefined {
  let first: Standing | undefined;
  for (const each of standings) if (each.phase > 0 && (!first || inOrder(each, first) < 0)) first = each;
  return first;
}

/** Gives the phase to the highest number that is still to act and does not pass, and says whether there was one. */
export function pickActor(ctx: Sr2Context, passes?: (encounter: Sr2Encounter, icon: Sr2Icon) => boolean): boolean {
  const now = ctx.peek();
  const waiting: Standing[] = [];
  for (const id in now.order.entries) {
    const icon = now.icons[id];
    const standing = icon && !icon.dormant && !(isIc(icon) && isCrashed(now, icon)) ? standingOf(now, icon) : undefined;
    if (standing && standing.phase > 0) waiting.push(standing);
  }
  const { order } = ctx.encounter;
  let first = foremost(waiting);
  for (; first && passes?.(now, first.icon); first = foremost(waiting)) {
    finishPhase(order.entries[first.icon.id] as Entry);
    first.phase -= 10;
  }
  if (!first) order.actor = null;
  else if (first.icon.id !== order.actor) {
    const { id } = first.icon;
    const entry = order.entries[id] as Entry;
    order.actor = id;
    if (order.reached === null) order.pending = true;
    else {
      entry.delaying = false;
      // One who goes on after another has stepped in is still in the same action.
      if (!entry.spent.simple) beginAction(ctx);
    }
  }
  if (first && order.reached !== null) order.reached = Math.min(order.reached, first.phase);
  return first !== undefined;
}

/** From here on, a late initiative no longer changes who is acting. */
export function getUnderWay(ctx: Sr2Context): void {
  const { encounter } = ctx;
  const { order } = encounter;
  if (order.reached !== null) return;
  const actor = encounter.icons[order.actor ?? ''];
  const entry = order.entries[order.actor ?? ''];
  if (entry) entry.delaying = false;
  if (order.pending) beginAction(ctx);
  const phase = actor ? standingOf(encounter, actor).phase : 0;
  // A leader who is out has no number, and the count begins at whoever is next.
  order.reached = phase > 0 ? phase : ABOVE_ANY_SCORE;
}

export function finishPhase(entry: Entry): void {
  entry.acted++;
  entry.spent = nothingSpent();
}

export function rollInitiative(ctx: Sr2Context): void {
  const before = ctx.peek();
  const now = { ...before, order: { number: before.turn, reached: null, actor: null, entries: {} } };
  const entries: Record<Id, Entry> = {};
  const newEntry = newEntries(ctx, now);
  const rested = passedOver(before);
  for (const icon of newcomers(now))
    entries[icon.id] = newEntry(icon, !rested && before.order.entries[icon.id]?.delaying);
  ctx.encounter.order = { number: now.turn, reached: null, actor: null, entries };
  for (const id in now.icons) {
    if (now.icons[id]?.overrides.score !== undefined) delete ctx.encounter.icons[id]?.overrides.score;
    if (rested || now.turn === now.combatSince) refreshPool(ctx.encounter, id);
  }
}

export const purse: Purse<Sr2> = {
  spent: ({ order }, { id }) => (order.actor === id ? (order.entries[id]?.spent ?? null) : null),
  paid: getUnderWay,
};

/** One descending count for the Matrix and the meat world: everyone acts at their score, and again every 10 below. */
export const order: Omit<TurnOrder<Sr2>, 'next' | 'beginTurn' | 'reopen'> = {
  state: hidden(countSchema, { reached: null, actor: null, entries: {} }),
  initiativeAction: 'Initiative',
  actor: (encounter) => encounter.order.actor,
  budget: (encounter, actor) => whatIsLeft(encounter.order.entries[actor]?.spent ?? nothingSpent()),

  phase(encounter, actor) {
    const icon = encounter.icons[actor ?? ''];
    if (!icon) return '';
    // Not the standing's phase, which one who goes down in mid-phase no longer has.
    const { score, entry } = standingOf(encounter, icon);
    return `Phase ${Math.max(1, score - 10 * Math.max(0, entry?.acted ?? 0))}`;
  },

  rows(encounter) {
    const { actor } = encounter.order;
    return Object.values(encounter.icons)
      .filter((icon) => !icon.dormant)
      .map((icon) => standingOf(encounter, icon))
      .sort(
        (first, second) => Number(second.icon.id === actor) - Number(first.icon.id === actor) || inOrder(first, second),
      )
      .map(({ icon: { id }, entry, score, phase, out }): OrderRow => ({
        id,
        // An action held from the last turn stands above the score.
        badge: phase === -1 ? '–' : String(phase > 0 ? Math.min(phase, score) : score),
        status: id === actor ? 'acting' : out ? 'out' : entry?.delaying ? 'delaying' : phase > 0 ? 'waiting' : 'done',
        again: phase > 10,
        awaited: isAwaited(encounter, { id }),
        passes: clamp(Math.ceil(phase / 10), 0, 6),
      }));
  },

  settle(ctx) {
    admit(ctx);
    const now = ctx.peek();
    const { icons, order: count } = now;
    for (const id in count.entries) {
      const icon = icons[id];
      const down = !icon || icon.dormant || isDown(now, icon);
      if (!icon) delete ctx.encounter.order.entries[id];
      else if (down === !count.entries[id]?.down) setDown(ctx, icon, down);
    }
    // Only Next ends a turn, so that no edit can tick a clock.
    if (icons[count.actor ?? '']?.dormant !== false) pickActor(ctx);
    if (ctx.encounter.order.pending && !isUndecided(ctx.peek())) beginAction(ctx);
  },
};
