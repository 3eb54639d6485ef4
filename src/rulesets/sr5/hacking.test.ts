import { expect, it } from 'vitest';
import { HOST, Pagoda } from '../../testing/pagoda';
import type { Attempt } from './contest';

it.each([
  [1, 14],
  [2, 10],
  [3, 4],
])('hacks on the fly for %i marks with %i dice', (marks, dice) => {
  const table = new Pagoda().giveMarks('Echo', HOST, 0).act('Echo', 'Hack on the Fly', HOST).option('Marks', marks);
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([dice, 6]);
  expect(table.roll(3, 2).marks('Echo', HOST)).toBe(marks);
  expect([table.host.stats.alarm, table.echo.overwatch]).toEqual([false, 2]);
});

it('holds three marks at most, and learns a fact for two net hits', () => {
  const table = new Pagoda()
    .giveMarks('Echo', 'Koi', 2)
    .act('Echo', 'Hack on the Fly', 'Koi')
    .option('Marks', 2)
    .roll(3, 1);
  expect([table.marks('Echo', 'Koi'), table.icon('Koi').visibility]).toEqual([3, 'known']);
});

it('is marked, with an alarm, for a failed Sleaze action', () => {
  const table = new Pagoda().act('Echo', 'Hack on the Fly', 'Koi').roll(2, 2);
  expect([table.marks(HOST, 'Echo'), table.board.alert.label, table.boxes('Echo', 'matrix')]).toEqual([1, 'Alarm', 0]);
  expect(new Pagoda().act('Echo', 'Hack on the Fly', 'Archivist').roll(0, 0).marks('Archivist', 'Echo')).toBe(1);
});

it('marks by Brute Force, loudly, with damage if asked', () => {
  const table = new Pagoda().act('Echo', 'Brute Force', 'Archivist').option('Do damage', true).roll(5);
  expect(table.terms).toEqual({ Willpower: 4, Firewall: 5 });
  expect(table.roll(0).figure('Matrix damage')).toBe(2);
  expect([table.roll(0).marks('Echo', 'Archivist'), table.host.stats.alarm]).toEqual([1, true]);
});

it('erases marks from one’s own persona, against whoever placed them', () => {
  const table = new Pagoda()
    .giveMarks('Archivist', 'Echo', 3)
    .act('Echo', 'Erase Mark', 'Archivist')
    .option('Marks', 2);
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([5 + 6 + 2 - 4, 5]);
  expect(table.roll(3, 1).marks('Archivist', 'Echo')).toBe(1);
});

it('lets only an owner or a holder of three marks clean another icon', () => {
  expect(new Pagoda().act('Archivist', 'Erase Mark', 'Echo').roll(2, 1).marks('Echo', HOST)).toBe(0);
  const table = new Pagoda().giveMarks('Archivist', 'Koi', 1).giveMarks('Echo', 'Koi', 2);
  expect(table.offer('Echo', 'Erase Mark')?.hindrance).toBe('There is no mark to erase.');
  expect(table.giveMarks('Echo', 'Koi', 3).offer('Echo', 'Erase Mark')?.hindrance).toBeNull();
});

it('traces with two marks, against Willpower + Sleaze', () => {
  const table = new Pagoda().giveMarks('Echo', 'Archivist', 1);
  expect(table.act('Echo', 'Trace Icon').hindranceOn('Archivist')).toBe('Needs 2 marks');
  table.cancel().giveMarks('Echo', 'Archivist', 2).act('Echo', 'Trace Icon', 'Archivist').roll(2);
  expect(table.terms).toEqual({ Willpower: 4, Sleaze: 3 });
  expect(table.roll(1).states('Archivist')).toContain('Located');
});

it('edits a file only with a mark on it', () => {
  const table = new Pagoda().set('Consignment ledger', 'visibility', 'known');
  expect(table.act('Echo', 'Edit File').hindranceOn('Consignment ledger')).toBe('Not marked');
  table.cancel().giveMarks('Echo', 'Consignment ledger', 3).act('Echo', 'Edit File', 'Consignment ledger');
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([13, 4]);
  expect(table.roll(2, 1).story).toContain('Echo edits Consignment ledger');
});

it.each([
  ['Hack on the Fly', 'Archivist'],
  ['Hack on the Fly', 'Echo'],
  ['Trace Icon', 'Archivist'],
  ['Brute Force', 'Echo'],
])('drops %s when the GM takes %s offline before the defense', (action, gone) => {
  const table = new Pagoda().giveMarks('Echo', 'Archivist', 2).act('Echo', action, 'Archivist').roll(3);
  expect(table.prompt?.title).toMatch(/defend/);
  expect(table.set(gone, 'stats.mode', 'offline').prompt).toBeNull();
});

it('erases the mark of a spider who was dormant all along', () => {
  const table = new Pagoda().giveMarks('Archivist', 'Echo', 1).set('Archivist', 'dormant', true);
  expect(table.act('Echo', 'Erase Mark', 'Archivist').roll(3, 0).marks('Archivist', 'Echo')).toBe(0);
});

it.each([
  ['Data Spike', 'Archivist', false],
  ['Data Spike', 'Echo', true],
  ['Hack on the Fly', 'Archivist', true],
])('with %s paused in a save that does not say who was online, and %s gone, asks on: %s', (action, gone, asks) => {
  const table = new Pagoda().act('Echo', action, 'Archivist').roll(3);
  delete (table.encounter.procedure?.agenda[0]?.args as Attempt<unknown>).online;
  expect(table.set(gone, 'stats.mode', 'offline').prompt !== null).toBe(asks);
});
