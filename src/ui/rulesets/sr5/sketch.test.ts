import * as v from 'valibot';
import { expect, it } from 'vitest';
import { reachable } from '../../../rulesets/sr5/geometry';
import { EMPTY_PLAN, planSchema, type Plan } from '../../../rulesets/sr5/plan';
import { drawLayout, LAYOUTS } from './layouts';
import { addDoor, addDoorIn, addRoom, addWall, elementAt } from './sketch';

const at = (x: number, y: number) => ({ x, y });
const lines = ({ elements }: Plan) =>
  elements.map(({ kind, from, to }) => `${kind} ${from.x},${from.y} ${to.x},${to.y}`);

it('lays a long wall in pieces, each with a name of its own', () => {
  const plan = addWall(EMPTY_PLAN, at(0, 0), at(10, 0));
  expect(lines(plan)).toEqual(['wall 0,0 4,0', 'wall 4,0 8,0', 'wall 8,0 10,0']);
  expect(plan.elements.map(({ name }) => name)).toEqual(['Wall', 'Wall 2', 'Wall 3']);
});

it('gives two rooms one wall between them, and keeps its door', () => {
  const first = addDoor(addRoom(EMPTY_PLAN, at(0, 0), at(4, 4)), at(4, 1), at(4, 3));
  const both = addRoom(first, at(8, 4), at(4, 0));
  expect(
    lines(both)
      .filter((line) => / 4,\d 4,\d/.test(line))
      .sort(),
  ).toEqual(['door 4,1 4,3', 'wall 4,0 4,1', 'wall 4,3 4,4']);
});

it('puts a door where a wall is tapped', () => {
  const plan = addWall(EMPTY_PLAN, at(0, 2), at(4, 2));
  expect(elementAt(plan, at(3, 3), 0.5)).toBeUndefined();
  expect(lines(addDoorIn(plan, elementAt(plan, at(3.2, 2.3), 0.5)!, at(3.2, 2.3)))).toEqual([
    'wall 0,2 2,2',
    'door 2,2 4,2',
  ]);
});

it.each(LAYOUTS)('draws $name so that IC can reach the entrance', (layout) => {
  const plan = v.parse(planSchema, drawLayout(layout, 1));
  expect(
    reachable(
      plan.elements.filter(({ kind }) => kind === 'wall'),
      plan.post,
    ),
  ).toContainEqual(plan.entrance);
});
