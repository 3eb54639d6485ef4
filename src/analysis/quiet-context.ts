import type { Dice } from '../dice/dice';
import { stepsOf } from '../engine/actions';
import {
  Gone,
  type ChoiceAsk,
  type Context,
  type OptionAsk,
  type RollAsk,
  type Step,
  type StepName,
} from '../engine/context';
import type { Encounter, Id, Shape } from '../engine/encounter';
import { keyIn, noAnswers, signatureOf } from '../engine/procedure';
import type { Answers, Choice, Event, EventKind, Plain, QueuedStep } from '../engine/procedure';
import type { Ruleset } from '../engine/ruleset';
import { total, withOverride, type Term } from '../engine/terms';

/** What is taken for granted where the table has not chosen yet. */
export function likeliest<Offered extends Choice>(choices: Offered[]): Offered | undefined {
  return choices.find(({ hindrance }) => !hindrance) ?? choices[0];
}

/** What the odds and the simulation share: a context that never pauses and writes no log. */
export abstract class QuietContext implements Context {
  events: Event[] = [];
  answers: Answers = noAnswers();
  /** Null in an action that the table had no part in, where answers are only a plan's picks. */
  protected slot: string | null = null;
  protected queued: QueuedStep[] = [];
  private readonly steps: Map<string, Step>;

  constructor(
    readonly ruleset: Ruleset,
    readonly encounter: Encounter,
  ) {
    this.steps = stepsOf(ruleset);
  }

  abstract toss<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Outcome;

  /** Runs one step, and returns those that it queued; null if it no longer applies. */
  runStep({ name, args }: QueuedStep, slot: string | null): QueuedStep[] | null {
    const known = this.steps.get(name);
    if (!known) throw new Error(`The ruleset lists no step "${name}"`);
    return this.run(known, args, slot);
  }

  protected run<Args>(step: Pick<Step<Shape, Args>, 'run'>, args: Args, slot: string | null): QueuedStep[] | null {
    this.slot = slot;
    this.queued = [];
    try {
      step.run(this, args);
    } catch (error) {
      if (error instanceof Gone) return null;
      throw error;
    }
    return this.queued;
  }

  peek(): Encounter {
    return this.encounter;
  }

  roll<Spec, Outcome>(key: string, ask: RollAsk<Spec, Outcome>): Outcome {
    const made = this.slot === null ? undefined : this.answers.rolls[keyIn(this.slot, key)];
    const stands = made !== undefined && made.request.signature === signatureOf(ask.by?.id ?? null, ask.spec);
    return stands ? (made.outcome as Outcome) : this.rollAfresh(ask);
  }

  protected rollAfresh<Spec, Outcome>({ dice, spec }: RollAsk<Spec, Outcome>): Outcome {
    return this.toss(dice, spec);
  }

  protected picked(key: string): Plain | undefined {
    const { picks } = this.answers;
    if (this.slot !== null) return picks[keyIn(this.slot, key)] ?? picks[key];
    // A plan has few picks, and comparing them is quicker than hashing a key that has just been put together.
    for (const each in picks) if (each === key) return picks[each];
    return undefined;
  }

  choose<Value extends string>(key: string, ask: ChoiceAsk<Value>): Value {
    const choices = ask.choices();
    const picked = this.picked(key);
    const chosen = choices.find(({ value }) => value === picked) ?? likeliest(choices);
    if (!chosen) throw new Gone();
    return chosen.value;
  }

  option<Value extends Plain>(key: string, { initial, values }: OptionAsk<Value>): Value {
    const picked = this.picked(key);
    if (picked === undefined || picked === initial) return initial;
    return values().find(({ value }) => value === picked)?.value ?? initial;
  }

  figure(key: string, _label: string, terms: Term[]): number {
    return total(this.slot === null ? terms : withOverride(terms, this.answers.overrides[keyIn(this.slot, key)]));
  }

  queue<Args>({ name }: StepName<Args>, args: Args): void {
    this.queued.push({ name, args });
  }

  log(): void {}

  announce(): void {}

  report(kind: EventKind, on: Id | null, by: Id | null = null, amount: number = 1): void {
    this.events.push({ kind, on, by, amount });
  }
}
