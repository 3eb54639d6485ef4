import { expect, it } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { loneNode } from '../../testing/lone-node';
import { DEFENDERS } from './presets';

const corridor = () =>
  loneNode().build('B', 'spu', 'Green-6', 'Hall').build('C', 'spu', 'Green-6', 'B').build('D', 'spu', 'Green-6', 'C');
const fleeing = () =>
  corridor()
    .post('Hound', 'Hall', { type: 'Killer', staging: 'M', rating: 6 })
    .act('Hound', 'Attack', 'Ada')
    .roll(0)
    .act('Ada', 'Move', 'B');

it('follows without a test from one node away', () => {
  const table = fleeing();
  expect(table.intent('Hound')).toEqual('Pursue');
  expect([table.act('Hound', 'Pursue', 'Ada').where('Hound'), table.intent('Hound')]).toEqual(['B', 'Attack']);
});

it('rolls its rating against Masking from further off, and with a success knows where to go', () => {
  const table = fleeing().act('Ada', 'Move', 'C').act('Ada', 'Move', 'D').act('Hound', 'Pursue', 'Ada');
  expect(table.test).toEqual([6, 4]);
  expect(table.roll(1).act('Hound', 'Pursue', 'Ada').where('Hound')).toBe('C');
});

it('loses the trail on a failure, searches node by node, and can then be fooled again', () => {
  const table = fleeing().act('Ada', 'Move', 'C').act('Hound', 'Pursue', 'Ada').roll(0);
  expect([table.where('Hound'), table.intent('Hound')]).toEqual(['Hall', 'Search']);
  expect([table.act('Hound', 'Search').act('Hound', 'Search').where('Hound'), table.intent('Hound')]).toEqual([
    'C',
    'Challenge',
  ]);
  expect(table.act('Hound', 'Challenge', 'Ada').act('Ada', 'Deception').prompt).toMatchObject({
    choices: [{ hindrance: null }],
  });
});

it('has a decker pursue with Sensors and no pool', () => {
  const table = corridor()
    .addIcon({ ...DEFENDERS[2]!, name: 'Rival' }, 'C')
    .act('Rival', 'Pursue', 'Ada');
  expect(table.test).toEqual([5, 4]);
});

it('does not follow into a Blue node', () => {
  const table = fleeing().set('B', 'stats.code', 'Blue').act('Hound', 'Pursue', 'Ada');
  expect([table.where('Hound'), table.story.includes('loses')]).toEqual(['Hall', true]);
});

it('has a decker who is sent in find the invader by the rules for pursuit, or else search from the alarm on', () => {
  const sent = () =>
    corridor()
      .build('Side', 'spu', 'Green-6', 'C')
      .addIcon({ ...DEFENDERS[2]!, name: 'Rival', dormant: true }, 'D')
      .act('Ada', 'Move', 'B')
      .act('Ada', 'Move', 'C')
      .act('Ada', 'Move', 'Side')
      .act(null, 'Active Alert')
      .act('Ada', 'Move', 'C')
      .act('Ada', 'Move', 'B');
  const found = sent();
  expect(found.offer('Rival', 'Pursue')?.prominent).toBe(true);
  expect(found.act('Rival', 'Pursue', 'Ada').test).toEqual([5, 4]);
  expect(found.roll(1).act('Rival', 'Pursue', 'Ada').where('Rival')).toBe('B');

  const lost = sent().act('Rival', 'Pursue', 'Ada').roll(0);
  expect(lost.offer('Rival', 'Pursue')?.prominent).toBe(false);
  expect(lost.act('Rival', 'Search').act('Rival', 'Search').where('Rival')).toBe('Side');
});

it('has a searching decker follow an invader whom it has come upon', () => {
  const table = corridor().addIcon({ ...DEFENDERS[2]!, name: 'Rival' }, 'B');
  expect(table.act('Rival', 'Search').where('Rival')).toBe('Hall');
  expect(table.act('Ada', 'Move', 'B').offer('Rival', 'Pursue')?.prominent).toBe(true);
});

it('lets a decker who has shaken IC mask against it as normal: at no retry, and out of its grip', () => {
  const table = corridor().post('Usher', 'Hall', { type: 'Black IC' });
  table.act('Ada', 'Sleaze', 'Usher').roll(0, 1).act('Usher', 'Attack', 'Ada').roll(0);
  table.act('Ada', 'Move', 'B').act('Ada', 'Move', 'C').act('Usher', 'Pursue', 'Ada').roll(0);
  table.act('Usher', 'Search').act('Usher', 'Search').act('Ada', 'Change Range', 'Contact');
  expect(table.act('Ada', 'Sleaze', 'Usher').test[1]).toBe(6);
  expect(table.roll(2, 0).act('Ada', 'Jack Out').where('Ada')).toBeUndefined();
});

it('gives the odds of finding the trail: one of six dice must show Masking 4', () => {
  const { ruleset, encounter } = fleeing().act('Ada', 'Move', 'C').act('Hound', 'Pursue', 'Ada');
  const found = oddsOf(ruleset, encounter).events.find(({ kind }) => kind === 'success');
  expect(found?.chance).toBeCloseTo(1 - 0.5 ** 6, 8);
});
