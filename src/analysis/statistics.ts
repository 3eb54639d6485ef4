import type { Outcome, Tally } from './tally';

/** A chance, with its confidence interval. */
export interface Estimate {
  chance: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** Wilson's interval, which stays honest near 0 and 1. It is the 95% one unless `z` is given. */
export function estimate(times: number, tries: number, z: number = Z_95): Estimate {
  const chance = times / tries;
  const pull = (z * z) / tries;
  const middle = (chance + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((chance * (1 - chance) + pull / 4) / tries)) / (1 + pull);
  return { chance, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

export function estimateOf({ outcomes, fights }: Tally, outcome: Outcome): Estimate {
  return estimate(outcomes.get(outcome) ?? 0, fights);
}

/** The mean of a count, the range that holds the middle 80% of it, and the top of all but 1%. */
export function spreadOf(counts: Map<number, number>): { mean: number; low: number; high: number; top: number } {
  const sorted = [...counts].sort(([first], [second]) => first - second);
  const all = sorted.reduce((sum, [, times]) => sum + times, 0);
  const quantile = (share: number): number => {
    let passed = 0;
    return sorted.find(([, times]) => (passed += times) >= share * all)?.[0] ?? 0;
  };
  const mean = sorted.reduce((sum, [value, times]) => sum + value * times, 0) / all;
  return { mean, low: quantile(0.1), high: quantile(0.9), top: quantile(0.99) };
}
