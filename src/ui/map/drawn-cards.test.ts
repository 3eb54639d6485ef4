import { expect, it } from 'vitest';
import type { PublicNode } from '../../table/players-view';
import { drawnCards } from './drawn-cards';

const node = (x: number, y: number, icons: number) =>
  ({ x, y, states: [], icons: Array(icons).fill({}) }) as unknown as PublicNode;

it('gives a full node the room below it, up to ten lines', () => {
  const nodes = [node(0, 0, 9), node(0, 260, 7), node(300, 0, 40)];
  expect(drawnCards(nodes)).toMatchObject([
    { y: 0, lines: 7 },
    { y: 260, lines: 7 },
    { y: 0, lines: 10 },
  ]);
});

it('moves down the cards that a full one would cover, and no others', () => {
  const [bottom, middle, top, beside] = drawnCards([
    node(0, 240, 1),
    node(30, 120, 1),
    node(0, 0, 9),
    node(240, 120, 1),
  ]);
  expect(top).toMatchObject({ y: 0, lines: 5 });
  expect(middle!.y).toBeGreaterThan(top!.height);
  expect(bottom!.y).toBeGreaterThan(middle!.y + middle!.height);
  expect(beside!.y).toBe(120);
});
