import { generatorAt, stateFromSeed } from '../dice/generator';
import { settle } from '../engine/actions';
import { boxes, type Encounter, type Id } from '../engine/encounter';
import { slotted, type AgendaItem, type Event, type EventKind, type Procedure } from '../engine/procedure';
import type { Ruleset } from '../engine/ruleset';
import { Branching, PastWorkLimit } from './branching';
import { reparsed } from './copy';
import { Journal, type Change } from './journal';
import { Simulation } from './simulation';

export interface EventOdds {
  kind: EventKind;
  on: Id | null;
  /** That it happens at least once in the action, what has been rolled already included. */
  chance: number;
}

export interface DamageOdds {
  on: Id;
  track: string;
  /** The chance of each number of further boxes, from none up. */
  chances: number[];
  mean: number;
}

export interface Odds {
  events: EventOdds[];
  damage: DamageOdds[];
  /** How many times the action was tried, or null if the odds are exact. */
  samples: number | null;
}

/** The most runs of a step that the exact odds may take. */
const WORK_LIMIT = 30_000;
export const SAMPLES = 4000;

/** For each event, the chance of being here with it having happened. */
type Happened = Map<string, number>;

/**
 * What is still to come depends on the state alone, so events are carried beside it rather than in it:
 * branches that differ only in a glitch along the way are one from then on.
 */
interface Reached {
  chance: number;
  happened: Happened;
}

type State = [changes: Change[], agenda: AgendaItem[], queued: Procedure['queued']];

const keyOf = ({ kind, on }: Event): string => `${kind} ${on ?? ''}`;

function add(sums: Happened, key: string, chance: number): void {
  sums.set(key, (sums.get(key) ?? 0) + chance);
}

function merge(into: Reached, from: Reached, chance: number, events: Event[]): void {
  const keys = new Set(events.map(keyOf));
  into.chance += chance;
  keys.forEach((key) => add(into.happened, key, chance));
  from.happened.forEach((part, key) => keys.has(key) || add(into.happened, key, (part * chance) / from.chance));
}

/** Gathers the ways that the action can end. */
class Endings {
  readonly all: Reached = { chance: 0, happened: new Map() };
  private readonly damage = new Map<string, DamageOdds>();

  constructor(private readonly start: Encounter) {}

  add(end: Encounter, from: Reached, chance: number, events: Event[]): void {
    merge(this.all, from, chance, events);
    for (const on in end.monitors) {
      for (const track in end.monitors[on]) {
        const taken = boxes(end, on, track) - boxes(this.start, on, track);
        if (taken <= 0) continue;
        const odds = this.damage.get(`${on} ${track}`) ?? { on, track, chances: [], mean: 0 };
        odds.chances[taken] = (odds.chances[taken] ?? 0) + chance;
        odds.mean += taken * chance;
        this.damage.set(`${on} ${track}`, odds);
      }
    }
  }

  odds(samples: number | null): Odds {
    const events = [...this.all.happened].map(([key, chance]) => {
      const [kind, on] = key.split(' ');
      return { kind: kind as EventKind, on: on || null, chance };
    });
    const damage = [...this.damage.values()].map(({ chances, ...rest }) => {
      const some = chances.reduce((sum, chance) => sum + chance, 0);
      return { ...rest, chances: Array.from(chances, (chance, taken) => (taken ? (chance ?? 0) : 1 - some)) };
    });
    return { events, damage, samples };
  }
}

function soFar({ events }: Procedure): Reached {
  return { chance: 1, happened: new Map(events.map((event) => [keyOf(event), 1])) };
}

function exactly(ruleset: Ruleset, start: Encounter, procedure: Procedure, limit: number): Odds {
  const journal = new Journal(reparsed(start));
  const ctx = new Branching(ruleset, journal, limit);
  ctx.answers = procedure.answers;
  const endings = new Endings(start);
  let states = new Map([[JSON.stringify([[], procedure.agenda, procedure.queued] satisfies State), soFar(procedure)]]);

  while (states.size > 0) {
    const following = new Map<string, Reached>();
    for (const [state, reached] of states) {
      const [changes, [item, ...rest], queued] = JSON.parse(state) as State;
      if (!item) continue;
      journal.restore(changes);
      const { mark } = journal;
      for (const [steps, chance] of ctx.branches(reached.chance, () => ctx.runStep(item, item.slot))) {
        if (!steps) journal.rollBack(mark);
        const events = steps ? ctx.events : [];
        if (rest.length === 0 && !steps?.length) {
          endings.add(journal.root, reached, chance, events);
          continue;
        }
        const counts = { ...queued };
        const agenda = [...slotted(steps ?? [], counts), ...rest];
        const key = JSON.stringify([journal.changes(), agenda, counts] satisfies State);
        const same = following.get(key) ?? { chance: 0, happened: new Map() };
        merge(same, reached, chance, events);
        following.set(key, same);
      }
    }
    states = following;
  }
  return endings.odds(null);
}

/** Null past the limit of work. */
export function exactOdds(ruleset: Ruleset, start: Encounter, procedure: Procedure, limit: number): Odds | null {
  try {
    return exactly(ruleset, start, procedure, limit);
  } catch (error) {
    if (error instanceof PastWorkLimit) return null;
    throw error;
  }
}

function bySampling(ruleset: Ruleset, start: Encounter, procedure: Procedure): Odds {
  const from = soFar(procedure);
  const journal = new Journal(reparsed(start));
  const { die } = generatorAt(stateFromSeed(1));
  const endings = new Endings(start);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const simulation = new Simulation(ruleset, journal.tracked, die);
    simulation.peek = () => journal.root;
    simulation.finish(procedure);
    endings.add(journal.root, from, 1 / SAMPLES, simulation.events);
    journal.rollBack();
  }
  return endings.odds(SAMPLES);
}

/** The odds of the action that is paused, from here to the end of its chain. */
export function oddsOf(ruleset: Ruleset, encounter: Encounter, limit: number = WORK_LIMIT): Odds {
  const paused = encounter.procedure;
  if (!paused?.prompt) return { events: [], damage: [], samples: null };
  // Settling only finds newcomers a place in the order, and their initiative would multiply the branches.
  const procedure = { ...paused, agenda: paused.agenda.filter(({ name }) => name !== settle.name) };
  const start = { ...encounter, procedure: null };
  return exactOdds(ruleset, start, procedure, limit) ?? bySampling(ruleset, start, procedure);
}
