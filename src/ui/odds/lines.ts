import type { Odds } from '../../analysis/odds';
import { thingOf, type Encounter } from '../../engine/encounter';
import type { EventKind } from '../../engine/procedure';
import type { Ruleset, Tone } from '../../engine/ruleset';

/** The events that are shown, in their order. */
export const EVENT_NAMES = {
  success: 'Success',
  hit: 'Hit',
  raise: 'Raise',
  crash: 'Crash',
  knockout: 'Knock-out',
  death: 'Death',
  alarm: 'Alarm',
  trace: 'Trace',
  glitch: 'Glitch',
  dumpshock: 'Dumpshock',
} satisfies Partial<Record<EventKind, string>>;

export interface Line {
  key: string;
  label: string;
  /** Whom it befalls, where that is not plain. */
  whom: string;
  chance: number;
  grave: boolean;
}

export interface DamageChart {
  key: string;
  label: string;
  whom: string;
  tone: Tone;
  mean: number;
  chances: number[];
}

const GRAVE: EventKind[] = ['crash', 'knockout', 'death'];
const MOST_LINES = 7;
const MOST_CHARTS = 2;
/** A column lower than this is not worth its width. */
const FAINT = 5e-4;
/** Nor is a second chart worth its height for fewer boxes than this, on average. */
const SLIGHT = 0.01;

export function linesOf(
  encounter: Encounter,
  { events }: Odds,
  target: string | null,
  glitch: string = EVENT_NAMES.glitch,
): Line[] {
  const { actor = null, prompt } = encounter.procedure ?? {};
  // What befalls a wall or door is reported of the node that it is part of.
  const isPart = target !== null && !thingOf(encounter, target);
  const isTarget = (on: string | null): boolean => on === target || (isPart && (on ?? '') in encounter.nodes);
  const lines = Object.entries({ ...EVENT_NAMES, glitch }).flatMap(([kind, label]) => {
    // A defender's glitch matters only to the one who is about to roll.
    const ofKind = events.filter(
      (event) => event.kind === kind && (kind !== 'glitch' || event.on === (prompt?.by ?? actor)),
    );
    return ofKind.map((event): Line => {
      const impersonal = (kind === 'success' || kind === 'alarm') && ofKind.length === 1;
      const plain = impersonal || (kind === 'glitch' ? event.on === actor : isTarget(event.on));
      const whom = plain ? '' : (thingOf(encounter, event.on ?? '')?.name ?? '');
      return { key: `${kind} ${event.on}`, label, whom, chance: event.chance, grave: GRAVE.includes(event.kind) };
    });
  });
  return lines.slice(0, MOST_LINES);
}

export function chartsOf(
  ruleset: Ruleset,
  encounter: Encounter,
  { damage }: Odds,
  target: string | null,
): DamageChart[] {
  const charts = damage.flatMap(({ on, track, chances, mean }): DamageChart[] => {
    const monitor = ruleset.monitors(encounter, on).find((each) => each.track === track);
    if (monitor?.style !== 'boxes') return [];
    const last = Math.max(
      1,
      chances.findLastIndex((chance) => chance > FAINT),
    );
    const whom = on === target ? '' : (thingOf(encounter, on)?.name ?? '');
    const { label, tone } = monitor;
    return [{ key: `${on} ${track}`, label, whom, tone, mean, chances: chances.slice(0, last + 1) }];
  });
  return charts
    .sort((first, second) => second.mean - first.mean)
    .filter(({ mean }, at) => at === 0 || (at < MOST_CHARTS && mean >= SLIGHT));
}
