import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Dice } from '../dice/dice';
import { boxes, type Encounter } from '../engine/encounter';
import { PlayContext } from '../engine/play-context';
import { play } from '../engine/play';
import type { Ruleset } from '../engine/ruleset';
import { loadRuleset } from '../rulesets/catalogue';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { oddsOf, SAMPLES, type Odds } from './odds';
import { estimate } from './statistics';

/** Where the oracle stops following dice that explode. */
const TOO_RARE = 1e-11;

/** Throws the dice in every way that they can fall, without a look at their own list of outcomes. */
function everyFall(dice: Dice<unknown, unknown>, spec: unknown) {
  const found = new Map<string, number>();
  const follow = (faces: number[], chance: number) => {
    let [thrown, wanted] = [0, 0];
    const outcome = dice.sample(spec, (sides) => faces[thrown++] ?? ((wanted ||= sides), 1));
    if (!wanted) found.set(JSON.stringify(outcome), (found.get(JSON.stringify(outcome)) ?? 0) + chance);
    else if (chance > TOO_RARE) for (let face = 1; face <= wanted; face++) follow([...faces, face], chance / wanted);
  };
  follow([], 1);
  return found;
}

/** Plays out every branch at the table, merging nothing. */
function bruteForce(ruleset: Ruleset, start: Encounter) {
  const asked = vi.spyOn(PlayContext.prototype, 'roll');
  const falls = new Map<string, Map<string, number>>();
  const chances = new Map<string, number>();
  const add = (key: string, chance: number) => chances.set(key, (chances.get(key) ?? 0) + chance);

  function follow(paused: Encounter, said: object, chance: number) {
    asked.mockClear();
    const { encounter } = play(ruleset, paused, {
      ...paused.procedure!,
      answers: { ...paused.procedure!.answers, ...said },
    });
    const { prompt, answers, events } = encounter.procedure!;
    if (!prompt) {
      for (const key of new Set(events.map(({ kind, on }) => `${kind} ${on}`))) add(key, chance);
      for (const [on, tracks] of Object.entries(encounter.monitors)) {
        for (const [track, filled] of Object.entries(tracks))
          if (filled > boxes(start, on, track)) add(`${on} ${track} ${filled - boxes(start, on, track)}`, chance);
      }
    } else if (prompt.type === 'choice') {
      const { value } = prompt.choices.find(({ hindrance }) => !hindrance)!;
      follow(encounter, { picks: { ...answers.picks, [prompt.key]: value } }, chance);
    } else {
      const { dice, spec } = asked.mock.lastCall![1];
      if (!falls.has(prompt.signature)) falls.set(prompt.signature, everyFall(dice, spec));
      for (const [outcome, share] of falls.get(prompt.signature)!) {
        const roll = { request: prompt, outcome: JSON.parse(outcome), result: '', faces: [] };
        if (chance * share > TOO_RARE)
          follow(encounter, { rolls: { ...answers.rolls, [prompt.key]: roll } }, chance * share);
      }
    }
  }
  follow(start, {}, 1);
  return chances;
}

function flat({ events, damage }: Odds) {
  return new Map([
    ...events.map(({ kind, on, chance }) => [`${kind} ${on}`, chance] as const),
    ...damage.flatMap(({ on, track, chances }) =>
      chances.map((chance, taken) => [`${on} ${track} ${taken}`, chance] as const).slice(1),
    ),
  ]);
}

/** Sets the pool of the roll that is asked for. */
function withDice(table: Table, dice: number) {
  const { key } = table.prompt!.figures.findLast(({ label }) => label === 'Dice')!;
  return table.send({ type: 'override', key, override: { struck: [], total: dice } });
}

/** Overrides the pool of each roll along the chain, by playing it through with hits for the attacker alone. */
function withEveryPool(table: Table, dice: number) {
  const start = table.encounter;
  for (let hits = dice; table.prompt; hits = 0) withDice(table, dice).roll(hits);
  const { overrides } = table.encounter.procedure!.answers;
  const procedure = { ...start.procedure!, answers: { ...start.procedure!.answers, overrides } };
  return new Table(table.ruleset, { ...start, procedure });
}

function withPools(table: Table, name: string, pools: Record<string, number>) {
  for (const [key, dice] of Object.entries(pools))
    table.set(name, `overrides.${key}`, dice - table.standing(name, key)!);
  return table;
}

/** Each with the events that it must reach, so that no case passes by stopping short. */
const CASES: [ruleset: string, name: string, reaches: string[], set: (table: Table) => Table][] = [
  [
    'sr4',
    'an attack through a crash to dumpshock',
    ['hit', 'glitch', 'crash', 'knockout'],
    (table) => {
      withPools(table.fill('Wren', 'matrix', 6).fill('Wren', 'physical', 6), 'Wren', {
        defense: 2,
        armor: 3,
        biofeedback: 3,
      });
      return withDice(table.act('Orderly', 'Attack', 'Wren'), 4);
    },
  ],
  [
    'sr4',
    'Black Hammer against a defense with Edge',
    ['knockout', 'death'],
    (table) => {
      withPools(table.fill('Wren', 'physical', 7), 'Wren', { defense: 3, biofeedback: 3 });
      return table.act('Night Surgeon', 'Attack', 'Wren').roll(3).option('Edge', 'reroll');
    },
  ],
  ...[0, 2].map((overclock) => [
    'paradigm',
    `a hack overclocked by ${overclock}, through the glitch chart`,
    ['success', 'damage', 'trace', 'dumpshock', ...(overclock ? [] : ['alarm'])],
    (table: Table) => {
      table.set('Sam', 'stats.attributes.willpower', 2).set('Sam', 'stats.deck.hardening', 1);
      withPools(table.fill('Sam', 'detection', 3), 'Sam', { detection: 3 });
      return withDice(table.act('Sam', 'Hack', 'Security cameras').option('Overclock', overclock), 4);
    },
  ]),
  [
    'sr2',
    'an attack on IC, with Karma',
    ['hit', 'glitch', 'crash'],
    (table) => {
      table.set('Gate', 'stats.code', 'Green').set('Gate', 'stats.rating', 4).fill('Gatekeeper', 'matrix', 9);
      withPools(table, 'Gatekeeper', { rating: 3 });
      return withDice(table.act('Jinx', 'Attack', 'Gatekeeper').option('Karma', 'reroll 1'), 4);
    },
  ],
  [
    'sr5',
    'a Data Spike that crashes a spider or rebounds',
    ['hit', 'glitch', 'crash', 'dumpshock'],
    (table) => {
      return withEveryPool(table.fill('Archivist', 'matrix', 6).act('Echo', 'Data Spike', 'Archivist'), 3);
    },
  ],
  [
    'sr5',
    'a Data Spike that may bring convergence',
    ['hit', 'alarm'],
    (table) => withEveryPool(table.set('Echo', 'stats.overwatch', 38).act('Echo', 'Data Spike', 'Archivist'), 3),
  ],
  [
    'savage',
    'damage rolled again with a Benny',
    ['damage', 'crash'],
    (table) =>
      table
        .set('Dex', 'stats.hammer.running', false)
        .act('Dex', 'Attack', 'Watchdog')
        .roll(7)
        .option('Benny rerolls', 1),
  ],
  ['savage', 'an attack on an Extra', ['hit', 'glitch', 'crash'], (table) => table.act('Dex', 'Attack', 'Watchdog')],
  [
    'savage',
    'a hit on a wounded Wild Card',
    ['damage', 'crash', 'dumpshock'],
    (table) => table.fill('Dex', 'persona', 3).act('Watchdog', 'Attack', 'Dex').roll(7),
  ],
];

afterEach(() => vi.restoreAllMocks());

describe.each(CASES)('%s: %s', (id, _name, reaches, set) => {
  const paused = async () => set(new Table(await loadRuleset(id), starterOf(id)));

  it('has the odds that brute force finds', async () => {
    const { ruleset, encounter } = await paused();
    const odds = oddsOf(ruleset, encounter);
    const [exact, oracle] = [flat(odds), bruteForce(ruleset, encounter)];
    expect(odds.samples).toBeNull();
    expect(odds.events.map(({ kind }) => kind)).toEqual(expect.arrayContaining(reaches));
    for (const key of new Set([...exact.keys(), ...oracle.keys()]))
      expect(exact.get(key) ?? 0, key).toBeCloseTo(oracle.get(key) ?? 0, 7);
  });

  it('has odds inside the interval of a simulation', async () => {
    const { ruleset, encounter } = await paused();
    const simulated = flat(oddsOf(ruleset, encounter, 0));
    for (const [key, chance] of flat(oddsOf(ruleset, encounter))) {
      // The 99.99% interval, since over a hundred chances are put to it.
      const { low, high } = estimate(Math.round((simulated.get(key) ?? 0) * SAMPLES), SAMPLES, 3.9);
      expect(chance, key).toBeGreaterThanOrEqual(low - 1e-9);
      expect(chance, key).toBeLessThanOrEqual(high + 1e-9);
    }
  });
});
