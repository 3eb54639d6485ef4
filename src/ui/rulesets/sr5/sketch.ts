import { crossings } from '../../../rulesets/sr5/geometry';
import { along, distance, type Element, type Plan, type Point } from '../../../rulesets/sr5/plan';

/** A hole clears a whole element, so a long wall is laid in pieces of at most this many cells. */
const LONGEST_WALL = 4;
const DOOR_WIDTH = 2;

type Span = Pick<Element, 'from' | 'to'>;
type Draft = Omit<Element, 'id' | 'name'> & { name?: string };

const samePoint = (first: Point, second: Point): boolean => first.x === second.x && first.y === second.y;
const divisor = (first: number, second: number): number => (second === 0 ? first : divisor(second, first % second));

/** A line cut at every corner of the grid that it passes through. */
function stretches({ from, to }: Span): Span[] {
  const parts = divisor(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const corner = (index: number): Point => ({
    x: from.x + ((to.x - from.x) / parts) * index,
    y: from.y + ((to.y - from.y) / parts) * index,
  });
  return Array.from({ length: parts }, (_, index) => ({ from: corner(index), to: corner(index + 1) }));
}

function keyOf({ from, to }: Span): string {
  return [`${from.x},${from.y}`, `${to.x},${to.y}`].sort().join(' ');
}

/** What is left of a line outside the given stretches, in pieces no longer than `longest`. */
function remainder(line: Span, taken: Set<string>, longest: number): Span[] {
  const pieces: Span[] = [];
  for (const stretch of stretches(line).filter((each) => !taken.has(keyOf(each)))) {
    const last = pieces.at(-1);
    if (last && samePoint(last.to, stretch.from) && distance(last.from, stretch.to) <= longest) last.to = stretch.to;
    else pieces.push(stretch);
  }
  return pieces;
}

function usualName({ kind, opaque }: Draft): string {
  return kind === 'door' ? 'Door' : kind === 'cloud' ? (opaque ? 'Smoke' : 'Steam') : opaque ? 'Wall' : 'Glass';
}

/** Each gets a name of its own, since targets are picked by name. */
function withAdded(plan: Plan, drafts: Draft[]): Plan {
  const names = new Set(plan.elements.map(({ name }) => name));
  const added = drafts.map((draft, index): Element => {
    const stem = draft.name?.replace(/ \d+$/, '') ?? usualName(draft);
    let name = stem;
    for (let copy = 2; names.has(name); copy++) name = `${stem} ${copy}`;
    names.add(name);
    return { ...draft, id: plan.nextId + index, name };
  });
  return { ...plan, nextId: plan.nextId + added.length, elements: [...plan.elements, ...added] };
}

/** Cuts a line out of the walls and doors that lie along it. */
function carved(plan: Plan, line: Span): Plan {
  const cut = new Set(stretches(line).map(keyOf));
  const hit = plan.elements.filter(
    (each) => each.kind !== 'cloud' && stretches(each).some((part) => cut.has(keyOf(part))),
  );
  const rest = hit.flatMap((element) => remainder(element, cut, Infinity).map((piece) => ({ ...element, ...piece })));
  return withAdded(erase(plan, hit), rest);
}

export function erase(plan: Plan, gone: readonly Element[]): Plan {
  return { ...plan, elements: plan.elements.filter((element) => !gone.some(({ id }) => id === element.id)) };
}

/** It goes only where nothing stands yet, so that two rooms share one wall and keep its doors. */
export function addWall(plan: Plan, from: Point, to: Point, name?: string): Plan {
  const taken = new Set(plan.elements.flatMap((each) => (each.kind === 'cloud' ? [] : stretches(each).map(keyOf))));
  const pieces = remainder({ from, to }, taken, LONGEST_WALL);
  return withAdded(
    plan,
    pieces.map((piece) => ({ ...piece, kind: 'wall', opaque: true, name })),
  );
}

export function addRoom(plan: Plan, from: Point, to: Point, name?: string): Plan {
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  const across = (drawn: Plan, y: number): Plan => addWall(drawn, { x: left, y }, { x: right, y }, name);
  const down = (drawn: Plan, x: number): Plan => addWall(drawn, { x, y: top }, { x, y: bottom }, name);
  return [left, right].reduce(down, [top, bottom].reduce(across, plan));
}

/** It takes the place of any wall under it. */
export function addGlass(plan: Plan, from: Point, to: Point, name?: string): Plan {
  const pieces = remainder({ from, to }, new Set(), LONGEST_WALL);
  return withAdded(
    carved(plan, { from, to }),
    pieces.map((piece) => ({ ...piece, kind: 'wall', opaque: false, name })),
  );
}

/** It takes the place of any wall under it. */
export function addDoor(plan: Plan, from: Point, to: Point, name?: string, open: boolean = false): Plan {
  if (samePoint(from, to)) return plan;
  return withAdded(carved(plan, { from, to }), [{ kind: 'door', opaque: true, from, to, name, open }]);
}

export function addCloud(plan: Plan, from: Point, to: Point, name?: string, opaque: boolean = false): Plan {
  if (from.x === to.x || from.y === to.y) return plan;
  return withAdded(plan, [{ kind: 'cloud', opaque, from, to, name }]);
}

/** Puts a door in the part of a wall that is nearest to a point. */
export function addDoorIn(plan: Plan, wall: Element, near: Point): Plan {
  const parts = stretches(wall);
  const width = Math.min(DOOR_WIDTH, parts.length);
  const places = parts.slice(width - 1).map(({ to }, index) => ({ from: parts[index]?.from ?? wall.from, to }));
  const [place = wall] = places.sort((a, b) => distance(along(a, 0.5), near) - distance(along(b, 0.5), near));
  return addDoor(plan, place.from, place.to);
}

function distanceTo(element: Element, point: Point): number {
  const { from, to } = element;
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * x + (point.y - from.y) * y) / (x ** 2 + y ** 2);
  return distance(point, along(element, Math.max(0, Math.min(1, share))));
}

/** The nearest wall or door within reach of a point, else the cloud that the point is in. */
export function elementAt({ elements }: Plan, point: Point, reach: number): Element | undefined {
  const near = elements.filter((each) => each.kind !== 'cloud' && distanceTo(each, point) <= reach);
  return (
    near.sort((first, second) => distanceTo(first, point) - distanceTo(second, point))[0] ??
    crossings(elements, point, point).at(-1)?.element
  );
}
