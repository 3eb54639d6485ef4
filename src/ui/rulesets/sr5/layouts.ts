import { EMPTY_PLAN, type Plan, type Point } from '../../../rulesets/sr5/plan';
import { addCloud, addDoor, addGlass, addRoom, addWall } from './sketch';

const PENS = {
  room: addRoom,
  wall: addWall,
  glass: addGlass,
  door: addDoor,
  arch: (plan: Plan, from: Point, to: Point, name?: string): Plan => addDoor(plan, from, to, name, true),
  steam: addCloud,
  dark: (plan: Plan, from: Point, to: Point, name?: string): Plan => addCloud(plan, from, to, name, true),
};

/** A pen, the two corners that it is drawn between, and a name. */
export type Stroke = [pen: keyof typeof PENS, x: number, y: number, toX: number, toY: number, name?: string];

export interface Layout {
  name: string;
  entrance: Point;
  post: Point;
  strokes: Stroke[];
}

/** `nextId` goes on from the plan that it replaces, so that no mark or hole passes to a new element. */
export function drawLayout({ entrance, post, strokes }: Layout, nextId: number): Plan {
  return strokes.reduce<Plan>(
    (plan, [pen, x, y, toX, toY, name]) => PENS[pen](plan, { x, y }, { x: toX, y: toY }, name),
    { nextId, elements: [], entrance, post },
  );
}

export const LAYOUTS: Layout[] = [
  {
    name: 'Office',
    entrance: { x: 1, y: 6 },
    post: { x: 16, y: 3 },
    strokes: [
      ['room', 0, 3, 5, 11],
      ['room', 5, 1, 12, 5],
      ['room', 12, 1, 19, 5],
      ['room', 5, 9, 12, 13],
      ['room', 12, 9, 19, 13],
      ['wall', 19, 5, 19, 9],
      ['door', 5, 6, 5, 8, 'Reception door'],
      ['glass', 5, 5, 9, 5],
      ['arch', 9, 5, 11, 5, 'Meeting room door'],
      ['door', 14, 5, 16, 5, 'Security door'],
      ['arch', 7, 9, 9, 9, 'Office door'],
      ['door', 15, 9, 17, 9, 'Archive door'],
    ],
  },
  {
    name: 'Vault',
    entrance: { x: 1, y: 6 },
    post: { x: 15, y: 3 },
    strokes: [
      ['room', 0, 0, 20, 14],
      ['room', 4, 2, 18, 12],
      ['room', 10, 5, 14, 9, 'Vault wall'],
      ['door', 4, 6, 4, 8, 'Outer door'],
      ['door', 14, 6, 14, 8, 'Vault door'],
      ['steam', 6, 3, 9, 11, 'Laser haze'],
    ],
  },
  {
    name: 'Nightclub',
    entrance: { x: 1, y: 10 },
    post: { x: 17, y: 10 },
    strokes: [
      ['room', 0, 8, 4, 13],
      ['room', 4, 1, 15, 13],
      ['room', 15, 1, 20, 7],
      ['room', 15, 7, 20, 13],
      ['arch', 4, 10, 4, 12, 'Velvet rope'],
      ['glass', 15, 1, 15, 5, 'Tinted window'],
      ['door', 15, 5, 15, 7, 'VIP door'],
      ['door', 15, 10, 15, 12, 'Staff door'],
      ['steam', 6, 2, 13, 7, 'Dry ice'],
      ['steam', 7, 7, 12, 12, 'Dancers'],
    ],
  },
  {
    name: 'Hedge maze',
    entrance: { x: 1, y: 1 },
    post: { x: 17, y: 11 },
    strokes: [
      ['room', 0, 0, 20, 14, 'Hedge'],
      ['wall', 4, 0, 4, 10, 'Hedge'],
      ['wall', 8, 4, 8, 14, 'Hedge'],
      ['wall', 8, 4, 16, 4, 'Hedge'],
      ['wall', 12, 8, 20, 8, 'Hedge'],
      ['wall', 12, 8, 12, 14, 'Hedge'],
      ['door', 12, 10, 12, 12, 'Iron gate'],
      ['steam', 4, 9, 8, 14, 'Mist'],
      ['dark', 16, 1, 20, 6, 'Shadow'],
    ],
  },
  { name: 'Empty', entrance: EMPTY_PLAN.entrance, post: EMPTY_PLAN.post, strokes: [] },
];
