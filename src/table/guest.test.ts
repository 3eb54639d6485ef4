import { describe, expect, it, vi } from 'vitest';
import { offers } from '../engine/actions';
import { Refusal } from '../engine/commands';
import { reduce } from '../engine/reducer';
import { CARDS } from '../rulesets/cards';
import { loadRuleset } from '../rulesets/catalogue';
import { ruleset as sr2 } from '../rulesets/sr2/ruleset';
import { ruleset as sr4 } from '../rulesets/sr4/ruleset';
import { RandomGm } from '../testing/random-play';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { Guest, type DeviceView } from './guest';
import type { Request } from './messages';
import type { Role } from './protocol';
import { playerCharacters, Seat } from './seat';
import type { Deed } from './tickets';

function carryOut(table: Table, deed: Deed) {
  if (deed.type === 'undo' || deed.type === 'redo' || deed.type === 'cancel') table[deed.type]();
  else if (deed.type !== 'blank') table.send(deed);
}

/** A connection to a table, which is shown a new view only when it asks to `look`. */
class Phone {
  readonly received: string[] = [];
  encounterId = 'one';
  private readonly guest;

  constructor(
    private readonly table: Table,
    role: Role,
    ...characters: string[]
  ) {
    this.guest = new Guest(
      { name: 'Phone', role, token: '', key: '', characters },
      (text) => this.received.push(text),
      new Seat(),
    );
  }

  private get scene() {
    return {
      id: this.encounterId,
      ruleset: this.table.ruleset,
      history: this.table.history,
      numbered: this.table.encounter,
      numberOf: () => null,
      ownMove: () => null,
      told: [],
    };
  }

  look(): DeviceView {
    this.guest.show(this.scene, this.table.board);
    return JSON.parse(this.received.findLast((text) => text.startsWith('{"type":"view"'))!).view;
  }

  /** Gives the refusal, if there is one. */
  ask(ticket: string, request: Request): string | undefined {
    const before = this.received.length;
    this.guest.hear(this.scene, ticket, request, (deed) => carryOut(this.table, deed));
    return JSON.parse(this.received[before] ?? '{}').why;
  }
}

const clinic = (scripted = true) => new Table(sr4, starterOf('sr4'), scripted) as Table;
const roll = (value: number): Request => ({ type: 'roll', key: '', typed: { value } });

function inSecondTurn() {
  const table = clinic(false);
  const { turn } = table.encounter;
  while (table.encounter.turn === turn) table.next();
  return table;
}

const rowOf = (table: Table, name: string) => sr4.order.rows(table.encounter).find(({ id }) => id === table.id(name))!;

describe('a player’s seat', () => {
  it('lets five players enter initiative from the same moment’s views, past an open prompt', () => {
    const table = inSecondTurn().act('Night Surgeon', 'Attack');
    const { prompt } = table;
    const names = ['Wren', 'Sable', 'Brick', 'Moth', 'Deacon'];
    const phones = names.map((name) => new Phone(table, 'player', name));
    const tickets = phones.map((phone) => phone.look().seat!.roll!.key);
    expect(phones.map((phone, place) => phone.ask(tickets[place]!, roll(3)))).toEqual(names.map(() => undefined));
    expect(names.filter((name) => rowOf(table, name).awaited)).toEqual([]);
    expect(rowOf(table, 'Wren').badge).toBe('14');
    expect(table.prompt?.key).toBe(prompt!.key);
    expect(phones[0]!.look().seat!.roll).toBeNull();
  });

  it.each(CARDS.map(({ id }) => id))('is asked for each awaited initiative in turn, in %s', async (id) => {
    const table = new Table(await loadRuleset(id), starterOf(id)).send({ type: 'end-combat' }).next();
    const players = playerCharacters(table.encounter);
    const awaited = () =>
      table.ruleset.order.rows(table.encounter).filter((row) => row.awaited && players.some(({ id }) => id === row.id));
    const phone = new Phone(table, 'player', ...players.map(({ name }) => name));
    expect(awaited()).not.toEqual([]);
    for (const place of awaited().keys()) {
      const { key, pad } = phone.look().seat!.roll!;
      expect(phone.ask(key, roll(pad.keys[place]!.value))).toBeUndefined();
    }
    expect(awaited()).toEqual([]);
  });

  it('cannot end combat, pass time or play an NPC with the ticket of a monitor, an initiative or a roll', () => {
    for (const table of [inSecondTurn(), clinic().act('Wren', 'Attack', 'Orderly')]) {
      const [phone, before] = [new Phone(table, 'player', 'Wren'), table.encounter];
      for (const request of [{ type: 'end-combat' }, { type: 'let-play' }, { type: 'pass-time', turns: 1 }] as const) {
        const { characters, roll } = phone.look().seat!;
        for (const ticket of [characters[0]!.monitors[0]!.ticket, roll!.key])
          expect(phone.ask(ticket, request)).toMatch(/cannot be done from here/);
      }
      expect(table.encounter).toBe(before);
    }
  });

  it('spends Edge on initiative', () => {
    const table = inSecondTurn();
    const phone = new Phone(table, 'player', 'Wren');
    const { key, options } = phone.look().seat!.roll!;
    const value = options[0]!.values.find(({ label }) => label === 'Add before')!.value;
    phone.ask(key, { type: 'pick', key: options[0]!.key, value });
    expect(table.boxes('Wren', 'edge')).toBe(0);
    const withEdge = phone.look().seat!.roll!;
    expect(withEdge.title).toContain('14 dice');
    phone.ask(withEdge.key, roll(6));
    expect([table.boxes('Wren', 'edge'), rowOf(table, 'Wren').badge]).toEqual([1, '17']);
  });

  /** Sable's phone, once she has rolled her initiative with this use of Edge. */
  function afterFirstRoll(table: Table, edge: string, hits: number) {
    const phone = new Phone(table, 'player', 'Sable');
    const { key, options } = phone.look().seat!.roll!;
    const { value } = options[0]!.values.find(({ label }) => label === edge)!;
    phone.ask(key, { type: 'pick', key: options[0]!.key, value });
    phone.ask(phone.look().seat!.roll!.key, roll(hits));
    return phone;
  }

  it.each([
    ['its Edge is gone', (table: Table) => table.fill('Sable', 'edge', 99)],
    ['it has fewer dice than it called hits', (table: Table) => table.set('Sable', 'stats.initiative', 4)],
  ])('starts its initiative again if %s before the second roll', (_, change) => {
    const table = inSecondTurn();
    const phone = afterFirstRoll(table, 'Reroll misses', 5);
    expect(phone.look().seat!.roll!.title).toContain('reroll');
    change(table);
    expect(phone.look().seat!.roll!.title).toContain('roll initiative with');
  });

  it('rerolls the misses of its initiative with Edge, past an open prompt', () => {
    const table = inSecondTurn().act('Wren', 'Attack', 'Orderly');
    const { prompt } = table;
    const phone = afterFirstRoll(table, 'Reroll misses', 1);
    const second = phone.look().seat!.roll!;
    expect([second.title, rowOf(table, 'Sable').awaited]).toEqual([expect.stringContaining('reroll'), true]);
    expect(phone.ask(second.key, roll(2))).toBeUndefined();
    expect([table.boxes('Sable', 'edge'), table.prompt?.key]).toEqual([1, prompt!.key]);
    expect(table.story).toMatch(/Sable has initiative \d+, with 3 hits/);
  });

  it.each(CARDS.map(({ id }) => id))('takes the turn from an action only if it is cancelled, in %s', async (id) => {
    const table = new Table(await loadRuleset(id), starterOf(id)).send({ type: 'end-combat' }).next();
    const { order } = table.ruleset;
    const actor = order.actor(table.encounter)!;
    const begins = (action: string) =>
      reduce(table.ruleset, table.encounter, { type: 'act', action, actor }).encounter.procedure!.prompt;
    const { name } = offers(table.ruleset, table.encounter, actor).find(
      ({ name, cost }) => cost && name !== order.initiativeAction && begins(name),
    )!;
    table.send({ type: 'act', action: name, actor });
    const phone = new Phone(table, 'player', ...playerCharacters(table.encounter).map((each) => each.name));
    for (let asked = phone.look().seat!.roll; asked; asked = phone.look().seat!.roll) {
      const extreme = asked.title.includes(table.encounter.icons[actor]!.name) ? Math.min : Math.max;
      expect(phone.ask(asked.key, roll(extreme(...asked.pad.keys.map(({ value }) => value))))).toBeUndefined();
    }
    expect(order.actor(table.encounter)).toBe(actor);
    const first = order.actor(table.cancel().encounter)!;
    expect([first === actor, table.encounter.icons[first]!.side]).toEqual([false, 'player']);
  });

  it('sees its initiative at once while a hidden icon acts', () => {
    const table = inSecondTurn();
    while (sr4.order.actor(table.encounter) !== table.id('Night Surgeon')) table.next();
    const phone = new Phone(table, 'player', 'Deacon');
    phone.ask(phone.look().seat!.roll!.key, roll(2));
    const { badge, awaited } = table.board.rows.find(({ name }) => name === 'Deacon')!;
    // Initiative 7, and 2 hits.
    expect([badge, awaited]).toEqual(['9', false]);
  });

  it('has an answer applied once, and never to the next prompt', () => {
    const table = clinic().act('Night Surgeon', 'Attack', 'Wren').roll(4);
    const [first, second] = [new Phone(table, 'player', 'Wren'), new Phone(table, 'player', 'Wren')];
    const [one, other] = [first, second].map((phone) => phone.look().seat!.roll!.key);
    expect(first.ask(one!, roll(1))).toBeUndefined();
    expect(first.ask(one!, roll(1))).toMatch(/moved on/);
    expect(second.ask(other!, roll(1))).toMatch(/moved on/);
    expect(table.prompt?.title).toMatch(/^Wren: resist/);
  });

  it('has no pad for another’s roll, no monitors but its own, and none once its character changes sides', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly');
    const phone = new Phone(table, 'player', 'Sable', 'Orderly');
    const { characters, roll } = phone.look().seat!;
    expect([characters.map(({ name }) => name), roll]).toEqual([['Sable'], null]);

    const fill = { type: 'fill', owner: table.id('Wren'), track: 'stun', was: 0, boxes: 2 } as const;
    phone.ask(characters[0]!.monitors[0]!.ticket, fill);
    expect([table.boxes('Wren', 'stun'), table.boxes('Sable', 'physical')]).toEqual([0, 2]);

    const { ticket } = phone.look().seat!.characters[0]!.monitors[1]!;
    table.set('Sable', 'side', 'enemy');
    expect(phone.ask(ticket, fill)).toMatch(/moved on/);
  });

  it('is told an SR2 target number, but nothing of its terms or of the roll against it', () => {
    const table = (new Table(sr2, starterOf('sr2')) as Table).act('Jinx', 'Attack', 'Gatekeeper');
    const phone = new Phone(table, 'player', 'Jinx');
    const { key, title } = phone.look().seat!.roll!;
    // The Gate is Red-6, and an attack's target number is the System Rating.
    expect(title).toBe('Jinx: attack with 12 dice against 6');
    expect(phone.ask(key, roll(5))).toBeUndefined();
    expect(table.prompt?.title).toBe('Gatekeeper: resist with 5 dice against 8');
    expect(phone.look().seat!.roll).toBeNull();
    expect(phone.received.join()).not.toMatch(/System Rating|Gatekeeper|5 dice/);
  });

  it('is not told of a hidden thing whose name is a word of the rules', () => {
    const table = clinic().set('Night Surgeon', 'name', 'Edge').act('Wren', 'Attack', 'Orderly');
    const phone = new Phone(table, 'player', 'Wren');
    expect(phone.look().seat!.roll!.options.map(({ label }) => label)).toEqual(['Edge']);
    table.set('Edge', 'name', '11');
    expect(phone.look().seat!.roll!.title).toBe('Wren: attack with 11 dice');
  });

  it('is not told why the rules refuse, since they may name what is hidden', () => {
    const phone = new Phone(inSecondTurn(), 'player', 'Sable');
    expect(phone.ask(phone.look().seat!.roll!.key, roll(-1))).toBe('That cannot be done from here just now.');
  });

  it.each(CARDS.map(({ id }) => id))('is sent no id, unknown name or figure in random %s play', async (id) => {
    const [ruleset, starter] = [await loadRuleset(id), structuredClone(starterOf(id))];
    const secret = [...Object.values(starter.icons), ...Object.values(starter.nodes)].filter(
      ({ visibility }) => visibility !== 'known',
    );
    for (const thing of secret) thing.name = `S3CR3T ${thing.id}`;
    const rolls: unknown[] = [];
    for (let seed = 1; seed <= 4; seed++) {
      const [table, gm] = [new Table(ruleset, starter, false), new RandomGm(ruleset, seed)];
      const phone = new Phone(table, 'player', ...playerCharacters(starter).map(({ name }) => name));
      for (let sent = 0; sent < 150; sent++) {
        try {
          carryOut(table, gm.order(table.encounter));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        const seat = phone.look().seat!;
        const { icons, nodes } = table.encounter;
        const things = [...Object.values(icons), ...Object.values(nodes)];
        const text = JSON.stringify(seat);
        expect(things.filter(({ id }) => text.includes(`"${id}"`))).toEqual([]);
        expect(
          things.filter(({ id, visibility }) => visibility !== 'known' && new RegExp(`S3CR3T ${id}\\b`).test(text)),
        ).toEqual([]);
        if (id !== 'sr2') expect(seat.roll?.title ?? '').not.toMatch(/against \d/);
        expect(seat.roll?.figures ?? []).toEqual([]);
        if (seat.roll) rolls.push(seat.roll);
      }
    }
    expect(rolls).not.toEqual([]);
  });
});

describe('a GM remote', () => {
  it('advances once for two Nexts from the same view, even after an undo', () => {
    const table = clinic();
    const [first, second] = [new Phone(table, 'remote'), new Phone(table, 'remote')];
    const [one, other] = [first, second].map((phone) => phone.look().remote!.ticket);
    first.ask(one!, { type: 'next' });
    expect(second.ask(other!, { type: 'next' })).toMatch(/moved on/);
    expect(table.history.past).toHaveLength(1);
    table.undo();
    expect(first.ask(one!, { type: 'next' })).toMatch(/moved on/);
  });

  it('does not overwrite a monitor that changed while its pad was open', () => {
    const table = clinic().fill('Wren', 'stun', 5);
    const phone = new Phone(table, 'remote');
    const fill = { type: 'fill', owner: table.id('Wren'), track: 'stun', was: 0, boxes: 1 } as const;
    expect(phone.ask(phone.look().remote!.ticket, fill)).toMatch(/has changed/);
    expect(table.boxes('Wren', 'stun')).toBe(5);
  });

  it('is told when the fight is over, ends it, and lets time pass once for two taps', () => {
    const table = clinic();
    const phone = new Phone(table, 'remote');
    expect(phone.look().remote).toMatchObject({ inCombat: true, fightOver: false });
    for (const name of ['Orderly', 'Night Surgeon']) table.fill(name, 'matrix', 10);
    for (const name of ['Guard 1', 'Guard 2', 'Guard 3']) table.fill(name, 'stun', 10);
    expect(phone.look().remote!.fightOver).toBe(true);
    phone.ask(phone.look().remote!.ticket, { type: 'end-combat' });
    const { ticket, jumps, inCombat, fightOver } = phone.look().remote!;
    expect([inCombat, fightOver]).toEqual([false, false]);

    const { turn } = table.encounter;
    const { turns } = jumps.find(({ label }) => label === '5 minutes')!;
    phone.ask(ticket, { type: 'pass-time', turns });
    expect(phone.ask(ticket, { type: 'pass-time', turns })).toMatch(/moved on/);
    expect(phone.ask(phone.look().remote!.ticket, { type: 'pass-time', turns: 0 })).toMatch(/whole number of turns/);
    expect(table.encounter.turn).toBe(turn + 100);
  });

  it('names the nodes that each icon is in', () => {
    const { order } = new Phone(clinic(), 'remote').look().remote!;
    expect(Object.fromEntries(order.map(({ name, nodes }) => [name, nodes]))).toMatchObject({
      Wren: ['Front desk', 'Patient records'],
      Orderly: ['Patient records'],
      Brick: [],
    });
  });

  it('names a node once, though the ruleset’s caption has it too', () => {
    const { order } = new Phone(new Table(sr2, starterOf('sr2')) as Table, 'remote').look().remote!;
    expect(order.find(({ name }) => name === 'Gatekeeper')).toMatchObject({ caption: 'Access 5', nodes: ['Gate'] });
  });

  it('lists a thing’s modifiers with it', () => {
    const table = clinic().fill('Wren', 'matrix', 11).roll(5);
    const { order } = new Phone(table, 'remote').look().remote!;
    const disoriented = order.filter(({ states }) => states.some(({ label }) => label === 'Disoriented −2'));
    expect(disoriented.map(({ name }) => name)).toEqual(['Wren']);
  });

  it('has at hand what the dashboard offers on a row', () => {
    const table = clinic().fill('Wren', 'physical', 11);
    const phone = new Phone(table, 'remote');
    phone.ask(phone.look().remote!.ticket, { type: 'act-as', actor: table.id('Wren') });
    expect(phone.look().remote!.actor!.offers.find(({ name }) => name === 'Stabilize')?.prominent).toBe(true);
  });

  it('acts out of turn until Next', () => {
    const table = clinic();
    const phone = new Phone(table, 'remote');
    phone.ask(phone.look().remote!.ticket, { type: 'act-as', actor: table.id('Orderly') });
    expect(phone.look().remote!.actor).toMatchObject({ name: 'Orderly', inTurn: false });
    phone.ask(phone.look().remote!.ticket, { type: 'next' });
    expect(phone.look().remote!.actor).toMatchObject({ name: table.actor, inTurn: true });
  });

  it.each(['Wren', 'Orderly'])('lets go of %s when Next is pressed on another screen', (name) => {
    const table = clinic();
    const phone = new Phone(table, 'remote');
    phone.ask(phone.look().remote!.ticket, { type: 'act-as', actor: table.id(name) });
    table.next();
    expect(phone.look().remote!.actor).toMatchObject({ name: 'Sable', inTurn: true });
  });

  it('goes back to the order in another encounter, where the same id is someone else', () => {
    const table = clinic();
    const phone = new Phone(table, 'remote');
    phone.ask(phone.look().remote!.ticket, { type: 'act-as', actor: table.id('Orderly') });
    phone.encounterId = 'two';
    expect(phone.look().remote!.actor).toMatchObject({ name: 'Wren', inTurn: true });
  });
});

it('works the order out once for a board, a remote and every seat', () => {
  const table = clinic();
  const rows = vi.spyOn(sr4.order, 'rows');
  for (const role of ['board', 'remote', 'player', 'player'] as const) new Phone(table, role, 'Wren').look();
  expect(rows).toHaveBeenCalledOnce();
  rows.mockRestore();
});

it('gives a board nothing but the picture', () => {
  const table = clinic();
  expect(new Phone(table, 'board', 'Wren').look()).toEqual({
    name: 'Phone',
    role: 'board',
    seat: null,
    remote: null,
    picture: table.board,
  });
});
