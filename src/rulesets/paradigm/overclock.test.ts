import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const research = () => new Table(ruleset, starterOf<Paradigm>('paradigm'));
const overclocked = (table: Table<Paradigm>, by: number) =>
  table.act('Sam', 'Hack', 'Security cameras').option('Overclock', by);

it('raises a program up to double, for one test', () => {
  const table = overclocked(research().send({ type: 'end-combat' }).set('Security cameras', 'stats.rating', 14), 5);
  expect(table.prompt?.options.find(({ label }) => label === 'Overclock')?.values.map(({ value }) => value)).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
  expect(table.figure('Threshold')).toBe(4);
  expect(table.roll(4, 4).act('Sam', 'Hack', 'Security cameras').figure('Threshold')).toBe(9);
});

it('sends what gets through Detection to the deck alone', () => {
  const table = overclocked(research(), 1).roll(5, 1);
  expect([table.boxes('Sam', 'deck'), table.boxes('Sam', 'detection')]).toEqual([2, 0]);
});

it.each([
  [false, 2, 2],
  [false, 5, 1],
  [true, 2, 4],
  [true, 5, 4],
])('with the harder setting %s, +%i leaves a Detection threshold of %i', (hard, by, threshold) => {
  const table = overclocked(research().set(null, 'settings.hardOverclock', hard), by).roll(5);
  expect(table.figure('Threshold')).toBe(threshold);
});

it('destroys a deck that it fills, with dumpshock, and the deck cannot jack in again', () => {
  const table = overclocked(research().fill('Sam', 'deck', 9), 1).roll(5, 0);
  expect(table.prompt?.title).toMatch(/resist dumpshock/);
  expect(table.roll(5).states('Sam')).toEqual(['Deck destroyed']);
  expect(table.boxes('Sam', 'deck')).toBe(11);
  expect(table.offer('Sam', 'Jack In')?.hindrance).toMatch(/destroyed/);
});

it('burns a technomancer’s body instead', () => {
  const table = research().set('Sam', 'stats.technomancer', true).set('Sam', 'stats.attributes.resonance', 4);
  overclocked(table, 2).roll(5, 1);
  expect(['physical', 'stun', 'deck', 'detection'].map((track) => table.boxes('Sam', track))).toEqual([2, 0, 0, 0]);
});

it('makes other programs pay against the points added, once they have done their work', () => {
  const table = research().act('Sam', 'Attack', 'Door locks').option('Overclock', 3).roll(1);
  expect(table.figure('Matrix damage')).toBe(5 + 3 + 1);
  expect([table.roll(4).figure('Threshold'), table.figure('Dice')]).toEqual([3, 10]);
  expect(table.roll(1).boxes('Sam', 'deck')).toBe(2);
});
