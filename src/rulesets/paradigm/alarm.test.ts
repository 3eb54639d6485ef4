import { expect, it } from 'vitest';
import { templateOf } from '../../saves/keeping';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { handbook } from './handbook';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const research = () => new Table(ruleset, starterOf<Paradigm>('paradigm'));
const alarmed = (table: Table<Paradigm>) =>
  Object.values(table.encounter.nodes).flatMap(({ name }) => (table.states(name).includes('Alarm') ? [name] : []));

it('sounds in the node and those adjacent as the monitor fills, and wakes their defenders alone', () => {
  const table = research().fill('Sam', 'detection', 3).act('Sam', 'Hack', 'Security cameras').roll(5, 1);
  expect(table.boxes('Sam', 'detection')).toBe(5);
  expect(alarmed(table)).toEqual(['Street grid', 'Security cameras', 'Security desk']);
  expect(table.icon('Okafor').dormant).toBe(false);
  expect(table.states('Okafor')).toEqual(['Hunting Sam']);
  expect(table.icon('Thresher').dormant).toBe(true);
  expect(table.states('Scarecrow')).toEqual([]);
  expect(table.actor).toBe('Sam');
  expect(table.board.alert.label).toBe('Alarm');
  expect(JSON.stringify(table.board)).not.toMatch(/Okafor|gardener|Security desk/);
});

it('stays silent one box short', () => {
  expect(alarmed(research().act('Sam', 'Hack', 'Security cameras').roll(5, 0))).toEqual([]);
});

it('fires once: a full monitor takes no more', () => {
  const table = research().send({ type: 'end-combat' }).fill('Sam', 'detection', 5).act(null, 'Lift Alert');
  expect(alarmed(table.act('Sam', 'Hack', 'Door locks').roll(5, 0))).toEqual([]);
  expect(table.boxes('Sam', 'detection')).toBe(5);
});

it('fires on any slip for a decker with no Sleaze', () => {
  const table = research().set('Sam', 'stats.programs.sleaze', 0).act('Sam', 'Hack', 'Door locks').roll(5, 2);
  expect(alarmed(table)).toEqual(['Street grid', 'Door locks', 'Lab network']);
});

it('sounds at the last system tried when the GM fills the monitor or raises the alert', () => {
  const tried = () => research().act('Sam', 'Hack', 'Door locks').roll(0, 5);
  expect(alarmed(tried().fill('Sam', 'detection', 5))).toContain('Lab network');
  expect(alarmed(tried().act(null, 'Raise Alert'))).toContain('Lab network');
});

it('passes over a crashed neighbor', () => {
  const table = research().fill('Security desk', 'system', 10).act('Security cameras', 'Sound Alarm');
  expect(alarmed(table)).toEqual(['Street grid', 'Security cameras']);
  expect(table.icon('Okafor').dormant).toBe(true);
});

it('is undone in one step, with the hack that set it off', () => {
  const table = research().fill('Sam', 'detection', 4);
  const before = table.encounter;
  expect(table.act('Sam', 'Hack', 'Security cameras').roll(5, 1).undo().encounter).toEqual(before);
});

it('sounds at the first slip of a decker who arrives with a full monitor', () => {
  const table = research().send({ type: 'end-combat' });
  table.insert({
    icons: [{ id: 'new', name: 'Lee', side: 'player', stats: table.icon('Sam').stats }],
    monitors: { new: { detection: 5 } },
  });
  expect(alarmed(table.act('Lee', 'Hack', 'Door locks').roll(5, 3))).toEqual([]);
  expect(alarmed(table.act('Lee', 'Hack', 'Door locks').roll(5, 2))).toContain('Door locks');
  expect(alarmed(table.act(null, 'Lift Alert').act('Lee', 'Hack', 'Door locks').roll(5, 2))).toEqual([]);
});

it.each([5, 0])('is not shaken off by jacking out and in without a purge (Sleaze %i)', (sleaze) => {
  const table = research().send({ type: 'end-combat' }).set('Sam', 'stats.programs.sleaze', sleaze);
  const slip = () => table.act('Sam', 'Hack', 'Security cameras').roll(5, 0);
  slip();
  slip().act('Sam', 'Jack Out').act('Sam', 'Jack In', 'Hot sim');
  expect(table.states('Okafor')).toEqual([]);
  expect(slip().states('Okafor')).toEqual(['Hunting Sam']);
  expect(slip().story.match(/Alarms go off/g)).toHaveLength(2);
});

it('does not fire again for a monitor whose alarm was sounding in an older save', () => {
  const { encounter } = research().fill('Sam', 'detection', 5);
  const { tripped, ...relations } = encounter.relations;
  expect(tripped).toBeDefined();
  const table = new Table(ruleset, { ...encounter, relations }).act('Sam', 'Hack', 'Door locks').roll(5, 0);
  expect(alarmed(table)).not.toContain('Lab network');
});

it('does not fire again because the system where it fired is deleted', () => {
  const table = research().send({ type: 'end-combat' }).fill('Sam', 'detection', 5).act(null, 'Lift Alert');
  table.send({ type: 'remove', ids: [table.id('Street grid')] });
  expect(alarmed(table.act('Sam', 'Hack', 'Door locks').roll(5, 0))).toEqual([]);
});

it('pins an intruder from nowhere to a system that they have tried, and to no other', () => {
  const table = research().send({ type: 'end-combat' }).act('Sam', 'Log Off', 'Street grid');
  const samIsIn = () => table.board.nodes.flatMap(({ name, icons }) => (icons.length > 0 ? [name] : []));
  expect(JSON.stringify(table.act('Growth records', 'Sound Alarm').board)).not.toContain('Growth records');
  expect(samIsIn()).toEqual([]);
  table.act('Sam', 'Hack', 'Door locks').roll(0, 5).act('Door locks', 'Sound Alarm');
  expect(samIsIn()).toEqual(['Door locks']);
});

it('can have its hunt called off after each system has been silenced', () => {
  const table = research().act('Security desk', 'Sound Alarm');
  for (const name of alarmed(table)) table.act(name, 'Silence Alarm');
  expect(table.states('Okafor')).toEqual(['Hunting Sam']);
  expect(table.act(null, 'Lift Alert').states('Okafor')).toEqual([]);
  expect(table.offer(null, 'Lift Alert')).toBeUndefined();
});

it('leaves no hunt for a crashed agent, or by a decker who has jacked out', () => {
  const table = research().set('Scarecrow', 'side', 'ally').act('Lab network', 'Sound Alarm');
  expect(table.states('Okafor')).toEqual(['Hunting Scarecrow']);
  expect(table.fill('Scarecrow', 'matrix', 10).states('Okafor')).toEqual([]);
  expect(table.undo().act('Okafor', 'Jack Out').states('Okafor')).toEqual([]);
});

it('leaves a defender that it woke dormant in a template', () => {
  const table = research().act('Lab network', 'Sound Alarm');
  const keptDormant = (name: string) =>
    Object.values(templateOf(ruleset, table.encounter, [table.id(name)], name, handbook).icons)[0]?.dormant;
  expect(table.icon('Thresher').dormant).toBe(false);
  expect(['Thresher', 'Scarecrow'].map(keptDormant)).toEqual([true, false]);
});

it('does not call an enemy hurt for its Detection boxes', () => {
  const table = research().set('Scarecrow', 'dormant', false).set('Scarecrow', 'visibility', 'known');
  const { rows } = table.fill('Scarecrow', 'detection', 2).board;
  expect(rows.find(({ name }) => name === 'Scarecrow')?.condition).toBe('Unharmed');
});

it('sounds only around a crashed system', () => {
  const table = research().act('Sam', 'Hack', 'Security cameras').roll(5, 4).fill('Security cameras', 'system', 9);
  expect(table.offer('Security cameras', 'Sound Alarm')).toBeUndefined();
  expect(alarmed(table.act(null, 'Raise Alert'))).toEqual(['Street grid', 'Security desk']);
  expect(table.offer(null, 'Raise Alert')).toBeUndefined();
  expect(alarmed(table.undo().fill('Sam', 'detection', 5))).toEqual(['Street grid', 'Security desk']);
});

it('says so when every system that could sound has crashed', () => {
  const table = research().act('Sam', 'Hack', 'Security cameras').roll(5, 4);
  for (const name of ['Street grid', 'Security cameras', 'Security desk']) table.fill(name, 'system', 99);
  expect(table.act(null, 'Raise Alert').story).toMatch(/No system in or around Security cameras is up/);
  expect(table.story).not.toContain('Alarms go off');
});

it('goes on in a system whose rating is lowered to its damage', () => {
  const table = research().fill('Security cameras', 'system', 6).act('Security cameras', 'Sound Alarm');
  expect(table.set('Security cameras', 'stats.rating', 6).states('Security cameras')).toEqual(['Alarm', 'Damage 5']);
});

it('keeps up the hunt for an agent whose rating is lowered to its damage', () => {
  // Rating 2 has 8 + 1 boxes.
  const table = research().set('Scarecrow', 'side', 'ally').fill('Scarecrow', 'matrix', 9);
  expect(table.act('Lab network', 'Sound Alarm').set('Scarecrow', 'stats.rating', 2).states('Okafor')).toEqual([
    'Hunting Scarecrow',
  ]);
});

it.each([
  ['Okafor', 'ally'],
  ['Sam', 'enemy'],
])('ends a hunt when %s becomes an %s', (name, side) => {
  expect(research().act('Security desk', 'Sound Alarm').set(name, 'side', side).states('Okafor')).toEqual([]);
});

it('wakes the defenders but starts no hunt for one who is gone before the Detection Test', () => {
  const table = research().fill('Sam', 'detection', 3).act('Sam', 'Hack', 'Security cameras').roll(5);
  table.set('Sam', 'stats.mode', 'offline').roll(1);
  expect([alarmed(table).length > 0, table.icon('Okafor').dormant]).toEqual([true, false]);
  expect(table.states('Okafor').join()).not.toContain('Sam');
});

it('ends the hunt of a defender who is made dormant', () => {
  const table = research().fill('Sam', 'detection', 3).act('Sam', 'Hack', 'Security cameras').roll(5, 1);
  expect(table.states('Okafor').join()).toContain('Sam');
  expect(table.set('Okafor', 'dormant', true).states('Okafor').join()).not.toContain('Sam');
});
