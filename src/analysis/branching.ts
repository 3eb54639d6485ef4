import type { Chance, Dice } from '../dice/dice';
import type { Encounter } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import type { Journal } from './journal';
import { QuietContext } from './quiet-context';

/** A roll that the step has reached, and the outcome that it is being tried with. */
interface Fork {
  outcomes: Chance<unknown>[];
  at: number;
}

/** Branches less likely than this are left out: even at the work limit they add up to less than 1e-9. */
const UNTHINKABLE = 2e-14;

/** The context of the exact odds. A step is run once for each way that its rolls can fall, as on an odometer. */
export class Branching extends QuietContext {
  private forks: Fork[] = [];
  private depth = 0;
  private reach = 1;
  private readonly known = new Map<object, Map<string, Chance<unknown>[]>>();

  constructor(
    ruleset: Ruleset,
    private readonly journal: Journal<Encounter>,
  ) {
    super(ruleset, journal.tracked);
  }

  peek(): Encounter {
    return this.journal.root;
  }

  /** Likeliest first: that one is tried however unlikely the branch is. */
  private outcomesOf<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Chance<unknown>[] {
    const bySpec = this.known.get(dice) ?? new Map<string, Chance<unknown>[]>();
    const key = JSON.stringify(spec);
    const outcomes = bySpec.get(key) ?? dice.outcomes(spec).toSorted((first, second) => second.chance - first.chance);
    this.known.set(dice, bySpec.set(key, outcomes));
    return outcomes;
  }

  toss<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Outcome {
    const { outcomes, at } = (this.forks[this.depth++] ??= {
      outcomes: this.outcomesOf(dice, spec).filter(({ chance }, at) => at === 0 || chance * this.reach > UNTHINKABLE),
      at: 0,
    });
    const { outcome, chance } = outcomes[at] as Chance<Outcome>;
    this.reach *= chance;
    return outcome;
  }

  /** Calls `run` for each branch from a state of this chance, and yields what it gave with the branch's chance. */
  *branches<Result>(chance: number, run: () => Result): Generator<[Result, number]> {
    const { mark } = this.journal;
    this.forks = [];
    for (;;) {
      this.depth = 0;
      this.reach = chance;
      this.events = [];
      yield [run(), this.reach];
      this.journal.rollBack(mark);
      let fork = this.forks.at(-1);
      while (fork && ++fork.at === fork.outcomes.length) fork = (this.forks.pop(), this.forks.at(-1));
      if (!fork) return;
    }
  }
}
