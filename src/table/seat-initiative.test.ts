import { describe, expect, it } from 'vitest';
import { offers } from '../engine/actions';
import { reduce } from '../engine/reducer';
import { CARDS } from '../rulesets/cards';
import { loadRuleset } from '../rulesets/catalogue';
import { ruleset as sr4 } from '../rulesets/sr4/ruleset';
import { loneNode } from '../testing/lone-node';
import { inSecondTurn, Phone, roll } from '../testing/phone';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { cardNamed, Warehouse } from '../testing/warehouse';
import { playerCharacters } from './seat';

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

  it('keeps the first roll of its initiative through a wound, which takes no dice from it', () => {
    const table = inSecondTurn();
    const phone = afterFirstRoll(table, 'Reroll misses', 3);
    const { title } = phone.look().seat!.roll!;
    table.fill('Sable', 'physical', 3);
    expect(phone.look().seat!.roll!.title).toBe(title);
    phone.ask(phone.look().seat!.roll!.key, roll(1));
    expect(table.story).toMatch(/Sable has initiative \d+, with 4 hits/);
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

  it('begins its action in SR2 when Cancel gives it the turn', () => {
    const table = loneNode()
      .post('Gate', 'Hall', { type: 'Access', rating: 1 })
      .set(null, 'askEveryRoll', false)
      .next();
    table.act('Gate', 'Initiative').roll(4).fill('Ada', 'pool', 3).act('Gate', 'Roll Dice');
    expect(table.actor).toBe('Gate');
    table.send({ type: 'act', action: 'Initiative', actor: table.id('Ada'), typed: [{ value: 6 }] }).cancel();
    expect([table.actor, table.boxes('Ada', 'pool')]).toEqual(['Ada', 0]);
  });
});

describe('a card from a seat', () => {
  function newRound() {
    const table = new Warehouse(false).only('Dex', 'Anvil').set(null, 'settings.realDeck', true);
    return table.send({ type: 'end-combat' });
  }

  function call(table: Warehouse, name: string, card: string) {
    const phone = new Phone(table as Table, 'player', name);
    const typed = card === 'app' ? card : { value: cardNamed(card) };
    expect(phone.ask(phone.look().seat!.roll!.key, { type: 'roll', key: '', typed })).toBeUndefined();
  }

  it('does not have the app make another player’s roll to recover', () => {
    const table = newRound().inflict('Dex', 'Shaken').next();
    call(table, 'Dex', 'JKR');
    call(table, 'Anvil', 'app');
    expect(table.prompt).toMatchObject({ by: table.id('Dex'), title: expect.stringContaining('recover') });
  });

  it('goes first if the roll to recover has put an end to the open action', () => {
    const table = newRound().inflict('Dex', 'Shaken').inflict('Anvil', 'Shaken').next();
    call(table, 'Anvil', '5♠');
    call(table.act('Anvil', 'Trait Roll'), 'Dex', 'A♠');
    expect([table.actor, table.prompt?.by]).toEqual(['Dex', table.id('Dex')]);
  });

  it('shows the same board after Cancel, whether or not a hidden icon is then first', () => {
    const boards = [false, true].map((lurks) => {
      const table = newRound();
      if (lurks) table.addIcon({ name: 'Lurker', visibility: 'hidden', stats: table.ruleset.meat.make(5, 5) });
      table.next();
      if (lurks) table.deal({ Lurker: '9♠' });
      table.deal({ Dex: 'K♠' }).act('Dex', 'Trait Roll');
      for (const [name, card] of Object.entries({ Dex: '2♠', Anvil: '5♠' }))
        table.send({ type: 'act', action: 'Action Card', actor: table.id(name), typed: [{ value: cardNamed(card) }] });
      return table.cancel().board.rows;
    });
    expect(boards[1]).toEqual(boards[0]);
  });
});
