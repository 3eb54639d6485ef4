import { describe, expect, it } from 'vitest';
import { extract } from '../../engine/extract';
import type { Fragment } from '../../engine/fragment';
import { Table } from '../../testing/table';
import { Warehouse } from '../../testing/warehouse';
import { ruleset } from './ruleset';
import type { Savage } from './stats';

/** Lark's Vigor rolls are at −3 from here on. */
const felled = (table = new Warehouse()) => table.fill('Lark', 'body', 4);
const bleeding = (table?: Warehouse) => felled(table).roll(6, 3);
const injuries = (table: Warehouse) => Object.values(table.encounter.modifiers).map(({ label }) => label);

function toLarksTurn(table: Warehouse): Warehouse {
  for (let pressed = 0; pressed < 20 && !table.prompt; pressed++) table.next();
  expect(table.prompt?.title).toMatch(/^Lark: hold on to life/);
  return table;
}

describe('an incapacitated body', () => {
  it('dies on a critical failure, with no injury to roll', () => {
    const table = felled().roll(1);
    expect([table.prompt, table.states('Lark')]).toEqual([null, ['Dead']]);
  });

  it.each([
    [6, 'Bleeding out', 'Useless arm for good'],
    [7, 'Incapacitated', 'Useless arm until healed'],
    [11, 'Incapacitated', 'Useless arm for a day'],
  ])('that shows %i on Vigor is %s, with: %s', (shown, fate, injury) => {
    const table = felled().roll(shown, 3);
    expect([table.states('Lark'), injuries(table)]).toEqual([[fate], [injury]]);
    expect(table.icon('Lark').notes.split('\n').at(-1)).toBe(`${injury}.`);
  });

  it.each([
    [[2], 'Groin injury'],
    [[4], 'Useless arm'],
    [[5, 2], 'Agility a die lower'],
    [[7, 3], 'Vigor a die lower'],
    [[9, 5], 'Strength a die lower'],
    [[10], 'Lame leg'],
    [[11], 'Lame leg'],
    [[12, 3], 'Scarred face'],
    [[12, 4], 'Blind eye'],
    [[12, 6], 'Smarts a die lower'],
  ])('that rolls %j on the Injury Table has: %s', (rolls, injury) => {
    expect(injuries(felled().roll(7, ...rolls))).toEqual([`${injury} until healed`]);
  });

  it('is an Extra’s lot at one wound, with no roll', () => {
    const table = new Warehouse().fill('Guard 1', 'body', 1);
    expect([table.prompt, table.states('Guard 1')]).toEqual([null, ['Incapacitated']]);
  });
});

describe('someone bleeding out', () => {
  it.each([
    [6, 'Dead'],
    [7, 'Bleeding out'],
    [11, 'Incapacitated'],
  ])('who shows %i on Vigor at the start of their turn is %s', (shown, fate) => {
    expect(toLarksTurn(bleeding()).roll(shown).states('Lark')).toEqual([fate]);
  });

  it('is dealt a card and rolls again in the next round', () => {
    const table = toLarksTurn(bleeding(new Warehouse(false))).roll(7);
    const { turn } = table.encounter;
    expect(toLarksTurn(table).encounter.turn).toBe(turn + 1);
  });

  it('loses a held turn, and so is dealt a card and rolls in the next round', () => {
    const table = bleeding(new Warehouse().next(7).act('Lark', 'Hold'));
    const { turn } = table.encounter;
    expect(toLarksTurn(table).encounter.turn).toBe(turn + 1);
  });

  it('rolls with Recover out of combat', () => {
    const table = bleeding().send({ type: 'end-combat' });
    expect(table.act('Lark', 'Recover').roll(2).states('Lark')).toEqual(['Dead']);
  });

  it('can be stabilized, and then takes no more turns', () => {
    const table = bleeding().act('Lark', 'Stabilize');
    const row = table.ruleset.order.rows(table.encounter).find(({ id }) => id === table.id('Lark'));
    expect([table.states('Lark'), row?.status]).toEqual([['Incapacitated'], 'out']);
  });
});

describe('time that passes over someone bleeding out', () => {
  const pass = (table: Warehouse, turns: number) => table.send({ type: 'pass-time', turns });
  const atPeace = () => bleeding().send({ type: 'end-combat' });
  const rollsMade = (table: Warehouse) => table.story.match(/still bleeding out/g)?.length ?? 0;

  it('brings a roll for each round', () => {
    const table = pass(atPeace(), 3).roll(7, 7, 7);
    expect([table.prompt, table.states('Lark')]).toEqual([null, ['Bleeding out']]);
  });

  it.each([
    [6, 'Dead'],
    [11, 'Incapacitated'],
  ])('brings no more rolls after a %i, which leaves them %s', (shown, fate) => {
    const table = pass(atPeace(), 100).roll(7, shown);
    expect([table.prompt, table.states('Lark'), table.encounter.clocks]).toEqual([null, [fate], {}]);
  });

  it('counts the round in play only if their turn had not come', () => {
    const waiting = pass(bleeding(), 2).roll(7, 7);
    const rolled = pass(toLarksTurn(bleeding()).roll(7), 2).roll(7);
    expect([waiting.prompt, rollsMade(waiting), rolled.prompt, rollsMade(rolled)]).toEqual([null, 2, null, 2]);
  });

  it('does not repeat the roll of the round in which the fight ended, even after an edit', () => {
    const table = toLarksTurn(bleeding()).roll(7).send({ type: 'end-combat' }).set('Lark', 'notes', 'Pale');
    expect(pass(table, 1).prompt).toBeNull();
    expect([pass(table, 1).roll(7).prompt, rollsMade(table)]).toEqual([null, 2]);
  });

  it('takes Recover out of combat for that round’s roll', () => {
    const table = pass(atPeace().act('Lark', 'Recover').roll(7), 3).roll(7, 7);
    expect([table.prompt, rollsMade(table)]).toEqual([null, 3]);
  });

  it('brings the roll of a turn that went by while the table had cards to call', () => {
    const table = toLarksTurn(bleeding().only('Dex', 'Lark')).roll(7);
    pass(table, 1).deal({ Lark: 'A♠' });
    expect([table.actor, table.prompt]).toEqual(['Lark', null]);
    expect(rollsMade(table.next(2).roll(7))).toBe(2);
  });

  it.each([
    ['out of combat', atPeace, 2],
    ['before their turn', () => bleeding(), 2],
    ['after their roll', () => toLarksTurn(bleeding()).roll(7), 1],
  ])('reaches one who was saved without a clock %s', (_when, saved, rolls) => {
    const table = new Table(ruleset, { ...saved().encounter, clocks: {} }).send({ type: 'pass-time', turns: 2 });
    expect(table.roll(...Array<number>(rolls).fill(7)).prompt).toBeNull();
  });

  it('brings one roll a round to a copy too', () => {
    const table = atPeace();
    const { icons } = extract(table.encounter, [table.id('Lark')]);
    table.insert({ icons, monitors: table.encounter.monitors } as Fragment<Savage>);
    expect([pass(table, 2).roll(7, 7, 7, 7).prompt, rollsMade(table)]).toEqual([null, 4]);
  });

  it('goes on to the next round after a skipped roll', () => {
    const table = pass(atPeace(), 2);
    expect(table.send({ type: 'skip', key: table.prompt!.key }).roll(6).states('Lark')).toEqual(['Dead']);
  });

  it('stops at a roll that is cancelled after an edit, and goes on from there', () => {
    const table = atPeace();
    const { turn } = table.encounter;
    pass(table, 600).roll(7, 7).set('Lark', 'notes', 'Pale').cancel();
    expect([table.prompt, table.encounter.turn - turn, rollsMade(table)]).toEqual([null, 3, 2]);
    expect(table.story).toContain('Part of "Pass 60 minutes" is cancelled.');
    expect(pass(table, 1).roll(6).states('Lark')).toEqual(['Dead']);
  });

  it('still passes in full if that Cancel is undone', () => {
    const table = pass(atPeace(), 4).roll(7).set('Lark', 'notes', 'Pale').cancel().undo();
    expect([table.roll(7, 7, 7).prompt, rollsMade(table)]).toEqual([null, 4]);
  });

  it.each([
    ['stabilized', (table: Warehouse) => table.act('Lark', 'Stabilize')],
    ['healed', (table: Warehouse) => table.fill('Lark', 'body', 3)],
    ['dormant', (table: Warehouse) => table.set('Lark', 'dormant', true)],
  ])('spares one who is %s', (_state, save) => {
    const table = save(atPeace());
    expect([table.encounter.clocks, pass(table, 5).prompt]).toEqual([{}, null]);
  });
});
