import type { Dice } from '../dice/dice';
import { thingOf, type Encounter, type Icon, type Id, type MatrixNode, type Shape, type Thing } from './encounter';
import type { LinePart } from './log';
import type { Choice, EventKind, Plain } from './procedure';
import type { Ruleset } from './ruleset';
import type { Term } from './terms';

export interface RollAsk<Spec, Outcome> {
  /** A player's roll is asked for; the app makes all others. */
  by: Thing<unknown> | null;
  /** Completes "Wren: … with 11 dice". */
  verb: string;
  dice: Dice<Spec, Outcome>;
  spec: Spec;
  /** Ask for it whoever rolls. */
  ask?: boolean;
  /** Small print for a pad key. Unlike a change to `spec`, a change to it keeps a roll already made. */
  hint?(value: number): string;
}

export interface ChoiceAsk<Value extends string = string> {
  title: string;
  /** The icon whose decision it is; the GM's if left out. */
  by?: Thing<unknown>;
  /** Best first: a simulation takes the first that has no hindrance. With none, the GM can only cancel. */
  choices(): (Choice & { value: Value })[];
}

export interface OptionAsk<Value extends Plain> {
  label: string;
  by?: Thing<unknown>;
  initial: Value;
  /** With fewer than two, the option is not shown. */
  values(): { value: Value; label: string }[];
}

/**
 * All that a step may touch. Play, exact odds and simulation each supply one.
 * A step may be run many times before it commits, so it must change nothing but `encounter`.
 * Keys need only be unique within the step.
 */
export interface Context<S extends Shape = Shape> {
  readonly ruleset: Ruleset<S>;
  /** The draft to change. */
  readonly encounter: Encounter<S>;
  /**
   * The draft as it stands, read-only: far quicker for going through many records.
   * Play gives a snapshot and the other drivers the live state, so never read from it what the step has changed since.
   */
  peek(): Encounter<S>;

  /** Pauses for a player's dice. */
  roll<Spec, Outcome>(key: string, ask: RollAsk<Spec, Outcome>): Outcome;
  /** An app roll that is never asked for or shown, as for a crowd's initiative. Amending a roll keeps it. */
  toss<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Outcome;
  /** Only the exact odds have it: see `asOneRoll`. */
  merge?<Result>(rolls: () => Result, gist?: (result: Result) => unknown): Result;
  /** Always pauses in play. Give the key `target` to the choice of whom the action is against. */
  choose<Value extends string>(key: string, ask: ChoiceAsk<Value>): Value;
  /** Never pauses. It shows on the prompts up to and with the next roll, and can be changed after that roll too. */
  option<Value extends Plain>(key: string, ask: OptionAsk<Value>): Value;
  /** Totals the terms, after the GM's overrides. It shows with the next roll, and in the next log line. */
  figure(key: string, label: string, terms: Term[]): number;

  /** Queued steps run in the order queued, before the rest of the agenda. `args` must be plain JSON. */
  queue<Args>(step: StepName<Args>, args: NoInfer<Args>): void;

  /** A line for the GM alone: ctx.log`${icon} wakes`. */
  log(words: TemplateStringsArray, ...parts: LinePart[]): void;
  /** A line for the players too, unless it names something hidden. See `secret` and `unseen`. */
  announce(words: TemplateStringsArray, ...parts: LinePart[]): void;
  report(kind: EventKind, on: Id | null, by?: Id | null, amount?: number): void;
}

export interface StepName<Args> {
  name: string;
  /** Never set: it carries the type of the arguments. */
  args?: Args;
}

export interface Step<S extends Shape = Shape, Args = unknown> extends StepName<Args> {
  run(ctx: Context<S>, args: Args): void;
}

/** A step commits whole or not at all. List it in the ruleset's `steps`. */
export function step<S extends Shape, Args>(name: string, run: (ctx: Context<S>, args: Args) => void): Step<S, Args> {
  return { name, run };
}

/**
 * Thrown when a step's icon or node has been deleted under it. The step is dropped and the rest go on.
 * Throw it before changing anything: a simulation takes nothing back.
 */
export class Gone extends Error {}

/**
 * Makes several rolls that come to one result, such as a test and its reroll. The exact odds then go on once for each
 * result, not for each way to it. `rolls` must return plain JSON and assign to no variable outside itself;
 * look up its icons beforehand, since it must not throw `Gone`. With `gist`, one result stands in the odds for all
 * that have the same gist, so only the log may tell them apart.
 */
export function asOneRoll<Result>(ctx: Context, rolls: () => Result, gist?: (result: Result) => unknown): Result {
  return ctx.merge ? ctx.merge(rolls, gist) : rolls();
}

export function iconOf<S extends Shape>({ encounter }: Context<S>, id: Id): Icon<S> {
  const icon = encounter.icons[id];
  if (!icon) throw new Gone();
  return icon;
}

/** Makes an `iconOf` for one sort of icon, to which any other is gone. */
export function iconOfSort<S extends Shape, Sort extends Icon<S>>(
  fits: (icon: Icon<S>) => icon is Sort,
): (ctx: Context<S>, id: Id) => Sort {
  return (ctx, id) => {
    const icon = ctx.encounter.icons[id];
    if (!icon || !fits(icon)) throw new Gone();
    return icon;
  };
}

/** An icon or node as `ctx.peek()` has it, for a step that the odds run thousands of times. */
export function peeked<Seen extends Thing<unknown>>(ctx: Context, { id }: Seen): Seen {
  return thingOf(ctx.peek(), id) as Thing<unknown> as Seen;
}

export function nodeOf<S extends Shape>({ encounter }: Context<S>, id: Id): MatrixNode<S> {
  const node = encounter.nodes[id];
  if (!node) throw new Gone();
  return node;
}

/** Whether the table, not the app, rolls for it. */
export function rollsAtTable(encounter: Pick<Encounter, 'askEveryRoll'>, by: Thing<unknown> | null): boolean {
  return encounter.askEveryRoll || (by !== null && 'side' in by && by.side === 'player');
}

export function choiceOf(thing: Thing<unknown>, hindrance: string | null = null, note?: string): Choice {
  return { value: thing.id, label: thing.name, hindrance, ...(note !== undefined && { note }) };
}

/** Call it as an icon attacks: a hidden one shows itself, if the encounter is set so. */
export function showAttacker(ctx: Context, attacker: Icon): void {
  if (attacker.visibility === 'hidden' && ctx.encounter.revealOnAttack) attacker.visibility = 'seen';
}
