import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

/** Sam and Okafor in one node, out of initiative unless a test says otherwise. */
function duel(inCombat = false) {
  const table = new Table(ruleset, starterOf<Paradigm>('paradigm'));
  if (!inCombat) table.send({ type: 'end-combat' });
  table.set('Okafor', 'dormant', false).set('Okafor', 'visibility', 'seen');
  return table.send({ type: 'place', icon: table.id('Okafor'), node: table.id('Street grid'), how: 'move' });
}
const arm = (table: Table<Paradigm>, effect: string, penetration = 0) =>
  table.set('Okafor', 'stats.attacks', [{ name: effect, rating: 4, effect, penetration }]);

it('rolls Logic + Cybercombat + deck against twice the deck, then Logic + Armor against program + net hits', () => {
  const table = duel().act('Sam', 'Attack', 'Okafor');
  expect(table.figure('Dice')).toBe(14);
  expect(table.roll(5).figure('Dice')).toBe(8);
  expect([table.roll(2).figure('Matrix damage'), table.figure('Dice')]).toEqual([8, 8]);
  expect(table.roll(3).boxes('Okafor', 'deck')).toBe(5);
  expect(table.board.news.map(({ text }) => text).join(' ')).not.toMatch(/\d|Okafor/);
});

it('misses on a tie', () => {
  expect(duel().act('Sam', 'Attack', 'Okafor').roll(3, 3).prompt).toBeNull();
});

it('adds a die for each aim, up to half the skill, for one attack on that target', () => {
  const table = duel();
  for (let aims = 0; aims < 3; aims++) table.act('Sam', 'Take Aim', 'Okafor');
  expect(table.act('Sam', 'Attack', 'Door locks').figure('Dice')).toBe(14);
  expect(table.cancel().act('Sam', 'Attack', 'Okafor').figure('Dice')).toBe(16);
  expect(table.roll(0).act('Sam', 'Attack', 'Okafor').figure('Dice')).toBe(14);
});

it('loses the aim to another action', () => {
  const table = duel().act('Sam', 'Take Aim', 'Okafor');
  expect(table.states('Sam')).toEqual(['Aim +1']);
  expect(table.act('Sam', 'Analyze', 'Okafor').roll(1).states('Sam')).toEqual([]);
});

it('loses the aim to full defense, as an action or as an interrupt', () => {
  const aiming = (): Table<Paradigm> => duel(true).act('Sam', 'Take Aim', 'Okafor');
  expect(aiming().act('Sam', 'Full Defense').states('Sam')).not.toContain('Aim +1');
  const attacked = (): Table<Paradigm> => aiming().act('Okafor', 'Attack', 'Sam').roll(1);
  expect(attacked().option('Full defense', true).roll(1).states('Sam')).not.toContain('Aim +1');
  expect(attacked().roll(1).states('Sam')).toContain('Aim +1');
});

it('trades dice for damage on a called shot', () => {
  const table = duel().act('Sam', 'Attack', 'Okafor').option('Called shot', 4);
  expect(table.figure('Dice')).toBe(10);
  expect(table.roll(2, 1).figure('Matrix damage')).toBe(5 + 4 + 1);
});

it('pays once for full defense, however often it is used', () => {
  const table = duel(true).act('Sam', 'Full Defense');
  for (let attacks = 0; attacks < 3; attacks++) {
    expect(table.act('Okafor', 'Attack', 'Sam').roll(1).figure('Dice')).toBe(10 + 5);
    table.roll(1);
  }
  expect(table.states('Sam')).toEqual(['Full defense']);
});

it.each([
  ['no armor program', [], 2, 5 + 3],
  ['penetration beyond the armor', [], 9, 5],
  ['armor that ignores penetration', [{ rating: 3, against: 'Everything', hardened: true }], 4, 5 + 3],
  ['armor for this program', [{ rating: 7, against: 'White IC', hardened: false }], 1, 5 + 6],
  ['armor for another', [{ rating: 7, against: 'Black IC', hardened: false }], 0, 5 + 5],
])('resists with the best armor after penetration: %s', (_case, armors, penetration, dice) => {
  const table = arm(duel(), 'White IC', penetration).set(
    'Sam',
    'stats.armors',
    armors.map((each) => ({ name: 'Extra', ...each })),
  );
  expect(table.act('Okafor', 'Attack', 'Sam').roll(2, 1).figure('Dice')).toBe(dice);
});

it.each([
  ['hot', [3, 0]],
  ['cold', [0, 3]],
])('sends Black IC to the body in %s sim', (mode, harm) => {
  const table = arm(duel(), 'Black IC').set('Sam', 'stats.mode', mode).act('Okafor', 'Attack', 'Sam').roll(2, 1, 2);
  expect(['physical', 'stun', 'deck'].map((track) => table.boxes('Sam', track))).toEqual([...harm, 0]);
});

it('gives Black IC no hold on a user in AR', () => {
  const table = arm(duel(), 'Black IC').set('Sam', 'stats.mode', 'ar').act('Okafor', 'Attack', 'Sam').roll(5, 0);
  expect(table.prompt).toBeNull();
  expect(table.story).toContain('no effect');
});

it('asks no roll against Black IC of a user who is dead', () => {
  const table = arm(duel(), 'Black IC').fill('Sam', 'physical', 99).act('Okafor', 'Attack', 'Sam').roll(5);
  expect([table.prompt, table.states('Sam')]).toEqual([null, expect.arrayContaining(['Dead'])]);
});

it('crashes a program with Tar Baby until it is reloaded', () => {
  const table = arm(duel(), 'Tar Baby').act('Okafor', 'Attack', 'Sam').roll(2);
  table.option('Tar Baby crashes', 'Exploit').roll(1);
  expect(table.act('Sam', 'Hack', 'Security cameras').figure('Threshold')).toBe(9);
  table.cancel().act('Sam', 'Reload Program', 'Exploit');
  expect(table.act('Sam', 'Hack', 'Security cameras').figure('Threshold')).toBe(4);
});

it('plants a Traceroute that outlasts jacking out, until Logic + Software + Purge reaches its rating', () => {
  const table = arm(duel(), 'Traceroute').act('Okafor', 'Attack', 'Sam').roll(5, 1);
  table.act('Sam', 'Jack Out').act('Sam', 'Purge Virus');
  expect([table.figure('Threshold'), table.figure('Dice')]).toEqual([4, 5 + 4 + 5]);
  expect(table.roll(3).states('Sam')).toEqual(['Traceroute']);
  expect(table.act('Sam', 'Purge Virus').roll(4).states('Sam')).toEqual([]);
});

it('shows a hidden attacker by its looks', () => {
  const table = duel().set('Okafor', 'visibility', 'hidden').act('Okafor', 'Attack', 'Sam').roll(0);
  expect(table.board.news.at(-1)?.text).toBe('A gardener with long shears misses Sam.');
});

it('undoes a deck-destroying hit whole', () => {
  const table = duel(true).fill('Sam', 'deck', 10);
  const before = table.encounter;
  expect(table.act('Okafor', 'Attack', 'Sam').roll(3, 0, 0, 0).states('Sam')).toContain('Deck destroyed');
  expect(table.undo().encounter).toEqual(before);
});

it('tells the players of their attack on a hidden icon, and nothing of the target or the outcome', () => {
  const boards = [[0], [2, 2], [5, 0, 4]].map(
    (rolls) =>
      duel()
        .set('Okafor', 'visibility', 'hidden')
        .act('Sam', 'Attack', 'Okafor')
        .roll(...rolls).board,
  );
  expect(boards[0]?.news.at(-1)?.text).toBe('Sam attacks.');
  for (const board of boards) expect(board).toEqual(boards[0]);
});

it('loses the aim when the fight ends or the target crashes', () => {
  const aiming = (target: string) => duel(true).act('Sam', 'Take Aim', target);
  expect(aiming('Okafor').states('Sam')).toEqual(['Aim +1']);
  expect(aiming('Okafor').send({ type: 'end-combat' }).states('Sam')).toEqual([]);
  expect(aiming('Scarecrow').fill('Scarecrow', 'matrix', 10).states('Sam')).toEqual([]);
  expect(aiming('Door locks').fill('Door locks', 'system', 8).states('Sam')).toEqual([]);
});

it('takes a technomancer offline whom a lowered Willpower knocks out', () => {
  const table = duel().set('Sam', 'stats.technomancer', true).set('Sam', 'stats.attributes.willpower', 4);
  table.fill('Sam', 'stun', 9).set('Sam', 'stats.attributes.willpower', 2);
  expect(table.icon('Sam').stats).toMatchObject({ mode: 'offline' });
});

it('hits nothing when the target has jacked out before the defense roll', () => {
  const table = duel().act('Sam', 'Attack', 'Okafor').roll(5).set('Okafor', 'stats.mode', 'offline');
  expect([table.prompt, table.log.at(-1)?.text]).toEqual([null, 'Okafor is no longer there to be hit.']);
});
