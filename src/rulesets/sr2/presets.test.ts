import { expect, it } from 'vitest';
import { make } from '../../engine/fields';
import { loneNode } from '../../testing/lone-node';
import { deckFaults } from './deck-limits';
import { deckerOn, DECKS, DEFENDERS, nodePresets, type DeckName } from './presets';
import { deckerStats, UTILITIES, utility, type Decker } from './stats';
import { activeMp, sizeOf } from './utilities';

it.each([
  ['Bush League', 3, 2, 'Attack 6', '1 + 1D6', 0, 72],
  ['Minor League', 6, 3, 'Attack 4, Shield 2', '3 + 1D6', 8, 48],
  ['Major League', 8, 5, 'Attack 6, Shield 2, Mirrors 2', '5 + 2D6', 10, 100],
  ['Heavy Hitter', 8, 6, 'Attack 6, Shield 2, Mirrors 2', '7 + 3D6', 12, 100],
])('equips the %s', (name, mpcp, persona, utilities, initiative, pool, mp) => {
  const table = loneNode().addIcon(
    DEFENDERS.find((seed) => seed.name === name)!,
    'Hall',
  );
  const stats = table.icon(name).stats as Decker;
  expect(table.ruleset.summary(table.encounter, table.icon(name))).toMatchObject({
    caption: `MPCP ${mpcp} · ${initiative}`,
    place: 'Hall',
  });
  expect(Object.values(stats.persona)).toEqual([persona, persona, persona, persona]);
  expect(stats.utilities.map((each) => `${each.name} ${each.rating}`).join(', ')).toBe(utilities);
  expect([table.standing(name, 'pool'), activeMp(stats), deckFaults(stats)]).toEqual([pool, mp, []]);
});

it.each<[DeckName, ...number[]]>([
  ['Radio Shack PCD-100', 2, 0, 10, 50, 5, 1],
  ['Allegiance Alpha', 3, 1, 10, 50, 5, 1],
  ['Sony CTY-360', 6, 3, 50, 100, 20, 10],
  ['Fuchi Cyber-4', 6, 3, 100, 500, 20, 20],
  ['Fuchi Cyber-6', 8, 4, 100, 500, 50, 30],
  ['Fuchi Cyber-7', 10, 4, 200, 1000, 50, 40],
  ['Fairlight Excalibur', 12, 5, 500, 1000, 100, 50],
])('stocks the %s, with a decker who is within its limits', (name, mpcp, hardening, active, storage, load, io) => {
  expect(DECKS[name]).toEqual({ mpcp, hardening, active, storage, load, io });
  expect(deckFaults(deckerOn(name).stats as Decker)).toEqual([]);
});

it('sizes each utility by the square of its rating', () => {
  const sizes = Object.fromEntries(
    UTILITIES.map((name) => [name, sizeOf(make(deckerStats), make(utility, { name, rating: 3 })) / 9]),
  );
  expect(sizes).toEqual({
    Attack: 2,
    Slow: 4,
    Medic: 4,
    Shield: 4,
    Mirrors: 3,
    Smoke: 2,
    Restore: 3,
    Analyze: 3,
    Browse: 1,
    Decrypt: 2,
    Evaluate: 2,
    Deception: 2,
    Sleaze: 3,
    Relocate: 2,
  });
  const staged = (['M', 'S', 'D'] as const).map((staging) =>
    sizeOf(make(deckerStats, { attack: { staging } }), make(utility, { rating: 3 })),
  );
  expect(staged).toEqual([50, 72, 128]);
});

it('names each deck limit that is broken', () => {
  const decker = make(deckerStats, {
    deck: { mpcp: 4, response: 2, active: 30, storage: 31 },
    persona: { bod: 5, evasion: 3, masking: 3, sensors: 2 },
    utilities: [make(utility, { rating: 4 })],
  });
  expect(deckFaults(decker)).toEqual([
    expect.stringContaining('total 13'),
    expect.stringContaining('Bod'),
    expect.stringContaining('Response Increase'),
    'Active memory is over by 2 Mp.',
    'Storage is over by 1 Mp.',
  ]);
});

it.each(['CPU', 'SPU', 'Datastore', 'I/O port', 'Slave module', 'SAN', 'Dataline junction'])(
  'does not tell the players that the node next door is a %s',
  (kind) => {
    const seed = nodePresets.find(({ name }) => name === `Green ${kind}`)!.make(4);
    const table = loneNode().addNode(seed, 'Hall').act('Ada', 'Observe');
    expect(table.node(kind).visibility).toBe('seen');
    expect(JSON.stringify(table.board)).not.toContain(kind);
  },
);
