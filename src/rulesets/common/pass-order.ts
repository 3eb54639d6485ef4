import { hitDice } from '../../dice/hits';
import { endTurn } from '../../engine/clocks';
import { rollsAtTable, type Context } from '../../engine/context';
import { byAge, oldestFirst, type Encounter, type Icon, type Id } from '../../engine/encounter';
import { hidden } from '../../engine/fields';
import { lift } from '../../engine/modifiers';
import type { OrderRow, TurnOrder } from '../../engine/ruleset';
import { total } from '../../engine/terms';
import { nothingSpent, whatIsLeft } from './action-budget';
import { breakOffPhase } from './broken-phase';
import { edgeOf } from './edge';
import { passedOver } from './passed-over';
import { sr4Pool } from './sr4-test';
import {
  MOST_PASSES,
  inBodyKey,
  isAwaited,
  passesOf,
  passesSchema,
  scoreTerms,
  setInitiative,
  surprisedKey,
  type Entry,
  type PassShape,
  type Passes,
  type Speed,
  type SpeedOf,
} from './passes';

interface Standing {
  icon: Icon;
  entry: Entry | undefined;
  score: number;
  passes: number;
  speed: Speed;
  /** Higher goes first, whatever the score. */
  rank: number;
}

function standingOf<S extends PassShape>(encounter: Encounter<S>, icon: Icon<S>, speedOf: SpeedOf<S>): Standing {
  const { entries, pass } = encounter.order;
  const entry = entries[icon.id];
  const speed = speedOf(encounter, icon);
  const score = total(scoreTerms(encounter, icon, speed));
  const passes = speed.out || score <= 0 ? 0 : entry ? passesOf(entry, speed) : Math.min(MOST_PASSES, speed.passes);
  const rank = passes === 0 ? -2 : entry?.firstIn === pass ? 1 : entry?.glitch === 'critical' ? -1 : 0;
  return { icon, entry, score, passes, speed, rank };
}

function inOrder(first: Standing, second: Standing): number {
  return (
    second.rank - first.rank ||
    second.score - first.score ||
    Number(first.entry?.glitch === 'glitch') - Number(second.entry?.glitch === 'glitch') ||
    edgeOf(second.icon) - edgeOf(first.icon) ||
    total(second.speed.attribute) - total(first.speed.attribute) ||
    second.speed.reaction - first.speed.reaction ||
    byAge(first.icon.id, second.icon.id)
  );
}

function isWaiting({ entry, passes }: Standing, pass: number): boolean {
  return entry !== undefined && entry.actedIn < pass && passes >= pass;
}

/** Full defense and a delayed action both last until the icon's next phase; an interrupt takes that phase's action. */
function beginPhase(order: Passes, id: Id): void {
  const [overtaken, entry] = [order.entries[order.actor ?? ''], order.entries[id] as Entry];
  if (!order.underWay) {
    if (overtaken) Object.assign(overtaken, order.beforePhase);
    const { spent, delaying, defending, owing } = entry;
    order.beforePhase = { spent: { ...spent }, delaying, defending, owing };
  }
  order.actor = id;
  if (entry.delaying) Object.assign(entry, { delaying: false, spent: nothingSpent() });
  // With part of it spent, this is the same phase going on after someone stepped in.
  if (entry.spent.simple > 0) return;
  if (entry.owing) entry.spent.simple = 2;
  else entry.defending = false;
  entry.owing = false;
}

/** Gives the phase to the first who is waiting, and says whether anyone was. */
export function pickActor<S extends PassShape>(ctx: Context<S>, speedOf: SpeedOf<S>): boolean {
  const { order } = ctx.encounter;
  let first: Standing | undefined;
  const now = ctx.peek();
  const { pass, entries } = now.order;
  for (const id in entries) {
    const entry = entries[id] as Entry;
    // Speed is dear to work out, and most have acted or have no such pass.
    if (entry.actedIn >= pass || entry.passes + Number(entry.extraPass) < pass) continue;
    const icon = now.icons[id];
    if (!icon || icon.dormant) continue;
    const standing = standingOf(now, icon, speedOf);
    if (isWaiting(standing, pass) && (!first || inOrder(standing, first) < 0)) first = standing;
  }
  if (!first) order.actor = null;
  else if (first.icon.id !== order.actor) beginPhase(order, first.icon.id);
  return first !== undefined;
}

function newEntry<S extends PassShape>(
  ctx: Context<S>,
  now: Encounter<S>,
  icon: Icon<S>,
  speedOf: SpeedOf<S>,
  actedIn: number,
): Entry {
  const speed = speedOf(now, icon);
  const {
    delaying = false,
    defending = false,
    owing = false,
  } = (passedOver(now) ? undefined : now.order.entries[icon.id]) ?? {};
  const entry: Entry = {
    hits: null,
    glitch: 'none',
    passes: speed.out ? 0 : speed.passes,
    extraPass: false,
    firstIn: 0,
    actedIn,
    spent: nothingSpent(),
    delaying,
    defending,
    owing,
  };
  const dice = total(speed.attribute);
  if (speed.out || dice <= 0) entry.hits = 0;
  else if (!rollsAtTable(now, icon)) setInitiative(entry, ctx.toss(hitDice, sr4Pool(dice)));
  return entry;
}

function goOn<S extends PassShape>(ctx: Context<S>, speedOf: SpeedOf<S>): void {
  const { order } = ctx.encounter;
  order.actor = null;
  order.underWay = true;
  while (!pickActor(ctx, speedOf)) {
    if (order.pass >= MOST_PASSES) return endTurn(ctx);
    order.pass++;
    order.underWay = false;
  }
}

const noFight = (): Passes => ({ pass: 1, actor: null, underWay: false, entries: {} });

/** SR4's Initiative Passes: everyone acts in the first by score, then those with two or more, and so on. */
export function passOrder<S extends PassShape>(
  speedOf: SpeedOf<S>,
  afterFight?: (encounter: Encounter<S>) => void,
): TurnOrder<S> {
  return {
    state: hidden(passesSchema, noFight()),
    initiativeAction: 'Initiative',
    actor: ({ order }) => order.actor,
    // The count has run out while a clock's roll holds up the next turn.
    phase: ({ order }) => (order.actor === null && order.pass === MOST_PASSES ? '' : `Pass ${order.pass}`),
    budget: ({ order }, actor) => whatIsLeft(order.entries[actor]?.spent ?? nothingSpent()),

    rows(encounter) {
      const { pass, actor } = encounter.order;
      return Object.values(encounter.icons)
        .filter((icon) => !icon.dormant)
        .map((icon) => standingOf(encounter, icon, speedOf))
        .sort(inOrder)
        .map((standing): OrderRow => {
          const { icon, entry, score, passes } = standing;
          const resting =
            passes === 0
              ? 'out'
              : entry?.delaying
                ? 'delaying'
                : !entry || isWaiting(standing, pass)
                  ? 'waiting'
                  : 'done';
          return {
            id: icon.id,
            badge: String(score),
            status: icon.id === actor ? 'acting' : resting,
            again: passes > pass,
            awaited: isAwaited(encounter, icon, standing.speed),
            passes,
          };
        });
    },

    beginTurn(ctx) {
      const now = ctx.peek();
      const icons = oldestFirst(now.icons).filter((icon) => !icon.dormant);
      const entries: Passes['entries'] = {};
      for (const icon of icons) entries[icon.id] = newEntry(ctx, now, icon, speedOf, 0);
      ctx.encounter.order = { ...noFight(), number: now.turn, entries };
      for (const { id, overrides } of icons) if ('score' in overrides) delete ctx.encounter.icons[id]?.overrides.score;
      pickActor(ctx, speedOf);
    },

    reopen(ctx) {
      if (!ctx.encounter.order.underWay) pickActor(ctx, speedOf);
    },

    next(ctx) {
      const { order } = ctx.encounter;
      const entry = order.entries[order.actor ?? ''];
      if (entry) {
        entry.actedIn = order.pass;
        entry.spent = nothingSpent();
      }
      goOn(ctx, speedOf);
    },

    settle(ctx) {
      const now = ctx.peek();
      const { order } = ctx.encounter;
      const newcomers: Icon<S>[] = [];
      for (const id in now.icons) {
        const [icon, entry] = [now.icons[id] as Icon<S>, now.order.entries[id]];
        if (!icon.dormant && (!entry || (entry.passes === 0 && !speedOf(now, icon).out))) newcomers.push(icon);
      }
      for (const icon of oldestFirst(newcomers))
        order.entries[icon.id] = newEntry(ctx, now, icon, speedOf, order.pass - 1);
      for (const id in now.order.entries) {
        const [icon, { delaying, defending, spent }] = [now.icons[id], now.order.entries[id] as Entry];
        if (!icon) {
          delete order.entries[id];
          continue;
        }
        if (icon.dormant && (spent.simple || spent.free)) breakOffPhase(order.entries[id] as Entry, order.pass);
        if ((delaying || defending) && (icon.dormant || speedOf(now, icon).out))
          Object.assign(order.entries[id] as Entry, { delaying: false, defending: false, owing: false });
      }
      // Only Next ends a pass, so that no edit can tick a clock.
      if (now.icons[order.actor ?? '']?.dormant === false) return;
      // Not overtaken, and so given nothing back.
      order.actor = null;
      pickActor(ctx, speedOf);
    },

    endCombat(ctx) {
      const { encounter } = ctx;
      for (const id in ctx.peek().icons) for (const key of [surprisedKey, inBodyKey]) lift(encounter, key(id));
      encounter.order = noFight();
      afterFight?.(encounter);
    },
  };
}
