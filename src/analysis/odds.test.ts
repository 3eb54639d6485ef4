import { describe, expect, it } from 'vitest';
import type { EventKind } from '../engine/procedure';
import { loadRuleset } from '../rulesets/catalogue';
import { clinic, running } from '../testing/clinic';
import { loneNode } from '../testing/lone-node';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { oddsOf, SAMPLES } from './odds';

const starter = async (id: string) => new Table(await loadRuleset(id), starterOf(id));

function read(table: Table, limit?: number) {
  const odds = oddsOf(table.ruleset, table.encounter, limit);
  return {
    samples: odds.samples,
    of: (kind: EventKind, name: string) =>
      odds.events.find((event) => event.kind === kind && event.on === table.id(name))?.chance ?? 0,
    damage: (name: string, track: string) =>
      odds.damage.find((each) => each.on === table.id(name) && each.track === track)!,
  };
}

function expectChance(found: number, given: number) {
  expect(Math.abs(found - given)).toBeLessThan(1e-9);
}

function setPool(table: Table, name: string, key: string, dice: number) {
  table.set(name, `overrides.${key}`, dice - table.standing(name, key)!);
}

/** The chance of at least so many hits. */
function atLeast(hits: number, dice: number): number {
  if (hits <= 0 || dice === 0) return Number(hits <= 0);
  return atLeast(hits - 1, dice - 1) / 3 + (2 * atLeast(hits, dice - 1)) / 3;
}

describe('the starters’ worked odds', () => {
  it('SR4: Wren attacks Orderly', async () => {
    const odds = read((await starter('sr4')).act('Wren', 'Attack', 'Orderly'));
    expectChance(odds.of('hit', 'Orderly'), 0.594510346);
    expectChance(odds.of('crash', 'Orderly'), 0.008625593);
    expect(odds.samples).toBeNull();
  });

  it('SR4: 14 dice against 10, damage 4 against 9 dice, with 6 boxes left', async () => {
    const table = (await starter('sr4')).set('Wren', 'stats.programs.0.rating', 4).fill('Orderly', 'matrix', 4);
    setPool(table, 'Wren', 'attack', 14);
    setPool(table, 'Orderly', 'defense', 10);
    setPool(table, 'Orderly', 'armor', 9);
    expectChance(read(table.act('Wren', 'Attack', 'Orderly')).of('crash', 'Orderly'), 0.120285943);
  });

  it.each([
    [6, 8, 0, 0.592286437],
    [5, 5, 6, 0.128407922],
  ])('SR2: %i dice against %i beat %i dice against 4', async (dice, target, opposed, chance) => {
    // In a Blue node, one more success than the node's is enough.
    const table = (await starter('sr2')).set('Gate', 'stats.code', 'Blue').act('Jinx', 'Execute Utility', 'Gate');
    const totals = { 'execution.dice': dice, 'execution.target': target, 'node.dice': opposed, 'node.target': 4 };
    for (const [figure, total] of Object.entries(totals))
      table.send({ type: 'override', key: `act#1/${figure}`, override: { struck: [], total } });
    expectChance(read(table).of('success', 'Gate'), chance);
  });

  it('SR5: Echo’s Data Spike has 10 dice and a limit of 5', async () => {
    const table = (await starter('sr5')).act('Echo', 'Data Spike', 'Archivist');
    const defense = table.standing('Archivist', 'defense')!;
    // A hit needs more hits than the defense has, of which no more than five count.
    const hit = [0, 1, 2, 3, 4].reduce(
      (sum, held) => sum + (atLeast(held, defense) - atLeast(held + 1, defense)) * atLeast(held + 1, 10),
      0,
    );
    expectChance(read(table).of('hit', 'Archivist'), hit);
  });

  it('Paradigm: Sam hacks the cameras', async () => {
    const odds = read((await starter('paradigm')).act('Sam', 'Hack', 'Security cameras'));
    expectChance(odds.of('success', 'Security cameras'), 0.790759812);
    expectChance(odds.damage('Sam', 'detection').mean, 0.97979644);
  });

  it('Savage: Dex attacks Watchdog', async () => {
    const odds = read((await starter('savage')).act('Dex', 'Attack', 'Watchdog'));
    expectChance(odds.of('hit', 'Watchdog'), 0.375);
    expectChance(odds.of('raise', 'Watchdog'), 0.144097222);
  });
});

describe('the odds', () => {
  it('give the chance of tearing free of SR2’s Black IC', () => {
    const table = loneNode().post('Foe', 'Hall', { type: 'Black IC', rating: 4 }).act('Foe', 'Attack', 'Ada').roll(0);
    // Willpower 5 against 4.
    expectChance(read(table.act('Ada', 'Jack Out')).of('success', 'Ada'), 1 - (3 / 6) ** 5);
  });

  it('give the chance that SR4’s Redirect Trace lays a false trail', () => {
    const table = clinic()
      .send({ type: 'end-combat' })
      .set('Wren', 'stats.programs', running({ Spoof: 3 }))
      .act('Patient records', 'Launch IC', 'Bloodhound')
      .act('Bloodhound', 'Track', 'Wren')
      .roll(0);
    // Hacking 5, Spoof 3 and hot sim, against rating 3 and Track 3.
    const beats = (hits: number) => (atLeast(hits, 6) - atLeast(hits + 1, 6)) * atLeast(hits + 1, 10);
    expectChance(
      read(table.act('Wren', 'Redirect Trace', 'Bloodhound')).of('success', 'Bloodhound'),
      [0, 1, 2, 3, 4, 5, 6].reduce((sum, hits) => sum + beats(hits), 0),
    );
  });

  it('follow the rolls as they come in', async () => {
    const table = (await starter('sr4')).act('Wren', 'Attack', 'Orderly').roll(5);
    expectChance(read(table).of('hit', 'Orderly'), 1 - atLeast(5, 8));
    // Attack 5 and 5 net hits fill all 10 boxes unless one of 6 dice resists.
    const odds = read(table.roll(0));
    expectChance(odds.of('hit', 'Orderly'), 1);
    expectChance(odds.of('crash', 'Orderly'), (2 / 3) ** 6);
    expectChance(odds.damage('Orderly', 'matrix').chances[4], (1 / 3) ** 6);
  });

  it('follow an override, full defense and Edge', async () => {
    const table = (await starter('sr4')).act('Orderly', 'Attack', 'Wren').roll(3);
    expectChance(read(table).of('hit', 'Wren'), 1 - atLeast(3, 11));
    expectChance(read(table.option('Full defense', true)).of('hit', 'Wren'), 1 - atLeast(3, 16));
    table.send({ type: 'override', key: table.prompt!.figures[0].key, override: { struck: [], total: 3 } });
    expectChance(read(table).of('hit', 'Wren'), 1 - (1 / 3) ** 3);
    // With its misses thrown again, a die hits 5 times in 9.
    expectChance(read(table.option('Edge', 'reroll')).of('hit', 'Wren'), 1 - (5 / 9) ** 3);
  });

  it('keep a roll that the paused step has already made', async () => {
    const table = (await starter('sr4')).act('Orderly', 'Attack', 'Wren').roll(3).option('Edge', 'reroll').roll(2);
    expectChance(read(table).of('hit', 'Wren'), (2 / 3) ** 9);
  });

  it('go through a crash to dumpshock', async () => {
    const table = (await starter('sr4')).fill('Wren', 'matrix', 10).fill('Wren', 'physical', 7);
    const odds = read(table.act('Orderly', 'Attack', 'Wren').roll(8, 0));
    expectChance(odds.of('dumpshock', 'Wren'), 1);
    // 5 Physical against 8 dice, with 3 boxes left.
    expectChance(odds.of('knockout', 'Wren'), 1 - atLeast(3, 8));
  });

  it('stay exact with 20 dice in every pool and Edge on top', async () => {
    const table = await starter('sr4');
    for (const [name, key] of [
      ['Wren', 'attack'],
      ['Orderly', 'defense'],
      ['Orderly', 'armor'],
    ])
      setPool(table, name, key, 20);
    const odds = read(table.act('Wren', 'Attack', 'Orderly').option('Edge', 'before'));
    expect(odds.samples).toBeNull();
  });

  it('stay exact through three Benny rerolls', async () => {
    const odds = read((await starter('savage')).act('Dex', 'Attack', 'Watchdog').option('Benny rerolls', 3));
    // None of the four throws is a critical failure, and not all of them miss.
    const sound = 47 / 48;
    expect(odds.samples).toBeNull();
    expectChance(odds.of('hit', 'Watchdog'), sound ** 4 - (sound - 0.375) ** 4);
    expectChance(odds.of('glitch', 'Dex'), 1 - sound ** 4);
  });

  it('are sampled past the work limit, and say so', async () => {
    const odds = read((await starter('sr4')).act('Wren', 'Attack', 'Orderly'), 10);
    expect(odds.samples).toBe(SAMPLES);
    expect(odds.of('hit', 'Orderly')).toBeCloseTo(0.5945, 1.5);
  });

  it('show the price of overclocking', async () => {
    const table = (await starter('paradigm')).act('Sam', 'Hack', 'Security cameras');
    expect(read(table).damage('Sam', 'deck')).toBeUndefined();
    const odds = read(table.option('Overclock', 2));
    expectChance(odds.of('success', 'Security cameras'), atLeast(2, 15));
    // The Detection Test is 10 dice against 2, and what gets through burns the deck.
    expectChance(odds.damage('Sam', 'deck').mean, 2 - atLeast(1, 10) - atLeast(2, 10));
  });
});
