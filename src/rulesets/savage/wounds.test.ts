import { describe, expect, it } from 'vitest';
import type { ChoiceRequest } from '../../engine/procedure';
import { Warehouse } from '../../testing/warehouse';

/** Dex has Toughness 5. */
const bite = (damage: number, table = new Warehouse()) => table.act('Watchdog', 'Attack', 'Dex').roll(7, damage);
const penniless = () => new Warehouse().fill('Dex', 'bennies', 3);
const state = (table: Warehouse) => [table.boxes('Dex', 'persona'), table.states('Dex').includes('Shaken')];

describe('damage', () => {
  it.each([
    [4, 0, false],
    [5, 0, true],
    [8, 0, true],
    [9, 1, true],
    [13, 2, true],
    [20, 3, true],
  ])('of %i against Toughness 5 is %i wounds, Shaken %s', (damage, wounds, shaken) =>
    expect(state(bite(damage, penniless()))).toEqual([wounds, shaken]),
  );

  it.each([
    [4, 0],
    [5, 1],
    [9, 1],
    [13, 2],
  ])('of %i on someone already Shaken is %i wounds', (damage, wounds) => {
    expect(state(bite(damage, penniless().inflict('Dex', 'Shaken')))).toEqual([wounds, true]);
  });

  it('crashes a Wild Card on the fourth wound, not the third', () => {
    const table = bite(17, penniless());
    expect(table.states('Dex')).not.toContain('Crashed');
    expect(bite(5, table).story).toContain('Dex crashes');
  });

  it('crashes an Extra that is Shaken twice', () => {
    const table = new Warehouse().next();
    for (const states of [['Shaken'], ['Crashed']])
      expect(table.act('Dex', 'Attack', 'Watchdog').roll(7, 6).states('Watchdog')).toEqual(states);
  });

  it('is capped at four wounds before Soak, if the GM uses Wound Cap', () => {
    expect(bite(33).prompt?.title).toBe('Dex: Soak 7 wounds?');
    expect(bite(33, new Warehouse().set(null, 'settings.woundCap', true)).prompt?.title).toBe('Dex: Soak 4 wounds?');
  });

  it('from a firefight is the action, the target and the number', () => {
    const table = new Warehouse().act('Anvil', 'Deal Damage', 'Guard 2', '7');
    expect([table.prompt, table.states('Guard 2')]).toEqual([null, ['Shaken']]);
  });

  it('from a firefight has its effect under each number', () => {
    const { choices } = new Warehouse().act('Anvil', 'Deal Damage', 'Guard 2').prompt as ChoiceRequest;
    // An Extra with Toughness 7.
    expect([6, 7, 10, 11].map((damage) => choices[damage - 1]!.note)).toEqual(['none', 'shake', 'shake', 'down']);
  });

  it('from the table goes against the body’s Toughness', () => {
    const table = new Warehouse().act('Dex', 'Take Damage', '11', 'No Soak');
    expect([table.boxes('Dex', 'body'), table.boxes('Dex', 'persona')]).toEqual([1, 0]);
  });
});

describe('wounds', () => {
  it('of persona and body both count in the Matrix, to −3 in all, and not against damage', () => {
    const table = new Warehouse().fill('Dex', 'persona', 1).fill('Dex', 'body', 1);
    expect(table.standing('Dex', 'attack')).toBe(-2 - 2);
    expect(table.fill('Dex', 'persona', 3).standing('Dex', 'attack')).toBe(-2 - 3);
    expect([table.standing('Dex', 'damage'), table.standing('Dex', 'parry')]).toEqual([0, 6]);
  });

  it('of the persona do not hinder the body', () => {
    expect(new Warehouse().fill('Dex', 'persona', 2).act('Dex', 'Resist', 'Body Vigor').figure('Modifier')).toBe(0);
  });

  it('go with the character to the next encounter, as Bennies do', () => {
    const table = new Warehouse();
    expect(table.ruleset.monitors(table.encounter, table.id('Dex')).map(({ lasting }) => lasting)).toEqual([
      true,
      true,
      true,
    ]);
  });
});

describe('Soak', () => {
  it.each(['declined', 'skipped'])('is offered again when the damage is changed after it was %s', (how) => {
    const table = bite(11);
    if (how === 'declined') table.choose('No Soak');
    else table.send({ type: 'skip', key: table.prompt!.key });
    table.send({ type: 'roll', key: table.encounter.procedure!.rolled.at(-1)!, typed: { value: 21 } });
    expect(table.prompt?.title).toBe('Dex: Soak 4 wounds?');
  });

  it.each([
    [3, 2],
    [4, 1],
    [8, 0],
  ])('of %i leaves %i of two wounds, for a Benny', (shown, left) => {
    const table = bite(13).choose('Soak').roll(shown);
    expect([...state(table), table.bennies('Dex')]).toEqual([left, left > 0, 2]);
  });

  it('is persona Vigor, penalised by old wounds but not by those being Soaked', () => {
    const table = bite(13, new Warehouse().set('Dex', 'stats.body.vigor', 12).fill('Dex', 'persona', 1)).choose('Soak');
    expect([table.prompt?.title, table.figure('Modifier')]).toEqual(['Dex: Soak with d6 and the Wild Die', -1]);
  });

  it('of every wound ends an earlier Shaken too', () => {
    expect(state(bite(5, new Warehouse().inflict('Dex', 'Shaken')).choose('Soak').roll(4))).toEqual([0, false]);
  });

  it('that is skipped leaves the wounds to be taken', () => {
    const table = bite(13);
    expect(state(table.send({ type: 'skip', key: table.prompt!.key }))).toEqual([2, true]);
  });

  it('costs no Benny when a player declines', () => {
    expect(bite(9).choose('No Soak').bennies('Dex')).toBe(3);
  });

  it('costs no tap for the GM’s Wild Card, and can be taken up after the damage is rolled', () => {
    const table = new Warehouse().bring('Magpie').act('Dex', 'Attack', 'Magpie').roll(9, 10);
    expect([table.prompt, table.boxes('Magpie', 'persona')]).toEqual([null, 1]);
    table.option('Magpie Soaks', true).roll(4);
    expect([table.boxes('Magpie', 'persona'), table.bennies('Magpie')]).toEqual([0, 1]);
  });

  it('comes unasked for the GM’s Wild Cards under that setting', () => {
    const table = new Warehouse().bring('Magpie').set(null, 'settings.npcsSoak', true);
    expect(table.act('Dex', 'Attack', 'Magpie').roll(9, 10).prompt?.title).toMatch(/^Magpie: Soak with d8/);
  });
});

it('asks no Soak for a persona that the GM has crashed in the meantime', () => {
  const table = bite(9, new Warehouse().set('Dex', 'stats.mode', 'ar')).fill('Dex', 'persona', 4);
  expect([table.prompt, table.bennies('Dex'), table.states('Dex')]).toEqual([null, 3, ['Crashed']]);
});
