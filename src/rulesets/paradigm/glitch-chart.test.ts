import { expect, it } from 'vitest';
import { starterOf } from '../../testing/starter';
import { Table } from '../../testing/table';
import { ruleset } from './ruleset';
import type { Paradigm } from './stats';

const GLITCH = { value: 1, flag: 'Glitch' };
const CRITICAL = { value: 0, flag: 'Glitch' };

/** Sam has hacked cameras of this rating, and is about to resist Detection. */
function hacked(rating: number, prepare: (table: Table<Paradigm>) => unknown = () => {}) {
  const table = new Table(ruleset, starterOf<Paradigm>('paradigm'));
  prepare(table.set('Security cameras', 'stats.rating', rating).set('Sam', 'stats.programs.sleaze', 20));
  return table.act('Sam', 'Hack', 'Security cameras').roll(15);
}

it.each([
  [3, 1],
  [6, 1],
  [9, 4],
])('answers a glitch at rating %i with Traceroute %i', (rating, adjusted) => {
  const table = hacked(rating).roll(GLITCH);
  expect(table.icon('Sam').stats).toMatchObject({ viruses: [{ name: 'Traceroute', rating: adjusted }] });
  expect(table.prompt).toBeNull();
});

it.each([
  [10, 5],
  [12, 7],
  [17, 12],
])('answers a glitch at rating %i with White IC %i', (rating, adjusted) => {
  const table = hacked(rating).roll(GLITCH);
  expect([table.figure('Matrix damage'), table.figure('Dice')]).toEqual([adjusted, 10]);
  expect(table.roll(2).boxes('Sam', 'deck')).toBe(adjusted - 2);
});

it.each([3, 6, 9])(
  'answers a critical glitch at rating %i with ejection and dumpshock, and no Traceroute',
  (rating) => {
    const table = hacked(rating).roll(CRITICAL);
    expect([table.figure('Physical damage'), table.figure('Dice')]).toEqual([5, 4 + 5]);
    expect(table.roll(2).boxes('Sam', 'physical')).toBe(3);
    expect(table.icon('Sam').stats).toMatchObject({ mode: 'offline', viruses: [] });
    expect(table.states('Security cameras')).toEqual([]);
  },
);

it('ejects a user in AR without dumpshock', () => {
  const table = hacked(9, (each) => each.set('Sam', 'stats.mode', 'ar')).roll(CRITICAL);
  expect(table.prompt).toBeNull();
  expect(table.icon('Sam').stats).toMatchObject({ mode: 'offline' });
});

it.each([
  [10, 'hot', 'physical', 5],
  [12, 'cold', 'stun', 7],
  [13, 'hot', 'physical', 8],
])('answers a critical glitch at rating %i with Black IC, in %s sim', (rating, mode, track, adjusted) => {
  const table = hacked(rating, (each) => each.set('Sam', 'stats.mode', mode)).roll(CRITICAL, 1);
  expect([table.boxes('Sam', track), table.boxes('Sam', 'deck')]).toEqual([adjusted - 1, 0]);
});

it('leaves a glitch on the Hacking Test to the GM, and one that Edge negates unanswered', () => {
  const table = new Table(ruleset, starterOf<Paradigm>('paradigm')).act('Sam', 'Hack', 'Security cameras');
  expect(table.roll(GLITCH).option('Edge', 'negate').roll(GLITCH).states('Sam')).toEqual([]);
});

it('takes a system’s own chart in place of the standard one', () => {
  const own =
    (which: string, response: string, rating = 0) =>
    (table: Table<Paradigm>) =>
      table.set('Security cameras', `stats.${which}`, { response, rating, note: 'The sprinklers start.' });
  expect(
    hacked(9, own('glitch', 'Black IC', 8))
      .roll(GLITCH)
      .figure('Physical damage'),
  ).toBe(8);
  expect(hacked(9, own('glitch', 'Tar Baby')).roll(GLITCH).states('Sam')).toEqual(['White IC crashed']);
  expect(hacked(9, own('critical', 'Alarm')).roll(CRITICAL).board.alert.label).toBe('Alarm');
  const noted = hacked(9, own('glitch', 'Note only')).roll(GLITCH);
  expect(noted.states('Sam')).toEqual([]);
  expect(noted.story).toContain('The sprinklers start.');
  expect(JSON.stringify(noted.board)).not.toContain('sprinklers');
});
