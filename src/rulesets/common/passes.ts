import * as v from 'valibot';
import { isCritical, type Hits } from '../../dice/hits';
import type { Encounter, Icon, Id, Shape } from '../../engine/encounter';
import { modifierTerms, standingFigure } from '../../engine/modifiers';
import { term, type Term } from '../../engine/terms';
import { spentSchema } from './action-budget';

/** What the start of a phase changes. */
const phaseSchema = v.object({
  spent: spentSchema,
  delaying: v.boolean(),
  defending: v.boolean(),
  /** An interrupt has used up its next action. */
  owing: v.boolean(),
});
const entrySchema = v.object({
  /** Null until the table calls it. */
  hits: v.nullable(v.number()),
  glitch: v.picklist(['none', 'glitch', 'critical']),
  /** Passes at the start of the turn: passes gained later wait for the next. At 0 it was out, and has not rolled. */
  passes: v.number(),
  extraPass: v.boolean(),
  /** The pass in which Edge puts it first, or 0. */
  firstIn: v.number(),
  actedIn: v.number(),
  ...phaseSchema.entries,
});
export const passesSchema = v.object({
  /** Which turn it is for. When time is passed, the next one is not the one after. */
  number: v.optional(v.number()),
  pass: v.number(),
  actor: v.nullable(v.string()),
  /** Someone has acted in this pass, so a late initiative no longer changes who is first. */
  underWay: v.boolean(),
  entries: v.record(v.string(), entrySchema),
  /** What the actor had before a phase that someone may yet go ahead of. */
  beforePhase: v.optional(phaseSchema),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Passes = v.InferOutput<typeof passesSchema>;
export type PassShape = Shape & { order: Passes };

/** How fast an icon is just now. */
export interface Speed {
  attribute: Term[];
  /** Wounds: they come off the score, not off the dice. */
  penalties: Term[];
  passes: number;
  reaction: number;
  /** Crashed or unconscious. */
  out: boolean;
}

export type SpeedOf<S extends PassShape> = (encounter: Encounter<S>, icon: Icon<S>) => Speed;

export const MOST_PASSES = 4;

/** The keys of the modifiers that last for one Combat Turn. */
export const surprisedKey = (id: Id): string => `surprised:${id}`;
export const inBodyKey = (id: Id): string => `in-body:${id}`;

export function scoreTerms(encounter: Encounter<PassShape>, icon: Icon, speed: Speed): Term[] {
  const entry = encounter.order.entries[icon.id];
  const hits = entry?.hits ?? null;
  const terms = [...speed.attribute];
  if (hits !== null) terms.push(term(entry?.glitch === 'critical' ? 'Critical glitch (acts last)' : 'Hits', hits));
  for (const penalty of speed.penalties) terms.push(penalty);
  for (const modifier of modifierTerms(encounter, icon.id, ['initiative'])) terms.push(modifier);
  return standingFigure(icon, 'score', terms);
}

export function passesOf(entry: Entry, speed: Speed): number {
  const passes = Math.min(entry.passes, speed.passes);
  return Math.min(
    MOST_PASSES,
    (entry.glitch === 'critical' ? Math.max(1, passes - 1) : passes) + Number(entry.extraPass),
  );
}

export function isAwaited({ order }: Encounter<PassShape>, { id }: Icon, speed: Speed): boolean {
  return order.entries[id]?.hits === null && !speed.out;
}

export function setInitiative(entry: Entry, rolled: Hits): void {
  entry.hits = rolled.hits;
  entry.glitch = isCritical(rolled) ? 'critical' : rolled.glitch ? 'glitch' : 'none';
}
