import { expect, it } from 'vitest';
import { ruleset as savage } from '../../rulesets/savage/ruleset';
import { ruleset as sr4 } from '../../rulesets/sr4/ruleset';
import { readQuickLine as read } from './quick-line';

const readQuickLine = (line: string) => read(line, sr4.meat);

it.each([
  'Guard 8/1 x4',
  ' Guard  8 / 1 X 4 ',
  'Guard 8/1×4',
  'Guard x4 8/1',
  'Guard\u00a08/1 *4',
  'Guard 8+1D6 x4',
  'Guard 8 + d6 x4',
  'Guard, 8/1, x4',
  'Guard: 8/1 (x4)',
  '4x Guard 8/1',
  '4 × Guard 8/1',
  'Guard 8/1 4x',
  'Guard x4 8/1 NPC',
  'Guard x4 8/1.',
])('reads %j', (line) => {
  expect(readQuickLine(line)).toEqual({ name: 'Guard', initiative: 8, passes: 1, copies: 4, player: false });
});

it.each(['4 Guards 8/1', 'Guards (4) 8/1', 'Guards 1-4 8/1'])('counts the opposition in %j', (line) => {
  expect(readQuickLine(line)).toMatchObject({ name: 'Guards', initiative: 8, passes: 1, copies: 4 });
});

it('does not take the size of a group for its initiative', () => {
  expect(readQuickLine('Guards (4)')).toEqual({ name: 'Guards', copies: 4, player: false });
});

it('reads a Toughness with its armor', () => {
  expect(read('Sniper 5/9(4) x2', savage.meat)).toMatchObject({ name: 'Sniper', initiative: 5, passes: 9, copies: 2 });
});

it('keeps a number in a name, and marks a player', () => {
  expect(readQuickLine('Unit 7 9/2 PC')).toEqual({ name: 'Unit 7', initiative: 9, passes: 2, copies: 1, player: true });
  expect(readQuickLine('Rex 9+3d6')).toMatchObject({ name: 'Rex', initiative: 9, passes: 3 });
  expect(readQuickLine('4 Xolos (red) 9')).toMatchObject({ name: '4 Xolos (red)', initiative: 9, copies: 1 });
  expect(readQuickLine('Drone 2E4 9')).toMatchObject({ name: 'Drone 2E4', initiative: 9 });
  expect(readQuickLine('Unit 7-3')).toMatchObject({ name: 'Unit 7-3' });
  expect(readQuickLine('Agent X 9+2d6')).toMatchObject({ name: 'Agent X', initiative: 9, passes: 2, copies: 1 });
  expect(readQuickLine('9 Lives 8/1')).toMatchObject({ name: '9 Lives', copies: 1 });
  expect(readQuickLine('24/7 Clerk 5/1')).toMatchObject({ name: '24/7 Clerk' });
  expect(readQuickLine('Dr. Parry 5/7')).toMatchObject({ name: 'Dr. Parry' });
  expect(readQuickLine('Guard (armor 8/6) 8/1')).toMatchObject({ name: 'Guard (armor 8/6)', initiative: 8 });
  expect(readQuickLine('HK-47')).toMatchObject({ name: 'HK-47' });
  expect(readQuickLine('Rex 9')).toMatchObject({ name: 'Rex', initiative: 9, copies: 1 });
});

it.each([
  ['8/1', /name/],
  ['Guard x9999', /500/],
  ['Guard 1e1', /^1e1 is no initiative/],
  ['Guard 1.2E+01/2 x4', /^1.2E\+01\/2 is no initiative/],
  ['Guard 8.5 pc', /^8.5 is no initiative/],
  ['Guard 8+2', /^8\+2 is no initiative/],
  ['Guard 8,1', /^8,1 is no initiative/],
  ['Guard 8/1 4', /^8\/1 was not understood/],
  ['Guard 2d6+8', /^2d6\+8 was not understood/],
  ['Guard Init 8 IP 2', /^Init 8 was not understood/],
  ['Sam 9 2', /^9 may be part of the name/],
  ['Sam, 9, 2', /^9 may be part of the name/],
  ['Sam 9 2ip', /^2ip was not understood/],
  ['Sam 9/1(3)', /^9\/1 was not understood/],
  ['Guard8/1', /^8\/1 was not understood/],
  ['Sam 9/2 pc, Kat 8/1 pc', /^9\/2 was not understood/],
  ['Mage parry 5 toughness 7', /^parry 5 was not understood/],
  ['Mage toughness 7', /^toughness was not understood/],
  ['Guard -3', /^-3 is no initiative/],
])('says what is wrong with %j', (line, cause) => expect(readQuickLine(line)).toMatch(cause));
