import { expect, it } from 'vitest';
import { ruleset as savage } from '../rulesets/savage/ruleset';
import { ruleset as sr4 } from '../rulesets/sr4/ruleset';
import { timeJumps } from './time-jumps';

it('offers no stretch twice, whether a turn is three seconds or six', () => {
  expect(timeJumps(sr4).map(({ turns }) => turns)).toEqual([1, 3, 10, 20, 100, 300, 1200]);
  expect(timeJumps(savage).map(({ turns }) => turns)).toEqual([1, 3, 5, 10, 50, 150, 600]);
});
