import { expect, it } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { loneNode } from '../../testing/lone-node';
import { suite } from './presets';

const RUN = 'Run Defense Utility';
const equipped = () => loneNode({ utilities: suite({ Shield: 2, Mirrors: 2, Smoke: 2, Medic: 4, Restore: 3 }) });

it('has Shield stop its rating in boxes, and lose a point with each hit', () => {
  const table = equipped().post('Foe', 'Hall', { type: 'Killer' }).act('Ada', RUN, 'Shield');
  expect([1, 2, 3].map(() => table.act('Foe', 'Attack', 'Ada').roll(3, 0).boxes('Ada', 'matrix'))).toEqual([
    1,
    1 + 2,
    1 + 2 + 3,
  ]);
});

it('has Mirrors add to Evasion, fade by a point a turn, and need reloading', () => {
  const table = equipped().act('Ada', RUN, 'Mirrors');
  expect([
    table.standing('Ada', 'evasion'),
    table.wait(1).standing('Ada', 'evasion'),
    table.wait(1).standing('Ada', 'evasion'),
  ]).toEqual([7, 6, 5]);
  expect(() => table.act('Ada', RUN, 'Mirrors')).toThrow(/not a choice/);
  expect(
    table.act('Ada', 'Load Programs', 'Mirrors').wait(1).act('Ada', RUN, 'Mirrors').standing('Ada', 'evasion'),
  ).toBe(7);
});

it('has Smoke raise every target number in the node', () => {
  const table = equipped().post('Foe', 'Hall', { type: 'Killer' }).act('Ada', RUN, 'Smoke').act('Foe', 'Attack', 'Ada');
  expect([table.test[1], table.roll(1).test[1]]).toEqual([8, 8]);
});

it.each([
  [2, 4],
  [3, 5],
  [6, 6],
])('has Medic heal %i boxes against %i, and weaken', (filled, target) => {
  const table = equipped().fill('Ada', 'matrix', filled).act('Ada', RUN, 'Medic');
  expect(table.test).toEqual([4, target]);
  expect([table.roll(1).boxes('Ada', 'matrix'), table.act('Ada', RUN, 'Medic').test[0]]).toEqual([filled - 1, 3]);
});

it('adds the body’s wounds to Medic’s target number, and the persona’s only once', () => {
  const table = equipped().fill('Ada', 'matrix', 3).fill('Ada', 'stun', 3).act('Ada', RUN, 'Medic');
  expect(table.test).toEqual([4, 5 + 2]);
});

it('has Restore bring back a point for each success, against the IC’s rating', () => {
  const table = equipped()
    .post('Foe', 'Hall', { type: 'Acid', rating: 5 })
    .act('Foe', 'Attack', 'Ada')
    .roll(3, 0)
    .act('Ada', RUN, 'Restore');
  expect([table.test, table.roll(2).standing('Ada', 'bod')]).toEqual([[3, 5], 5]);
});

it('will not load more than active memory holds', () => {
  const table = loneNode({ utilities: [...suite({ Attack: 9 }), ...suite({ Sleaze: 4 }, 'Storage')] }).act(
    'Ada',
    'Load Programs',
  );
  expect(table.prompt).toMatchObject({ choices: [{ label: 'Sleaze', hindrance: '10 Mp too large' }] });
});

it('adds the Smoke of two deckers, each fading by itself, and lets a decker’s new Smoke replace their old', () => {
  const table = loneNode({ utilities: suite({ Smoke: 3 }) })
    .addIcon({ name: 'Bo', side: 'player', stats: equipped().icon('Ada').stats }, 'Hall')
    .act('Ada', RUN, 'Smoke')
    .act('Bo', RUN, 'Smoke');
  const againstFour = () => table.act('Ada', 'Roll Dice', '3', '4').test[1];
  expect(againstFour()).toBe(4 + 3 + 2);
  table.cancel().act('Ada', 'Load Programs', 'Smoke').wait(1);
  expect(againstFour()).toBe(4 + 2 + 1);
  table.cancel().act('Ada', RUN, 'Smoke');
  expect(againstFour()).toBe(4 + 3 + 1);
});

it('ends Shield and Mirrors as they are erased, but leaves Smoke in its node', () => {
  const table = equipped().post('Foe', 'Hall', { type: 'Killer' });
  for (const name of ['Shield', 'Mirrors', 'Smoke']) table.act('Ada', RUN, name).act('Ada', 'Erase Program', name);
  expect([table.standing('Ada', 'evasion'), table.act('Foe', 'Attack', 'Ada').test[1]]).toEqual([5, 6 + 2]);
  expect(table.roll(3, 0).boxes('Ada', 'matrix')).toBe(3);
});

it('keeps Mirrors running when another utility is erased, and ends it when the GM puts it in storage', () => {
  const table = equipped().act('Ada', RUN, 'Mirrors').act('Ada', 'Erase Program', 'Shield');
  expect(table.standing('Ada', 'evasion')).toBe(5 + 2);
  expect(table.set('Ada', 'stats.utilities.1.memory', 'Storage').standing('Ada', 'evasion')).toBe(5);
});

it.each([
  // Four dice against 4 for a Light wound, and three against the Acid's rating.
  ['Medic', 'Killer', 1 - (3 / 6) ** 4],
  ['Restore', 'Acid', 1 - (4 / 6) ** 3],
] as const)('gives the odds that %s mends what %s did', (utility, type, chance) => {
  const table = equipped().post('Foe', 'Hall', { type, rating: 5 }).act('Foe', 'Attack', 'Ada').roll(1, 0);
  const { ruleset, encounter } = table.act('Ada', RUN, utility);
  expect(oddsOf(ruleset, encounter).events.find(({ kind }) => kind === 'success')?.chance).toBeCloseTo(chance, 8);
});
