import { expect, it } from 'vitest';
import { make } from '../../engine/fields';
import { loneNode } from '../../testing/lone-node';
import { suite } from './presets';
import { nodeStats } from './stats';

const files = [
  { name: 'Menu', size: 20, value: 0, erased: false },
  { name: 'Plans', size: 50, value: 9000, erased: false },
];
const store = () =>
  loneNode({ utilities: suite({ Analyze: 4, Browse: 4, Evaluate: 4 }) }).set(
    'Hall',
    'stats',
    make(nodeStats.datastore, { code: 'Green', rating: 6, files }),
  );
const news = (table: ReturnType<typeof store>) => table.board.news.map(({ text }) => text).join('\n');

it('needs sensor range', () => {
  expect(store().act('Ada', 'Change Range', 'Observation').offer('Ada', 'Execute Sensor Utility')?.hindrance).toMatch(
    /sensor range/,
  );
});

it.each([
  [0, 'Datastore.', 0],
  [1, 'Datastore, Green.', 0],
  [2, 'Datastore, Green-6.', 0],
  [3, 'Big: Killer.', 1],
  [4, 'Small: Access.', 2],
])('analyses a node with %i extra successes as far as "%s"', (extra, last, known) => {
  const table = store()
    .post('Small', 'Hall', { rating: 2 })
    .post('Big', 'Hall', { type: 'Killer' })
    .act('Ada', 'Execute Sensor Utility', 'Analyze')
    .roll(2 + extra, 0);
  expect(news(table).endsWith(last)).toBe(true);
  expect(table.board.rows.filter(({ name }) => name === 'Big' || name === 'Small')).toHaveLength(known);
});

it('runs Analyze against the IC’s rating, resisted against Evasion, and shows gray IC for what it is', () => {
  const table = store()
    .post('Foe', 'Hall', { type: 'Tar Baby', rating: 3 })
    .act('Ada', 'Execute Sensor Utility', 'Analyze')
    .roll(2, 0)
    .act('Ada', 'Run Complex Utility', 'Analyze', 'Foe');
  expect(table.test).toEqual([8, 3]);
  expect(table.roll(2).test).toEqual([3, 5]);
  expect(table.roll(1).states('Foe')).toEqual(['Looks white']);
  expect([table.act('Ada', 'Analyze', 'Foe').roll(3, 1).states('Foe'), news(table).endsWith('Foe: Tar Baby.')]).toEqual(
    [['Gray IC'], true],
  );
});

it('browses in 10 turns divided by the extra successes', () => {
  const table = store().act('Ada', 'Execute Sensor Utility', 'Browse').roll(5, 0).wait(3);
  expect(news(table)).not.toContain('Menu');
  expect(news(table.wait(1))).toContain('Menu (20 Mp), Plans (50 Mp)');
});

it.each([
  [1, 'Hall: Plans.'],
  [2, 'Hall: Plans (9,000¥).'],
])('evaluates with %i extra successes', (extra, found) => {
  expect(
    news(
      store()
        .act('Ada', 'Execute Sensor Utility', 'Evaluate')
        .roll(2 + extra, 0),
    ),
  ).toContain(found);
});

it('lists no files once Browse has been erased', () => {
  const table = store().act('Ada', 'Execute Sensor Utility', 'Browse').roll(5, 0);
  expect(news(table.act('Ada', 'Erase Program', 'Browse').wait(4))).not.toContain('Menu');
});
