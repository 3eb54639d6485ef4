import { expect, it } from 'vitest';
import { FLOOR, Warehouse } from '../../testing/warehouse';
import { iconPresets, oneLineMeat } from './presets';

function added(preset: string, rating: number) {
  return new Warehouse().addIcon(iconPresets.find(({ name }) => name === preset)!.make(rating), FLOOR);
}

it.each([
  ['Patrol IC', 1, 4, 4, 0],
  ['Barrier IC', 5, 7, 9, 0],
  ['Killer IC', 3, 6, 5, 0],
  ['Gray IC', 4, 7, 7, 0],
  ['Rival decker', 3, 6, 6, -2],
  ['Security decker', 2, 5, 5, 0],
  ['Wageslave', 1, 4, 4, 0],
])('%s at %i has Parry %i and Toughness %i, and attacks at %i in the host', (name, rating, ...numbers) => {
  const table = added(name, rating);
  expect(['parry', 'toughness', 'attack'].map((key) => table.standing(name, key))).toEqual(numbers);
});

it('makes a one-line runner a Wild Card, and a one-line guard an Extra', () => {
  const table = new Warehouse()
    .addIcon({ name: 'Brick', side: 'player', stats: oneLineMeat.make(6, 9) })
    .addIcon({ name: 'Thug', stats: oneLineMeat.make(6, 9) });
  expect([table.bennies('Brick'), table.bennies('Thug')]).toEqual([3, 0]);
  expect(table.act('Thug', 'Take Damage', '13').states('Thug')).toEqual(['Incapacitated']);
});
