import { describe, expect, it } from 'vitest';
import { clinic } from '../../testing/clinic';

const crashed = (mode: string) =>
  clinic().set('Wren', 'stats.mode', mode).fill('Wren', 'matrix', 10).act('Orderly', 'Attack', 'Wren').roll(2, 0, 0);

describe('a crash', () => {
  it('takes IC out of the fight', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5, 0, 0);
    expect(table.states('Orderly')).toContain('Crashed');
    expect(table.next(3).actor).toBe('Night Surgeon');
  });

  it.each([
    ['hot', 'physical'],
    ['cold', 'stun'],
  ])('in %s sim dumps the user with 5 %s, resisted with Willpower and the filter', (mode, track) => {
    const table = crashed(mode);
    expect(table.prompt?.title).toBe('Wren: resist dumpshock with 8 dice');
    expect(table.roll(2).boxes('Wren', track)).toBe(3);
    expect(table.icon('Wren').stats).toMatchObject({ mode: 'offline' });
  });

  it('in AR only disconnects', () => {
    const table = crashed('ar');
    expect([table.prompt, table.encounter.modifiers]).toEqual([null, {}]);
    expect(table.icon('Wren').stats).toMatchObject({ mode: 'offline' });
  });

  it('disorients for (10 − Willpower) minutes, even with all the damage resisted', () => {
    const table = crashed('hot').roll(5);
    const pool = () => table.act('Wren', 'Roll Dice', '6').figure('Dice');
    expect(pool()).toBe(4);
    table.send({ type: 'pass-time', turns: 6 * 20 - 1 });
    expect(pool()).toBe(4);
    table.send({ type: 'pass-time', turns: 1 });
    expect(pool()).toBe(6);
  });

  it('follows from the GM filling the last box', () => {
    expect(clinic().fill('Wren', 'matrix', 11).prompt?.title).toMatch(/dumpshock/);
  });

  it('does not follow from a System typed too low, which leaves one box and says so', () => {
    // System 5 has 8 + 3 boxes, and System 1 has 8 + 1.
    const table = clinic().fill('Wren', 'matrix', 10).set('Wren', 'stats.commlink.system', 1);
    expect(table.log.at(-1)).toMatchObject({ text: 'Wren Matrix: 8 of 9, was 10 of 11.', publicText: null });
    expect(table.set('Wren', 'stats.commlink.system', 5).icon('Wren').stats).toMatchObject({ mode: 'hot' });
    expect(table.states('Wren')).not.toContain('Crashed');
  });

  it('is not undone by a higher rating, but by clearing a box', () => {
    // Rating 4 has 8 + 2 boxes, and rating 8 has 8 + 4.
    const table = clinic().fill('Orderly', 'matrix', 10).set('Orderly', 'stats.rating', 8);
    expect([table.boxes('Orderly', 'matrix'), table.states('Orderly')]).toEqual([12, ['Crashed']]);
    expect(table.fill('Orderly', 'matrix', 11).states('Orderly')).toEqual([]);
  });

  it('leaves a fresh persona though its System has been raised since', () => {
    const table = clinic().set('Wren', 'stats.commlink.system', 4).fill('Wren', 'matrix', 10).roll(5);
    table.set('Wren', 'stats.commlink.system', 5);
    expect(table.act('Wren', 'Switch Mode', 'Hot sim').boxes('Wren', 'matrix')).toBe(0);
  });

  it('leaves a fresh persona on reconnecting', () => {
    expect(crashed('hot').roll(5).act('Wren', 'Switch Mode', 'Cold sim').boxes('Wren', 'matrix')).toBe(0);
  });

  it('cannot be mended by a user who is out cold', () => {
    expect(crashed('hot').roll(5).fill('Wren', 'stun', 10).offer('Wren', 'Switch Mode')?.hindrance).toMatch(
      /unconscious/,
    );
  });

  it('is undone whole, jam and order included, and nothing earlier', () => {
    const table = clinic().act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 8).fill('Wren', 'matrix', 10);
    const before = table.encounter;
    table.act('Orderly', 'Attack', 'Wren').roll(2, 0, 0, 0);
    expect(table.states('Wren')).not.toContain('Jammed');
    expect(table.undo().encounter).toEqual(before);
    expect(table.states('Wren')).toContain('Jammed');
  });
});

describe('a technomancer', () => {
  const technomancer = () =>
    clinic().set('Wren', 'stats.technomancer', true).set('Wren', 'stats.attributes.resonance', 5);

  it('has a living persona, capped by Resonance', () => {
    const table = technomancer();
    const pools = () => ['defense', 'armor', 'biofeedback'].map((key) => table.standing('Wren', key));
    expect(pools()).toEqual([5 + 4 + 2, 5 + 3, 4 + 3]);
    table.set('Wren', 'stats.attributes.resonance', 2);
    expect(pools()).toEqual([2 + 2 + 2, 2 + 3, 4 + 2]);
  });

  it('is always hot in VR', () => {
    const table = technomancer().set('Wren', 'stats.mode', 'cold');
    expect(table.standing('Wren', 'score')).toBe(2 * 5 + 1 + 4);
  });

  it('keeps no Matrix boxes from before', () => {
    const table = clinic().fill('Wren', 'matrix', 6).set('Wren', 'stats.attributes.resonance', 5);
    expect(table.set('Wren', 'stats.technomancer', true).standing('Wren', 'attack')).toBe(4 + 5 + 2);
  });

  it('who is out cold crashes once Black IC no longer holds the line', () => {
    const table = technomancer().act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 7).fill('Wren', 'stun', 10);
    expect(table.states('Wren')).toContain('Line held open');
    expect(table.fill('Night Surgeon', 'matrix', 10).prompt?.title).toMatch(/Wren: resist dumpshock/);
  });

  it('who is out cold crashes when the GM puts the Black IC to sleep, or deletes it', () => {
    const table = technomancer().act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 7).fill('Wren', 'stun', 10);
    expect(table.set('Night Surgeon', 'dormant', true).prompt?.title).toMatch(/Wren: resist dumpshock/);
    table.undo().send({ type: 'remove', ids: [table.id('Night Surgeon')] });
    expect(table.prompt?.title).toMatch(/Wren: resist dumpshock/);
  });

  it('goes offline when a lowered Willpower knocks them out, unless Black IC holds the line', () => {
    const modeAfter = (table: ReturnType<typeof technomancer>) =>
      table.fill('Wren', 'stun', 9).set('Wren', 'stats.attributes.willpower', 2).icon('Wren').stats;
    expect(modeAfter(technomancer())).toMatchObject({ mode: 'offline' });
    expect(modeAfter(technomancer().act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 7))).toMatchObject({
      mode: 'hot',
    });
  });

  it('takes Matrix damage as Stun, even in AR', () => {
    const table = technomancer().set('Wren', 'stats.mode', 'ar').act('Orderly', 'Attack', 'Wren').roll(1, 0, 0);
    expect([table.boxes('Wren', 'stun'), table.boxes('Wren', 'matrix')]).toEqual([5, 0]);
  });
});

it('leaves nobody disoriented whom the dumpshock kills', () => {
  const table = clinic().fill('Wren', 'physical', 9).act('Wren', 'Jack Out').roll(0);
  expect([table.states('Wren'), table.board.clocks]).toEqual([['Dead'], []]);
});
