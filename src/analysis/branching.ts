import type { Chance, Dice } from '../dice/dice';
import type { ChoiceAsk } from '../engine/context';
import type { Encounter } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import type { Journal } from './journal';
import { QuietContext } from './quiet-context';

/** A roll that the step has reached, and the outcome that it is being tried with. */
interface Fork {
  outcomes: Chance<unknown>[];
  at: number;
}

/** Where a run through a step, or through merged rolls inside one, has got to. */
interface Walk {
  forks: Fork[];
  depth: number;
  /** The chance of having come this far. */
  reach: number;
  /** The outcomes of the rolls on the way. */
  fallen: unknown[];
}

/** Branches less likely than this are left out: even at the work limit they add up to less than 1e-9. */
const UNTHINKABLE = 2e-14;
/** A run of merged rolls costs about this share of a run of a whole step. */
const MERGED_WORK = 1 / 4;

export class PastWorkLimit extends Error {}

/** The context of the exact odds. A step is run once for each way that its rolls can fall, as on an odometer. */
export class Branching extends QuietContext {
  private walk: Walk = { forks: [], depth: 0, reach: 1, fallen: [] };
  /** While merged rolls are made again, the outcomes that they are to have. */
  private script: Iterator<unknown> | null = null;
  /** What a step chooses before its first roll is the same in every branch, and dear to list. */
  private readonly chosen = new Map<string, string>();
  private hasRolled = false;
  private readonly known = new Map<object, Map<string, Chance<unknown>[]>>();

  constructor(
    ruleset: Ruleset,
    private readonly journal: Journal<Encounter>,
    private workLeft: number,
  ) {
    super(ruleset, journal.tracked);
  }

  peek(): Encounter {
    return this.journal.root;
  }

  choose<Value extends string>(key: string, ask: ChoiceAsk<Value>): Value {
    if (this.hasRolled) return super.choose(key, ask);
    if (!this.chosen.has(key)) this.chosen.set(key, super.choose(key, ask));
    return this.chosen.get(key) as Value;
  }

  /** Likeliest first: that one is tried however unlikely the branch is. */
  private outcomesOf<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Chance<unknown>[] {
    const bySpec = this.known.get(dice) ?? new Map<string, Chance<unknown>[]>();
    const key = JSON.stringify(spec);
    const outcomes = bySpec.get(key) ?? dice.outcomes(spec).toSorted((first, second) => second.chance - first.chance);
    this.known.set(dice, bySpec.set(key, outcomes));
    return outcomes.filter(({ chance }, at) => at === 0 || chance * this.walk.reach > UNTHINKABLE);
  }

  private fork(outcomesHere: () => Chance<unknown>[]): unknown {
    const { walk } = this;
    const { outcomes, at } = (walk.forks[walk.depth++] ??= { outcomes: outcomesHere(), at: 0 });
    const { outcome, chance } = outcomes[at] as Chance<unknown>;
    walk.reach *= chance;
    this.hasRolled = true;
    return outcome;
  }

  toss<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Outcome {
    const outcome: unknown = this.script ? this.script.next().value : this.fork(() => this.outcomesOf(dice, spec));
    this.walk.fallen.push(outcome);
    return outcome as Outcome;
  }

  /** For each distinct thing that the rolls can come to, one way to it, with the chance of them all. */
  private waysOf<Result>(rolls: () => Result, gist?: (result: Result) => unknown): Chance<unknown[]>[] {
    const outer = this.walk;
    const ways = new Map<string, Chance<unknown[]>>();
    for (const [result, reach] of this.walks(outer.reach, MERGED_WORK, rolls)) {
      const key = JSON.stringify([gist ? gist(result) : result, this.journal.changes(), this.events, this.queued]);
      const way = ways.get(key) ?? { outcome: this.walk.fallen, chance: 0 };
      way.chance += reach / outer.reach;
      ways.set(key, way);
    }
    this.walk = outer;
    return [...ways.values()];
  }

  merge<Result>(rolls: () => Result, gist?: (result: Result) => unknown): Result {
    if (this.script) return rolls();
    this.script = (this.fork(() => this.waysOf(rolls, gist)) as unknown[]).values();
    const result = rolls();
    this.script = null;
    return result;
  }

  private *walks<Result>(chance: number, work: number, run: () => Result): Generator<[Result, number]> {
    const { events, queued, journal } = this;
    const { mark } = journal;
    const forks: Fork[] = [];
    do {
      if ((this.workLeft -= work) < 0) throw new PastWorkLimit();
      const walk = (this.walk = { forks, depth: 0, reach: chance, fallen: [] });
      [this.events, this.queued] = [[], []];
      yield [run(), walk.reach];
      journal.rollBack(mark);
      for (let fork = forks.at(-1); fork && ++fork.at === fork.outcomes.length; fork = forks.at(-1)) forks.pop();
    } while (forks.length > 0);
    [this.events, this.queued] = [events, queued];
  }

  /** Calls `run` for each branch from a state of this chance, and yields what it gave with the branch's chance. */
  branches<Result>(chance: number, run: () => Result): Generator<[Result, number]> {
    this.chosen.clear();
    return this.walks(chance, 1, () => ((this.hasRolled = false), run()));
  }
}
