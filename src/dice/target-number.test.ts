import { expect, it } from 'vitest';
import type { Face } from './dice';
import { chanceOfSuccess, targetDice } from './target-number';

const odds = (dice: number, target: number) => targetDice.outcomes({ dice, target });
const thrown = (dice: number, target: number, ...faces: number[]) => {
  const shown: Face[] = [];
  const outcome = targetDice.sample({ dice, target }, () => faces.shift()!, shown);
  expect(faces).toEqual([]);
  return { ...outcome, shown: shown.map(({ text }) => text) };
};

it.each([
  [2, 5 / 6],
  [4, 1 / 2],
  [6, 1 / 6],
  [7, 1 / 6],
  [8, 5 / 36],
  [12, 1 / 36],
  [13, 1 / 36],
  [14, 5 / 216],
])('gives one die against %i its odds', (target, chance) => {
  expect(chanceOfSuccess(target)).toBeCloseTo(chance, 14);
});

it('throws a six again and adds, only while the target is higher', () => {
  expect(thrown(2, 6, 6, 5)).toEqual({ successes: 1, disaster: false, shown: ['6', '5'] });
  expect(thrown(3, 14, 6, 6, 2, 6, 5, 1)).toEqual({ successes: 1, disaster: false, shown: ['14', '11', '1'] });
  expect(thrown(1, 7, 6, 1).successes).toBe(1);
});

it('calls all ones a disaster, thrown or typed', () => {
  expect(thrown(3, 2, 1, 1, 1)).toMatchObject({ successes: 0, disaster: true });
  expect(thrown(2, 4, 1, 2).disaster).toBe(false);
  expect(targetDice.read({ dice: 3, target: 4 }, { value: 0, flag: 'All ones' }).disaster).toBe(true);
  expect(targetDice.read({ dice: 3, target: 4 }, { value: 1, flag: 'All ones' }).disaster).toBe(false);
  expect(odds(3, 5).find(({ outcome }) => outcome.disaster)?.chance).toBeCloseTo(1 / 216, 14);
});

it.each([
  [0, 4],
  [1, 2],
  [4, 2],
  [12, 6],
  [20, 15],
])('lists all the outcomes of %i dice against %i', (dice, target) => {
  expect(odds(dice, target).reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

it('gives six dice against 8 odds of 0.592286437', () => {
  expect(odds(6, 8).reduce((sum, { outcome, chance }) => sum + (outcome.successes > 0 ? chance : 0), 0)).toBeCloseTo(
    0.592286437,
    9,
  );
});

it('lets five dice against 5 beat six against 4 with odds of 0.128407922', () => {
  const wins = odds(5, 5).flatMap((mine) =>
    odds(6, 4).map((theirs) => (mine.outcome.successes > theirs.outcome.successes ? mine.chance * theirs.chance : 0)),
  );
  expect(wins.reduce((sum, chance) => sum + chance)).toBeCloseTo(0.128407922, 9);
});
