import { expect, it } from 'vitest';
import { Warehouse } from '../../testing/warehouse';

const shaken = () => new Warehouse().inflict('Watchdog', 'Shaken').next();

it('gives the Shaken a free Spirit roll at the start of the turn, and a whole turn on a success', () => {
  const table = shaken();
  expect(table.prompt?.title).toBe('Watchdog: recover from Shaken with d6');
  expect(table.roll(4).offer('Watchdog', 'Attack')?.hindrance).toBeNull();
});

it('leaves only free actions after a failure', () => {
  const table = shaken().roll(3);
  expect(['Attack', 'Move', 'Recover'].map((action) => table.offer('Watchdog', action)?.hindrance)).toEqual([
    'Shaken: free actions only.',
    null,
    'This round’s roll has been made.',
  ]);
});

it('rolls a persona’s recovery on the decker’s Spirit, less wounds', () => {
  const table = new Warehouse().fill('Dex', 'persona', 1).inflict('Dex', 'Shaken').act('Dex', 'Recover');
  expect([table.prompt?.title, table.figure('Modifier')]).toEqual([
    'Dex: recover from Shaken with d8 and the Wild Die',
    -1,
  ]);
});

it('keeps someone Distracted, at −2, until the end of their next turn', () => {
  const table = new Warehouse().inflict('Watchdog', 'Distracted').next();
  expect(table.standing('Watchdog', 'attack')).toBe(-2);
  expect(table.next().standing('Watchdog', 'attack')).toBe(0);
});

it.each([
  [1, ['Distracted', 'Vulnerable']],
  [2, []],
])('ends Distracted and Vulnerable only when a whole round is passed over: %i on', (turns, left) => {
  const table = new Warehouse().send({ type: 'pass-time', turns: 1 });
  table.inflict('Tallow', 'Distracted').inflict('Tallow', 'Vulnerable');
  expect(table.send({ type: 'pass-time', turns }).states('Tallow')).toEqual(left);
});

it('keeps someone who is Distracted during an interruption so through their next turn, not just the rest of this one', () => {
  const table = new Warehouse().act('Dex', 'Hold').act('Dex', 'Step In').inflict('Watchdog', 'Distracted').next();
  expect([table.actor, table.next().states('Watchdog')]).toEqual(['Watchdog', ['Distracted']]);
});

it.each([
  ['is out', (table: Warehouse) => table.fill('Watchdog', 'persona', 1)],
  ['is dormant', (table: Warehouse) => table.set('Watchdog', 'dormant', true)],
])('does not hold up the first free roll for the card of someone who %s', (_, leave) => {
  const table = leave(new Warehouse().only('Dex', 'Watchdog').inflict('Dex', 'Shaken').next(2)).deal({ Dex: 'K♠' });
  expect(table.prompt?.title).toMatch(/^Dex: recover from Shaken/);
});

it('calls no roll against Shaken a raise, which would do nothing', () => {
  expect(JSON.stringify(shaken().prompt)).not.toContain('raise');
});

it.each([
  [['Shaken'], [4], true],
  [['Shaken'], [3], false],
  [['Stunned'], [6], true],
  [['Stunned', 'Shaken'], [6, 3], false],
  [['Stunned', 'Shaken'], [5, 6], false],
])('counts it a success for the odds only to be able to act again: %j, rolling %j', (conditions, rolls, success) => {
  const table = new Warehouse();
  for (const condition of conditions) table.inflict('Watchdog', condition);
  const events = table.next().roll(...rolls).encounter.procedure?.events;
  expect(events?.some(({ kind }) => kind === 'success')).toBe(success);
});

it('refuses Deal Damage to someone who cannot act', () => {
  expect(new Warehouse().inflict('Anvil', 'Stunned').offer('Anvil', 'Deal Damage')?.hindrance).toBe(
    'Anvil is Stunned.',
  );
});
