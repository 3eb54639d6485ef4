import { expect, it } from 'vitest';
import { Pagoda } from '../../testing/pagoda';

import { hitDice } from '../../dice/hits';
import { sr5Pool } from './dice-test';

const spike = () => new Pagoda().act('Echo', 'Data Spike', 'Archivist');
const glitch = (value: number) => ({ value, flag: 'Glitch' });

it.each([
  [2, 0.0278],
  [4, 0.0162],
  [5, 0.0355],
  [6, 0.0087],
  [10, 0.0024],
])('glitches %i dice with odds of %f', (dice, odds) => {
  const glitches = hitDice.outcomes(sr5Pool(dice)).filter(({ outcome }) => outcome.glitch);
  expect(glitches.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(odds, 4);
});

it('adds Edge, exploding sixes and no limit for Push the Limit', () => {
  const table = spike().option('Edge', 'push');
  expect(table.prompt?.title).toContain('13 dice, sixes again');
  expect([table.roll(8, 0).figure('Matrix damage'), table.boxes('Echo', 'edge')]).toEqual([13, 1]);
});

it('rerolls the misses for Second Chance, within the limit', () => {
  const table = spike().option('Edge', 'second').roll(3);
  expect(table.prompt?.title).toContain('7 dice');
  expect(table.roll(4, 0).figure('Matrix damage')).toBe(10);
});

it('keeps the hits of a roll that is pushed afterwards, adds the Edge dice and lifts the limit', () => {
  const table = spike().option('Edge', 'after').roll(6);
  expect(table.prompt?.title).toBe('Echo: add Edge with 3 dice, sixes again');
  // Attack 5 and nine net hits, where the limit would have kept five.
  expect([table.roll(3, 0).figure('Matrix damage'), table.boxes('Echo', 'edge')]).toEqual([5 + 9, 1]);
});

it('calls off Second Chance on its own prompt', () => {
  const table = spike().option('Edge', 'second').roll(3);
  expect(table.prompt?.options.map(({ label }) => label)).toEqual(['Edge']);
  expect(table.option('Edge', 'none').boxes('Echo', 'edge')).toBe(0);
  expect(table.prompt?.title).toContain('Archivist');
});

it('cancels a glitch by Close Call, and only softens a critical one', () => {
  expect(spike().option('Edge', 'close').roll(glitch(1)).story).not.toContain('glitches');
  expect(spike().option('Edge', 'close').roll(glitch(0)).story).toContain('Echo glitches:');
  expect(spike().roll(glitch(0)).story).toContain('glitches critically');
});
