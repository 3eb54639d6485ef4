import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const research = () => new Table(ruleset, starterOf<Paradigm>('paradigm'));
const rowOf = (table: Table<Paradigm>, name: string) =>
  ruleset.order.rows(table.encounter).find(({ id }) => id === table.id(name));

it.each([
  ['hot', 5 + 4 + 1, 3],
  ['cold', 5 + 4, 2],
  ['ar', 3 + 4, 1],
])('gives a decker in %s mode an attribute of %i and %i passes, and the same pools', (mode, attribute, passes) => {
  const table = research().set('Sam', 'stats.mode', mode);
  expect(rowOf(table, 'Sam')).toMatchObject({ badge: String(attribute + 4), passes });
  expect(table.standing('Sam', 'hacking')).toBe(15);
});

it('keeps SR4’s initiative for a technomancer', () => {
  const table = research().set('Sam', 'stats.technomancer', true).set('Sam', 'stats.attributes.resonance', 6);
  expect(table.act('Sam', 'Initiative').figure('Dice')).toBe(2 * 4 + 1);
});

it('lowers the score at once for a third box on the deck, but not for Detection', () => {
  const table = research().fill('Sam', 'detection', 4).fill('Sam', 'deck', 2);
  expect(table.standing('Sam', 'score')).toBe(14);
  expect(table.fill('Sam', 'deck', 3).standing('Sam', 'score')).toBe(13);
});

it('makes passes of 7, 2 and 2 for five in the meat, a hot-sim decker and an agent', () => {
  const table = research();
  const passes: number[] = [];
  for (; table.encounter.turn === 1; table.next()) passes.push(table.encounter.order.pass);
  expect(passes.join('')).toBe('11111112233');
});

it('gives a defender woken in pass 2 no action from pass 1, and leaves the actor be', () => {
  const table = research().next(7).act('Security cameras', 'Sound Alarm').act('Okafor', 'Initiative').roll(0);
  const actors = [];
  for (; table.encounter.turn === 1; table.next()) actors.push(table.actor);
  expect(actors).toEqual(['Sam', 'Okafor', 'Scarecrow', 'Sam', 'Scarecrow']);
});

it('leaves the board still while a hidden agent takes its turn', () => {
  const table = research().next(3);
  const { board } = table;
  expect(table.next().actor).toBe('Scarecrow');
  expect(table.act('Scarecrow', 'Log On', 'Door locks').board).toEqual(board);
});
