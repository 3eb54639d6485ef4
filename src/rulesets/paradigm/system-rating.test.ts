import { expect, it } from 'vitest';
import { nodePresets } from './presets';

it.each([
  ['SR4 node', 4, 8],
  ['Drone or vehicle', 3, 8],
  ['Item', 7, 4],
  ['Item', 1, 1],
  ['System', 17, 17],
])('rates a %s of %i at %i', (preset, given, rating) => {
  expect(nodePresets.find(({ name }) => name.startsWith(preset))?.make(given).stats.rating).toBe(rating);
});
