import { expect, it } from 'vitest';
import { Pagoda } from '../../testing/pagoda';

const technomancer = () =>
  new Pagoda().set('Echo', 'stats.technomancer', true).set('Echo', 'stats.attributes.resonance', 4);

it('does Attack + net hits + 2 a mark, against Device Rating + Firewall, and alerts the host', () => {
  const table = new Pagoda().giveMarks('Echo', 'Archivist', 2).act('Echo', 'Data Spike', 'Archivist').roll(7);
  expect(table.figure('Dice')).toBe(4 + 5);
  // Seven hits count as five.
  expect([table.roll(3).figure('Matrix damage'), table.figure('Dice')]).toEqual([5 + 2 + 4, 3 + 5]);
  expect(table.roll(4).boxes('Archivist', 'matrix')).toBe(7);
  expect([table.host.stats.alarm, table.echo.overwatch]).toEqual([true, 3]);
  expect(table.standing('Archivist', 'attack')).toBe(9);
});

it('costs a box for each net hit of the defender, unresisted and unnoticed; a tie costs nothing', () => {
  const table = new Pagoda().act('Echo', 'Data Spike', 'Archivist').roll(1, 4);
  expect([table.boxes('Echo', 'matrix'), table.host.stats.alarm, table.echo.overwatch]).toEqual([3, false, 4]);
  table.again('Echo', 'Data Spike', 'Archivist').roll(2, 2);
  expect([table.boxes('Echo', 'matrix'), table.boxes('Archivist', 'matrix')]).toEqual([3, 0]);
});

it('bricks a full deck, with dumpshock against Willpower alone, and one undo takes it all back', () => {
  const table = new Pagoda().fill('Archivist', 'matrix', 9);
  const before = table.encounter;
  table.act('Echo', 'Data Spike', 'Archivist').roll(3, 0, 0);
  expect([table.figure('Stun damage'), table.figure('Dice')]).toEqual([6, 4]);
  expect(table.roll(2).boxes('Archivist', 'stun')).toBe(4);
  expect(table.states('Archivist')).toContain('Bricked');
  expect(table.undo().encounter).toEqual(before);
});

it('gives a living persona its mental attributes, and its Matrix damage as Stun', () => {
  const table = technomancer();
  expect(table.ruleset.summary(table.encounter, table.icon('Echo')).caption).toBe('Hot sim · A3 S5 D6 F4');
  expect(table.act('Echo', 'Data Spike', 'Archivist').roll(0, 2).boxes('Echo', 'stun')).toBe(2);
});

it('tells the board the same of a hit on an enemy, with a deck or without', () => {
  const [decker, living] = [false, true].map((technomancer) => {
    const table = new Pagoda()
      .set('Archivist', 'stats.technomancer', technomancer)
      .set('Archivist', 'visibility', 'known');
    return table.drag('Archivist', 4, 3).act('Echo', 'Data Spike', 'Archivist').roll(4, 0, 0).board.news;
  });
  expect(decker!.map(({ text }) => text)).toContain('Archivist takes damage.');
  expect(living).toEqual(decker);
});

it('shows a living persona’s Stun to Matrix Perception as its Matrix damage', () => {
  const table = new Pagoda().set('Archivist', 'stats.technomancer', true).fill('Archivist', 'stun', 2);
  table.drag('Archivist', 4, 3).set('Echo', 'stats.deck.dataProcessing', 9);
  expect(table.act('Echo', 'Matrix Perception', 'Archivist').roll(8).story).toContain('2 boxes of Matrix damage');
});

it('adds a living persona’s bonuses to its attributes and limits', () => {
  const table = technomancer().set('Echo', 'stats.bonuses.attack', 1).set('Echo', 'stats.bonuses.firewall', 2);
  expect(table.ruleset.summary(table.encounter, table.icon('Echo')).caption).toBe('Hot sim · A4 S5 D6 F6');
  expect(table.act('Echo', 'Data Spike', 'Archivist').figure('Limit')).toBe(3 + 1);
});

it('does a box a net hit by Resonance Spike, unresisted and without Overwatch, then fades', () => {
  const table = technomancer().act('Echo', 'Resonance Spike', 'Archivist');
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([3 + 4 + 2 - 3, 4]);
  table.roll(4, 1);
  expect([table.boxes('Archivist', 'matrix'), table.echo.overwatch]).toEqual([3, 0]);
  expect([table.figure('Stun damage'), table.figure('Dice')]).toEqual([4, 4 + 4]);
  expect(table.roll(1).boxes('Echo', 'stun')).toBe(3);
});

it('fades as Physical when the hits exceed Resonance, and breaks a wall unresisted', () => {
  const table = technomancer().act('Echo', 'Resonance Spike', 'Lacquer wall').option('Level', 6).roll(5, 0);
  expect([table.gap('Lacquer wall'), table.figure('Physical damage')]).toEqual(['passage', 6]);
});

it.each([
  [false, 1, 2],
  [true, 6, 3],
  [true, 4, 2],
])('with the gentler Fading %s, Level %i fades for %i', (gentle, level, fades) => {
  const table = technomancer().set(null, 'settings.gentleFading', gentle).act('Echo', 'Resonance Spike', 'Archivist');
  expect(table.option('Level', level).roll(1, 1).figure('Stun damage')).toBe(fades);
  expect(table.roll(0).offer('Echo', 'Hit the Scenery')).toBeDefined();
});

it('names the Fading to the players, unless it would give an enemy technomancer away', () => {
  const news = (table: Pagoda) => table.board.news.map(({ text }) => text);
  const ours = technomancer().act('Echo', 'Resonance Spike', 'Archivist').roll(1, 1, 0);
  expect(news(ours)).toContain('Echo suffers the Fading.');
  for (const hits of [0, 4]) {
    const theirs = new Pagoda()
      .set('Archivist', 'stats.technomancer', true)
      .set('Archivist', 'stats.attributes.resonance', 4)
      .drag('Archivist', 4, 3);
    theirs.act('Archivist', 'Resonance Spike', 'Echo').roll(1, 1, hits);
    expect([theirs.story.includes('the Fading'), news(theirs).join().includes('Fading')]).toEqual([true, false]);
  }
});
