import { expect, it } from 'vitest';
import { stateFromSeed } from '../../dice/generator';
import { DEFAULT_STYLE, type Style } from '../../engine/tactics';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';
import { tactics } from './tactics';

const research = (seed = 1) =>
  new Table(ruleset, { ...starterOf<Paradigm>('paradigm'), dice: stateFromSeed(seed) }, false);

/** Plays by the tactics, with the app's dice, and fails on any question that a plan has left open. */
function playUntil(table: Table<Paradigm>, style: Style, isOver: () => boolean): void {
  for (let moves = 0; !isOver(); moves++) {
    expect(moves).toBeLessThan(600);
    const actor = table.encounter.icons[table.encounter.order.actor ?? ''];
    const plan = actor && tactics.plan(table.encounter, actor, style);
    table.send(plan ? { type: 'act', actor: actor.id, ...plan } : { type: 'next' });
    while (table.prompt) {
      expect(table.prompt.type).toBe('roll');
      table.send({ type: 'roll', key: table.prompt.key, typed: 'app' });
    }
  }
}
const isUp = (table: Table<Paradigm>, name: string) => tactics.standing(table.encounter, table.icon(name));

it.each([1, 2, 3])('fights to an end once an alarm has called the defender, with seed %i', (seed) => {
  const table = research(seed).act('Security cameras', 'Sound Alarm');
  playUntil(table, { ...DEFAULT_STYLE, luck: 'freely' }, () => !isUp(table, 'Sam') || !isUp(table, 'Okafor'));
  expect(table.story).toContain('Okafor logs on to Street grid');
  expect(table.story).toContain('deck is destroyed');
});

it.each([1, 2, 3])('runs to a wired goal by way of the systems before it, with seed %i', (seed) => {
  const table = research(seed);
  const goal = table.id('Growth records');
  const hasArrived = () => tactics.arrived?.(table.encounter, table.icon('Sam'), goal) === true;
  playUntil(table, { ...DEFAULT_STYLE, goal }, () => hasArrived() || !isUp(table, 'Sam'));
  expect(table.story).toMatch(/Sam hacks Door locks[^]*hack(s)? Lab network/);
});

it('jacks out when badly hurt, if told to', () => {
  const table = research().fill('Sam', 'deck', 6);
  const told = (retreat: Style['retreat']) =>
    tactics.plan(table.encounter, table.icon('Sam'), { ...DEFAULT_STYLE, retreat });
  expect([told('never'), told('when badly hurt')?.action]).toEqual([null, 'Jack Out']);
});

const planned = (table: Table<Paradigm>, goal: string | null) =>
  tactics.plan(table.encounter, table.icon('Sam'), { ...DEFAULT_STYLE, goal: goal && table.id(goal) });
const meeting = (name: string) => {
  const table = research().set(name, 'dormant', false).set(name, 'visibility', 'seen');
  return table.send({ type: 'place', icon: table.id(name), node: table.id('Street grid'), how: 'move' });
};

it('overclocks against long odds or with the alarm near, unless the deck is half gone', () => {
  const overclock = (table: Table<Paradigm>) => planned(table, 'Security cameras')?.picks.overclock;
  expect(overclock(research())).toBe(0);
  expect(overclock(research().set('Security cameras', 'stats.rating', 11))).toBe(5);
  expect(overclock(research().fill('Sam', 'detection', 3))).toBe(5);
  expect(overclock(research().fill('Sam', 'detection', 3).fill('Sam', 'deck', 6))).toBe(0);
});

it('reloads a crashed weapon, but on a run only against a foe who does damage', () => {
  const disarmed = (foe: string) => meeting(foe).set('Sam', 'stats.crashed', ['White IC']);
  expect(planned(disarmed('Scarecrow'), null)).toEqual({ action: 'Reload Program', picks: { reload: 'White IC' } });
  expect(planned(disarmed('Scarecrow'), 'Door locks')?.action).toBe('Hack');
  expect(planned(disarmed('Thresher'), 'Door locks')?.action).toBe('Reload Program');
});

it('stops on a run to purge a Traceroute that it is likely to beat', () => {
  const traced = (rating: number) => research().set('Sam', 'stats.viruses', [{ name: 'Traceroute', rating }]);
  expect([3, 9].map((rating) => planned(traced(rating), 'Door locks')?.action)).toEqual(['Purge Virus', 'Hack']);
});

it('shifts the defending software, and the systems still to be beaten', () => {
  const table = research().act('Door locks', 'Change Owners', 'Sam').act('Sam', 'Log On', 'Door locks');
  const encounter = structuredClone(table.encounter);
  tactics.shiftRatings(encounter, -2);
  expect(encounter.icons[table.id('Thresher')]?.stats).toMatchObject({
    rating: 2,
    attacks: [{ rating: 2 }, { rating: 2 }],
  });
  const systems = ['Security cameras', 'Door locks', 'Street grid'];
  expect(systems.map((name) => encounter.nodes[table.id(name)]?.stats.rating)).toEqual([7, 8, 4]);
});

it('keeps sleepers and distant systems out of a fight, but not out of a run', () => {
  const table = research();
  const castFor = (goal: string | null) => tactics.cast?.(table.encounter, { ...DEFAULT_STYLE, goal });
  expect(castFor(null)).toEqual(['Sam', 'Scarecrow', 'Street grid'].map((name) => table.id(name)));
  expect(castFor(table.id('Door locks'))).toEqual(
    expect.arrayContaining([table.id('Okafor'), table.id('Lab network')]),
  );
});
