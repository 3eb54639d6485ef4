import { describe, expect, it } from 'vitest';
import { loadRuleset } from '../rulesets/catalogue';
import { clinic } from '../testing/clinic';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { playersView } from './players-view';

describe('the players’ view', () => {
  it('does not change while a hidden icon takes its turn', () => {
    const table = clinic().next(3);
    const before = table.board;
    expect(table.next().actor).toBe('Night Surgeon');
    expect(table.board).toEqual(before);
    expect(table.act('Night Surgeon', 'Full Defense').board).toEqual(before);
  });

  it('does not change through passes that only a hidden icon has', () => {
    const table = clinic().set('Wren', 'stats.mode', 'ar').fill('Orderly', 'matrix', 10).next(8);
    const before = table.board;
    for (const pass of [2, 3]) {
      expect([table.next().actor, table.encounter.order.pass]).toEqual(['Night Surgeon', pass]);
      expect(table.board).toEqual(before);
    }
  });

  it('shows the first icon in sight as acting when a hidden one opens the turn', () => {
    const table = clinic().set('Night Surgeon', 'stats.rating', 20).send({ type: 'pass-time', turns: 1 });
    expect(table.actor).toBe('Night Surgeon');
    const before = table.board;
    expect(before.rows[0]).toMatchObject({ name: 'Wren', place: 'acting' });
    expect(table.next().board).toEqual(before);
  });

  it('shows a hidden attacker as what it looks like, from its first attack', () => {
    const table = clinic().act('Night Surgeon', 'Attack', 'Wren').roll(3, 1, 2);
    expect(table.board.news.map(({ text }) => text)).toEqual([
      'A masked figure hits Wren.',
      'A masked figure jams Wren’s connection open.',
      'Wren takes 4 boxes of Physical damage.',
    ]);
    expect(JSON.stringify(table.board)).not.toMatch(/Surgeon|Hammer/);
  });

  it('calls it "Something" if it is to stay hidden', () => {
    const table = clinic().set(null, 'revealOnAttack', false).act('Night Surgeon', 'Attack', 'Wren').roll(1, 1);
    expect(table.board.news.at(-1)?.text).toBe('Something misses Wren.');
    expect(table.board.rows).toHaveLength(9);
  });

  it('tells an enemy’s state in words, with no number', () => {
    const { rows, news } = clinic().act('Wren', 'Attack', 'Orderly').roll(5, 2, 2).board;
    expect(rows.find(({ name }) => name === 'Orderly')).toMatchObject({ condition: 'Hurt', badge: '', monitors: [] });
    expect(news.map(({ text }) => text).join()).not.toMatch(/\d/);
  });
});

describe('a view that is cut short', () => {
  const names = (things: { name: string }[]) => things.map(({ name }) => name);

  it('has the actor and whoever is next, and counts the rows that it leaves off', () => {
    const { ruleset, encounter } = clinic().next(2);
    const { rows, rowsBelow } = playersView(ruleset, encounter, 2);
    expect(rows.map(({ name, place }) => [name, place])).toEqual([
      ['Sable', 'done'],
      ['Brick', 'acting'],
      ['Orderly', 'next'],
    ]);
    // Nine are in sight, and the Orderly is the fourth.
    expect(rowsBelow).toBe(5);
  });

  it('has the nodes nearest to the players, and those that they link to', () => {
    const table = clinic();
    const { stats } = table.node('Front desk');
    const add = (name: string, x: number, ...links: string[]) =>
      table.addNode({ name, stats, x, y: 0, visibility: 'known' }, ...links);
    add('Far and linked', 9000, 'Patient records');
    add('Far', 5000);
    add('Next door', 400, 'Far');
    add('Beyond', 9500, 'Far and linked');
    const { nodes, links } = playersView(table.ruleset, table.encounter, 2);
    expect(names(nodes)).toEqual(['Front desk', 'Patient records', 'Far and linked', 'Far', 'Next door']);
    expect(links).toEqual([
      [0, 1],
      [1, 2],
      [3, 4],
    ]);
  });
});

it.each([
  ['sr4', 'Wren', 'Delay'],
  ['sr2', 'Jinx', 'Delay Action'],
])('in %s, tells nothing of a delay while a hidden icon is next', async (id, name, action) => {
  const table = new Table(await loadRuleset(id), starterOf(id));
  const following = table.next().actor!;
  const before = table.undo().set(following, 'visibility', 'hidden').board;
  expect([table.act(name, action).actor, table.board]).toEqual([following, before]);
});

it('says that a player is offline, and not that an enemy is', () => {
  const table = clinic().set('Dr. Vance', 'dormant', false).set('Dr. Vance', 'visibility', 'known');
  for (const name of ['Wren', 'Dr. Vance']) table.set(name, 'stats.mode', 'offline');
  const offline = table.board.rows.filter(({ states }) => states.some(({ label }) => label === 'Offline'));
  expect(offline.map(({ name }) => name)).toEqual(['Wren']);
});

it('lists the players first in a node', () => {
  const table = clinic();
  table.send({ type: 'place', icon: table.id('Guard 1'), node: table.id('Front desk'), how: 'add' });
  table.set('Wren', 'side', 'enemy').set('Guard 1', 'side', 'player');
  const desk = table.board.nodes.find(({ name }) => name === 'Front desk')!;
  expect(desk.icons.map(({ name }) => name)).toEqual(['Guard 1', 'Wren']);
});

it('awaits no initiative from a player who is knocked out', () => {
  const table = clinic(false).send({ type: 'pass-time', turns: 1 });
  const isAwaited = () => table.board.rows.find(({ name }) => name === 'Brick')!.awaited;
  expect(isAwaited()).toBe(true);
  table.fill('Brick', 'stun', 12);
  expect(isAwaited()).toBe(false);
});

it('marks IC that the players know of as dormant on the map, once it has left the order', () => {
  const { nodes, rows } = clinic().set('Orderly', 'visibility', 'known').set('Orderly', 'dormant', true).board;
  expect(rows.map(({ name }) => name)).not.toContain('Orderly');
  expect(nodes.flatMap(({ icons }) => icons).filter(({ dormant }) => dormant)).toMatchObject([{ name: 'Orderly' }]);
});

it('judges an enemy decker who is offline by the body alone', () => {
  const table = clinic().set('Dr. Vance', 'dormant', false).set('Dr. Vance', 'visibility', 'known');
  const condition = () => table.board.rows.find(({ name }) => name === 'Dr. Vance')!.condition;
  table.fill('Dr. Vance', 'matrix', 9).fill('Dr. Vance', 'stun', 1);
  expect(condition()).toBe('Badly hurt');
  table.set('Dr. Vance', 'stats.mode', 'offline');
  expect(condition()).toBe('Scratched');
});
