import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newLineUp } from './line-up';

const rows = (ids) => [...ids].map((id) => ({ id, badge: '', status: 'waiting' }));
/** A waiting slot is in capitals, and each is followed by when it is due. */
const written = (slots) =>
  slots.map(({ row, due, waiting }) => `${waiting ? row.id.toUpperCase() : row.id}${due}`).join(' ');

describe('the line-up of the order', () => {
  it('has a slot wait where a row will arrive, and where one will move to', () => {
    expect(written(newLineUp()(rows('abc'), rows('bdca'), 0))).toBe('a0 b0 D1 c0 A1');
  });

  it('gives a row the slot that waited for it, and keeps it there', () => {
    const lineUp = newLineUp();
    lineUp(rows('abc'), rows('bca'), 4);
    expect(written(lineUp(rows('bca'), [], 5))).toBe('b0 c0 a5');
    expect(written(lineUp(rows('abc'), [], 9))).toBe('a5 b0 c0');
  });

  it('drops what waited for a press that was given up', () => {
    const lineUp = newLineUp();
    lineUp(rows('abc'), rows('bca'), 0);
    lineUp(rows('abc'), [], 0);
    expect(written(lineUp(rows('abc'), [], 1))).toBe('a0 b0 c0');
  });

  it('builds nothing ahead when most of the order is shuffled', () => {
    expect(newLineUp()(rows('abcdefghij'), rows('jihgfedcba'), 0).filter(({ waiting }) => waiting)).toEqual([]);
  });

  it('shows just the present order, and needs no slot to move or be made when the coming one arrives', () => {
    const order = fc.shuffledSubarray([...'abcdef']);
    const keys = (slots) => slots.map(({ row, due }) => `${row.id} ${due}`);
    fc.assert(
      fc.property(order, order, (now, coming) => {
        const lineUp = newLineUp();
        const pressed = lineUp(rows(now), rows(coming), 0);
        expect(pressed.filter(({ waiting }) => !waiting).map(({ row }) => row.id)).toEqual(now);
        const after = keys(lineUp(rows(coming), [], 1));
        expect(keys(pressed).filter((key) => after.includes(key))).toEqual(after);
      }),
      { seed: 1 },
    );
  });
});
