import { describe, expect, it } from 'vitest';
import type { Visibility } from '../engine/encounter';
import { clinic } from '../testing/clinic';
import { Lookalikes } from './lookalikes';
import { playersView } from './players-view';

/** Three hidden guards that look alike, made in the order Ash, Birch, Cedar, and acting in the reverse. */
function threeAlike(): {
  table: ReturnType<typeof clinic>;
  show(visibility: Visibility, ...names: string[]): void;
  called(id?: string): string[];
} {
  const table = clinic();
  const { ruleset } = table;
  const names = ['Ash', 'Birch', 'Cedar'];
  names.forEach((name, place) => table.addIcon({ name, looks: 'Suit', stats: ruleset.meat.make(1 + 10 * place, 1) }));
  const lookalikes = new Lookalikes();
  const called = (id = 'tonight'): string[] => {
    const encounter = lookalikes.numbered({ id, ruleset, history: table.history });
    const onBoard = playersView(ruleset, encounter).rows.map(({ name }) => name);
    return names
      .map((name) => encounter.icons[table.id(name)])
      .map((icon) => (icon?.visibility === 'seen' && onBoard.includes(icon.looks) ? icon.looks : ''));
  };
  return { table, called, show: (how, ...some) => some.forEach((name) => table.set(name, 'visibility', how)) };
}

describe('icons that look alike', () => {
  it('have no number while one is alone in sight, however many are hidden', () => {
    const { show, called } = threeAlike();
    show('seen', 'Cedar');
    expect(called()).toEqual(['', '', 'Suit']);
  });

  it('are numbered as they come into sight, and not by age', () => {
    const { show, called } = threeAlike();
    show('seen', 'Birch');
    called();
    show('seen', 'Cedar');
    expect(called()).toEqual(['', 'Suit 1', 'Suit 2']);
    show('seen', 'Ash');
    expect(called()).toEqual(['Suit 3', 'Suit 1', 'Suit 2']);
  });

  it('are counted down the order when they show together', () => {
    const { show, called } = threeAlike();
    show('seen', 'Ash', 'Birch', 'Cedar');
    expect(called()).toEqual(['Suit 3', 'Suit 2', 'Suit 1']);
  });

  it('keep their numbers when another is identified or lost, whose number is then free', () => {
    const { show, called } = threeAlike();
    show('seen', 'Birch', 'Cedar');
    called();
    show('known', 'Cedar');
    expect(called()).toEqual(['', 'Suit 2', '']);
    show('seen', 'Ash');
    expect(called()).toEqual(['Suit 1', 'Suit 2', '']);
  });

  it('get their numbers back by Undo', () => {
    const { table, show, called } = threeAlike();
    for (const name of ['Ash', 'Birch']) {
      show('seen', name);
      called();
    }
    show('hidden', 'Ash', 'Birch');
    called();
    table.undo().undo();
    expect(called()).toEqual(['Suit 1', 'Suit 2', '']);
  });

  it('do not hand a number straight on to a newcomer', () => {
    const { show, called } = threeAlike();
    show('seen', 'Birch', 'Cedar');
    called();
    show('hidden', 'Birch');
    show('seen', 'Ash');
    expect(called()).toEqual(['Suit 3', '', 'Suit 1']);
  });

  it('have their numbers in the news, which holds no ids', () => {
    const table = clinic();
    const lookalikes = new Lookalikes();
    const news = () =>
      playersView(table.ruleset, lookalikes.numbered({ id: '', ruleset: table.ruleset, history: table.history })).news;
    for (const name of ['Night Surgeon', 'Orderly']) {
      table.set(name, 'looks', 'A nurse').set(name, 'visibility', 'seen');
      news();
    }
    table.act('Wren', 'Attack', 'Orderly').roll(5, 2, 2);
    expect(news()).toContainEqual({ turn: 1, text: 'Wren hits a nurse 2.' });
    table.set('Orderly', 'looks', 'A hat').set('Night Surgeon', 'looks', 'A hat');
    expect(news()).toContainEqual({ turn: 1, text: 'Wren hits a nurse.' });
  });

  it('lose the number with the looks, and carry none into another encounter', () => {
    const { table, show, called } = threeAlike();
    show('seen', 'Ash', 'Birch', 'Cedar');
    called();
    table.set('Birch', 'looks', 'Hat');
    expect(called()).toEqual(['Suit 3', 'Hat', 'Suit 1']);
    expect(called('next week')).toEqual(['Suit 2', 'Hat', 'Suit 1']);
    expect(table.icon('Ash').looks).toBe('Suit');
  });
});

it('numbers the look-alikes in the public log as the board does', () => {
  const table = clinic().set('Night Surgeon', 'visibility', 'seen');
  for (const name of ['Orderly', 'Night Surgeon']) table.set(name, 'looks', 'Suit');
  table.act('Wren', 'Attack', 'Night Surgeon').roll(1, 5);
  const [open, lookalikes] = [{ id: 'tonight', ruleset: table.ruleset, history: table.history }, new Lookalikes()];
  // Orderly stands first in the order.
  expect(lookalikes.numberedLog(open, table.log).at(-1)!.publicText).toContain('Suit 2');
});
