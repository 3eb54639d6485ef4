import { dequal } from 'dequal/lite';
import type { Edit } from '../engine/commands';
import { byAge, thingOf, type Encounter, type Id } from '../engine/encounter';
import type { Tactics } from '../engine/tactics';
import { copy } from './copy';

const MOST_SHIFT = 12;

/** New stats for one icon or node. */
export type Restat = Edit & { type: 'set'; id: Id };

/** The changes that shift the cast's ratings one way, a point and one icon or node at a time, until the limits stop it. */
function climb(tactics: Tactics, encounter: Encounter, cast: readonly Id[], way: 1 | -1): Restat[] {
  const steps: Restat[] = [];
  let rung = encounter;
  for (let shift = 0; shift < MOST_SHIFT; shift++) {
    const shifted = copy(rung);
    tactics.shiftRatings(shifted, way);
    const next = { ...rung, icons: { ...rung.icons }, nodes: { ...rung.nodes } };
    const before = steps.length;
    for (const id of cast) {
      const thing = thingOf(shifted, id);
      if (!thing || dequal(thing.stats, thingOf(rung, id)?.stats)) continue;
      steps.push({ type: 'set', id, path: ['stats'], value: thing.stats, label: 'Balance' });
      ('side' in thing ? next.icons : next.nodes)[id] = thing;
    }
    if (steps.length === before) break;
    rung = next;
  }
  return steps;
}

/**
 * Every strength that the opposition can be given, from the softest to the hardest, with the present one at rung 0.
 * A whole point on every IC at once would often leap over the risk that is asked for.
 */
export class Ladder {
  private readonly ways = new Map<number, Restat[]>();

  constructor(
    private readonly tactics: Tactics,
    private readonly encounter: Encounter,
    private readonly cast: readonly Id[],
  ) {}

  private steps(way: 1 | -1): Restat[] {
    const steps = this.ways.get(way) ?? climb(this.tactics, this.encounter, this.cast.toSorted(byAge), way);
    this.ways.set(way, steps);
    return steps;
  }

  /** The last rung upward (1) or downward (−1). */
  end(way: 1 | -1): number {
    return way * this.steps(way).length;
  }

  editsTo(rung: number): Restat[] {
    const steps = this.steps(rung < 0 ? -1 : 1).slice(0, Math.abs(rung));
    return [...new Map(steps.map((edit) => [edit.id, edit])).values()];
  }
}
