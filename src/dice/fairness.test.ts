import { describe, expect, it } from 'vitest';
import { generatorAt, stateFromSeed } from './generator';
import { hitDice } from './hits';

/** Pearson's statistic, as a standard normal score (Wilson and Hilferty). A fair die keeps it within ±3.3 in 999 of 1,000. */
function misfit(observed: number[], chances = observed.map(() => 1 / observed.length)) {
  const all = observed.reduce((sum, times) => sum + times, 0);
  const chiSquare = observed.reduce(
    (sum, times, at) => sum + (times - all * chances[at]) ** 2 / (all * chances[at]),
    0,
  );
  const spread = 2 / (9 * (observed.length - 1));
  return Math.abs((Math.cbrt(chiSquare / (observed.length - 1)) - (1 - spread)) / Math.sqrt(spread));
}

function counted(bins: number, throws: number, binOf: (at: number) => number) {
  const counts = new Array(bins).fill(0);
  for (let at = 0; at < throws; at++) counts[binOf(at)]++;
  return counts;
}

const LIMIT = 3.3;

describe('the app’s dice', () => {
  it.each([4, 6, 8, 10, 12, 54])('show each of %i faces equally often', (sides) => {
    const { die } = generatorAt(stateFromSeed(sides));
    expect(misfit(counted(sides, 120_000, () => die(sides) - 1))).toBeLessThan(LIMIT);
  });

  it('throw three in a row independently, though the generator is saved and restored after each', () => {
    let state = stateFromSeed(7);
    const die = () => {
      const generator = generatorAt(state);
      const face = generator.die(6);
      state = generator.state();
      return face - 1;
    };
    expect(misfit(counted(216, 60_000, () => die() * 36 + die() * 6 + die()))).toBeLessThan(LIMIT);
  });

  it('open fairly from neighbouring seeds', () => {
    const firstPair = (seed: number) => {
      const { die } = generatorAt(stateFromSeed(seed));
      return (die(6) - 1) * 6 + die(6) - 1;
    };
    expect(misfit(counted(36, 20_000, firstPair))).toBeLessThan(LIMIT);
  });

  it('give a pool of six the binomial number of hits', () => {
    const { die } = generatorAt(stateFromSeed(11));
    const chances = [64, 192, 240, 160, 60, 12, 1].map((ways) => ways / 729);
    const hits = counted(7, 60_000, () => hitDice.sample({ dice: 6, glitchAt: 3 }, die).hits);
    expect(misfit(hits, chances)).toBeLessThan(LIMIT);
  });

  it('would be caught if one six in twenty were thrown again', () => {
    const { die } = generatorAt(stateFromSeed(6));
    const loaded = () => {
      const face = die(6);
      return face === 6 && die(20) === 1 ? die(6) : face;
    };
    expect(misfit(counted(6, 120_000, () => loaded() - 1))).toBeGreaterThan(LIMIT);
  });
});
