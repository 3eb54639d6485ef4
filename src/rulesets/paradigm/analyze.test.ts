import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const inTheLab = () => {
  const table = new Table(ruleset, starterOf<Paradigm>('paradigm'));
  return table.send({ type: 'place', icon: table.id('Sam'), node: table.id('Lab network'), how: 'move' });
};

it('rolls Logic + Hacking + Analyze for a fact a hit, told to the GM alone', () => {
  const table = inTheLab().set('Sam', 'stats.programs.analyze', 2).act('Sam', 'Analyze', 'Scarecrow');
  expect(table.figure('Dice')).toBe(12);
  expect(table.roll(2).story).toContain('2 facts, such as: it is Scarecrow (Agent); Rating 3.');
  expect(table.board.news.map(({ text }) => text)).toEqual(['Sam analyzes Scarecrow.']);
});

it('reads a system’s rating', () => {
  expect(inTheLab().act('Sam', 'Analyze', 'Growth records').roll(1).story).toContain('system rating 11.');
});

it.each([
  [2, 'hidden'],
  [3, 'seen'],
])('spots a hidden icon with hits up to its rating: %i', (hits, visibility) => {
  expect(inTheLab().act('Sam', 'Analyze', 'Look around').roll(hits).icon('Scarecrow').visibility).toBe(visibility);
});

it('reads a technomancer’s damage from the Stun monitor', () => {
  const table = inTheLab().set('Sam', 'stats.technomancer', true).fill('Sam', 'stun', 4);
  table.set('Scarecrow', 'dormant', false).set('Scarecrow', 'stats.rating', 6).set(null, 'world.attacks', []);
  expect(table.act('Scarecrow', 'Analyze', 'Sam').roll(7).story).toContain('; 4 boxes of damage.');
});
