import type { Card } from './link-path';

type Span = Pick<Card, 'x' | 'width'>;

/** The room between a card and the one below it. */
export const GAP = 14;
/** Cards whose edges overlap by no more than this stand side by side. */
const EDGE = 24;
const STRIP = 8;

/** The map is cut into upright strips, so that a card need not be compared with every other. */
function stripsUnder({ x, width }: Span): number[] {
  const strips: number[] = [];
  for (let across = STRIP; across <= width - EDGE; across += STRIP) strips.push(Math.floor((x + across) / STRIP));
  return strips;
}

/** From the top down, each with its place in the list. */
function downwards<Each extends { y: number }>(cards: Each[]): [number, Each][] {
  return [...cards.entries()].sort(([, first], [, second]) => first.y - second.y);
}

/** How far it is from the top of each card to the top of the next below it. */
export function roomsBelow(cards: (Span & { y: number })[]): number[] {
  const nextTops = new Map<number, number>();
  const rooms = cards.map(() => Infinity);
  for (const [place, card] of downwards(cards).reverse()) {
    const strips = stripsUnder(card);
    rooms[place] = Math.min(...strips.map((strip) => nextTops.get(strip) ?? Infinity)) - card.y;
    for (const strip of strips) nextTops.set(strip, card.y);
  }
  return rooms;
}

/** Where the top of each card must be for none above to cover it. */
export function clearTops(cards: Card[]): number[] {
  const feet = new Map<number, number>();
  const tops = cards.map(({ y }) => y);
  for (const [place, card] of downwards(cards)) {
    const strips = stripsUnder(card);
    const top = Math.max(card.y, ...strips.map((strip) => (feet.get(strip) ?? -Infinity) + GAP));
    for (const strip of strips) feet.set(strip, top + card.height);
    tops[place] = top;
  }
  return tops;
}
