import { expect, it } from 'vitest';
import { loneNode } from '../../testing/lone-node';
import { ruleset } from './ruleset';
import { bandOf, capacityOf } from './system-load';

it.each([
  ['Blue', 8],
  ['Green', 16],
  ['Orange', 24],
  ['Red', 32],
] as const)('gives a %s-8 a capacity of %i', (code, capacity) => {
  expect(capacityOf({ code, rating: 8 })).toBe(capacity);
});

it.each([
  [15, 'Light'],
  [16, 'Normal'],
  [32, 'Normal'],
  [33, 'Overload'],
  [64, 'Overload'],
  [65, 'Slowdown'],
])('calls %i of 32 %s', (load, band) => {
  expect(bandOf(load, 32)).toBe(band);
});

it.each([
  [12, 5],
  [6, 4],
  [3, 2],
  [1, 2],
])('in a Green-%i with a load of 8, runs IC of rating 4 at %i', (rating, working) => {
  const table = loneNode().post('Door', 'Hall', { rating: 4 }).set('Hall', 'stats.rating', rating);
  expect(table.standing('Door', 'rating')).toBe(working);
});

it('never takes IC below 1, and adds Expert levels', () => {
  const table = loneNode()
    .post('Door', 'Hall', { rating: 1 })
    .post('Wit', 'Hall', { rating: 2, expert: 3 })
    .set('Hall', 'stats.rating', 3);
  expect([table.standing('Door', 'rating'), table.standing('Wit', 'rating')]).toEqual([1, 2 + 3 - 2]);
});

it('counts active IC only, and says what dormant IC would add', () => {
  const table = loneNode()
    .post('Door', 'Hall', { rating: 4 })
    .post('Reaper', 'Hall', { type: 'Black IC', rating: 4 })
    .set('Reaper', 'dormant', true);
  const meter = () => ruleset.nodeSummary(table.encounter, table.node('Hall')).meter;
  expect(meter()).toMatchObject({ value: 8, max: 12, note: 'Normal · 14 if woken, Overload' });
  table.act('Hall', 'Wake IC Here');
  expect(meter()).toMatchObject({ value: 14, note: 'Overload' });
  table.fill('Reaper', 'matrix', 10);
  expect(meter()).toMatchObject({ value: 8, note: 'Normal' });
});

it('lightens a decker’s load with a lower MPCP, and with less in active memory', () => {
  const table = loneNode().act('Ada', 'Modify MPCP Value', '5');
  expect(table.standing('Ada', 'load')).toBe(3 + 2);
  table.act('Ada', 'Erase Program', 'Sleaze').act('Ada', 'Erase Program', 'Analyze');
  expect(table.standing('Ada', 'load')).toBe(3 + 1);
});
