import { describe, expect, it } from 'vitest';
import { damageDice } from './damage';
import type { Chance, Face } from './dice';
import { generatorAt, stateFromSeed } from './generator';
import { traitDice } from './trait';

const reaching = (outcomes: Chance<number>[], total: number) =>
  outcomes.reduce((sum, { outcome, chance }) => sum + (outcome >= total ? chance : 0), 0);
const showing =
  (...faces: number[]) =>
  () =>
    faces.shift()!;

describe('a trait roll', () => {
  it('keeps the higher of the trait die and the Wild Die, each acing', () => {
    const faces: Face[] = [];
    expect(traitDice.sample({ sides: 8, wild: true }, showing(8, 3, 6, 6, 2), faces)).toBe(14);
    expect(faces.map(({ text }) => text)).toEqual(['11', 'W14']);
  });

  it('has no Wild Die for an Extra', () => {
    expect(traitDice.sample({ sides: 6, wild: false }, showing(2, 5))).toBe(2);
  });

  it.each([
    [4, false, 4, 1 / 4],
    [4, true, 4, 5 / 8],
    [12, true, 4, 7 / 8],
    [6, false, 8, 5 / 36],
    [8, true, 2, 47 / 48],
    [8, true, 7, 0.375],
    [8, true, 11, 0.144097222],
  ])('d%i, Wild Die %s, reaches %i with odds of %f', (sides, wild, total, odds) => {
    expect(reaching(traitDice.outcomes({ sides, wild }), total)).toBeCloseTo(odds, 9);
  });
});

describe('a damage roll', () => {
  it('adds dice that each ace', () => {
    expect(damageDice.sample([8, 6], showing(8, 1, 6, 6, 5))).toBe(26);
  });

  it('has the mean of its acing dice, n(n + 1) / 2(n − 1) each, from a short list', () => {
    const outcomes = damageDice.outcomes([8, 6, 6]);
    expect(reaching(outcomes, 0)).toBeCloseTo(1, 12);
    expect(outcomes.reduce((sum, { outcome, chance }) => sum + outcome * chance, 0)).toBeCloseTo(36 / 7 + 8.4, 9);
    expect(outcomes.length).toBeLessThan(150);
  });

  it('is thrown as often as its odds say', () => {
    const { die } = generatorAt(stateFromSeed(1));
    const throws = Array.from({ length: 20_000 }, () => damageDice.sample([8, 6], die));
    expect(throws.filter((total) => total >= 10).length / 20_000).toBeCloseTo(
      reaching(damageDice.outcomes([8, 6]), 10),
      1.7,
    );
  });
});
