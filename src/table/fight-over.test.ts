import { expect, it } from 'vitest';
import { nodesOf } from '../engine/relations';
import { DEFENDERS } from '../rulesets/sr2/presets';
import { loneNode } from '../testing/lone-node';
import { Pagoda } from '../testing/pagoda';
import { isFightOver } from './fight-over';

const isOver = ({ encounter, ruleset }: Pagoda | ReturnType<typeof loneNode>) =>
  isFightOver(ruleset, encounter, ruleset.order.rows(encounter));
const without = (table: Pagoda, ...names: string[]) =>
  table.send({ type: 'remove', ids: names.map((name) => table.id(name)) });
const leaveHost = (table: Pagoda) =>
  table.send({ type: 'place', icon: table.id('Echo'), node: table.host.id, how: 'leave' });

it('goes on while the decker is in the host with its IC', () => {
  expect(isOver(without(new Pagoda(), 'Guard 1', 'Guard 2'))).toBe(false);
});

it('is over once the last decker has left, unless a foe in the meat is up', () => {
  const table = leaveHost(new Pagoda());
  expect(isOver(table)).toBe(false);
  expect(isOver(table.fill('Guard 1', 'stun', 10).fill('Guard 2', 'stun', 10))).toBe(true);
  expect(isOver(table.send({ type: 'end-combat' }))).toBe(false);
});

it('is over once the last decker is offline, though the persona still stands in a node', () => {
  const table = without(new Pagoda(), 'Guard 1', 'Guard 2').set('Echo', 'stats.mode', 'offline');
  table.send({ type: 'place', icon: table.id('Echo'), node: table.host.id, how: 'move' });
  expect([nodesOf(table.encounter, table.id('Echo')).length, isOver(table)]).toEqual([1, true]);
});

it('is over once a whole side is out', () => {
  const table = without(new Pagoda(), 'Tallow', 'Juniper', 'Guard 1', 'Guard 2');
  expect(isOver(table.next().fill('Echo', 'matrix', 10).roll(4))).toBe(true);
});

it('is over once the last foe is a decker who has been dumped', () => {
  const table = without(new Pagoda(), 'Guard 1', 'Guard 2', 'Koi');
  expect(isOver(table)).toBe(false);
  expect(isOver(table.set('Archivist', 'stats.mode', 'offline'))).toBe(true);
});

it('is over once an SR2 defender has been dumped', () => {
  const table = loneNode()
    .addIcon({ ...DEFENDERS[1]!, name: 'Clerk' }, 'Hall')
    .next();
  expect(isOver(table)).toBe(false);
  expect(isOver(table.fill('Clerk', 'matrix', 10).roll(2))).toBe(true);
});
