import { expect, it } from 'vitest';
import { memberFrom, newMark } from '../../saves/party';
import { seating, updating } from '../../saves/seating';
import { HOST, Pagoda } from '../../testing/pagoda';

/** Both decks have Device Rating 3, so 8 + 2 boxes. Dumpshock follows, resisted with Willpower 4. */
const brick = (table: Pagoda, name: string): Pagoda => table.fill(name, 'matrix', 10).roll(4);
const placeOf = (table: Pagoda, name: string): string | undefined =>
  table.board.rows.find((row) => row.name === name)?.place;
const without = (table: Pagoda, ...names: string[]): Pagoda =>
  table.send({ type: 'remove', ids: names.map((name) => table.id(name)) });
const alone = (): Pagoda => without(new Pagoda(), 'Tallow', 'Juniper', 'Guard 1', 'Guard 2').next();

function actorsOfNextTurn(table: Pagoda): (string | undefined)[] {
  const actors: (string | undefined)[] = [];
  for (const { turn } = table.nextTurn().encounter; table.encounter.turn === turn; table.next())
    actors.push(table.actor);
  return actors;
}

it('puts a lone decker out of the fight, with no initiative to wait for', () => {
  const table = brick(alone(), 'Echo');
  expect(placeOf(table, 'Echo')).toBe('out');
  expect(actorsOfNextTurn(table)).not.toContain('Echo');
  expect(table.board.rows.filter(({ awaited }) => awaited)).toEqual([]);
});

it('leaves a player’s decker in the order while a foe in the meat is up and in sight', () => {
  const table = brick(new Pagoda().next(), 'Echo');
  expect(actorsOfNextTurn(table)).toContain('Echo');
  expect(placeOf(table.fill('Guard 1', 'stun', 10), 'Echo')).not.toBe('out');
  expect(placeOf(table.nextUntil('Koi').set('Guard 2', 'visibility', 'hidden'), 'Echo')).toBe('out');
});

it('puts an enemy decker out, whatever goes on in the meat', () => {
  const table = brick(new Pagoda(), 'Archivist');
  expect(placeOf(table, 'Archivist')).toBe('out');
  expect(actorsOfNextTurn(table)).not.toContain('Archivist');
});

it('takes the persona out of the host, and ends its marks and its Overwatch', () => {
  const table = brick(new Pagoda().set('Echo', 'stats.overwatch', 20).giveMarks(HOST, 'Echo', 2), 'Echo');
  expect(table.board.nodes.find(({ name }) => name === HOST)?.icons.map(({ name }) => name)).not.toContain('Echo');
  expect([table.marks('Echo', HOST), table.marks(HOST, 'Echo'), table.echo.overwatch]).toEqual([0, 0, 0]);
  expect(Object.values(table.encounter.clocks).map(({ label }) => label)).not.toContain('Overwatch +2D6');
});

it('brings the decker back into the order once the deck is mended, outside the host', () => {
  const table = brick(alone(), 'Echo').fill('Echo', 'matrix', 0);
  expect(actorsOfNextTurn(table)).toContain('Echo');
  table.act('Echo', 'Switch Mode', 'AR').again('Echo', 'Enter Host');
  expect(table.hindranceOn(HOST)).toBe('Not marked');
});

it('leaves no Overwatch and no stray spike after a miss that bricks the attacker', () => {
  const table = new Pagoda().fill('Echo', 'matrix', 9).act('Echo', 'Data Spike', 'Archivist').roll(1, 2, 4);
  expect(table.states('Echo')).toContain('Bricked');
  expect([table.echo.overwatch, table.offer('Echo', 'Hit the Scenery')]).toEqual([0, undefined]);
});

it('raises the alarm over a Resonance Spike that bricks the spider', () => {
  const table = new Pagoda().set('Echo', 'stats.technomancer', true).set('Echo', 'stats.attributes.resonance', 5);
  table.fill('Archivist', 'matrix', 9).act('Echo', 'Resonance Spike', 'Archivist').roll(2, 1);
  expect([table.states('Archivist').includes('Bricked'), table.host.stats.alarm]).toEqual([true, true]);
});

it('crashes a technomancer who passes out, and not one box sooner', () => {
  // Willpower 4 gives 8 + 2 boxes of Stun.
  const table = new Pagoda().set('Echo', 'stats.technomancer', true).fill('Echo', 'stun', 9);
  expect(table.echo.mode).toBe('hot');
  table.fill('Echo', 'stun', 10);
  expect(table.echo.mode).toBe('offline');
  expect(table.prompt?.title).toMatch(/dumpshock/i);
});

it('leaves one box to a deck whose rating is lowered across its damage', () => {
  // Device Rating 2 has 8 + 1 boxes.
  const table = new Pagoda().fill('Echo', 'matrix', 9).set('Echo', 'stats.deck.rating', 2);
  expect([table.echo.mode, table.marks('Echo', HOST), table.boxes('Echo', 'matrix')]).toEqual(['hot', 1, 8]);
});

it('does not mend a bricked deck by raising its rating', () => {
  expect(brick(new Pagoda(), 'Echo').set('Echo', 'stats.deck.rating', 6).states('Echo')).toContain('Bricked');
});

it('leaves one box to IC whose host is given a lower rating', () => {
  const table = new Pagoda().fill('Koi', 'matrix', 10).set(HOST, 'stats.rating', 1);
  expect([table.boxes('Koi', 'matrix'), table.states('Koi').includes('Crashed')]).toEqual([8, false]);
});

it('shuts down a technomancer whose Willpower is lowered across their Stun, without dumpshock', () => {
  const table = new Pagoda().set('Echo', 'stats.technomancer', true).fill('Echo', 'stun', 9);
  expect([table.set('Echo', 'stats.attributes.willpower', 2).echo.mode, table.prompt]).toEqual(['offline', null]);
});

it('keeps crashed IC down when the Host Rating is raised, until a box is cleared', () => {
  const table = new Pagoda().fill('Koi', 'matrix', 11).set('Koi', 'notes', 'Belly up').set(HOST, 'stats.rating', 12);
  expect(table.states('Koi')).toContain('Crashed');
  expect(table.fill('Koi', 'matrix', 13).states('Koi')).not.toContain('Crashed');
});

it('does not crash damaged IC by moving it to another host', () => {
  const table = new Pagoda().set('Bonded warehouse', 'stats.rating', 5).fill('Koi', 'matrix', 10);
  table.send({ type: 'place', icon: table.id('Koi'), node: table.id('Bonded warehouse'), how: 'move' });
  expect(table.boxes('Koi', 'matrix')).toBe(10);
});

it('leaves one box to IC that is moved to a weaker host, and none to IC that had crashed', () => {
  // Host Rating 2 gives 8 + 1 boxes.
  const moved = (filled: number): Pagoda => {
    const table = new Pagoda().set('Bonded warehouse', 'stats.rating', 2).fill('Koi', 'matrix', filled);
    return table.send({ type: 'place', icon: table.id('Koi'), node: table.id('Bonded warehouse'), how: 'move' });
  };
  expect([moved(10).boxes('Koi', 'matrix'), moved(7).boxes('Koi', 'matrix')]).toEqual([8, 7]);
  expect([10, 11].map((filled) => moved(filled).states('Koi').includes('Crashed'))).toEqual([false, true]);
});

it('spares IC that is moved in two edits as in one, and keeps all its boxes when it is dragged', () => {
  const table = new Pagoda().set('Bonded warehouse', 'stats.rating', 2).fill('Koi', 'matrix', 10);
  const edits = [
    { type: 'place', icon: table.id('Koi'), node: table.id(HOST), how: 'leave' },
    { type: 'place', icon: table.id('Koi'), node: table.id('Bonded warehouse'), how: 'add' },
  ] as const;
  for (const edit of edits) expect(table.send(edit).states('Koi')).not.toContain('Crashed');
  expect(table.boxes('Koi', 'matrix')).toBe(8);
  table.undo().undo().set('Bonded warehouse', 'stats.rating', 6);
  expect(table.send({ type: 'batch', edits: [...edits], label: 'Move Koi' }).boxes('Koi', 'matrix')).toBe(10);
});

it.each([
  [10, 6, false],
  [9, 2, true],
])('takes the party’s word for %i boxes on a new deck of rating %i', (filled, rating, bricked) => {
  const table = new Pagoda().set('Echo', 'stats.mode', 'ar').fill('Echo', 'matrix', filled);
  const bought = new Pagoda().set('Echo', 'stats.mode', 'ar').set('Echo', 'stats.deck.rating', rating);
  const member = memberFrom(bought.ruleset, bought.fill('Echo', 'matrix', filled).encounter, bought.icon('Echo'), []);
  table.set('Echo', 'member', newMark(member));
  table.send({ type: 'batch', edits: updating(member, table.encounter), label: 'Update Echo' });
  expect([table.boxes('Echo', 'matrix'), table.states('Echo').includes('Bricked')]).toEqual([filled, bricked]);
});

it('shuts down a bricked member of the party who takes the place of a persona in a host', () => {
  const earlier = brick(new Pagoda(), 'Echo');
  const member = memberFrom(earlier.ruleset, earlier.encounter, earlier.icon('Echo'), []);
  const table = new Pagoda().giveMarks(HOST, 'Echo', 2);
  const { leaving, fragment } = seating([member], table.encounter);
  table.send({ type: 'batch', edits: [...leaving, { type: 'insert', fragment }], label: 'Bring in Echo' });
  expect([table.marks('Echo', HOST), table.marks(HOST, 'Echo'), table.prompt]).toEqual([0, 0, null]);
  expect(table.board.nodes.find(({ name }) => name === HOST)?.icons.map(({ name }) => name)).not.toContain('Echo');
});

it('takes the marks off a member whose deck was bricked in another encounter, on Update here', () => {
  const [earlier, table] = [brick(new Pagoda(), 'Echo'), new Pagoda().giveMarks(HOST, 'Echo', 2)];
  const member = memberFrom(earlier.ruleset, earlier.encounter, earlier.icon('Echo'), []);
  table.set('Echo', 'member', newMark(member));
  table.send({ type: 'batch', edits: updating(member, table.encounter), label: 'Update Echo' });
  expect([table.boxes('Echo', 'matrix'), table.marks('Echo', HOST), table.marks(HOST, 'Echo')]).toEqual([10, 0, 0]);
});

it('asks for no resistance of a deck that the GM bricks while that roll is open', () => {
  const table = new Pagoda().withIc('Killer').act('IC', 'Attack', 'Echo').roll(3, 1);
  expect(brick(table, 'Echo').prompt).toBeNull();
});

it('lets nobody jack out whose deck the GM bricks while the link-lock is being rolled', () => {
  const table = new Pagoda().withIc('Tar Baby').act('IC', 'Attack', 'Echo').roll(3, 1).act('Echo', 'Jack Out').roll(1);
  expect(brick(table, 'Echo').story).not.toContain('jacks out');
});
