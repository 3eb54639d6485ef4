import { expect, it } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { loneNode } from '../../testing/lone-node';
import { iconPresets } from './presets';
import type { IcType } from './stats';

const tracing = (type: IcType = 'Trace & Report') =>
  loneNode()
    .post('Hound', 'Hall', { type, rating: type === 'Trace & Burn' ? 3 : 5 })
    .act('Hound', 'Trace', 'Ada');

it.each([
  [1, 10],
  [2, 5],
  [3, 4],
  [4, 3],
  [5, 2],
])('with %i successes against Masking, reports in %i turns', (successes, turns) => {
  const table = tracing();
  expect(table.test).toEqual([5, 4]);
  expect(table.roll(successes).board.clocks).toMatchObject([{ label: 'Ada: Trace' }]);
  expect(table.wait(turns - 1).states('Ada')).not.toContain('Located');
  expect([table.wait(1).states('Ada').at(-1), table.where('Ada')]).toEqual(['Located', 'Hall']);
});

it('tries again after a failure, and once locked on makes for higher security', () => {
  const table = tracing().roll(0).build('Keep', 'spu', 'Orange-6', 'Hall');
  expect(table.intent('Hound')).toEqual('Trace');
  expect(table.act('Hound', 'Trace', 'Ada').roll(1).intent('Hound')).toEqual('Move');
});

it('is ended by Relocate, without an alarm, by a crash, or by jacking out', () => {
  const ends = [
    tracing().roll(1).act('Ada', 'Relocate', 'Hound').roll(2, 0),
    tracing().roll(1).fill('Hound', 'matrix', 10),
    tracing().roll(1).act('Ada', 'Jack Out'),
  ];
  for (const table of ends) expect([table.encounter.clocks, table.alert]).toEqual([{}, 'No alert']);
  expect(tracing().roll(1).act('Ada', 'Relocate', 'Hound').roll(1, 0).board.clocks).toHaveLength(1);
});

it('has Trace & Dump report and dump', () => {
  const table = tracing('Trace & Dump').roll(5).wait(2).roll(1);
  expect([table.where('Ada'), table.states('Ada')]).toEqual([
    undefined,
    expect.arrayContaining(['Located', 'Disoriented']),
  ]);
});

it('has Trace & Burn also burn the MPCP at half its rating, rounded up', () => {
  const table = tracing('Trace & Burn').roll(1).wait(10).roll(1);
  expect(table.test).toEqual([2, 8]);
  expect(table.roll(2).standing('Ada', 'mpcp')).toBe(7);
});

it('lets a frame at the way in defend against the burn, at +2', () => {
  const frame = iconPresets.find(({ name }) => name === 'Program frame')!.make(2);
  const table = tracing('Trace & Burn')
    .roll(1)
    .set('Hall', 'stats.rating', 7)
    .addIcon(frame, 'Hall')
    .wait(10)
    .roll(1, 2);
  expect(table.test).toEqual([2, 9]);
  expect(table.roll(1).standing('Ada', 'mpcp')).toBe(8);
});

it('ends when the decker’s node is deleted, which takes her out of the Matrix', () => {
  const table = tracing('Trace & Burn').roll(3).build('Annex', 'spu', 'Green-6', 'Hall').act('Ada', 'Move', 'Annex');
  table.send({ type: 'remove', ids: [table.id('Annex')] });
  expect([table.board.clocks, table.wait(4).prompt, table.states('Ada')]).toEqual([[], null, ['Offline']]);
});

it('ends with the node that it stands in, where nothing could stop it any more', () => {
  const table = tracing().roll(1).build('Keep', 'spu', 'Orange-6', 'Hall').act('Hound', 'Move', 'Keep');
  expect(table.send({ type: 'remove', ids: [table.id('Keep')] }).encounter.clocks).toEqual({});
});

it('ends the trace of IC that is made dormant after it has lost the trail', () => {
  const table = loneNode().build('Next', 'spu', 'Green-6', 'Hall').build('Far', 'spu', 'Green-6', 'Next');
  table.post('Hound', 'Hall', { type: 'Trace & Dump' }).act('Hound', 'Trace', 'Ada').roll(1);
  table.act('Ada', 'Move', 'Next').act('Ada', 'Move', 'Far').act('Hound', 'Pursue', 'Ada').roll(0);
  expect(table.board.clocks).toMatchObject([{ label: 'Ada: Trace' }]);
  expect(table.set('Hound', 'dormant', true).board.clocks).toEqual([]);
});

it('starts no trace for IC that is crashed or made dormant before it rolls', () => {
  const aiming = () => loneNode().post('Hound', 'Hall', { type: 'Trace & Dump' }).act('Hound', 'Trace', 'Ada');
  for (const table of [aiming().fill('Hound', 'matrix', 10), aiming().set('Hound', 'dormant', true)])
    expect([table.prompt, table.encounter.clocks]).toEqual([null, {}]);
});

it('is ended when the GM brings the IC over to the players, or takes it off the map', () => {
  const table = tracing('Trace & Dump').roll(1);
  expect(table.set('Hound', 'side', 'ally').encounter.clocks).toEqual({});
  table.undo().send({ type: 'place', icon: table.id('Hound'), node: table.id('Hall'), how: 'leave' });
  expect(table.encounter.clocks).toEqual({});
});

it('gives the odds of a lock: one of five dice must show Masking 4', () => {
  const { ruleset, encounter } = tracing();
  const lock = oddsOf(ruleset, encounter).events.find(({ kind }) => kind === 'success');
  expect(lock?.chance).toBeCloseTo(1 - 0.5 ** 5, 8);
});

it('ends with the Trace program, before or after the roll, but outlasts a change to another Trace', () => {
  const TYPE = 'stats.programs.0.type';
  expect(tracing().set('Hound', TYPE, 'Killer').prompt).toBeNull();
  const table = tracing().roll(1).set('Hound', TYPE, 'Trace & Dump');
  expect(table.board.clocks).toHaveLength(1);
  expect(table.set('Hound', TYPE, 'Killer').encounter.clocks).toEqual({});
});
