import { dequal } from 'dequal/lite';
import type { Face, Pad, Typed } from '../dice/dice';
import type { Id } from './encounter';
import type { Figure, Override } from './terms';

export type Plain = string | number | boolean;

export interface QueuedStep {
  name: string;
  args: unknown;
}

/** A step on the agenda. Its slot (name and occurrence) prefixes the keys of all that it asks. */
export interface AgendaItem extends QueuedStep {
  slot: string;
}

export interface Choice {
  value: string;
  label: string;
  note?: string;
  /** Why the rules would not allow it. The GM may pick it anyway. */
  hindrance?: string | null;
}

/** A setting of a roll or choice that has a default and never pauses, such as Edge or the program used. */
export interface Option {
  key: string;
  label: string;
  /** The icon whose decision it is. */
  by: Id | null;
  value: Plain;
  values: { value: Plain; label: string }[];
}

interface Request {
  key: string;
  title: string;
  by: Id | null;
  /** The figures and options that the step asked for since its last roll. */
  figures: Figure[];
  options: Option[];
}

export interface RollRequest extends Request {
  type: 'roll';
  /** Who rolls what. An answer serves only a request with the same signature. */
  signature: string;
  pad: Pad;
}

export interface ChoiceRequest extends Request {
  type: 'choice';
  choices: Choice[];
}

export type Prompt = RollRequest | ChoiceRequest;

/** A roll that has been made, by the table or by the app. */
export interface Roll {
  request: RollRequest;
  outcome: unknown;
  result: string;
  /** Empty for a typed result. */
  faces: Face[];
}

/** Something that matters to the odds and the forecast. */
export const EVENTS = [
  'hit',
  'raise',
  'damage',
  'crash',
  'knockout',
  'death',
  'dumpshock',
  'glitch',
  'alarm',
  'trace',
  'success',
] as const;
export type EventKind = (typeof EVENTS)[number];

export interface Event {
  kind: EventKind;
  on: Id | null;
  by: Id | null;
  amount: number;
}

/** A step's pick for the title of the prompt at which the GM skipped it. If it comes to ask something else, it asks. */
export const SKIPPED = 'skipped';

/** All that the table has said in one procedure, by key. */
export interface Answers {
  /** One that another has replaced stays under its key and signature, in case the change is taken back. */
  rolls: Record<string, Roll>;
  /** Said, but not yet taken up by a step: a typed result, or leave for the app to roll. */
  given: Record<string, { signature: string; typed: Typed | 'app' }>;
  /** Choices and options. A key without a slot serves every step, as in a tactic's plan. */
  picks: Record<string, Plain>;
  overrides: Record<string, Override>;
  /** The generator's state at the start and the end of each run of tosses, so that playing a step again throws the same. */
  tossed?: Record<string, number[]>;
}

/** One action from its first step to its last. */
export interface Procedure {
  label: string;
  actor: Id | null;
  /** What was picked for the last choice with the key `target`. */
  target: Id | null;
  opening: QueuedStep[];
  agenda: AgendaItem[];
  /** How many steps of each name have been queued. */
  queued: Record<string, number>;
  answers: Answers;
  /** Those that it had finished with, if it was then amended. Cancel goes back to them. */
  finishedWith?: Answers;
  /** A seat's initiative came in while it was open. */
  overtaken?: boolean;
  /** The keys of the rolls that the finished steps used, then of those that the paused step has. */
  rolled: string[];
  rolling: string[];
  events: Event[];
  /** Nothing has happened yet, so it may be dropped for another action. */
  untouched: boolean;
  prompt: Prompt | null;
}

export function isOfAction(procedure: Procedure | null, action: string): boolean {
  return (procedure?.opening[0]?.args as { action?: string } | null)?.action === action;
}

/** The answers that an amended procedure had finished with, while none of its finished steps has used another. */
export function wayBack({ finishedWith, answers, rolled }: Procedure): Answers | undefined {
  return rolled.every((key) => dequal(answers.rolls[key], finishedWith?.rolls[key])) ? finishedWith : undefined;
}

export function noAnswers(): Answers {
  return { rolls: {}, given: {}, picks: {}, overrides: {} };
}

export function keyIn(slot: string, key: string): string {
  return `${slot}/${key}`;
}

export function signatureOf(by: Id | null, spec: unknown): string {
  return JSON.stringify([by, spec]);
}

/** Gives each step its slot, counting in `queued`. */
export function slotted(steps: readonly QueuedStep[], queued: Record<string, number>): AgendaItem[] {
  return steps.map(({ name, args }) => ({ name, args, slot: `${name}#${(queued[name] = (queued[name] ?? 0) + 1)}` }));
}

export function newProcedure(
  label: string,
  actor: Id | null,
  opening: QueuedStep[],
  answers: Answers = noAnswers(),
): Procedure {
  const queued = {};
  const agenda = slotted(opening, queued);
  return {
    label,
    actor,
    target: null,
    opening,
    agenda,
    queued,
    answers,
    rolled: [],
    rolling: [],
    events: [],
    untouched: true,
    prompt: null,
  };
}
