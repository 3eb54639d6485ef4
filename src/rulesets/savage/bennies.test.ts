import { expect, it } from 'vitest';
import type { RollRequest } from '../../engine/procedure';
import { Warehouse } from '../../testing/warehouse';
import { gmBennies } from './bennies';

const attack = () => new Warehouse().act('Dex', 'Attack', 'Watchdog');

it('starts players on three, the GM’s Wild Cards on two, and the GM on one for each player', () => {
  const table = new Warehouse();
  expect([...['Dex', 'Magpie', 'Watchdog'].map((name) => table.bennies(name)), gmBennies(table.encounter)]).toEqual([
    3, 2, 0, 4,
  ]);
});

it('rerolls a trait after the dice are seen, and keeps the best', () => {
  const table = attack().roll(3).option('Benny rerolls', 2).roll(7, 2);
  expect([table.bennies('Dex'), table.prompt?.title]).toEqual([1, 'Dex: roll damage with d8 + d6']);
});

it('cannot reroll a critical failure, and one on a reroll stands', () => {
  const first = attack().roll(1).option('Benny rerolls', 1);
  expect([first.prompt, first.bennies('Dex')]).toEqual([null, 3]);
  const second = attack().option('Benny rerolls', 2).roll(9, 1);
  expect([second.story.includes('Dex misses'), second.bennies('Dex')]).toEqual([true, 2]);
});

it('calls off a reroll that was set in advance, even with the last Benny', () => {
  const table = new Warehouse().fill('Dex', 'bennies', 2).act('Dex', 'Attack', 'Watchdog');
  table.option('Benny rerolls', 1).roll(7).option('Benny rerolls', 0);
  expect([table.bennies('Dex'), table.prompt?.title]).toEqual([1, 'Dex: roll damage with d8 + d6']);
});

it('says on a reroll’s pad that the better throw is kept', () => {
  const table = attack().option('Benny rerolls', 1);
  const hintAt = (shown: number) => (table.prompt as RollRequest).pad.keys.find(({ value }) => value === shown)?.hint;
  const [missed, hit] = [hintAt(2), hintAt(7)];
  table.roll(7);
  expect([hintAt(1), hintAt(2), hit === missed]).toEqual(['crit fail', hit, false]);
});

it('rerolls damage', () => {
  const table = attack().roll(7, 4).option('Benny rerolls', 1).roll(10);
  expect([table.states('Watchdog'), table.bennies('Dex')]).toEqual([['Crashed'], 2]);
});

it('offers no reroll without a Benny', () => {
  const table = new Warehouse().fill('Dex', 'bennies', 3).act('Dex', 'Attack', 'Watchdog');
  expect(table.prompt?.options.map(({ label }) => label)).toEqual(['Actions']);
});

it('unshakes at any time, an Extra from the GM’s pool', () => {
  const table = new Warehouse().inflict('Watchdog', 'Shaken').act('Watchdog', 'Unshake');
  expect([table.states('Watchdog'), gmBennies(table.encounter)]).toEqual([[], 3]);
});

it('buys another action card, keeping the better', () => {
  const table = new Warehouse().act('Lark', 'Redraw').roll(51);
  expect([table.actor, table.cards[0], table.bennies('Lark')]).toEqual(['Lark', 'Lark A♠', 2]);
  expect(table.act('Lark', 'Redraw').roll(0).cards[0]).toBe('Lark A♠');
  expect(table.next().offer('Lark', 'Redraw')?.hindrance).toBe('The round is under way.');
});

it('can be awarded past the starting number, and refreshed', () => {
  const table = new Warehouse().act('Dex', 'Award Benny').fill('Lark', 'bennies', 2);
  expect(table.bennies('Dex')).toBe(4);
  table.act(null, 'Refresh Bennies');
  expect([table.bennies('Dex'), table.bennies('Lark')]).toEqual([3, 3]);
});
