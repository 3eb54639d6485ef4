import { describe, expect, it } from 'vitest';
import { clinic } from '../../testing/clinic';

const rolling = (dice: number) => clinic().act('Sable', 'Roll Dice', String(dice));
const GLITCH = 'Glitch';

describe('Edge on a test', () => {
  it('before the roll adds the attribute, with sixes again', () => {
    const table = rolling(6).option('Edge', 'before');
    expect(table.prompt?.title).toBe('Sable: add Edge and roll with 10 dice, sixes again');
    expect(table.roll(12).boxes('Sable', 'edge')).toBe(1);
  });

  it('after the roll keeps the first throw and adds only the Edge dice', () => {
    const table = rolling(6).roll(2).option('Edge', 'after');
    expect(table.prompt?.title).toBe('Sable: add Edge with 4 dice, sixes again');
    expect(table.roll(3).story).toMatch(/rolls 5 hits/);
    expect(table.story).not.toMatch(/rolls 2 hits/);
  });

  it('rerolls the misses without erasing a glitch', () => {
    const table = rolling(6).roll({ value: 2, flag: GLITCH }).option('Edge', 'reroll');
    expect(table.prompt?.title).toBe('Sable: reroll the misses with 4 dice');
    expect(table.roll(1).story).toMatch(/rolls 3 hits, glitch/);
  });

  it('negates even a critical glitch', () => {
    const table = rolling(2).roll({ value: 0, flag: GLITCH });
    expect(table.story).toMatch(/glitches critically/);
    expect(table.option('Edge', 'negate').story).not.toMatch(/glitches/);
    expect([table.boxes('Sable', 'edge'), table.story]).toEqual([1, expect.stringContaining('negate the glitch')]);
  });

  it('makes a Long Shot of an empty pool, with no exploding', () => {
    const table = clinic().fill('Sable', 'stun', 6).act('Sable', 'Roll Dice', '2').option('Edge', 'long shot');
    expect(table.prompt?.title).toBe('Sable: roll with 4 dice');
  });

  it('is not offered once it is all spent', () => {
    expect(clinic().fill('Sable', 'edge', 4).act('Sable', 'Roll Dice', '5').prompt?.options).toEqual([]);
  });
});
