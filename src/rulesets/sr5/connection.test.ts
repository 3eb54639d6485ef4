import { expect, it } from 'vitest';
import { HOST, Pagoda } from '../../testing/pagoda';

const locked = () => new Pagoda().withIc('Tar Baby').act('IC', 'Attack', 'Echo').roll(2, 1);

it('enters a host only with a mark, at its entrance', () => {
  const table = new Pagoda().act('Echo', 'Exit Host');
  expect(table.board.extra).toBeNull();
  expect(table.again('Echo', 'Enter Host').hindranceOn('Bonded warehouse')).toBe('Not marked');
  expect(table.choose(HOST).plan.tokens[0]).toMatchObject({ name: 'Echo', at: { x: 1, y: 6 } });
});

it('bars leaving, rebooting and switching mode while link-locked, until the locker crashes', () => {
  const table = locked();
  for (const action of ['Exit Host', 'Reboot', 'Switch Mode'])
    expect(table.offer('Echo', action)?.hindrance).toContain('Link-locked');
  expect(table.fill('IC', 'matrix', 11).offer('Echo', 'Exit Host')?.hindrance).toBeNull();
});

it('jacks out of a lock only by beating Logic + Attack', () => {
  const table = locked().act('Echo', 'Jack Out');
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([4 + 4 + 2, 3]);
  expect(table.roll(2).figure('Dice')).toBe(5 + 5);
  expect(table.roll(2).echo.mode).toBe('hot');
  expect(table.act('Echo', 'Jack Out').roll(2, 1).echo.mode).toBe('offline');
});

it('must beat every locker with the one roll', () => {
  const table = locked().set('IC', 'name', 'Tar').withIc('Black IC').act('IC', 'Attack', 'Echo').roll(1, 0, 6, 6);
  expect(table.act('Echo', 'Jack Out').roll(3, 2, 3).echo.mode).toBe('hot');
});

it('gives 6 Physical of dumpshock in hot sim, −2 dice for six minutes, and none in AR', () => {
  const table = new Pagoda().act('Echo', 'Jack Out');
  expect([table.figure('Physical damage'), table.figure('Dice')]).toEqual([6, 7]);
  expect(table.roll(4).boxes('Echo', 'physical')).toBe(2);
  expect(table.board.clocks).toEqual([{ label: 'Echo: Disoriented', left: '6 min' }]);
  expect(new Pagoda().set('Echo', 'stats.mode', 'ar').act('Echo', 'Jack Out').prompt).toBeNull();
});

it('clears marks, Overwatch and wear by a reboot, and returns at the end of the next turn', () => {
  const table = new Pagoda().set('Echo', 'stats.mode', 'ar').set('Echo', 'stats.overwatch', 20);
  table.set('Echo', 'stats.worn.sleaze', 2).giveMarks(HOST, 'Echo', 2).act('Echo', 'Reboot');
  expect([table.marks('Echo', HOST), table.marks(HOST, 'Echo'), table.echo.overwatch, table.echo.worn.sleaze]).toEqual([
    0, 0, 0, 0,
  ]);
  expect([table.nextTurn().echo.mode, table.nextTurn().echo.mode]).toEqual(['offline', 'ar']);
});

it('swaps two attributes, and adds running programs', () => {
  const table = new Pagoda()
    .act('Echo', 'Swap Attributes', 'Attack and Sleaze')
    .act('Echo', 'Switch Program', 'Start Hammer');
  expect(table.echo.deck).toMatchObject({ attack: 6, sleaze: 5 });
  expect(table.again('Echo', 'Data Spike', 'Archivist').roll(1, 0).figure('Matrix damage')).toBe(6 + 2 + 1);
});

it('ends a reboot when the GM puts the persona online by hand', () => {
  const table = new Pagoda().set('Echo', 'stats.mode', 'ar').act('Echo', 'Reboot').set('Echo', 'stats.mode', 'ar');
  expect(table.board.clocks).toEqual([]);
  expect(table.again('Echo', 'Jack Out').nextTurn().nextTurn().echo.mode).toBe('offline');
});

it.each(['Echo', 'IC'])('ends a link-lock when the GM moves %s out of the host', (name) => {
  const table = locked();
  const move = (node: string) => table.send({ type: 'place', icon: table.id(name), node: table.id(node), how: 'move' });
  expect(table.set(name, 'notes', 'Stuck').states('Echo')).toContain('Link-locked');
  expect(move('Bonded warehouse').states('Echo')).not.toContain('Link-locked');
  expect(move(HOST).states('Echo')).not.toContain('Link-locked');
});

it('ends a link-lock when the GM allows Exit Host', () => {
  expect(locked().act('Echo', 'Exit Host', 'Allow it anyway').states('Echo')).not.toContain('Link-locked');
});

it('does not link-lock a persona that the GM moves away before the defense', () => {
  const table = new Pagoda().withIc('Tar Baby').act('IC', 'Attack', 'Echo').roll(2);
  table.send({ type: 'place', icon: table.id('Echo'), node: table.id('Bonded warehouse'), how: 'move' });
  expect(table.roll(1).states('Echo')).not.toContain('Link-locked');
});

it('leaves no link-lock for IC that crashes before the defense to take up when it is launched again', () => {
  const table = new Pagoda().withIc('Tar Baby').act('IC', 'Attack', 'Echo').roll(2).fill('IC', 'matrix', 11);
  expect(table.prompt).toBeNull();
  expect(table.act(HOST, 'Launch IC', 'Tar Baby').states('Echo')).not.toContain('Link-locked');
});

it('ends a link-lock when the host is deleted under a persona that stands elsewhere too', () => {
  const table = locked();
  table.send({ type: 'place', icon: table.id('Echo'), node: table.id('Bonded warehouse'), how: 'add' });
  expect(table.states('Echo')).toContain('Link-locked');
  expect(table.send({ type: 'remove', ids: [table.host.id] }).states('Echo')).not.toContain('Link-locked');
});

it('treats a persona that the GM sets offline as jacked out, without dumpshock', () => {
  const table = new Pagoda().set('Echo', 'stats.overwatch', 20).giveMarks(HOST, 'Echo', 2);
  table.set('Echo', 'stats.mode', 'offline');
  expect(table.board.nodes.find(({ name }) => name === HOST)?.icons.map(({ name }) => name)).not.toContain('Echo');
  expect([table.marks('Echo', HOST), table.marks(HOST, 'Echo'), table.echo.overwatch]).toEqual([0, 0, 0]);
  expect(table.prompt).toBeNull();
  expect(table.log.at(-1)?.text).toBe('Echo goes offline, with no marks or Overwatch left.');
  expect(table.story).not.toMatch(/crashes/);
});

it('takes back a slip on the Mode field with one undo, the paused action included', () => {
  const table = locked().act('Archivist', 'Data Spike', 'Echo').roll(3);
  const before = table.encounter;
  expect(table.set('Echo', 'stats.mode', 'offline').prompt).toBeNull();
  expect(table.undo().encounter).toEqual(before);
  expect(table.prompt?.title).toMatch(/^Echo: defend/);
});

it('lets an offline persona that the GM puts in a host come online there', () => {
  const table = new Pagoda().set('Echo', 'stats.mode', 'offline');
  table.send({ type: 'place', icon: table.id('Echo'), node: table.id(HOST), how: 'move' });
  expect(table.set('Echo', 'stats.mode', 'hot').plan.tokens.map(({ name }) => name)).toContain('Echo');
});

it('brings Exit Host to the front once a file in the host has been edited, unless link-locked', () => {
  const table = new Pagoda().giveMarks('Echo', 'Consignment ledger', 3);
  const editing = (hits: number) => table.again('Echo', 'Edit File', 'Consignment ledger').roll(hits, 2);
  expect(editing(2).offer('Echo', 'Exit Host')?.prominent).toBe(false);
  expect(editing(3).offer('Echo', 'Exit Host')?.prominent).toBe(true);
  table.withIc('Tar Baby').act('IC', 'Attack', 'Echo').roll(2, 1);
  expect(table.offer('Echo', 'Exit Host')?.prominent).toBe(false);
});

it('tells the board that a player is offline, until the reboot is over', () => {
  const table = new Pagoda().set('Echo', 'stats.mode', 'ar').act('Echo', 'Reboot');
  const states = () => table.board.rows.find(({ name }) => name === 'Echo')?.states.map(({ label }) => label);
  expect(states()).toContain('Offline');
  table.nextTurn().nextTurn();
  expect(states()).not.toContain('Offline');
});
