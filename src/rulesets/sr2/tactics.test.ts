import { describe, expect, it } from 'vitest';
import { stateFromSeed } from '../../dice/generator';
import { DEFAULT_STYLE, type Style } from '../../engine/tactics';
import { loneNode, Sr2Table } from '../../testing/lone-node';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { reviewAll } from './design';
import { generation } from './generator/generate';
import { DEFENDERS, suite } from './presets';
import { ruleset } from './ruleset';
import type { Decker, Ic, Sr2, Sr2Encounter } from './stats';
import { tactics } from './tactics';

/** Plays by the tactics, which must never be asked for a choice or for leave, until `over`. */
function playUntil(start: Sr2Encounter, seed: number, style: Style, over: (table: Table<Sr2>) => boolean) {
  const table = new Table(ruleset, { ...start, dice: stateFromSeed(seed) }, false);
  for (let sent = 0; sent < 1500 && !over(table); sent++) {
    const { encounter, prompt } = table;
    expect(prompt?.type, prompt?.title).not.toBe('choice');
    const actor = encounter.icons[encounter.order.actor ?? ''];
    const plan = !prompt && actor && tactics.plan(encounter, actor, style);
    table.send(
      prompt
        ? { type: 'roll', key: prompt.key, typed: 'app' }
        : plan
          ? { type: 'act', actor: actor.id, ...plan }
          : { type: 'next' },
    );
  }
  expect(over(table), table.story.slice(-1500)).toBe(true);
  return table;
}
const isDown = (table: Table<Sr2>, name: string) => !tactics.standing(table.encounter, table.icon(name));

it.each([1, 2, 3])('ends a fight with a construct and a defending decker (seed %i)', (seed) => {
  const { encounter } = loneNode()
    .set('Hall', 'stats.rating', 4)
    .post('Foe', 'Hall', { type: 'Killer', staging: 'M' }, { type: 'Trace & Dump' })
    .addIcon({ ...DEFENDERS[2]!, name: 'Rival' }, 'Hall');
  playUntil(
    encounter,
    seed,
    DEFAULT_STYLE,
    (table) => isDown(table, 'Ada') || (isDown(table, 'Foe') && isDown(table, 'Rival')),
  );
});

it.each([1, 2, 3])('ends a run through the starter (seed %i)', (seed) => {
  const start = starterOf<Sr2>('sr2');
  const goal = new Table(ruleset, start).id('Manifests');
  playUntil(
    start,
    seed,
    { ...DEFAULT_STYLE, luck: 'freely', goal },
    (table) => isDown(table, 'Jinx') || tactics.arrived!(table.encounter, table.icon('Jinx'), goal),
  );
});

it('takes a strong decker to the CPU of a generated Green system', () => {
  const built = new Sr2Table();
  built.send(generation(built.encounter, { track: 'Low', owner: 'Bank', size: 8, seed: 5 }, 'Start there'));
  const goal = reviewAll(built.encounter)[0]!.cpu!.id;
  playUntil(built.encounter, 1, { ...DEFAULT_STYLE, goal }, (table) =>
    tactics.arrived!(table.encounter, table.icon('Decker'), goal),
  );
});

describe('a run to a datastore', () => {
  const FILES = [
    { name: 'Rota', size: 20, value: 0, erased: false },
    { name: 'Ledger', size: 60, value: 5000, erased: false },
  ];
  function vault(changes: Partial<Decker> = {}): Sr2Table {
    const table = loneNode(changes).build('Vault', 'datastore', 'Green-6', 'Hall').set('Vault', 'stats.files', FILES);
    return table.send({ type: 'place', icon: table.id('Ada'), node: table.id('Vault'), how: 'move' });
  }
  const plan = (table: Sr2Table) =>
    tactics.plan(table.encounter, table.icon('Ada'), { ...DEFAULT_STYLE, goal: table.id('Vault') });
  const follow = (table: Sr2Table) => table.send({ type: 'act', actor: table.id('Ada'), ...plan(table)! });
  const isWon = (table: Sr2Table) => tactics.arrived!(table.encounter, table.icon('Ada'), table.id('Vault'));
  const refilled = (table: Sr2Table) => table.fill('Ada', 'pool', 0);

  it('is not won by standing in it, but by a transfer of its paydata that nothing is left to break off', () => {
    const table = vault();
    expect([isWon(table), tactics.firstGoal!(table.encounter, [table.id('Ada')])]).toEqual([false, table.id('Vault')]);
    expect(isWon(follow(table).roll(2))).toBe(true);
    expect(table.story).toContain('Transfer Ledger succeeds');
  });

  it('is fought out while the transfer runs, for 60 Mp at 20 a turn', () => {
    const table = follow(vault().post('Foe', 'Vault', { type: 'Black IC' })).roll(2);
    expect([isWon(table), plan(table)?.action]).toEqual([false, 'Sleaze']);
    expect([isWon(table.wait(2)), isWon(table.wait(1))]).toEqual([false, true]);
  });

  it('is not won while a shutdown may come first', () => {
    expect(isWon(follow(vault().act('Vault', 'Shut Down Here').roll(2)).roll(2))).toBe(false);
  });

  it.each([
    [{ Attack: 8, Decrypt: 4, Deception: 4 }, 'Deception'],
    [{ Attack: 8, Decrypt: 4, Sleaze: 4 }, 'Execute Sensor Utility'],
    [{ Attack: 8, Sleaze: 4 }, 'Execute Utility'],
    [{ Sleaze: 4 }, 'Jack Out'],
  ])('meets Scramble, given %o, with %s', (ratings, action) => {
    const table = vault({ utilities: suite(ratings) }).post('Foe', 'Vault', { type: 'Scramble', rating: 1 });
    expect(plan(table)?.action).toBe(action);
  });

  it('goes on to the transfer once Scramble is decrypted', () => {
    const table = vault({ utilities: suite({ Decrypt: 4 }) }).post('Foe', 'Vault', { type: 'Scramble' });
    for (let tests = 0; tests < 2; tests++) refilled(follow(table).roll(2, 0));
    expect(plan(table)?.picks).toEqual({ operation: 'Transfer', file: 'Ledger:0' });
  });

  it('is given up when the paydata is erased, or does not fit in storage', () => {
    const erased = vault().post('Foe', 'Vault', { type: 'Scramble' }).set('Foe', 'stats.guards', 'Ledger');
    // Her utilities take 192 Mp.
    for (const table of [erased.act('Foe', 'Erase File'), vault().set('Ada', 'stats.deck.storage', 192 + 59)])
      expect([isWon(table), plan(table)?.action]).toEqual([false, 'Jack Out']);
  });

  it('says what success is, or why there can be none', () => {
    const said = (table: Sr2Table, goal: string) =>
      tactics.successIs!(table.encounter, [table.id('Ada')], table.id(goal));
    expect(said(vault(), 'Vault')).toBe('Success is a download of Ledger (60 Mp).');
    expect(said(vault(), 'Hall')).toBe('Success is getting into Hall, past any Barrier.');
    expect(said(vault().set('Ada', 'stats.deck.storage', 200), 'Vault')).toContain('does not fit in storage');
  });

  it('turns the MPCP down to get out of Slowdown', () => {
    // Her load of 6 is more than twice the 2 of a Green-1 node, and with an MPCP of 4 it is 4.
    const table = vault().set('Vault', 'stats.rating', 1);
    expect(plan(table)).toEqual({ action: 'Modify MPCP Value', picks: { mpcp: '4' } });
    expect(plan(follow(table))?.action).toBe('Execute System Operation');
  });
});

it('shifts IC ratings, but not past the budget or below 1', () => {
  const shifted = (shift: number) => {
    const encounter = structuredClone(
      new Sr2Table()
        .build('Core', 'cpu', 'Green-3')
        .post('A', 'Core', { rating: 8 }, { rating: 5 }, { type: 'Black IC', rating: 4 }).encounter,
    );
    tactics.shiftRatings(encounter, shift);
    return (Object.values(encounter.icons)[0]?.stats as Ic).programs.map(({ rating }) => rating);
  };
  expect([shifted(1), shifted(4), shifted(-6)]).toEqual([
    [9, 6, 5],
    [9, 9, 8],
    [2, 1, 1],
  ]);
});

it('jacks out of a fight that cannot be won', () => {
  const plan = ({ encounter }: Table<Sr2>) =>
    tactics.plan(encounter, Object.values(encounter.icons)[0]!, DEFAULT_STYLE)?.action;
  const table = loneNode().post('Foe', 'Hall', {}).set('Hall', 'stats.rating', 4);
  expect([plan(table), plan(table.set('Hall', 'stats.code', 'Red').set('Hall', 'stats.rating', 9))]).toEqual([
    'Execute Utility',
    'Jack Out',
  ]);
});

it('opens a forecast on the nearest paydata, and balances with the defending decker’s skill', () => {
  const table = new Table(ruleset, starterOf<Sr2>('sr2'));
  const encounter = structuredClone(table.encounter);
  expect(tactics.firstGoal!(encounter, [table.id('Jinx')])).toBe(table.id('Manifests'));
  const skill = (name: string) => (encounter.icons[table.id(name)]!.stats as Decker).attributes.computer;
  const before = skill('Jinx');
  tactics.shiftHackers!(encounter, -2);
  expect([skill('Okafor'), skill('Jinx')]).toEqual([5 - 2, before]);
});
