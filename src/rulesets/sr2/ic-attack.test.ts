import { expect, it } from 'vitest';
import type { Some } from '../../engine/fields';
import { loneNode } from '../../testing/lone-node';
import type { Program } from './stats';

const facing = (...programs: Some<Program>[]) => loneNode().post('Foe', 'Hall', ...programs);
const attacked = (...programs: Some<Program>[]) => facing(...programs).act('Foe', 'Attack', 'Ada');

it('has Killer roll against Bod, and the decker resist with MPCP and pool, unhindered by wounds or the Security Code', () => {
  const table = facing({ type: 'Killer', rating: 5 })
    .set('Ada', 'stats.persona.bod', 7)
    .fill('Ada', 'matrix', 3)
    .act('Foe', 'Attack', 'Ada');
  expect(table.test).toEqual([5, 7]);
  expect(table.roll(4).test).toEqual([16, 6]);
  expect(table.roll(1).boxes('Ada', 'matrix')).toBe(3 + 3);
});

it('can be set to let Hardening reduce that damage', () => {
  expect(
    facing({ type: 'Killer' })
      .set(null, 'settings.hardeningStopsGrayIc', true)
      .act('Foe', 'Attack', 'Ada')
      .roll(3, 0)
      .boxes('Ada', 'matrix'),
  ).toBe(2);
});

it.each([
  ['Acid', 'bod', 6],
  ['Binder', 'evasion', 5],
  ['Jammer', 'sensors', 3],
  ['Marker', 'masking', 4],
] as const)(
  'has %s roll against Evasion and wear %s down, to 1 at the least, until a restart',
  (type, program, full) => {
    const table = attacked({ type, rating: 6 });
    expect(table.test).toEqual([6, 5]);
    expect(table.roll(2, 1).standing('Ada', program)).toBe(full - 1);
    expect(table.act('Foe', 'Attack', 'Ada').roll(6, 0).standing('Ada', program)).toBe(1);
    expect(table.act('Ada', 'Jack Out').act('Ada', 'Jack In', 'Hall').standing('Ada', program)).toBe(full);
  },
);

it('lets Blaster burn the MPCP for good once it crashes the persona, less Hardening', () => {
  const table = facing({ type: 'Blaster', rating: 4 }).fill('Ada', 'matrix', 8).act('Foe', 'Attack', 'Ada');
  expect(table.test).toEqual([4, 5]);
  expect(table.roll(2, 0, 3).test).toEqual([4, 8]);
  table.roll(3).act('Ada', 'Jack In', 'Hall');
  expect([table.standing('Ada', 'mpcp'), table.boxes('Ada', 'matrix')]).toEqual([6, 0]);
  expect(table.ruleset.monitors(table.encounter, table.id('Ada'))).toContainEqual(
    expect.objectContaining({ track: 'burn', filled: 2, style: 'boxes', lasting: true }),
  );
});

it.each([
  [0, 10],
  [1, 10],
  [3, 4],
  [5, 2],
])('after a dump and %i successes on Willpower, adds 2 to target numbers for %i turns', (successes, turns) => {
  const table = loneNode().fill('Ada', 'matrix', 10);
  expect(table.test).toEqual([5, 4]);
  table.roll(successes).wait(turns - 1);
  expect([table.where('Ada'), table.boxes('Ada', 'stun'), table.act('Ada', 'Roll Dice', '3', '4').test[1]]).toEqual([
    undefined,
    0,
    6,
  ]);
  expect(table.roll(0).wait(1).act('Ada', 'Roll Dice', '3', '4').test[1]).toBe(4);
});

it.each([
  [false, 'physical'],
  [true, 'stun'],
])('has Black IC hurt the body, less Hardening (stun: %s)', (stun, track) => {
  const table = attacked({ type: 'Black IC', stun });
  expect(table.test).toEqual([4, 5]);
  expect([table.roll(4, 1).boxes('Ada', track), table.boxes('Ada', 'matrix')]).toEqual([2, 0]);
  expect(table.story).toContain('Ada’s Hardening stops 1 box.');
});

it('overflows Stun into Physical, dumps the unconscious, and kills past ten plus Body', () => {
  const table = facing({ type: 'Black IC', stun: true }).fill('Ada', 'stun', 9).act('Foe', 'Attack', 'Ada').roll(4, 0);
  expect([table.boxes('Ada', 'stun'), table.boxes('Ada', 'physical'), table.where('Ada')]).toEqual([10, 2, undefined]);
  expect(table.fill('Ada', 'physical', 13).states('Ada')).toContain('Unconscious');
  expect(table.fill('Ada', 'physical', 14).states('Ada')).toContain('Dead');
});

it.each([
  [false, 3],
  [true, 5],
])('can be set to resist Black IC with the body (stun: %s)', (stun, dice) => {
  const table = facing({ type: 'Black IC', stun })
    .set(null, 'settings.bodyResistsBlackIc', true)
    .act('Foe', 'Attack', 'Ada')
    .roll(4);
  expect(table.test).toEqual([dice, 4]);
  expect(table.roll(0).boxes('Ada', stun ? 'stun' : 'physical')).toBe(3);
});

it.each([
  [1, 3],
  [2, 1],
  [4, 0],
])('makes jacking out from Black IC a Willpower test, then %i successes on Body leave %i Stun', (successes, stun) => {
  const table = attacked({ type: 'Black IC' }).roll(0).set('Ada', 'stats.attributes.body', 4).act('Ada', 'Jack Out');
  expect(table.test).toEqual([5, 4]);
  expect(table.roll(0).where('Ada')).toBe('Hall');
  table.act('Ada', 'Jack Out').roll(1, successes);
  expect([table.where('Ada'), table.boxes('Ada', 'stun')]).toEqual([undefined, stun]);
});

it('combines a construct’s programs that share a target, at the lowest of their ratings', () => {
  const table = facing({ type: 'Acid', rating: 5 }, { type: 'Marker', rating: 3 }, { type: 'Killer', rating: 2 })
    .set('Hall', 'stats.rating', 8)
    .act('Foe', 'Attack', 'Ada');
  expect(table.test).toEqual([3, 5]);
  table.roll(3, 1);
  expect([table.standing('Ada', 'bod'), table.standing('Ada', 'masking'), table.boxes('Ada', 'matrix')]).toEqual([
    4, 2, 0,
  ]);
  expect(table.act('Foe', 'Attack').option('With', 1).choose('Ada').test).toEqual([2, 4]);
});

it('lets a construct trace along with its attack', () => {
  const table = attacked({ type: 'Killer', rating: 6 }, { type: 'Trace & Report', rating: 4 });
  expect(table.test).toEqual([6, 6]);
  expect(table.roll(0).test).toEqual([4, 4]);
});

it('gives white IC, Tar and Trace no attack', () => {
  for (const type of ['Access', 'Barrier', 'Probe', 'Scramble', 'Tar Baby', 'Trace & Burn'] as const)
    expect(facing({ type }).offer('Foe', 'Attack')).toBeUndefined();
});

it('shows hidden IC as it attacks, looking white', () => {
  const table = facing({ type: 'Killer' }).set('Foe', 'visibility', 'hidden').act('Foe', 'Attack', 'Ada').roll(0);
  expect(table.board.rows).toContainEqual(
    expect.objectContaining({ name: 'A shape', states: [{ label: 'Looks white', tone: 'plain' }] }),
  );
});

it('lets a construct bring any of its programs to bear, at the lowest rating involved', () => {
  const table = facing({ type: 'Acid', rating: 5 }, { type: 'Marker', rating: 2 }, { type: 'Jammer', rating: 4 })
    .set('Hall', 'stats.rating', 8)
    .act('Foe', 'Attack', 'Ada');
  expect(table.test).toEqual([2, 5]);
  expect(table.option('Use Marker 2', false).test).toEqual([4, 5]);
  table.roll(2, 1);
  expect(['bod', 'masking', 'sensors'].map((program) => table.standing('Ada', program))).toEqual([5, 4, 2]);
});

it('lets Black IC hold no program frame, which has no body to stun', () => {
  const table = facing({ type: 'Black IC' }).set('Ada', 'stats.frame', true).act('Foe', 'Attack', 'Ada').roll(0);
  expect([table.act('Ada', 'Jack Out').prompt, table.where('Ada')]).toEqual([null, undefined]);
});

it('sets Jack Out against the rating that Black IC has now, not the one that it attacked with', () => {
  const held = () => attacked({ type: 'Black IC', rating: 4 }).roll(0);
  expect(held().act(null, 'Raise Alert').act('Ada', 'Jack Out').test).toEqual([5, 4 + 2]);
  expect(held().set('Foe', 'stats.programs.0.rating', 3).act('Ada', 'Jack Out').test).toEqual([5, 3]);
  expect(held().set('Foe', 'stats.programs.0.type', 'Killer').act('Ada', 'Jack Out').where('Ada')).toBeUndefined();
});

it('restarts a deck at its whole MPCP, less burns, though it had been turned down', () => {
  const table = facing({ type: 'Blaster' }).act('Ada', 'Modify MPCP Value', '5').fill('Ada', 'matrix', 9);
  table.act('Foe', 'Attack', 'Ada').roll(1, 0, 1, 3).act('Ada', 'Jack In', 'Hall');
  expect(table.standing('Ada', 'mpcp')).toBe(8 - (3 - 1));
});

it('drops the dump shock roll of a decker whom the GM knocks out meanwhile', () => {
  const table = loneNode().fill('Ada', 'matrix', 10);
  expect(table.prompt?.title).toContain('dump shock');
  expect([table.fill('Ada', 'stun', 10).prompt, table.encounter.modifiers]).toEqual([null, {}]);
});

it('asks no Body roll of a decker who has died since tearing free, but still of one who is out cold', () => {
  const table = loneNode().post('Foe', 'Hall', { type: 'Black IC' }).act('Foe', 'Attack', 'Ada').roll(0);
  expect(table.act('Ada', 'Jack Out').roll(1).fill('Ada', 'stun', 10).test).toEqual([3, 4]);
  expect(table.fill('Ada', 'physical', 10 + 3 + 1).prompt).toBeNull();
});
