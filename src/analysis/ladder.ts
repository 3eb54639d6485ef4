import { byAge, thingOf, type Encounter, type Id } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import { copy } from './copy';
import { ratingChanges, type RatingChange } from './ratings';

/** No rating has a wider range. */
const MOST_SHIFT = 30;

export type Shift = (encounter: Encounter, shift: number) => void;

/**
 * The opposition made harder (1) or softer (−1) one stat at a time, as far as the design limits allow:
 * a whole point on every IC at once would often leap over the risk that is asked for. Rung 0 is how it stands.
 */
export class Ladder {
  private readonly steps: RatingChange[] = [];
  private shifts = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly shift: Shift,
    private top: Encounter,
    private readonly cast: readonly Id[],
    private readonly way: 1 | -1,
  ) {}

  /** Adds the rungs for one more whole point on everything, and returns the highest rung; null at the limits. */
  extend(): number | null {
    if (this.shifts++ >= MOST_SHIFT) return null;
    const shifted = copy(this.top);
    this.shift(shifted, this.way);
    const top = { ...this.top, icons: { ...this.top.icons }, nodes: { ...this.top.nodes } };
    const height = this.steps.length;
    for (const id of this.cast.toSorted(byAge)) {
      const [before, after] = [thingOf(top, id), thingOf(shifted, id)];
      if (!before || !after) continue;
      const changes = ratingChanges(this.ruleset, before, after);
      // A rating comes before the programs that it caps, so it is raised first and lowered last.
      this.steps.push(...(this.way === 1 ? changes : changes.reverse()));
      ('side' in after ? top.icons : top.nodes)[id] = after;
    }
    this.top = top;
    return this.steps.length > height ? this.steps.length : null;
  }

  /** Each stat's whole change from rung 0 to this one. */
  changesTo(rung: number): RatingChange[] {
    const changes = new Map<string, RatingChange>();
    for (const step of this.steps.slice(0, rung)) {
      const key = `${step.id} ${step.path.join('.')}`;
      changes.set(key, { ...step, from: changes.get(key)?.from ?? step.from });
    }
    return [...changes.values()];
  }
}
