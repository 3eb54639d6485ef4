import { expect, it } from 'vitest';
import { average, interval, percent } from './percent';

it.each([
  [0.594510346, '59.5%'],
  [0.008625593, '0.9%'],
  [0, '0.0%'],
  [0.0004, '<0.1%'],
  [0.9996, '>99.9%'],
  [1 - 1e-12, '100.0%'],
])('tells a chance of %d as %s', (chance, text) => expect(percent(chance)).toBe(text));

it('rounds an interval outward', () => {
  expect(interval({ low: 0, high: 0.00038 })).toBe('0.0–0.1');
  expect(interval({ low: 0.5269, high: 0.5461 })).toBe('52.6–54.7');
});

it('does not call a little damage none', () => {
  expect([0, 0.03, 1.96].map(average)).toEqual(['0.0', '<0.1', '2.0']);
});
