import { expect, it } from 'vitest';
import type { Encounter } from '../../engine/encounter';
import { inStep, stacked, withThoseBelow } from './flow-nodes';

const nodesAt = (...tops: number[]) =>
  Object.fromEntries(tops.map((y, at) => [`n${at}`, { id: `n${at}`, name: '', x: 0, y }])) as Encounter['nodes'];

it('stores a lowered card only when a move would otherwise put it above the moved one', () => {
  const stored = nodesAt(0, 170, 340);
  const flow = stacked(inStep([], stored).map((node, at) => ({ ...node, measured: { height: at === 0 ? 386 : 60 } })));
  expect(flow.map(({ position }) => position.y)).toEqual([0, 400, 474]);
  const storedWith = (at: number) => withThoseBelow([flow[at]!], flow, stored).map(({ id }) => id);
  expect([0, 1, 2].map(storedWith)).toEqual([['n0'], ['n2', 'n1'], ['n2']]);
});

it('lowers no card of a large, tidy map before it has been drawn', () => {
  const tops = Array.from({ length: 40 }, (_, at) => 90 * at);
  expect(stacked(inStep([], nodesAt(...tops))).map(({ position }) => position.y)).toEqual(tops);
});
