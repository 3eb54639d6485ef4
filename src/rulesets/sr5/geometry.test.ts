import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crossings, diceLost, reachable } from './geometry';
import { COLUMNS, middleOf, ROWS, type Element } from './plan';

const drawn = (...all: [Element['kind'], number, number, number, number, boolean?][]): Element[] =>
  all.map(([kind, x, y, toX, toY, opaque = kind !== 'cloud'], id) => ({
    id,
    kind,
    name: kind,
    opaque,
    from: { x, y },
    to: { x: toX, y: toY },
  }));
const lost = (elements: Element[], x: number, y: number, toX: number, toY: number) =>
  diceLost(crossings(elements, middleOf({ x, y }), middleOf({ x: toX, y: toY })));

it('takes 2 for each opaque element and 1 for each translucent one, without a cap', () => {
  const plan = drawn(
    ['wall', 2, 0, 2, 4],
    ['wall', 4, 0, 4, 4],
    ['door', 5, 0, 5, 4],
    ['wall', 6, 0, 6, 4, false],
    ['cloud', 7, 0, 9, 4],
  );
  expect([1, 2, 4, 5, 6, 10].map((x) => lost(plan, 0, 1, x, 1))).toEqual([0, 2, 4, 6, 7, 8]);
});

it.each([
  ['a corner', drawn(['wall', 2, 2, 6, 2], ['wall', 2, 2, 2, 6])],
  ['a joint', drawn(['wall', 2, 0, 2, 2], ['wall', 2, 2, 2, 6])],
  ['a crossing of four', drawn(['wall', 2, 0, 2, 2], ['wall', 2, 2, 2, 6], ['wall', 0, 2, 2, 2], ['wall', 2, 2, 6, 2])],
  ['a joint of glass and brick', drawn(['wall', 2, 0, 2, 2, false], ['wall', 2, 2, 2, 6])],
])('counts one wall through %s', (_name, plan) => expect(lost(plan, 0, 0, 3, 3)).toBe(2));

it('counts a cloud that the line starts in, and not one that it passes by', () => {
  const steam = drawn(['cloud', 2, 2, 6, 6]);
  expect([lost(steam, 3, 3, 9, 3), lost(steam, 3, 3, 4, 4), lost(steam, 0, 3, 3, 0)]).toEqual([1, 1, 0]);
});

it('counts a cloud that both stand in, even on one cell', () => {
  expect(lost(drawn(['cloud', 2, 2, 6, 6]), 3, 3, 3, 3)).toBe(1);
});

it('finds the same elements from either end', () => {
  const point = (more: number) => fc.record({ x: fc.nat(COLUMNS - 1 + more), y: fc.nat(ROWS - 1 + more) });
  const element = fc.record({
    kind: fc.constantFrom('wall', 'door', 'cloud'),
    opaque: fc.boolean(),
    from: point(1),
    to: point(1),
  });
  fc.assert(
    fc.property(fc.array(element, { maxLength: 60, size: 'max' }), point(0), point(0), (parts, first, second) => {
      const plan = parts.map((part, id) => ({ ...part, id, name: '' }));
      const ids = (from: typeof first, to: typeof first) =>
        crossings(plan, middleOf(from), middleOf(to))
          .map((each) => each.element.id)
          .sort();
      expect(ids(first, second)).toEqual(ids(second, first));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('keeps a walker inside a room, and on one side of a slanting wall', () => {
  const room = drawn(['wall', 2, 2, 5, 2], ['wall', 5, 2, 5, 4], ['wall', 5, 4, 2, 4], ['wall', 2, 4, 2, 2]);
  expect(reachable(room, { x: 3, y: 3 })).toHaveLength(6);
  expect(reachable(room, { x: 0, y: 0 })).toHaveLength(COLUMNS * ROWS - 6);
  expect(reachable(drawn(['wall', 0, 4, 4, 0]), { x: 0, y: 0 })).toHaveLength(6);
});
