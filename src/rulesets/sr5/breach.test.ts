import { expect, it } from 'vitest';
import { extract } from '../../engine/extract';
import { HOST, Pagoda } from '../../testing/pagoda';
import { gapIn } from './sight';
import type { Host } from './stats';

const WALL = 'Lacquer wall';
/** Attack 5 and one net hit, less the host's resistance. */
const smash = (table: Pagoda, boxes: number) =>
  table.again('Echo', 'Data Spike', 'Other sculpting', WALL).roll(3, 2, 6 - boxes);
const edit = (table: Pagoda) => table.again('Echo', 'Edit File', WALL).roll(3, 2);
const walksThrough = (table: Pagoda) => table.drag('Echo', 11, 5).prompt === null;

it('has the host defend and resist with its rating and Firewall', () => {
  const table = new Pagoda().act('Echo', 'Data Spike', WALL);
  expect(table.figure('Dice')).toBe(12);
  expect(table.roll(3).figure('Dice')).toBe(5 + 7);
  expect([table.roll(2).figure('Dice'), table.figure('Matrix damage')]).toEqual([5 + 7, 6]);
});

it('opens a hole at five boxes, to see and to walk through, and makes a noise', () => {
  expect(smash(new Pagoda(), 4).gap(WALL)).toBe('none');
  const table = smash(new Pagoda(), 5);
  expect([table.host.stats.alarm, table.echo.overwatch]).toEqual([true, 2]);
  expect(table.again('Echo', 'Data Spike', 'Archivist').figure('Dice')).toBe(12);
  expect(walksThrough(table.cancel())).toBe(true);
});

it('adds damage up until it is repaired', () => {
  expect(smash(smash(new Pagoda(), 3), 2).gap(WALL)).toBe('passage');
  expect(smash(smash(new Pagoda(), 3).nextTurn().nextTurn(), 2).gap(WALL)).toBe('none');
});

it('closes after its maker’s phase in the same pass of the next turn, on a clock that the players see', () => {
  const table = smash(new Pagoda(), 5);
  expect(table.board.clocks).toEqual([{ label: 'Glass pagoda: Lacquer wall repairs', left: '1 turn' }]);
  table.nextTurn().act('Echo', 'Initiative').roll(4).nextUntil('Echo');
  expect([table.encounter.order.pass, table.gap(WALL)]).toEqual([1, 'passage']);
  expect(table.next().gap(WALL)).toBe('none');
});

it('closes within the next turn even if its maker is gone', () => {
  const table = smash(new Pagoda().nextUntil('Echo').nextUntil('Echo'), 5);
  expect(
    table
      .send({ type: 'remove', ids: [table.id('Echo')] })
      .nextTurn()
      .gap(WALL),
  ).toBe('passage');
  expect(table.nextTurn().gap(WALL)).toBe('none');
});

it('opens a hole to see through by one edit and a way through by two, quietly', () => {
  const table = edit(new Pagoda());
  expect(table.again('Echo', 'Data Spike', 'Archivist').figure('Dice')).toBe(12);
  expect(walksThrough(table.cancel())).toBe(false);
  expect(walksThrough(edit(table.choose('Stay put').nextTurn()))).toBe(true);
  expect([table.host.stats.alarm, table.echo.overwatch]).toEqual([false, 0]);
  expect(table.nextTurn().gap(WALL)).toBe('passage');
  expect(table.nextTurn().gap(WALL)).toBe('none');
});

it('gives a copy of the host its floor plan, whole', () => {
  const table = smash(new Pagoda(), 5);
  const copy = table.insert(extract(table.encounter, [table.host.id])).node(`${HOST} 2`) as Host;
  expect(copy.stats.plan).toEqual(table.host.stats.plan);
  expect(gapIn(table.encounter, copy, table.element(WALL))).toBe('none');
});

it('needs a mark on the host for an edit', () => {
  expect(new Pagoda().giveMarks('Echo', HOST, 0).act('Echo', 'Edit File').hindranceOn(WALL)).toBe(
    'No mark on the host',
  );
});

it('lets the GM turn a missed spike on the scenery, at its base damage', () => {
  const table = new Pagoda();
  expect(table.offer('Echo', 'Hit the Scenery')).toBeUndefined();
  table.act('Echo', 'Data Spike', 'Archivist').roll(2, 2).act('Echo', 'Hit the Scenery', WALL);
  expect([table.figure('Matrix damage'), table.figure('Dice')]).toEqual([5, 12]);
  expect(table.roll(0).gap(WALL)).toBe('passage');
  expect(table.offer('Echo', 'Hit the Scenery')).toBeUndefined();
});

it('reaches any element through the longer list', () => {
  const table = new Pagoda().act('Echo', 'Data Spike', 'Other sculpting', 'Jade door');
  expect(table.terms).toMatchObject({ 'Through Steam': -1, 'Through Glass screen': -1 });
});

it('keeps a change made in the Foundation, and drops the repair of what is erased', () => {
  const table = new Pagoda().sculpt(WALL, 'opaque', false).nextTurn().nextTurn();
  expect(table.again('Echo', 'Data Spike', 'Archivist').figure('Dice')).toBe(11);
  smash(table.cancel(), 5).set(HOST, 'stats.plan.elements', []);
  expect(table.board.clocks).toEqual([]);
});

it('keeps a hole open while its maker delays, until the delayed phase or the pass is over', () => {
  const delayed = () => edit(new Pagoda()).nextTurn().act('Echo', 'Initiative').roll(24).act('Echo', 'Delay');
  expect(delayed().gap(WALL)).toBe('peephole');
  expect(delayed().act('Echo', 'Step In').next().gap(WALL)).toBe('none');
  expect(delayed().nextUntil('Echo').gap(WALL)).toBe('none');
});

it('offers no stray spike from an earlier fight', () => {
  const table = new Pagoda().act('Echo', 'Data Spike', 'Archivist').roll(1, 1).send({ type: 'end-combat' });
  expect(table.next().offer('Echo', 'Hit the Scenery')).toBeUndefined();
});

it('closes a hole when its maker’s phase ends by someone stepping in', () => {
  const table = edit(new Pagoda()).nextTurn().act('Koi', 'Initiative').roll(24);
  table.act('Echo', 'Initiative').roll(24).act('Koi', 'Delay');
  expect(table.act('Echo', 'Complex Action').gap(WALL)).toBe('peephole');
  expect(table.act('Koi', 'Step In').gap(WALL)).toBe('none');
});

it('closes a hole from a fight that has ended after one turn of Time', () => {
  const table = smash(new Pagoda(), 5).send({ type: 'end-combat' });
  expect([table.gap(WALL), table.send({ type: 'pass-time', turns: 1 }).gap(WALL)]).toEqual(['passage', 'none']);
});

it('offers no stray spike once time has passed out of combat', () => {
  const table = new Pagoda().act('Echo', 'Data Spike', 'Archivist').roll(1, 1).send({ type: 'end-combat' });
  expect(table.send({ type: 'pass-time', turns: 1 }).offer('Echo', 'Hit the Scenery')).toBeUndefined();
});
