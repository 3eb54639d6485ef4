import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { reviewAll } from './design';
import { icBudget, nodeLimit } from './limits';
import { ruleset } from './ruleset';
import type { Decker, Sr2 } from './stats';
import { activeMp } from './utilities';

const open = () => new Table(ruleset, starterOf<Sr2>('sr2'));
const meter = (table: Table<Sr2>, name: string) => ruleset.nodeSummary(table.encounter, table.node(name)).meter;

it('opens with Jinx to act, in a system within every limit', () => {
  const table = open();
  expect(table.actor).toBe('Jinx');
  expect(reviewAll(table.encounter).map(({ faults }) => faults)).toEqual([[]]);
  expect([nodeLimit(table.node('CPU').stats), icBudget(table.node('CPU').stats), meter(table, 'CPU')?.max]).toEqual([
    40, 256, 32,
  ]);
});

it('has Jinx run 253 Mp, for a load of 9, with Gate at 12 of 24', () => {
  const table = open();
  expect([activeMp(table.icon('Jinx').stats as Decker), table.standing('Jinx', 'load')]).toEqual([253, 9]);
  expect(meter(table, 'Gate')).toMatchObject({ value: 12, max: 24, note: expect.stringMatching(/^Normal/) });
});

it('has the construct at 10 of 15 with initiative 11 + 1D6, until Jinx overloads Routing', () => {
  const table = open();
  expect(meter(table, 'Routing')).toMatchObject({ value: 10, max: 15, note: 'Normal' });
  table.act('Yard Boss', 'Initiative');
  expect(table.prompt?.title).toContain('1D6');
  expect(table.roll(1).standing('Yard Boss', 'score')).toBe(12);
  table.act('Jinx', 'Move', 'Routing');
  expect(meter(table, 'Routing')).toMatchObject({ value: 19, max: 15, note: 'Overload' });
});

it('shows the players only what Jinx has found, and more as she goes on', () => {
  const table = open();
  const map = () => table.board.nodes.map(({ name, icons }) => [name, ...icons.map((icon) => icon.name)].join(': '));
  expect(map()).toEqual(['Gate: Jinx: Customs officer', 'A roundhouse of rails', 'A service tunnel']);
  table.act('Jinx', 'Move', 'Dock line');
  expect(map()).toEqual(['Gate: Customs officer', 'A roundhouse of rails', 'Dock line: Jinx', 'A dispatcher’s cabin']);
});

it('does not change the board while hidden IC has its phase', () => {
  const table = open().next();
  expect(table.actor).toBe('Gatekeeper');
  const before = table.board;
  expect(table.next().actor).toBe('Yard Boss');
  expect(table.board).toEqual(before);
});

it('opens no turn on the IC next door, which has nothing to do', () => {
  const table = open().act('Jinx', 'Deception', 'Gatekeeper').roll(10, 0);
  expect(table.send({ type: 'pass-time', turns: 1 }).actor).toBe('Jinx');
});
