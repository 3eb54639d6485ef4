import { expect, it } from 'vitest';
import { percent } from './percent';

it.each([
  [0.594510346, '59.5%'],
  [0.008625593, '0.9%'],
  [0, '0.0%'],
  [0.0004, '<0.1%'],
  [0.9996, '>99.9%'],
  [1 - 1e-12, '100.0%'],
])('tells a chance of %d as %s', (chance, text) => expect(percent(chance)).toBe(text));
