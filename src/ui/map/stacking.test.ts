import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clearTops, GAP } from './stacking';

const place = fc.integer({ min: -500, max: 500 });
const card = fc.record({ x: place, y: place, width: fc.constant(208), height: fc.integer({ min: 50, max: 400 }) });

it('leaves no card under another, and moves none that has room', () => {
  fc.assert(
    fc.property(fc.array(card, { maxLength: 30 }), (cards) => {
      const moved = clearTops(cards).map((y, at) => ({ ...cards[at]!, y }));
      for (const [at, one] of moved.entries()) {
        const column = (width: number) => moved.filter((other) => other !== one && Math.abs(other.x - one.x) < width);
        expect(column(176).filter(({ y, height }) => y <= one.y && one.y < y + height)).toEqual([]);
        if (one.y !== cards[at]!.y) expect(column(208).map(({ y, height }) => y + height + GAP)).toContain(one.y);
      }
    }),
    { seed: 1 },
  );
});
