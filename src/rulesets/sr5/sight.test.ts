import { expect, it } from 'vitest';
import { HOST, Pagoda } from '../../testing/pagoda';

const spike = (table: Pagoda) => table.act('Echo', 'Data Spike', 'Archivist');

it('gives Echo’s Data Spike on Archivist 10 dice and limit 5, naming what is in the way', () => {
  const table = spike(new Pagoda());
  expect(table.terms).toEqual({
    Cybercombat: 5,
    Logic: 6,
    'Hot sim': 2,
    'Through Steam': -1,
    'Through Lacquer wall': -2,
  });
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([10, 5]);
});

it.each([
  [1, 10],
  [2, 10],
  [3, 13],
])('with %i marks gives %i dice', (marks, dice) => {
  expect(spike(new Pagoda().giveMarks('Echo', 'Archivist', marks)).figure('Dice')).toBe(dice);
});

it('lifts only the sculpting’s penalty at three marks', () => {
  const table = new Pagoda()
    .giveMarks('Echo', 'Archivist', 3)
    .set('Echo', 'stats.silent', true)
    .fill('Echo', 'stun', 3);
  expect(spike(table).figure('Dice')).toBe(13 - 2 - 1);
});

it('lets the GM strike out one of two elements of the same name', () => {
  const table = spike(new Pagoda().sculpt('Steam', 'name', 'Veil').sculpt('Lacquer wall', 'name', 'Veil'));
  table.send({
    type: 'override',
    key: table.prompt!.figures[0]!.key,
    override: { struck: ['Through Veil (2)'], total: null },
  });
  expect(table.figure('Dice')).toBe(12);
});

it('takes dice from spiders and IC too, and none from a defender', () => {
  const table = new Pagoda().act('Archivist', 'Data Spike', 'Echo');
  expect(table.figure('Dice')).toBe(4 + 5 - 3);
  expect(table.roll(1).figure('Dice')).toBe(5 + 3);
  expect(new Pagoda().act('Koi', 'Matrix Perception', 'Echo').figure('Dice')).toBe(10 - 1 - 1);
});

it('has no penalty and no plan on the board once sculpting is off', () => {
  const table = new Pagoda().set(HOST, 'stats.sculpting', false);
  expect(table.board.extra).toBeNull();
  expect(spike(table).figure('Dice')).toBe(13);
});

it('applies the owner’s conditions until they are lifted, sparing the host’s own if told to', () => {
  const gravity = { name: 'Heavy gravity', modifier: -2, scope: 'attack', sparesOwner: true };
  const table = new Pagoda().set(HOST, 'stats.conditions', [gravity]).nextTurn();
  expect(['attack', 'hacking'].map((key) => table.standing('Echo', key))).toEqual([11, 14]);
  expect(table.standing('Archivist', 'attack')).toBe(9);
  expect(table.plan.conditions).toEqual(['Heavy gravity']);
  expect(table.set(HOST, 'stats.conditions', []).standing('Echo', 'attack')).toBe(13);
});
