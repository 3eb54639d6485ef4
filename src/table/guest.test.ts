import { describe, expect, it, vi } from 'vitest';
import { Refusal } from '../engine/commands';
import { CARDS } from '../rulesets/cards';
import { loadRuleset } from '../rulesets/catalogue';
import { ruleset as sr2 } from '../rulesets/sr2/ruleset';
import { ruleset as sr4 } from '../rulesets/sr4/ruleset';
import { clinic } from '../testing/clinic';
import { carryOut, inSecondTurn, Phone, roll } from '../testing/phone';
import { RandomGm } from '../testing/random-play';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { playerCharacters } from './seat';

describe('a player’s seat', () => {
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

  it('cannot mark by hand the Edge that its open roll is about to spend', () => {
    const table = clinic().fill('Sable', 'edge', 3).act('Sable', 'Roll Dice', '6').option('Edge', 'after').roll(2);
    const phone = new Phone(table, 'player', 'Sable');
    const { ticket } = phone.look().seat!.characters[0]!.monitors.find(({ monitor }) => monitor.track === 'edge')!;
    expect(phone.ask(ticket, { type: 'fill', owner: '', track: '', was: 3, boxes: 4 })).toMatch(
      /cannot be done from here just now/,
    );
    phone.ask(phone.look().seat!.roll!.key, roll(3));
    expect([table.boxes('Sable', 'edge'), table.story]).toEqual([4, expect.stringContaining('rolls 5 hits')]);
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
