import { expect, it } from 'vitest';
import type { Edit } from '../../engine/commands';
import { HOST, Pagoda } from '../../testing/pagoda';
import type { Host } from './stats';

const track = (table: Pagoda) => table.again('Echo', 'Matrix Perception', 'Archivist');

it('spots what comes into sight, and shows it on the board', () => {
  const table = new Pagoda();
  expect(table.spots('Echo', 'Dock shutter')).toBe(false);
  table.drag('Echo', 11, 3).choose('Allow it anyway');
  expect(table.spots('Echo', 'Dock shutter')).toBe(true);
  expect(table.plan.tokens.map(({ name }) => name)).toContain('A bamboo blind');
});

it('keeps an icon out of sight for a turn by one hit, rolled through the sculpting', () => {
  const table = new Pagoda().nextTurn();
  expect(table.states('Echo')).toContain('Track Archivist this turn');
  expect(track(table).figure('Dice')).toBe(5 + 5 + 2 - 3);
  expect(table.roll(1).nextTurn().spots('Echo', 'Archivist')).toBe(true);
  expect(table.nextTurn().spots('Echo', 'Archivist')).toBe(false);
});

it('needs no test for an icon in sight', () => {
  expect(new Pagoda().nextTurn().nextTurn().nextTurn().spots('Echo', 'Koi')).toBe(true);
});

it('loses the icon on a failure: it leaves the board, and must be found again before it is a target', () => {
  const table = track(new Pagoda().nextTurn()).roll(0);
  expect(JSON.stringify(table.board.rows)).not.toContain('Archivist');
  expect(table.again('Echo', 'Data Spike').hindranceOn('Archivist')).toBe('Not spotted');
  expect(table.cancel().again('Echo', 'Matrix Perception').hindranceOn('Archivist')).toBe('No line of sight');
  table.cancel().drag('Archivist', 4, 3);
  expect(table.icon('Archivist').visibility).toBe('known');
  expect(table.again('Echo', 'Data Spike').hindranceOn('Archivist')).toBeNull();
});

it('can be set to lose it only at the end of the turn', () => {
  const table = track(new Pagoda().set(null, 'settings.failureLosesAtOnce', false).nextTurn()).roll(0);
  expect(table.spots('Echo', 'Archivist')).toBe(true);
  expect(table.nextTurn().spots('Echo', 'Archivist')).toBe(false);
});

it('opposes the tracking of a silent icon', () => {
  const table = track(new Pagoda().set('Archivist', 'stats.silent', true)).roll(2);
  expect(table.figure('Dice')).toBe(5 + 3);
  expect(table.roll(2).spots('Echo', 'Archivist')).toBe(false);
});

it.each([
  [1, false],
  [2, true],
])('with %i marks, an untracked icon stays spotted: %s', (marks, stays) => {
  expect(new Pagoda().giveMarks('Echo', 'Archivist', marks).nextTurn().nextTurn().spots('Echo', 'Archivist')).toBe(
    stays,
  );
});

it('finds a silent icon in sight only by an opposed test, and names it for a further hit', () => {
  const table = new Pagoda().drag('Echo', 17, 7).choose('Allow it anyway');
  expect(table.icon('Consignment ledger').visibility).toBe('hidden');
  table.act('Echo', 'Matrix Perception', 'Look around');
  expect(table.terms['Through Incense']).toBe(-1);
  expect(table.roll(3, 2).icon('Consignment ledger').visibility).toBe('seen');
  expect(
    table.again('Echo', 'Matrix Perception', 'Consignment ledger').roll(2).icon('Consignment ledger').visibility,
  ).toBe('known');
});

it('tracks for each observer apart', () => {
  const table = track(new Pagoda().nextTurn()).roll(1).nextTurn();
  expect([table.spots('Echo', 'Archivist'), table.spots('Archivist', 'Echo')]).toEqual([true, false]);
});

it('follows the GM’s hiding and revealing, and reveals nothing by an edit', () => {
  const table = new Pagoda().set('Koi', 'visibility', 'hidden').sculpt('Steam', 'name', 'Fog');
  expect([table.spots('Echo', 'Koi'), table.icon('Koi').visibility]).toEqual([false, 'hidden']);
  expect(table.set('Koi', 'visibility', 'seen').spots('Echo', 'Koi')).toBe(true);
});

it('lets Hide shake off a watcher in plain sight, unless it has a mark', () => {
  const table = new Pagoda().act('Echo', 'Hide', 'Koi');
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([4 + 5 + 2 - 2, 6]);
  expect(table.roll(3).figure('Dice')).toBe(5 + 8);
  expect(table.roll(2).drag('Echo', 5, 5).spots('Koi', 'Echo')).toBe(false);
  expect(new Pagoda().giveMarks(HOST, 'Echo', 1).act('Echo', 'Hide').hindranceOn('Koi')).toBe('Has marked you');
});

it('keeps a spider who has hidden from being spotted without a test, whatever the GM edits', () => {
  const table = new Pagoda().drag('Archivist', 5, 10).act('Archivist', 'Hide', 'Echo').roll(3, 0);
  table.set('Archivist', 'notes', 'Lying low').nextUntil('Echo');
  expect([table.spots('Echo', 'Archivist'), table.icon('Archivist').visibility]).toEqual([false, 'hidden']);
});

it.each([
  ['Reboot', (table: Pagoda) => table.send({ type: 'pass-time', turns: 2 })],
  ['Jack Out', (table: Pagoda) => table.act('Archivist', 'Switch Mode', 'AR')],
])('tells the players nothing of a spider who comes back after %s, until they spot him', (action, comeBack) => {
  const table = new Pagoda().act('Archivist', action).roll(6).send({ type: 'end-combat' });
  comeBack(table).act('Archivist', 'Enter Host', HOST);
  expect(JSON.stringify({ ...table.board, news: [] })).not.toContain('Archivist');
  expect(table.board.news.map(({ text }) => text).join()).not.toMatch(/back online|switches|enters/);
  expect(table.drag('Archivist', 5, 10).plan.tokens.map(({ name }) => name)).toContain('Archivist');
});

it('stands a persona that is dragged or moved to another host at its entrance', () => {
  const table = new Pagoda();
  const [icon, from, to] = ['Echo', HOST, 'Bonded warehouse'].map((name) => table.id(name)) as [string, string, string];
  const edits: Edit[] = [
    { type: 'place', icon, node: from, how: 'leave' },
    { type: 'place', icon, node: to, how: 'add' },
  ];
  const { entrance } = (table.node('Bonded warehouse') as Host).stats.plan;
  expect(table.send({ type: 'batch', edits, label: 'Move' }).plan.tokens).toMatchObject([{ at: entrance }]);
  expect(table.undo().send({ type: 'place', icon, node: to, how: 'move' }).plan.tokens).toMatchObject([
    { at: entrance },
  ]);
});

it('forgets where an icon stood in a host that is deleted', () => {
  const table = new Pagoda();
  table.send({ type: 'remove', ids: [table.host.id] });
  const { id, stats } = table.node('Bonded warehouse') as Host;
  table.send({ type: 'place', icon: table.id('Echo'), node: id, how: 'add' });
  expect(table.plan.tokens).toMatchObject([{ at: stats.plan.entrance }]);
});

const put = (table: Pagoda, name: string, node: string, how: 'add' | 'move') =>
  table.send({ type: 'place', icon: table.id(name), node: table.id(node), how });

it('shows the players nothing in another host that the GM has put in theirs as well', () => {
  const table = put(new Pagoda(), 'Echo', 'Bonded warehouse', 'move').set('Bonded warehouse', 'stats.sculpting', false);
  put(table, 'Dock shutter', 'Bonded warehouse', 'add').nextUntil('Echo');
  expect(table.icon('Dock shutter').visibility).toBe('hidden');
});

it('does not find a silent icon that the GM moves away before its roll', () => {
  const table = new Pagoda().drag('Echo', 17, 7).choose('Allow it anyway');
  table.act('Echo', 'Matrix Perception', 'Look around').roll(3);
  put(table, 'Consignment ledger', 'Bonded warehouse', 'move');
  if (table.prompt) table.roll(0);
  expect(table.icon('Consignment ledger').visibility).toBe('hidden');
});

it('shows IC that is launched in plain sight, though the GM had it attack while dormant', () => {
  const table = new Pagoda().withIc('Probe').set('IC', 'dormant', true).act('IC', 'Attack');
  expect(table.prompt?.title).toBe('Attack: IC is dormant.');
  table.choose('Allow it anyway', 'Echo').roll(1, 0);
  expect(table.act(HOST, 'Launch IC', 'Probe').icon('IC').visibility).toBe('seen');
});

it('tells the GM, once, and not the players, when the opposition spots an intruder', () => {
  const table = new Pagoda().nextTurn().nextTurn();
  const told = () => table.log.filter(({ text }) => text === 'Archivist spots Echo.');
  expect([table.spots('Archivist', 'Echo'), told()]).toEqual([false, []]);
  table.drag('Archivist', 4, 3).drag('Archivist', 4, 4);
  expect(told().map(({ publicText }) => publicText)).toEqual([null]);
});

it.each([
  ['crashes', (table: Pagoda) => table.fill('Koi', 'matrix', 11)],
  ['is made dormant', (table: Pagoda) => table.set('Koi', 'dormant', true)],
  ['is moved away', (table: Pagoda) => put(table, 'Koi', 'Bonded warehouse', 'move')],
  ['is deleted', (table: Pagoda) => table.send({ type: 'remove', ids: [table.id('Koi')] })],
])('has a host lose an intruder at the end of the turn in which its only IC %s', (_how, takeOut) => {
  const launchedAfter = (turns: number): boolean => {
    // By the third turn, nobody else has anything left to track.
    const table = takeOut(new Pagoda().nextTurn().nextTurn());
    if (turns > 0) table.nextTurn();
    return table.act(HOST, 'Launch IC', 'Killer').spots('Temple lion', 'Echo');
  };
  expect([launchedAfter(0), launchedAfter(1)]).toEqual([true, false]);
});

it('starts no clock while a host sees the intruder through any of its IC', () => {
  const table = new Pagoda().withIc('Killer');
  const others = Object.values(table.encounter.icons).filter(({ name }) => !['Echo', 'Koi', 'IC'].includes(name));
  table
    .send({ type: 'remove', ids: others.map(({ id }) => id) })
    .giveMarks('Echo', 'IC', 2)
    .nextTurn();
  expect(table.encounter.clocks.tracking).toBeUndefined();
  table.drag('IC', 17, 7);
  expect([table.prompt, table.spots('IC', 'Echo'), table.encounter.clocks.tracking]).toEqual([null, true, undefined]);
  table.giveMarks('Echo', 'Koi', 2).drag('Koi', 17, 8);
  expect(table.nextTurn().spots('IC', 'Echo')).toBe(false);
});

it('reminds the IC whose turn it is of what its host must track', () => {
  const table = new Pagoda().drag('Koi', 17, 8);
  expect(table.states('Koi')).not.toContain('Track Echo this turn');
  while (table.actor !== 'Koi') table.next();
  expect(table.states('Koi')).toContain('Track Echo this turn');
});

it('names three icons that are out of sight, and counts the rest', () => {
  const table = new Pagoda();
  for (const name of ['A', 'B', 'C', 'D']) {
    table.addIcon({ name, visibility: 'seen', stats: table.icon('Koi').stats }, HOST);
    table.drag(name, 17, 8);
  }
  const states = table.states('Echo');
  expect([states.filter((state) => state.startsWith('Track')).length, states.at(-1)]).toEqual([3, 'and 2 more']);
});

it('drops the tracking clock once nobody is left to lose', () => {
  const table = new Pagoda().nextTurn();
  const labels = () => Object.values(table.encounter.clocks).map(({ label }) => label);
  expect(labels()).toContain('Untracked icons are lost');
  table.again('Echo', 'Exit Host');
  expect(labels()).not.toContain('Untracked icons are lost');
});
