import { describe, expect, it } from 'vitest';
import { bowsAmong, linkPath } from './link-path';

const card = (x: number, y: number, height = 60) => ({ x, y, width: 200, height });

describe('a link', () => {
  it('is level between cards side by side, whatever their heights', () => {
    expect(linkPath(card(0, 0, 60), card(260, 0, 200), 0)).toBe('M100 30L360 30');
  });

  it('joins the middles of any others', () => {
    expect(linkPath(card(0, 0, 60), card(260, 170, 100), 0)).toBe('M100 30L360 220');
  });

  it('is straight when no card is in its way', () => {
    const [from, to] = [card(0, 0), card(520, 0)];
    expect(bowsAmong([from, to, card(260, 170)])(from, to)).toBe(0);
  });

  it('is straight to a card that a file has put absurdly far off', () => {
    const [from, to] = [card(0, 0), card(1e300, -1e19)];
    expect(bowsAmong([from, to])(from, to)).toBe(0);
  });

  it('passes above a tall card in its row, whichever way it runs', () => {
    const [left, right] = [card(0, 0), card(520, 0)];
    const bowOf = bowsAmong([left, card(260, 0, 400), right]);
    for (const [from, to] of [
      [left, right],
      [right, left],
    ] as const) {
      const [, y] = /Q\S+ (\S+)/.exec(linkPath(from, to, bowOf(from, to))) ?? [];
      // The curve's middle is half way from its ends, at 30, to this point.
      expect((30 + Number(y)) / 2).toBeLessThan(0);
    }
  });

  it('slips between two cards, and does not swing out behind one', () => {
    const [from, to] = [card(245, 245, 80), card(0, 448, 82)];
    const bow = bowsAmong([from, to, card(0, 352, 82), card(245, 420, 95)])(from, to);
    expect(Math.abs(bow)).toBeLessThan(70);
  });

  it('passes beside a card in its column, on the side that is free', () => {
    const [from, to] = [card(0, 0), card(0, 340)];
    const bowOf = bowsAmong([from, card(0, 170), card(210, 170), to]);
    const [, x] = /Q(\S+)/.exec(linkPath(from, to, bowOf(from, to))) ?? [];
    expect((100 + Number(x)) / 2).toBeLessThan(0);
  });
});
