import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { Warehouse } from '../../testing/warehouse';

const attack = (table = new Warehouse()) => table.act('Dex', 'Attack', 'Watchdog');
const targets = ({ prompt }: Warehouse) => (prompt?.type === 'choice' ? prompt.choices : []);

describe('the starter', () => {
  it('has Dex to act, with no Joker', () => {
    const table = new Warehouse();
    expect([table.actor, table.cards[0]]).toEqual(['Dex', 'Dex K♠']);
  });

  it('gives Dex Parry 6 and Toughness 5, and Watchdog 5 and 6', () => {
    const table = new Warehouse();
    expect(
      ['Dex', 'Watchdog'].flatMap((name) => [table.standing(name, 'parry'), table.standing(name, 'toughness')]),
    ).toEqual([6, 5, 5, 6]);
  });

  it('crashes Watchdog on a 7 and damage of 10, in four answers', () => {
    const table = attack(new Warehouse(false)).roll(7, 10);
    expect(table.story).toContain('Dex hits Watchdog: 5 against Parry 5.');
    expect([table.prompt, table.boxes('Watchdog', 'persona'), table.states('Watchdog')]).toEqual([
      null,
      1,
      ['Crashed'],
    ]);
  });

  it('gives the attack odds of 0.375, and of 0.144097222 with a raise', () => {
    const table = attack(new Warehouse(false));
    const { events, samples } = oddsOf(table.ruleset, table.encounter);
    expect(samples).toBeNull();
    expect(events.find(({ kind }) => kind === 'hit')?.chance).toBeCloseTo(0.375, 9);
    expect(events.find(({ kind }) => kind === 'raise')?.chance).toBeCloseTo(0.144097222, 9);
  });

  it('says on each key what it comes to', () => {
    const { prompt } = attack();
    const hints = prompt?.type === 'roll' ? prompt.pad.keys.map(({ hint }) => hint) : [];
    expect([1, 6, 7, 10, 11].map((shown) => hints[shown - 1])).toEqual(['crit fail', 'miss', 'hit', 'hit', 'raise']);
  });
});

describe('Parry and Toughness', () => {
  it('owe nothing to the body’s armor, size, Edges or Vigor', () => {
    const table = new Warehouse().set('Dex', 'stats.body', { vigor: 12, spirit: 8, parry: 11, toughness: 15 });
    expect([table.standing('Dex', 'parry'), table.standing('Dex', 'toughness')]).toEqual([6, 5]);
    expect(table.act('Watchdog', 'Attack', 'Dex').roll(6, 5).states('Dex')).toContain('Shaken');
  });

  it.each([
    [0, 2],
    [4, 4],
    [12, 8],
    [13, 8],
    [14, 9],
  ])('make Hacking %i Parry %i', (hacking, parry) => {
    expect(new Warehouse().set('Dex', 'stats.skills.hacking', hacking).standing('Dex', 'parry')).toBe(parry);
  });
});

describe('an attack', () => {
  it('misses below Parry', () => {
    const table = attack().roll(6);
    expect([table.prompt, table.story]).toEqual([null, 'Dex misses Watchdog: 4 against Parry 5.']);
  });

  it('rolls persona Strength and Hammer, with one more d6 however many raises', () => {
    expect([10, 11, 19].map((shown) => attack().roll(shown).prompt?.title.split(' with ')[1])).toEqual([
      'd8 + d6',
      'd8 + d6 + d6',
      'd8 + d6 + d6',
    ]);
  });

  it('takes Hammer as a flat bonus too, and not at all while it is stopped', () => {
    const table = new Warehouse().set('Dex', 'stats.hammer', { die: 0, bonus: 2, running: true });
    expect(attack(table).roll(7, 8).states('Watchdog')).toEqual(['Crashed']);
    const { prompt } = attack(new Warehouse().set('Dex', 'stats.hammer.running', false)).roll(7);
    expect(prompt?.title).toBe('Dex: roll damage with d8');
  });

  it('has no range and no called shots, only multi-actions and Bennies to set', () => {
    const { prompt } = attack();
    expect(prompt?.options.map(({ label }) => label)).toEqual(['Actions', 'Benny rerolls']);
    expect(prompt?.figures.at(-1)?.terms).toEqual([{ label: 'Firewall', value: -2 }]);
  });

  it('can be against personas and IC, but not a system’s AI or a body', () => {
    const fair = targets(new Warehouse().bring('Magpie').act('Dex', 'Attack')).map(({ label }) => label);
    expect(fair).toEqual(['Watchdog', 'Magpie', 'Stocktaker']);
  });

  it('is at +2 against someone Vulnerable', () => {
    expect(attack(new Warehouse().inflict('Watchdog', 'Vulnerable')).figure('Modifier')).toBe(0);
  });

  it('is d4−2 for the unskilled, Wild Die and all', () => {
    const table = attack(new Warehouse().set('Dex', 'stats.skills.hacking', 0));
    expect([table.prompt?.title, table.figure('Modifier')]).toEqual(['Dex: attack with d4 and the Wild Die', -4]);
  });

  it('keeps its dice when a term is struck out afterwards', () => {
    const table = attack().roll(5);
    table.send({ type: 'override', key: 'act#1/attack.modifier', override: { struck: ['Firewall'], total: null } });
    expect(table.prompt?.title).toMatch(/roll damage/);
  });

  it('tells the players whether they hit a hidden icon, and nothing of what it is or how it fares', () => {
    const told = (...rolls: number[]) =>
      new Warehouse()
        .act('Dex', 'Attack', 'Stocktaker')
        .roll(...rolls)
        .board.news.map(({ text }) => text);
    expect([told(2), told(9, 9)]).toEqual([['Dex misses something.'], ['Dex hits something.']]);
  });

  it('reveals a hidden attacker, and tells the players no ratings', () => {
    const table = new Warehouse().act('Stocktaker', 'Attack', 'Dex').roll(7, 4);
    expect(table.board.news.map(({ text }) => text)).toEqual([
      'A thin clerk with a spike hits Dex.',
      'Dex shrugs it off.',
    ]);
  });

  it('takes a standing modifier until it is lifted', () => {
    const table = new Warehouse().send({
      type: 'impose',
      modifier: { label: 'Noise', value: -1, scope: 'matrix', on: null },
    });
    expect(table.standing('Dex', 'attack')).toBe(-3);
    expect(
      table.send({ type: 'lift', key: Object.keys(table.encounter.modifiers)[0]! }).standing('Dex', 'attack'),
    ).toBe(-2);
  });
});

describe('a critical failure', () => {
  it('is a Wild Card’s 1, whatever the modifiers', () => {
    const table = attack(new Warehouse().set('Dex', 'overrides.attack', 10)).roll(1);
    expect(table.story).toBe('Dex fails critically.\nDex misses Watchdog.');
  });

  it('needs a second 1 from an Extra', () => {
    const story = (check: number) => new Warehouse().act('Watchdog', 'Attack', 'Dex').roll(1, check).story;
    expect(story(1)).toContain('fails critically');
    expect(story(2)).not.toContain('fails critically');
  });
});
