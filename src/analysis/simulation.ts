import type { Dice, Die } from '../dice/dice';
import { next, settle } from '../engine/actions';
import { rollsAtTable, type ChoiceAsk, type RollAsk } from '../engine/context';
import type { Encounter, Icon, Id } from '../engine/encounter';
import { slotted, type Procedure, type QueuedStep } from '../engine/procedure';
import type { Ruleset } from '../engine/ruleset';
import { actionNamed, type Plan } from '../engine/tactics';
import { QuietContext } from './quiet-context';

const NO_PICKS = {};
const MOST_STEPS = 1_000_000;

/** The simulation driver: it changes the encounter that it is given, and throws every roll at once. */
export class Simulation extends QuietContext {
  rolls = 0;
  /** The rolls among them for which the table would have waited on a player. */
  playersRolls = 0;
  /** Those that were queued, by an action or by the order. */
  stepsRun = 0;
  private opening = false;

  constructor(
    ruleset: Ruleset,
    encounter: Encounter,
    private readonly die: Die,
  ) {
    super(ruleset, encounter);
  }

  toss<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Outcome {
    return dice.sample(spec, this.die);
  }

  protected rollAfresh<Spec, Outcome>({ by, dice, spec }: RollAsk<Spec, Outcome>): Outcome {
    this.rolls++;
    if (rollsAtTable(this.encounter, by)) this.playersRolls++;
    return dice.sample(spec, this.die);
  }

  /** A plan's picks for its own action are taken on trust, since listing the choices is the dearest part of a step. */
  choose<Value extends string>(key: string, ask: ChoiceAsk<Value>): Value {
    return (this.opening ? (this.picked(key) as Value | undefined) : undefined) ?? super.choose(key, ask);
  }

  /** Tactics plan only what the rules allow, so that is not asked again. */
  take(actor: Id, { action, picks, assumed }: Plan): void {
    this.answers.picks = assumed ? { ...assumed, ...picks } : picks;
    this.opening = true;
    this.drain(this.run(actionNamed(this.ruleset, action), this.encounter.icons[actor] as Icon, null));
    this.settle();
  }

  next(): void {
    this.answers.picks = NO_PICKS;
    this.drain(this.run(next, null, null));
    this.settle();
  }

  settle(): void {
    this.drain(this.run(settle, null, null));
  }

  /** Finishes an action that is paused at the table, with all that has been said in it. */
  finish({ agenda, queued, answers }: Procedure): void {
    const own = this.answers;
    const counts = { ...queued };
    const left = [...agenda];
    this.answers = answers;
    for (let item = left.shift(); item; item = left.shift())
      left.unshift(...slotted(this.counted(item, item.slot), counts));
    this.answers = own;
  }

  private drain(first: QueuedStep[] | null): void {
    this.opening = false;
    if (!first?.length) return;
    const stack = first.reverse();
    for (let item = stack.pop(); item; item = stack.pop()) {
      const queued = this.counted(item, null);
      for (let at = queued.length - 1; at >= 0; at--) stack.push(queued[at] as QueuedStep);
    }
  }

  private counted(item: QueuedStep, slot: string | null): QueuedStep[] {
    if (++this.stepsRun > MOST_STEPS) throw new Error(`The step "${item.name}" does not come to an end`);
    return this.runStep(item, slot) ?? [];
  }
}
