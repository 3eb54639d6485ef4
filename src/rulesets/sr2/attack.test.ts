import { expect, it } from 'vitest';
import { loneNode } from '../../testing/lone-node';
import { DEFENDERS, suite } from './presets';

const ready = (...programs: Parameters<ReturnType<typeof loneNode>['post']>[2][]) =>
  loneNode()
    .post('Foe', 'Hall', ...programs)
    .execute();

it('needs an Execution Test that meets the Security Code, at +2 for each retry', () => {
  const table = loneNode().post('Foe', 'Hall', {});
  expect(table.offer('Ada', 'Attack')?.hindrance).toMatch(/not been executed/);
  expect(table.act('Ada', 'Execute Utility', 'Hall').roll(2).test).toEqual([6, 5]);
  expect(table.roll(1).act('Ada', 'Execute Utility', 'Hall').test).toEqual([8, 8]);
  expect(table.roll(0).act('Ada', 'Execute Utility', 'Hall').test).toEqual([8, 10]);
  expect(table.roll(3, 1).offer('Ada', 'Attack')?.hindrance).toBeNull();
  expect(
    table
      .build('Next', 'spu', 'Green-6', 'Hall')
      .act('Ada', 'Move')
      .option('Arrive at', 'Contact')
      .choose('Next')
      .offer('Ada', 'Attack')?.hindrance,
  ).toMatch(/executed/);
});

it('can be set to need more than the Security Code', () => {
  const table = loneNode().set(null, 'settings.beatCode', true).act('Ada', 'Execute Utility', 'Hall').roll(2, 0);
  expect(table.story).toContain('fails to execute');
});

it('needs contact range', () => {
  expect(ready({}).act('Ada', 'Change Range', 'Sensor').offer('Ada', 'Attack')?.hindrance).toMatch(/contact range/);
});

it('rolls against the System Rating, is resisted against Computer, and loses the Security Code', () => {
  const table = ready({ rating: 5 }).set('Ada', 'stats.attributes.computer', 7).act('Ada', 'Attack', 'Foe');
  expect(table.test).toEqual([8, 6]);
  expect(table.roll(6).test).toEqual([5, 7]);
  expect(table.roll(1).boxes('Foe', 'matrix')).toBe(3);
  expect(table.act('Ada', 'Attack', 'Foe').roll(2).test).toEqual([5, 7]);
  expect(table.roll(0).boxes('Foe', 'matrix')).toBe(3);
});

it.each([
  ['L', 2, 2],
  ['M', 4, 4],
  ['S', 7, 6],
  ['D', 10, 8],
])(
  'with %s staging, turns 2 extra successes into %i boxes, or %i by the other ruling',
  (staging, boxes, multiplied) => {
    const hit = (multiplies: boolean) =>
      ready({})
        .set('Ada', 'stats.attack.staging', staging)
        .set(null, 'settings.stagingMultiplies', multiplies)
        .act('Ada', 'Attack', 'Foe')
        .roll(4, 0)
        .boxes('Foe', 'matrix');
    expect([hit(false), hit(true)]).toEqual([boxes, multiplied]);
  },
);

it.each([
  ['Hardened', 'None', 8],
  ['Hardened', 'Penetration', 6],
  ['Hardened', 'Area-Effect', 8],
  ['Shifting', 'None', 8],
  ['Shifting', 'Area-Effect', 6],
  ['Shifting', 'Penetration', 8],
  ['Normal', 'None', 6],
] as const)('against %s IC, with the option %s, needs %i', (shielding, option, target) => {
  expect(ready({ shielding }).set('Ada', 'stats.attack.option', option).act('Ada', 'Attack', 'Foe').test[1]).toBe(
    target,
  );
});

it('takes in further targets with Area-Effect, at +1 each', () => {
  const table = ready({})
    .post('Other', 'Hall', {})
    .set('Ada', 'stats.attack.option', 'Area-Effect')
    .act('Ada', 'Attack', 'Foe')
    .option('Also Other', true);
  expect(table.test[1]).toBe(7);
  table.roll(5, 0, 2);
  expect([table.boxes('Foe', 'matrix'), table.boxes('Other', 'matrix')]).toEqual([3, 1]);
});

it('has a construct resist at its lowest rating and crash whole, in one step of undo', () => {
  const table = ready({ type: 'Killer', rating: 6 }, { type: 'Access', rating: 3 }).fill('Foe', 'matrix', 8);
  expect(table.act('Ada', 'Attack', 'Foe').roll(4).test).toEqual([3, 6]);
  expect(table.roll(0).states('Foe')).toEqual(['Crashed']);
  expect(table.undo().boxes('Foe', 'matrix')).toBe(8);
});

it('executes against a persona’s Evasion, strikes at its Bod, and is resisted by MPCP and pool', () => {
  const table = loneNode()
    .addIcon({ ...DEFENDERS[1]!, name: 'Rival', visibility: 'seen' }, 'Hall')
    .set('Rival', 'stats.persona.bod', 4);
  expect(table.act('Ada', 'Execute Utility', 'Rival').test).toEqual([8, 3]);
  expect(table.roll(2, 0).act('Ada', 'Attack', 'Rival').test).toEqual([8, 4]);
  expect(table.roll(7).test).toEqual([12, 6]);
  expect(table.roll(2).boxes('Rival', 'matrix')).toBe(3);
});

it('slows IC by the extra successes, until it freezes', () => {
  const table = loneNode({ utilities: suite({ Slow: 6 }) })
    .post('Foe', 'Hall', { rating: 4 })
    .execute('Slow');
  expect(table.act('Ada', 'Slow', 'Foe').roll(7, 0).standing('Foe', 'score')).toBe(9 - 5);
  expect(table.act('Ada', 'Slow', 'Foe').roll(6, 0).states('Foe')).toContain('Frozen');
  expect(table.intent('Foe')).toBeUndefined();
});

it('executes Slow against no persona, since it works on IC alone', () => {
  const table = loneNode({ utilities: suite({ Slow: 6 }) })
    .addIcon({ ...DEFENDERS[1]!, name: 'Rival', visibility: 'seen' }, 'Hall')
    .act('Ada', 'Execute Utility');
  expect(table.prompt).toMatchObject({ choices: [{ label: 'Hall' }] });
});

it('tells the players the outcome, but no pools, ratings or true names', () => {
  const table = ready({ type: 'Killer', rating: 5 }).act('Ada', 'Attack', 'Foe').roll(6, 1);
  expect(table.board.news.slice(-2).map(({ text }) => text)).toEqual(['Ada hits a shape.', 'A shape takes damage.']);
});

it('springs no Tar that has been frozen', () => {
  const table = loneNode().post('Pool', 'Hall', { type: 'Tar Pit' }).set('Pool', 'stats.frozen', true).execute();
  table.act('Ada', 'Attack', 'Pool').roll(0);
  expect([table.alert, table.boxes('Pool', 'matrix'), table.offer('Ada', 'Attack')?.hindrance]).toEqual([
    'No alert',
    0,
    null,
  ]);
});

it('leaves no hostility when either side is gone before the blow is resisted', () => {
  const striking = () =>
    loneNode().post('Hound', 'Hall', { type: 'Killer' }).execute().act('Ada', 'Attack', 'Hound').roll(4);
  const left = striking();
  left.send({ type: 'place', icon: left.id('Ada'), node: left.id('Hall'), how: 'leave' }).roll(0);
  const dormant = striking().set('Hound', 'dormant', true).roll(0);
  for (const table of [left, dormant]) {
    expect(table.boxes('Hound', 'matrix')).toBeGreaterThan(0);
    expect(table.encounter.relations.stance?.[table.id('Hound')]).toBeUndefined();
  }
  expect(striking().fill('Hound', 'matrix', 10).prompt).toBeNull();
});

it('takes a persona into an Area-Effect attack only once Attack is executed against it', () => {
  const table = loneNode({ attack: { staging: 'L', option: 'Area-Effect' } })
    .post('Foe', 'Hall', {})
    .addIcon({ ...DEFENDERS[1]!, name: 'Rival', visibility: 'seen' }, 'Hall')
    .execute();
  const options = () => table.act('Ada', 'Attack', 'Foe').prompt?.options.map(({ label }) => label);
  expect(options()).not.toContain('Also Rival');
  table.cancel().act('Ada', 'Execute Utility', 'Rival').roll(4, 0);
  expect(options()).toContain('Also Rival');
});
