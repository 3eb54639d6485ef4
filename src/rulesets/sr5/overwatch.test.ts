import { expect, it } from 'vitest';
import { HOST, Pagoda } from '../../testing/pagoda';

it('converges inside a host as three marks and an alarm, once, and goes on rising', () => {
  const table = new Pagoda().set('Echo', 'stats.overwatch', 38).act('Echo', 'Hack on the Fly', HOST).roll(4, 1);
  expect(table.marks(HOST, 'Echo')).toBe(0);
  table.again('Echo', 'Hack on the Fly', HOST).roll(4, 1);
  expect([table.marks(HOST, 'Echo'), table.host.stats.alarm, table.echo.mode]).toEqual([3, true, 'hot']);
  table.giveMarks(HOST, 'Echo', 1).again('Echo', 'Hack on the Fly', 'Koi').roll(4, 2);
  expect([table.marks(HOST, 'Echo'), table.echo.overwatch]).toEqual([1, 42]);
});

it('converges on leaving: 12 damage, a reboot and the location', () => {
  const table = new Pagoda().set('Echo', 'stats.overwatch', 40).act('Echo', 'Exit Host');
  expect(table.figure('Matrix damage')).toBe(12);
  expect(table.roll(3).figure('Physical damage')).toBe(6);
  expect(table.roll(6).boxes('Echo', 'matrix')).toBe(9);
  expect(table.echo).toMatchObject({ mode: 'offline', located: true, overwatch: 0 });
});

it('adds 2D6 every fifteen minutes from the first illegal action', () => {
  const table = new Pagoda().act('Echo', 'Hack on the Fly', HOST).roll(1, 0);
  expect(table.send({ type: 'pass-time', turns: 299 }).echo.overwatch).toBe(0);
  const { overwatch } = table.send({ type: 'pass-time', turns: 1 }).echo;
  expect(overwatch >= 2 && overwatch <= 12).toBe(true);
});

it('leaves spiders alone', () => {
  expect(new Pagoda().act('Archivist', 'Data Spike', 'Echo').roll(2, 2).icon('Archivist').stats).toMatchObject({
    overwatch: 0,
  });
});

it('converges once, though the GM edits the persona while the damage is being resisted', () => {
  const table = new Pagoda().set('Echo', 'stats.overwatch', 40).act('Echo', 'Exit Host');
  table.set('Echo', 'stats.deck.firewall', 4).roll(4, 6);
  expect([table.prompt, table.boxes('Echo', 'matrix')]).toEqual([null, 12 - 4]);
});

it('converges at once on a persona at 40 whose host is deleted', () => {
  const table = new Pagoda().set('Echo', 'stats.overwatch', 40);
  expect(table.send({ type: 'remove', ids: [table.id(HOST)] }).figure('Matrix damage')).toBe(12);
  expect(table.roll(3, 6).echo).toMatchObject({ mode: 'offline', located: true, overwatch: 0 });
});

it('tells of no reboot when convergence has bricked the deck', () => {
  const table = new Pagoda().set('Echo', 'stats.overwatch', 40).act('Echo', 'Exit Host').roll(0, 2);
  expect([table.story.includes('is bricked'), table.story.includes('reboots')]).toEqual([true, false]);
});
