import { count } from '../dice/dice';
import { step, type Context, type Step, type StepName } from './context';
import { byAge, type Clock, type Encounter, type Id, type Shape } from './encounter';
import type { Procedure } from './procedure';

export interface ClockSetting {
  label: string;
  /** It fires at the start of the turn this many from now. */
  turns: number;
  about?: Id[];
  open?: boolean;
  moment?: number;
}

/** Sets a clock, replacing any with the same key. */
export function setClock<Args>(
  encounter: Pick<Encounter, 'clocks' | 'turn'>,
  key: string,
  { label, turns, about = [], open = false, moment }: ClockSetting,
  { name }: StepName<Args>,
  args: NoInfer<Args>,
): void {
  const { turn } = encounter;
  encounter.clocks[key] = {
    label,
    due: turn + turns,
    moment: moment ?? null,
    since: turn,
    about,
    open,
    step: { name, args },
  };
}

export function cancelClock({ clocks }: Pick<Encounter, 'clocks'>, key: string): void {
  delete clocks[key];
}

/** Mostly there are no clocks and no modifiers, and asking this first spares a simulation the building of keys and lists. */
export function hasAny(records: object): boolean {
  for (const key in records) if (key) return true;
  return false;
}

export function turnsIn({ secondsPerTurn }: { secondsPerTurn: number }, minutes: number): number {
  return Math.ceil((minutes * 60) / secondsPerTurn);
}

/** "3 turns", or "5 minutes" where it comes to whole minutes. */
export function timeText(
  turns: number,
  { turnName, secondsPerTurn }: { turnName: string; secondsPerTurn: number },
): string {
  const minutes = (turns * secondsPerTurn) / 60;
  return minutes % 1 ? count(turns, turnName.toLowerCase()) : count(minutes, 'minute');
}

export function soonestFirst({ clocks }: Pick<Encounter, 'clocks'>): [string, Clock][] {
  const moment = (clock: Clock): number => clock.moment ?? Number.MIN_SAFE_INTEGER;
  return Object.entries(clocks).sort(
    ([firstKey, first], [secondKey, second]) =>
      first.due - second.due ||
      moment(first) - moment(second) ||
      first.since - second.since ||
      byAge(firstKey, secondKey),
  );
}

interface Time {
  turn: number;
  moment: number | null;
  /** The first of the new turns, short of which time cannot be stopped. */
  first?: number;
}

/** One clock at a time, since each may set or cancel others. */
export const runClocks: Step<Shape, Time> = step('run-clocks', (ctx, until) => {
  const { encounter } = ctx;
  const [key, clock] = (hasAny(encounter.clocks) && soonestFirst(encounter)[0]) || [];
  // Out of combat, no order would ever bring a moment on.
  const reached = (moment: number | null): boolean =>
    moment === null || encounter.combatSince === null || (until.moment !== null && moment <= until.moment);
  if (key === undefined || !clock || clock.due > until.turn || (clock.due === until.turn && !reached(clock.moment))) {
    encounter.turn = until.turn;
    return;
  }
  encounter.turn = Math.max(encounter.turn, clock.due);
  cancelClock(encounter, key);
  ctx.queue({ name: clock.step.name }, clock.step.args);
  ctx.queue(runClocks, until);
});

export const beginTurn: Step<Shape, null> = step('begin-turn', (ctx) => {
  ctx.encounter.heldOrder = null;
  if (ctx.encounter.combatSince !== null) ctx.ruleset.order.beginTurn(ctx);
});

/** Whether a prompt, such as a clock's roll, stands between one turn and the next. */
export function isBetweenTurns({ procedure }: Encounter): boolean {
  return procedure?.agenda.some(({ name }) => name === beginTurn.name) ?? false;
}

/** Lets time pass, firing clocks in order, then begins a turn if a fight is on. */
export function endTurn(ctx: Context, turns: number = 1): void {
  ctx.ruleset.order.closeTurn?.(ctx);
  const { turn } = ctx.encounter;
  ctx.queue(runClocks, { turn: turn + turns, moment: null, first: turn + 1 });
  ctx.queue(beginTurn, null);
}

/** The agenda with its time passing no further than `now`. */
export function stoppedAt(now: number, { agenda }: Procedure): Procedure['agenda'] {
  return agenda.map((queued) => {
    const until = queued.args as Time;
    return queued.name === runClocks.name && until.first
      ? { ...queued, args: { ...until, turn: Math.max(now, until.first) } }
      : queued;
  });
}

export const remind: Step<Shape, { label: string; open?: boolean }> = step('remind', (ctx, { label, open }) => {
  ctx[open ? 'announce' : 'log']`Time is up: ${label}.`;
});
