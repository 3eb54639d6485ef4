import { expect, it } from 'vitest';
import { FLOOR, Warehouse } from '../../testing/warehouse';

it('takes 2 from every action for each one past the first, but not from damage', () => {
  const table = new Warehouse().act('Dex', 'Attack', 'Watchdog').option('Actions', 3);
  expect(table.figure('Modifier')).toBe(-6);
  expect(table.roll(11).figure('Damage bonus')).toBe(0);
  expect(table.roll(2).act('Dex', 'Spoof', FLOOR).figure('Modifier')).toBe(-6);
  expect(table.roll(2).offer('Dex', 'Attack')?.hindrance).toBeNull();
  expect(table.act('Dex', 'Other Action').offer('Dex', 'Attack')?.hindrance).toBe('Only 3 actions declared.');
});

it('lets the GM allow an action that was not declared, at the penalty for two', () => {
  const table = new Warehouse().act('Dex', 'Attack', 'Watchdog').roll(2);
  expect(table.act('Dex', 'Attack', 'Allow it anyway', 'Watchdog').figure('Modifier')).toBe(-4);
});

it('spares the IC of a Red host', () => {
  const table = new Warehouse().set(FLOOR, 'stats.red', true).next();
  expect(table.act('Watchdog', 'Attack', 'Dex').option('Actions', 3).figure('Modifier')).toBe(0);
});

it('makes a decker in AR Distracted for a turn in both worlds', () => {
  const table = new Warehouse().set('Dex', 'stats.mode', 'ar').act('Dex', 'Attack', 'Watchdog');
  expect(table.option('In both worlds', true).figure('Modifier')).toBe(-4);
  expect(table.roll(2).next().states('Dex')).not.toContain('Distracted');
});
