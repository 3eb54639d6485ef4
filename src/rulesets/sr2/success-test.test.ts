import { expect, it } from 'vitest';
import { loneNode } from '../../testing/lone-node';

const lucky = (karma: number) =>
  loneNode().set('Ada', 'stats.attributes.karma', karma).act('Ada', 'Roll Dice', '6', '4');

it('adds pool dice up to the utility’s rating, and refreshes them with each action of the decker', () => {
  const table = loneNode().next().act('Ada', 'Initiative').roll(6).act('Ada', 'Execute Utility', 'Hall');
  expect(table.test).toEqual([8, 6]);
  expect(table.option('Hacking Pool', 3).test).toEqual([7, 6]);
  expect(table.roll(0).boxes('Ada', 'pool')).toBe(3);
  expect([table.next().actor, table.boxes('Ada', 'pool')]).toEqual(['Ada', 0]);
});

it('makes the pool Computer plus Reaction, with Response Increase', () => {
  expect(loneNode().set('Ada', 'stats.deck.response', 1).standing('Ada', 'pool')).toBe(13);
});

it('rerolls failures for 1 Karma, then 2, then 3', () => {
  const table = lucky(7).option('Karma', 'reroll 3').roll(1);
  expect(table.prompt?.title).toContain('5 dice against 4');
  table.roll(2, 1, 1);
  expect([table.story.includes('5 successes'), table.boxes('Ada', 'karma')]).toEqual([true, 6]);
});

it('lets a reroll be called off at its prompt, keeping the first throw and the Karma', () => {
  const table = lucky(7).option('Karma', 'reroll 1').roll(2);
  expect(table.prompt?.options.map(({ label }) => label)).toEqual(['Karma']);
  table.option('Karma', 'none');
  expect([table.prompt, table.story.includes('2 successes'), table.boxes('Ada', 'karma')]).toEqual([null, true, 0]);
});

it('buys dice at a point each', () => {
  const table = lucky(3).option('Karma', 'dice 2');
  expect([table.test[0], table.roll(1).boxes('Ada', 'karma')]).toEqual([8, 2]);
});

it('turns a disaster into a failure for a point, after the roll too', () => {
  const table = lucky(1).roll({ value: 0, flag: 'All ones' });
  expect(table.story).toContain('all ones');
  table.option('Karma', 'avert');
  expect([table.story.includes('the GM says'), table.boxes('Ada', 'karma')]).toEqual([false, 1]);
});

it('keeps a GM’s modifier until it is lifted, and never goes below 2', () => {
  const table = loneNode().send({ type: 'impose', modifier: { label: 'Easy', value: -9, scope: 'matrix', on: null } });
  expect(table.wait(50).act('Ada', 'Execute Utility', 'Hall').prompt?.title).toContain('against 2');
});
