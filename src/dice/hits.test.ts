import { describe, expect, it } from 'vitest';
import { padAccepts } from './dice';
import { hitDice, type HitsSpec } from './hits';
import { sumDice } from './sum';

const scripted = (faces: number[]) => () => faces.shift()!;
const chanceOf = (spec: HitsSpec, holds: (outcome: { hits: number; glitch: boolean }) => boolean) =>
  hitDice.outcomes(spec).reduce((sum, { outcome, chance }) => sum + (holds(outcome) ? chance : 0), 0);

describe('hit dice', () => {
  it('counts fives and sixes, and ones toward a glitch', () => {
    expect(hitDice.sample({ dice: 6, glitchAt: 3 }, scripted([1, 1, 1, 4, 5, 6]))).toEqual({ hits: 2, glitch: true });
    expect(hitDice.sample({ dice: 5, glitchAt: 3 }, scripted([1, 1, 2, 4, 5]))).toEqual({ hits: 1, glitch: false });
  });

  it('throws sixes again, and counts no ones among the extra dice', () => {
    expect(hitDice.sample({ dice: 2, glitchAt: 1, explode: true }, scripted([6, 5, 6, 1]))).toEqual({
      hits: 3,
      glitch: false,
    });
  });

  it.each([
    [2, 0.3056, 0.0278],
    [4, 0.1319, 0.0162],
    [5, 0.0355, 0.0355],
    [6, 0.0623, 0.0087],
    [10, 0.0155, 0.0024],
  ])('glitches with %i dice as often as SR4 and SR5 say', (dice, sr4, sr5) => {
    expect(chanceOf({ dice, glitchAt: Math.ceil(dice / 2) }, ({ glitch }) => glitch)).toBeCloseTo(sr4, 4);
    expect(chanceOf({ dice, glitchAt: Math.floor(dice / 2) + 1 }, ({ glitch }) => glitch)).toBeCloseTo(sr5, 4);
  });

  it('gives an exploding die 2/5 of a hit on average', () => {
    const outcomes = hitDice.outcomes({ dice: 20, glitchAt: 10, explode: true });
    expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 11);
    expect(outcomes.reduce((sum, { outcome, chance }) => sum + outcome.hits * chance, 0)).toBeCloseTo(8, 9);
  });

  it.each([
    [0, false, '0 hits'],
    [1, true, '1 hit, glitch'],
    [0, true, '0 hits, critical glitch'],
  ])('tells %i hits with glitch %s in words that can follow "rolls": %s', (hits, glitch, words) => {
    expect(hitDice.tell({ hits, glitch })).toBe(words);
  });

  it('accepts more hits than dice only when they explode', () => {
    expect(padAccepts(hitDice.pad({ dice: 3, glitchAt: 2 }), { value: 4 })).toBe(false);
    expect(padAccepts(hitDice.pad({ dice: 3, glitchAt: 2, explode: true }), { value: 4 })).toBe(true);
  });
});

it('gives 7 on 2D6 one time in six', () => {
  expect(sumDice.outcomes({ dice: 2 }).find(({ outcome }) => outcome === 7)?.chance).toBeCloseTo(1 / 6, 12);
});
