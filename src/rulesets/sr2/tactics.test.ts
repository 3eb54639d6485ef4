import { expect, it } from 'vitest';
import { stateFromSeed } from '../../dice/generator';
import { DEFAULT_STYLE, type Style } from '../../engine/tactics';
import { loneNode, Sr2Table } from '../../testing/lone-node';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { reviewAll } from './design';
import { generation } from './generator/generate';
import { DEFENDERS } from './presets';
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
