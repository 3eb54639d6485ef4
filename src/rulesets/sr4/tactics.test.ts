import { expect, it } from 'vitest';
import { DEFAULT_STYLE, type Style } from '../../engine/tactics';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Sr4 } from './stats';
import { tactics } from './tactics';

const clinic = () => new Table<Sr4>(ruleset, starterOf('sr4'));
const planOf = (table: Table<Sr4>, name: string, style: Partial<Style> = {}) =>
  tactics.plan(table.encounter, table.icon(name), { ...DEFAULT_STYLE, ...style });
const WARY = { retreat: 'when badly hurt' } as const;

it('attacks only what it has spotted, once in a phase', () => {
  const table = clinic().set('Night Surgeon', 'stats.rating', 1);
  expect(planOf(table, 'Wren')).toEqual({
    action: 'Attack',
    picks: { target: table.id('Orderly'), program: 'Attack' },
  });
  expect(planOf(table.act('Wren', 'Attack', 'Orderly').roll(0), 'Wren')).toBeNull();
});

it('picks the weakest or the strongest, and of equals the one that is hurt', () => {
  const table = clinic().set('Night Surgeon', 'visibility', 'seen').fill('Night Surgeon', 'matrix', 2);
  const targets = () =>
    (['weakest', 'strongest'] as const).map((each) => planOf(table, 'Wren', { targets: each })?.picks.target);
  expect(targets()).toEqual([table.id('Night Surgeon'), table.id('Night Surgeon')]);
  table.set('Night Surgeon', 'stats.rating', 5);
  expect(targets()).toEqual([table.id('Orderly'), table.id('Night Surgeon')]);
});

it('sweeps the node when only hidden IC is left', () => {
  expect(planOf(clinic().fill('Orderly', 'matrix', 10), 'Wren')?.action).toBe('Matrix Perception');
});

it('turns its focus to the node where the foes are', () => {
  const table = clinic();
  for (const name of ['Orderly', 'Night Surgeon'])
    table.send({ type: 'place', icon: table.id(name), node: table.id('Front desk'), how: 'move' });
  expect(planOf(table, 'Wren')).toEqual({ action: 'Focus', picks: { node: table.id('Front desk') } });
});

it('wastes no Black IC on a user in AR, nor on one who is out cold', () => {
  expect(planOf(clinic(), 'Night Surgeon')?.picks.program).toBe('Black Hammer');
  expect(planOf(clinic().set('Wren', 'stats.mode', 'ar'), 'Night Surgeon')).toBeNull();
  expect(planOf(clinic().fill('Wren', 'stun', 10), 'Night Surgeon')).toBeNull();
});

it('tracks with IC that has no weapon', () => {
  const table = clinic().act('Patient records', 'Launch IC', 'Bloodhound');
  expect(planOf(table, 'Bloodhound')).toEqual({ action: 'Track', picks: { target: table.id('Wren') } });
});

it('gets out by way of AR once a monitor is half full', () => {
  expect(planOf(clinic().fill('Wren', 'matrix', 5), 'Wren', WARY)?.action).toBe('Attack');
  const table = clinic().fill('Wren', 'matrix', 6);
  expect(planOf(table, 'Wren', WARY)).toEqual({ action: 'Switch Mode', picks: { mode: 'ar' } });
  expect(planOf(table.act('Wren', 'Switch Mode', 'AR'), 'Wren', WARY)?.action).toBe('Jack Out');
});

it('shifts IC and its programs within 1 to 12, and no persona', () => {
  const shifted = (shift: number, name: string) => {
    const table = clinic();
    const encounter = structuredClone(table.encounter);
    tactics.shiftRatings(encounter, shift);
    return encounter.icons[table.id(name)].stats;
  };
  expect(shifted(20, 'Orderly')).toMatchObject({ rating: 12, programs: [{ rating: 12 }, { rating: 10 }] });
  expect(shifted(-20, 'Orderly')).toMatchObject({ rating: 1, programs: [{ rating: 1 }, { rating: 1 }] });
  expect(shifted(2, 'Dr. Vance')).toEqual(clinic().icon('Dr. Vance').stats);
});
