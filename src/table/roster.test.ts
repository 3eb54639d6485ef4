import { expect, it } from 'vitest';
import { admit, MOST_DEVICES, newRoster, revoke, type Roster } from './roster';

const joined = (roster: Roster, token: string, key: string) =>
  (admit(roster, { token, key }) as { roster: Roster }).roster;

it('gives a device the role of its link, and knows it again', () => {
  const empty = newRoster();
  const { player, remote } = empty.links;
  const roster = joined(joined(joined(joined(empty, player, 'a'), remote, 'b'), player, 'c'), player, 'a');
  expect(roster.devices.map(({ name, role }) => [name, role])).toEqual([
    ['Player 1', 'player'],
    ['GM remote 1', 'remote'],
    ['Player 2', 'player'],
  ]);
  expect(admit(roster, { token: player, key: 'b' })).toMatchObject({ name: 'Player 3' });
  expect(admit(roster, { token: '', key: 'b' })).toBe('unpaired');
});

it('keeps a revoked device out under any key, and the others in', () => {
  const empty = newRoster();
  const token = empty.links.player;
  const both = joined(joined(empty, token, 'a'), token, 'b');
  const roster = revoke(both, both.devices[0]!);
  expect(admit(roster, { token, key: 'a' })).toBe('unpaired');
  expect(admit(roster, { token, key: 'new' })).toBe('unpaired');
  expect(admit(roster, { token, key: 'b' })).toMatchObject({ name: 'Player 2' });
  expect(admit(roster, { token: roster.links.player, key: 'b' })).toMatchObject({ name: 'Player 2' });
});

it('refuses one device more than the limit', () => {
  let roster = newRoster();
  for (let place = 0; place < MOST_DEVICES; place++) roster = joined(roster, roster.links.board, String(place));
  expect(admit(roster, { token: roster.links.board, key: 'late' })).toBe('full');
});
