/** Where a node's card stands on a map. */
export interface Card {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Point = [x: number, y: number];

/** How far a link's middle may stand to one side, in the order in which they are tried. */
const BOWS = [0, 35, -35, 70, -70, 100, -100, 140, -140, 190, -190, 260, -260];
/** The room that a link leaves around a card that is not its own. */
const CLEARANCE = 6;
const STEP = 24;
/** A longer link crosses too much of the map to be led clear of it all. */
const LONGEST_BOWED = 1600;
const TILE = 300;

const middleOf = ({ x, y, width, height }: Card): Point => [x + width / 2, y + height / 2];

/** The ends of a link, and between them the point that it curves towards. Between cards side by side, it is level. */
function curveOf(from: Card, to: Card, bow: number): [Point, Point, Point] {
  const [top, foot] = [Math.max(from.y, to.y), Math.min(from.y + from.height, to.y + to.height)];
  const [start, end] = [from, to]
    .map(middleOf)
    .map(([x, y]): Point => [x, foot - top > STEP ? (top + foot) / 2 : y]) as [Point, Point];
  const [across, down] = [end[0] - start[0], end[1] - start[1]];
  const reach = (2 * bow) / (Math.hypot(across, down) || 1);
  return [start, [start[0] + across / 2 + down * reach, start[1] + down / 2 - across * reach], end];
}

export function linkPath(from: Card, to: Card, bow: number): string {
  const [start, towards, end] = curveOf(from, to, bow).map((point) => point.map(Math.round).join(' '));
  return bow === 0 ? `M${start}L${end}` : `M${start}Q${towards} ${end}`;
}

export function pointsAlong(from: Card, to: Card, bow: number): Point[] {
  const [start, towards, end] = curveOf(from, to, bow);
  // A bow lengthens the link. With no more points for it, a wide one would step over a card.
  const steps = Math.ceil(Math.hypot(end[0] - start[0], end[1] - start[1], 3 * bow) / STEP);
  const points: Point[] = [];
  for (let step = 0; step < steps; step++) {
    const gone = step / steps;
    const left = 1 - gone;
    points.push([
      left * left * start[0] + 2 * left * gone * towards[0] + gone * gone * end[0],
      left * left * start[1] + 2 * left * gone * towards[1] + gone * gone * end[1],
    ]);
  }
  return points;
}

const tileOf = (place: number): number => Math.floor(place / TILE);

/** Two tiles that are far apart may share a key, which costs only a look at the other's cards. */
const keyOf = (column: number, row: number): number => (column << 14) + row;

function tilesUnder(place: number, length: number): number[] {
  const first = tileOf(place - CLEARANCE);
  return Array.from({ length: tileOf(place + length + CLEARANCE) - first + 1 }, (_, step) => first + step);
}

const isWithin = (place: number, length: number): boolean => place > -CLEARANCE && place < length + CLEARANCE;

function covers({ x, y, width, height }: Card, point: Point): boolean {
  return isWithin(point[0] - x, width) && isWithin(point[1] - y, height);
}

/**
 * Gives the bow that hides the least of a link between two of these cards.
 * A link that ran straight behind a card would seem to end there.
 */
export function bowsAmong(cards: Iterable<Card>): (from: Card, to: Card) => number {
  const tiles = new Map<number, Card[]>();
  for (const card of cards)
    for (const column of tilesUnder(card.x, card.width))
      for (const row of tilesUnder(card.y, card.height)) {
        const tile = tiles.get(keyOf(column, row));
        if (tile) tile.push(card);
        else tiles.set(keyOf(column, row), [card]);
      }
  return (from, to) => {
    if (Math.hypot(to.x - from.x, to.y - from.y) > LONGEST_BOWED) return 0;
    const isHidden = (point: Point): boolean | undefined =>
      tiles
        .get(keyOf(tileOf(point[0]), tileOf(point[1])))
        ?.some((card) => card !== from && card !== to && covers(card, point));
    let best = { bow: 0, behind: Infinity };
    for (const bow of BOWS) {
      const behind = pointsAlong(from, to, bow).filter(isHidden).length;
      if (behind < best.behind) best = { bow, behind };
      if (behind === 0) break;
    }
    return best.bow;
  };
}
