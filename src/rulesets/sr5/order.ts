import { sumDice } from '../../dice/sum';
import { endTurn, runClocks } from '../../engine/clocks';
import { rollsAtTable } from '../../engine/context';
import { byAge, oldestFirst } from '../../engine/encounter';
import type { OrderRow, TurnOrder } from '../../engine/ruleset';
import { total } from '../../engine/terms';
import { nothingSpent, whatIsLeft } from '../common/action-budget';
import { breakOffPhase } from '../common/broken-phase';
import { edgeOf } from '../common/edge';
import { launchOnAlarm } from './alarm';
import { repairAfterPhase } from './breach';
import { initiativeAttribute, initiativeDice, isInFight, isOut, PASS_COST, scoreTerms, takesTurns } from './initiative';
import { look } from './spotting';
import { orderState, type Entry, type Sr5, type Sr5Context, type Sr5Encounter, type Sr5Icon } from './stats';

interface Standing {
  icon: Sr5Icon;
  entry: Entry | undefined;
  score: number;
  attribute: number;
  /** Higher goes first, whatever the score. */
  rank: number;
}

const OUT = -1;

/** The turn order has reached this moment of the present turn: fire the clocks that wait for it. Moments ascend. */
function reachMoment(ctx: Sr5Context, moment: number): void {
  ctx.queue(runClocks, { turn: ctx.encounter.turn, moment });
}

function standings(encounter: Sr5Encounter, icons: Sr5Icon[] = Object.values(encounter.icons)): Standing[] {
  return icons.filter(takesTurns).map((icon): Standing => {
    const entry = encounter.order.entries[icon.id];
    const terms = initiativeAttribute(encounter, icon);
    const score = total(scoreTerms(encounter, icon, terms));
    const rank = isOut(encounter, icon) ? OUT : Number(score > 0 && entry?.seized === true);
    return { icon, entry, score, rank, attribute: total(terms) };
  });
}

function soonerFirst(first: Standing, second: Standing): number {
  return (
    second.rank - first.rank ||
    second.score - first.score ||
    edgeOf(second.icon) - edgeOf(first.icon) ||
    second.attribute - first.attribute ||
    byAge(first.icon.id, second.icon.id)
  );
}

function isWaiting({ entry, score, rank }: Standing, pass: number): boolean {
  return entry !== undefined && entry.actedIn < pass && score > 0 && rank !== OUT;
}

export function isAwaited(encounter: Sr5Encounter, icon: Sr5Icon): boolean {
  return encounter.order.entries[icon.id]?.rolled === null && isInFight(encounter, icon);
}

/** Gives the phase to the first who is waiting, and says whether anyone was. */
export function pickActor(ctx: Sr5Context): boolean {
  const { order } = ctx.encounter;
  const { pass } = order;
  const now = ctx.peek();
  const yetToAct = Object.values(now.icons).filter(({ id }) => (now.order.entries[id]?.actedIn ?? pass) < pass);
  const first = standings(now, yetToAct)
    .filter((each) => isWaiting(each, pass))
    .sort(soonerFirst)[0]?.icon;
  if (first && first.id !== order.actor) {
    (order.entries[first.id] as Entry).delaying = false;
    if (first.side !== 'enemy') look(ctx, first.id);
  }
  order.actor = first?.id ?? null;
  return first !== undefined;
}

export function endPhase(ctx: Sr5Context): void {
  const { order: state, world } = ctx.encounter;
  const entry = state.entries[state.actor ?? ''];
  if (entry) Object.assign(entry, { actedIn: state.pass, spent: nothingSpent() });
  if (!entry?.delaying) repairAfterPhase(ctx, state.actor);
  world.stray = null;
}

/** Someone who is out gets none, and so rolls like any newcomer on coming back. */
function newEntry(ctx: Sr5Context, now: Sr5Encounter, icon: Sr5Icon, pass: number): Entry {
  const dice = initiativeDice(icon);
  return {
    rolled: rollsAtTable(now, icon) ? null : ctx.toss(sumDice, { dice }),
    dice,
    blitz: false,
    seized: false,
    interrupts: 0,
    defending: false,
    delaying: false,
    actedIn: pass - 1,
    spent: nothingSpent(),
  };
}

/** Everyone acts by score; then all scores drop by 10, and those still above 0 act again. */
export const order: TurnOrder<Sr5> = {
  state: orderState,
  initiativeAction: 'Initiative',
  actor: (encounter) => encounter.order.actor,
  phase: (encounter) => `Pass ${encounter.order.pass}`,
  budget: (encounter, actor) => whatIsLeft(encounter.order.entries[actor]?.spent ?? nothingSpent()),

  rows(encounter) {
    const { pass, actor } = encounter.order;
    return standings(encounter)
      .sort(soonerFirst)
      .map((standing): OrderRow => {
        const { icon, entry, score, rank } = standing;
        const inPlay = entry?.delaying ? 'delaying' : !entry || isWaiting(standing, pass) ? 'waiting' : 'done';
        return {
          id: icon.id,
          badge: String(Math.max(0, score)),
          status: icon.id === actor ? 'acting' : rank === OUT ? 'out' : inPlay,
          again: rank !== OUT && score > PASS_COST,
          awaited: isAwaited(encounter, icon),
          passes: entry && rank !== OUT ? Math.max(0, Math.ceil(score / PASS_COST)) : 0,
        };
      });
  },

  beginTurn(ctx) {
    launchOnAlarm(ctx, ctx.encounter.turn);
    const now = ctx.peek();
    const icons = oldestFirst(now.icons).filter(takesTurns);
    const inFight = icons.filter((icon) => !isOut(now, icon));
    const entries = Object.fromEntries(inFight.map((icon) => [icon.id, newEntry(ctx, now, icon, 1)]));
    Object.assign(ctx.encounter.order, { pass: 1, actor: null, underWay: false, entries });
    for (const { id, overrides } of icons) if ('score' in overrides) delete ctx.encounter.icons[id]?.overrides.score;
    ctx.encounter.world.stray = null;
    pickActor(ctx);
  },

  reopen(ctx) {
    if (!ctx.encounter.order.underWay) pickActor(ctx);
  },

  next(ctx) {
    const state = ctx.encounter.order;
    endPhase(ctx);
    Object.assign(state, { actor: null, underWay: true });
    if (pickActor(ctx)) return;
    reachMoment(ctx, state.pass);
    Object.assign(state, { pass: state.pass + 1, underWay: false });
    if (!pickActor(ctx)) endTurn(ctx);
  },

  closeTurn({ encounter }) {
    encounter.world.stray = null;
    // A save may hold a fight without this count.
    if (encounter.combatSince !== null) encounter.order.launched ??= encounter.turn;
  },

  settle(ctx) {
    const now = ctx.peek();
    const { entries, pass, actor } = now.order;
    const newcomers = Object.values(now.icons).filter((icon) => !entries[icon.id] && isInFight(now, icon));
    for (const icon of oldestFirst(newcomers)) ctx.encounter.order.entries[icon.id] = newEntry(ctx, now, icon, pass);
    for (const id in entries) {
      const [icon, entry] = [now.icons[id], entries[id] as Entry];
      if (!icon) delete ctx.encounter.order.entries[id];
      else if ((entry.delaying || entry.defending) && !isInFight(now, icon))
        Object.assign(ctx.encounter.order.entries[id] as Entry, { delaying: false, defending: false });
      if (icon?.dormant && (entry.spent.simple || entry.spent.free))
        breakOffPhase(ctx.encounter.order.entries[id] as Entry, pass);
    }
    // Only Next ends a pass, so that no edit can tick a clock.
    const acting = now.icons[actor ?? ''];
    if (!acting || !takesTurns(acting)) pickActor(ctx);
  },
};
