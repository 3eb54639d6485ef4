import { along, COLUMNS, ROWS, type Element, type Point } from './plan';

/**
 * How far along the line from `start` to `end` it meets a wall or door, or null if it does not. The element's own ends
 * count as part of it. Every coordinate is a multiple of a quarter, so two walls met at one point give the same number.
 */
function meeting(start: Point, end: Point, { from, to }: Element): number | null {
  const lineX = end.x - start.x;
  const lineY = end.y - start.y;
  const wallX = to.x - from.x;
  const wallY = to.y - from.y;
  const turn = lineX * wallY - lineY * wallX;
  if (turn === 0) return null;
  const onWall = ((from.x - start.x) * lineY - (from.y - start.y) * lineX) / turn;
  return onWall < 0 || onWall > 1 ? null : ((from.x - start.x) * wallY - (from.y - start.y) * wallX) / turn;
}

/** How far along the line it is deepest in a cloud, or null if it stays outside. */
function deepest(start: Point, end: Point, { from, to }: Element): number | null {
  // Stretched so that the cloud is a circle, by whole factors so that a line that only touches it is told exactly.
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [x, y] = [(2 * start.x - from.x - to.x) * height, (2 * start.y - from.y - to.y) * width];
  const [lineX, lineY] = [2 * (end.x - start.x) * height, 2 * (end.y - start.y) * width];
  const [length, toward, radius] = [lineX ** 2 + lineY ** 2, -(x * lineX + y * lineY), (width * height) ** 2];

  if (toward <= 0) return x ** 2 + y ** 2 < radius ? 0 : null;
  if (toward >= length) return (x + lineX) ** 2 + (y + lineY) ** 2 < radius ? 1 : null;
  return (x * lineY - y * lineX) ** 2 < radius * length ? toward / length : null;
}

export interface Crossing {
  element: Element;
  /** From 0 at the line's start to 1 at its end. */
  share: number;
}

/** What lies between two points, nearest first. Where walls meet on the line, only the one that hides most counts. */
export function crossings(elements: readonly Element[], start: Point, end: Point): Crossing[] {
  const crossed: Crossing[] = [];
  const left = Math.min(start.x, end.x);
  const right = Math.max(start.x, end.x);
  const top = Math.min(start.y, end.y);
  const bottom = Math.max(start.y, end.y);
  for (const element of elements) {
    const { from, to } = element;
    if ((from.x < left && to.x < left) || (from.x > right && to.x > right)) continue;
    if ((from.y < top && to.y < top) || (from.y > bottom && to.y > bottom)) continue;
    const isCloud = element.kind === 'cloud';
    const share = isCloud ? deepest(start, end, element) : meeting(start, end, element);
    if (share === null || (!isCloud && (share <= 0 || share >= 1))) continue;
    const joint = isCloud ? undefined : crossed.find((each) => each.share === share && each.element.kind !== 'cloud');
    if (!joint) crossed.push({ element, share });
    else if (element.opaque && !joint.element.opaque) joint.element = element;
  }
  return crossed.length > 1 ? crossed.sort((first, second) => first.share - second.share) : crossed;
}

export function penaltyOf({ opaque }: Element): number {
  return opaque ? 2 : 1;
}

export function diceLost(crossed: readonly Crossing[]): number {
  return crossed.reduce((sum, { element }) => sum + penaltyOf(element), 0);
}

export function isClear(crossed: readonly Crossing[]): boolean {
  return !crossed.some(({ element }) => element.opaque);
}

export interface SightLine {
  start: Point;
  end: Point;
  crossed: Crossing[];
}

export function sightLine(elements: readonly Element[], start: Point, end: Point): SightLine {
  return { start, end, crossed: crossings(elements, start, end) };
}

/** The least obstructed line to an element: to its middle, or to a point a quarter of the way from either end. */
export function sightLineTo(elements: readonly Element[], start: Point, target: Element): SightLine {
  const line = (share: number): SightLine => {
    const end = along(target, share);
    return { start, end, crossed: crossings(elements, start, end).filter(({ element }) => element.id !== target.id) };
  };
  let best = line(0.5);
  for (const share of [0.25, 0.75]) {
    const other = best.crossed.length > 0 ? line(share) : best;
    if (diceLost(other.crossed) < diceLost(best.crossed)) best = other;
  }
  return best;
}

const SHUT_RIGHT = 1;
const SHUT_DOWN = 2;
const VISITED = 4;

function shuts(barrier: Element, x: number, y: number, toX: number, toY: number): boolean {
  const share = meeting({ x: x + 0.5, y: y + 0.5 }, { x: toX + 0.5, y: toY + 0.5 }, barrier);
  return share !== null && share >= 0 && share <= 1;
}

/** Every cell that can be walked to without passing one of these barriers, nearest first. */
export function reachable(barriers: readonly Element[], start: Point): Point[] {
  const cells = new Array<number>(COLUMNS * ROWS).fill(0);
  const has = (x: number, y: number, flag: number): boolean => ((cells[y * COLUMNS + x] ?? 0) & flag) !== 0;
  const set = (x: number, y: number, flag: number): number =>
    (cells[y * COLUMNS + x] = (cells[y * COLUMNS + x] ?? 0) | flag);
  for (const barrier of barriers) {
    const { from, to } = barrier;
    for (let x = Math.max(0, Math.min(from.x, to.x) - 1); x < Math.max(from.x, to.x); x++) {
      for (let y = Math.max(0, Math.min(from.y, to.y) - 1); y < Math.max(from.y, to.y); y++) {
        if (shuts(barrier, x, y, x + 1, y)) set(x, y, SHUT_RIGHT);
        if (shuts(barrier, x, y, x, y + 1)) set(x, y, SHUT_DOWN);
      }
    }
  }
  const found: Point[] = [];
  const visit = (x: number, y: number): void => {
    if (has(x, y, VISITED)) return;
    set(x, y, VISITED);
    found.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of found) {
    if (x < COLUMNS - 1 && !has(x, y, SHUT_RIGHT)) visit(x + 1, y);
    if (y < ROWS - 1 && !has(x, y, SHUT_DOWN)) visit(x, y + 1);
    if (x > 0 && !has(x - 1, y, SHUT_RIGHT)) visit(x - 1, y);
    if (y > 0 && !has(x, y - 1, SHUT_DOWN)) visit(x, y - 1);
  }
  return found;
}
