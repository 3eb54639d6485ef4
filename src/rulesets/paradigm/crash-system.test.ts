import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const outOfCombat = () => new Table(ruleset, starterOf<Paradigm>('paradigm')).send({ type: 'end-combat' });
const hindranceOf = ({ prompt }: Table<Paradigm>, name: string) =>
  prompt?.type === 'choice' && prompt.choices.find(({ label }) => label === name)?.hindrance;

it('rolls the rating once, as resistance, and crashes when as many boxes are filled', () => {
  const table = outOfCombat().act('Sam', 'Attack', 'Security cameras').roll(3);
  expect([table.figure('Matrix damage'), table.figure('Dice')]).toEqual([8, 9]);
  expect(table.roll(0).states('Security cameras')).toEqual(['Damage 8']);
  table.act('Sam', 'Attack', 'Security cameras').roll(1, 2);
  expect(table.boxes('Security cameras', 'system')).toBe(9);
  expect(table.states('Security cameras')).toEqual(['Crashed', 'Hacked']);
  expect(table.prompt).toBeNull();
  expect(hindranceOf(table.act('Sam', 'Hack'), 'Security cameras')).toBe('Crashed');
});

it('does not crash while a defender is active, and gives no hidden one away', () => {
  const table = outOfCombat().act('Sam', 'Hack', 'Door locks').roll(5, 5).act('Sam', 'Attack');
  expect(hindranceOf(table, 'Lab network')).toBeNull();
  expect(table.choose('Lab network').roll(14, 0).boxes('Lab network', 'system')).toBe(9);
  expect(JSON.stringify(table.board)).not.toMatch(/defend|scarecrow/i);
  expect(hindranceOf(table.set('Scarecrow', 'visibility', 'seen').act('Sam', 'Attack'), 'Lab network')).toBe(
    'Defended',
  );
  table.fill('Scarecrow', 'matrix', 10).choose('Lab network').roll(1, 0);
  expect(table.states('Lab network')).toContain('Crashed');
});

it.each([
  ['Security cameras', 'system', 9],
  ['Scarecrow', 'matrix', 10],
])('keeps %s crashed when its rating is raised, until a box is cleared', (name, track, full) => {
  const table = outOfCombat().fill(name, track, full).set(name, 'stats.rating', 10);
  expect(table.states(name)).toContain('Crashed');
  expect(table.fill(name, track, full).states(name)).not.toContain('Crashed');
});

it('is not held up by a dormant defender', () => {
  const table = outOfCombat().act('Sam', 'Hack', 'Security cameras').roll(5, 5);
  expect(table.act('Sam', 'Attack', 'Security desk').roll(5, 0).states('Security desk')).toContain('Crashed');
});

it('is rebooted by an authorized decker with a Simple Action', () => {
  const table = outOfCombat().fill('Door locks', 'system', 8).set('Okafor', 'dormant', false);
  expect(table.offer('Sam', 'Reboot')?.hindrance).toMatch(/not authorized/);
  expect(table.offer('Scarecrow', 'Reboot')).toBeUndefined();
  expect(table.offer('Okafor', 'Reboot')).toMatchObject({ cost: 'Simple', hindrance: null });
  expect(table.act('Door locks', 'Change Owners', 'Sam').offer('Sam', 'Reboot')?.hindrance).toBeNull();
  expect(table.act('Okafor', 'Reboot', 'Door locks').boxes('Door locks', 'system')).toBe(0);
});

it('shows a system’s damage on the GM’s map, and not to the players', () => {
  const table = new Table(ruleset, starterOf<Paradigm>('paradigm')).fill('Door locks', 'system', 3);
  expect(table.states('Door locks')).toEqual(['Damage 3']);
  expect(JSON.stringify(table.board)).not.toContain('Damage');
});

it('asks for another target if the program becomes one that cannot harm a system', () => {
  const table = new Table(ruleset, starterOf<Paradigm>('paradigm')).act('Sam', 'Attack', 'Door locks');
  expect(table.option('Program', 1).prompt?.title).toBe('Sam: attack what with Tar Baby?');
});

it('shows the players a hidden system that they attack, even with no hits', () => {
  const table = outOfCombat().set('Door locks', 'visibility', 'hidden').act('Sam', 'Attack', 'Door locks').roll(0);
  expect(table.board.news.at(-1)?.text).toBe('Sam misses Door locks.');
});

it('lets no decker in who is gone before the system resists', () => {
  const table = new Table(ruleset, starterOf<Paradigm>('paradigm')).act('Sam', 'Attack', 'Security cameras').roll(8);
  table.set('Sam', 'stats.mode', 'offline').roll(0);
  expect(table.encounter.relations.presence?.[table.id('Sam')]).toBeUndefined();
  expect(table.states('Security cameras')).not.toContain('Hacked');
});

it('does not call the opposition’s own system defended by the intruder in it', () => {
  const table = outOfCombat().act('Sam', 'Hack', 'Lab network').roll(9, 9).set('Scarecrow', 'dormant', false);
  table.set('Scarecrow', 'stats.attacks.0.effect', 'White IC').act('Scarecrow', 'Attack');
  expect(hindranceOf(table, 'Lab network')).toBe('Their own system');
});
