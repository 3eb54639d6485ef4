import { expect, it } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const research = () => new Table(ruleset, starterOf<Paradigm>('paradigm'));
const outOfCombat = () => new Table(ruleset, starterOf<Paradigm>('paradigm')).send({ type: 'end-combat' });

it('plays the worked example, number for number', () => {
  const table = research().act('Sam', 'Hack', 'Security cameras');
  expect([table.figure('Threshold'), table.figure('Dice')]).toEqual([4, 15]);
  table.roll(5);
  expect([table.figure('Threshold'), table.figure('Dice')]).toEqual([4, 10]);
  table.roll(3);
  expect(table.prompt).toBeNull();
  expect(table.states('Security cameras')).toEqual(['Hacked']);
  expect(table.boxes('Sam', 'detection')).toBe(1);
  expect(table.standing('Sam', 'hacking')).toBe(14);
});

it.each([
  [3, []],
  [4, ['Hacked']],
])('needs the whole threshold, and rolls Detection either way: %i hits', (hits, states) => {
  const table = research().act('Sam', 'Hack', 'Security cameras').roll(hits);
  expect(table.prompt?.title).toBe('Sam: resist Detection with 10 dice');
  expect(table.states('Security cameras')).toEqual(states);
});

it('lowers the rating by Spoof for a command', () => {
  const table = research().set('Sam', 'stats.programs.spoof', 2).act('Sam', 'Hack', 'Security cameras');
  expect(table.option('Program', 'Spoof').figure('Threshold')).toBe(7);
  expect(table.roll(7).figure('Threshold')).toBe(7);
});

it('never lets the adjusted rating fall below 1', () => {
  const table = research().set('Door locks', 'stats.rating', 3).act('Sam', 'Hack', 'Door locks');
  expect(table.figure('Threshold')).toBe(1);
  expect(table.roll(0).states('Door locks')).toEqual([]);
});

it('costs a Complex Action in combat, and nothing out of it', () => {
  const hacked = (table: Table<Paradigm>) => table.act('Sam', 'Hack', 'Door locks').roll(5, 5).offer('Sam', 'Hack');
  expect(hacked(research())?.hindrance).toMatch(/No Complex Action/);
  expect(hacked(outOfCombat())?.hindrance).toBeNull();
});

it('reaches a wired system only from a linked one, and stays in each one hacked', () => {
  const table = outOfCombat();
  const reach = () => {
    const { prompt } = table.act('Sam', 'Hack');
    table.cancel();
    return prompt?.type === 'choice' && prompt.choices.find(({ label }) => label === 'Lab network')?.hindrance;
  };
  expect(reach()).toBe('Out of reach');
  table.act('Sam', 'Hack', 'Door locks').roll(5, 5).act('Sam', 'Hack', 'Security cameras').roll(5, 5);
  table.send({ type: 'pass-time', turns: 1000 });
  expect(reach()).toBeNull();
  expect(table.board.nodes.map(({ icons }) => icons.length)).toEqual([1, 1, 1]);
});

it('owns a system by a second test whose Detection is resisted in full', () => {
  const table = outOfCombat();
  expect(table.offer('Sam', 'Own System')?.hindrance).toMatch(/hacked first/);
  table.act('Sam', 'Hack', 'Security cameras').roll(5, 4);
  expect(table.act('Sam', 'Own System', 'Security cameras').roll(3, 4).states('Security cameras')).toEqual(['Hacked']);
  expect(table.act('Sam', 'Own System', 'Security cameras').roll(4, 3).states('Security cameras')).toEqual(['Hacked']);
  expect(table.act('Sam', 'Own System', 'Security cameras').roll(4, 4).states('Security cameras')).toEqual(['Owned']);
  expect(table.act('Sam', 'Hack', 'Security cameras').figure('Threshold')).toBe(4);
});

it('keeps what is owned after jacking out, but not what was only hacked', () => {
  const table = outOfCombat().act('Sam', 'Hack', 'Door locks').roll(5, 5);
  table.act('Sam', 'Hack', 'Security cameras').roll(5, 5).act('Sam', 'Own System', 'Security cameras').roll(5, 5);
  const { prompt } = table.act('Sam', 'Jack Out').act('Sam', 'Jack In', 'Hot sim').act('Sam', 'Log On');
  const open = prompt?.type === 'choice' ? prompt.choices.filter(({ hindrance }) => !hindrance) : [];
  expect(open.map(({ label }) => label)).toEqual(['Security cameras', 'Street grid']);
});

it('tells the players the outcome, but not the rating', () => {
  const { board } = research().act('Sam', 'Hack', 'Crop drone').roll(1, 3);
  expect(board.news.map(({ text }) => text)).toEqual(['Sam fails to hack Crop drone.', 'Sam resists Detection.']);
});

it('applies a standing modifier on a system to hacks against it alone', () => {
  const table = outOfCombat();
  table.send({
    type: 'impose',
    modifier: { label: 'Static', value: -2, scope: 'hacking', on: table.id('Door locks') },
  });
  expect(table.act('Sam', 'Hack', 'Door locks').figure('Dice')).toBe(13);
  expect(table.roll(5, 5).act('Sam', 'Hack', 'Security cameras').figure('Dice')).toBe(15);
});

it('has the example’s exact odds', () => {
  const table = research().act('Sam', 'Hack', 'Security cameras');
  const odds = oddsOf(ruleset, table.encounter);
  const boxes = odds.damage.find(({ track }) => track === 'detection')?.chances ?? [];
  expect(odds.events.find(({ kind }) => kind === 'success')?.chance).toBeCloseTo(0.790759812, 8);
  expect(boxes.reduce((mean, chance, filled) => mean + chance * filled, 0)).toBeCloseTo(0.97979644, 8);
});
