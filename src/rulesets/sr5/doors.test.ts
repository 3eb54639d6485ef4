import { expect, it } from 'vitest';
import { HOST, Pagoda } from '../../testing/pagoda';

const DOOR = 'Security door';
const canWalkIn = (table: Pagoda) => table.drag('Echo', 11, 12).prompt === null;

it('stops a visitor at a closed door, and lets the host’s own through', () => {
  const table = new Pagoda();
  expect(canWalkIn(table)).toBe(false);
  expect(table.choose('Stay put').echo.at).toEqual({ x: 4, y: 5 });
  expect(table.drag('Archivist', 4, 3).prompt).toBeNull();
});

it('is hacked against Host Rating + Firewall, and keeps its marks to itself', () => {
  const table = new Pagoda().act('Echo', 'Hack on the Fly', DOOR).roll(3);
  expect(table.figure('Dice')).toBe(5 + 7);
  expect(table.roll(2).marks('Echo', HOST)).toBe(1);
  expect(canWalkIn(table.again('Echo', 'Open Door', DOOR))).toBe(true);
});

it.each([
  ['Open Door', 1],
  ['Disable Door', 2],
  ['Jam Door', 3],
])('needs for %s %i marks', (action, marks) => {
  const hindrance = (held: number) => new Pagoda().giveMarks('Echo', DOOR, held).act('Echo', action).hindranceOn(DOOR);
  expect(hindrance(marks - 1)).toContain(`Needs ${marks} mark`);
  expect(hindrance(marks)).toBeNull();
});

it('stays as it is while disabled', () => {
  const table = new Pagoda().giveMarks('Echo', DOOR, 2).act('Echo', 'Disable Door', DOOR);
  expect(table.act('Echo', 'Open Door').hindranceOn(DOOR)).toBe('Disabled');
  expect(table.cancel().act('Echo', 'Enable Door', DOOR).again('Echo', 'Open Door').hindranceOn(DOOR)).toBeNull();
});

it('stays jammed, against its owner and through a repair, until the Foundation fixes it', () => {
  const table = new Pagoda().giveMarks('Echo', DOOR, 3).act('Echo', 'Jam Door', DOOR);
  table.again('Echo', 'Edit File', DOOR).roll(1, 0).nextTurn().nextTurn();
  expect(table.again('Archivist', 'Open Door').hindranceOn(DOOR)).toBe('Jammed');
  expect(table.cancel().drag('Archivist', 4, 3).prompt?.title).toContain('No open way');
  expect(table.choose('Stay put').sculpt(DOOR, 'jammed', false).drag('Archivist', 4, 3).prompt).toBeNull();
});

it('blocks sight only while it is closed', () => {
  const table = new Pagoda().drag('Echo', 8, 12).drag('Koi', 12, 12);
  expect(table.act('Echo', 'Data Spike', 'Koi').figure('Dice')).toBe(11);
  expect(table.cancel().sculpt(DOOR, 'open', true).act('Echo', 'Data Spike', 'Koi').figure('Dice')).toBe(13);
});

it('lets a spider close in through the doors to a clear view', () => {
  const table = new Pagoda().act('Archivist', 'Close In', 'Echo');
  expect(table.act('Archivist', 'Data Spike', 'Echo').figure('Dice')).toBe(9);
});

it('keeps those who close in apart', () => {
  const table = new Pagoda().act('Archivist', 'Close In', 'Echo').act('Koi', 'Close In', 'Echo');
  expect(new Set(table.plan.tokens.map(({ at }) => `${at.x} ${at.y}`)).size).toBe(3);
});

it('refuses a place outside the plan', () => {
  expect(() => new Pagoda().drag('Echo', 20, 0)).toThrow('outside the floor plan');
});

it('can be cleaned of an intruder’s marks by its owner, like any icon', () => {
  const table = new Pagoda().giveMarks('Echo', DOOR, 1).drag('Archivist', 11, 12);
  table.act('Archivist', 'Erase Mark').option('Clean', `${table.host.id}:${table.element(DOOR).id}`);
  expect(table.choose('Echo').roll(2).terms).toEqual({ Willpower: 4, Firewall: 3 });
  expect(table.roll(1).marks('Echo', HOST)).toBe(1);
  expect(table.again('Echo', 'Open Door').hindranceOn(DOOR)).toBe('Needs 1 mark');
});

it.each(['Hack on the Fly', 'Brute Force'])('must have been in sight before %s can mark it', (action) => {
  const hindrance = (table: Pagoda) => table.act('Echo', action).hindranceOn('Paper door');
  const beside = () => new Pagoda().drag('Echo', 12, 10).choose('Allow it anyway');
  expect(hindrance(new Pagoda())).toBe('Not spotted');
  expect(hindrance(beside())).toBeNull();
  expect(hindrance(beside().drag('Echo', 4, 5).choose('Allow it anyway'))).toBeNull();
  expect(hindrance(new Pagoda().giveMarks('Echo', 'Paper door', 1))).toBeNull();
  expect(hindrance(new Pagoda().set(HOST, 'stats.planShown', true))).toBeNull();
});
