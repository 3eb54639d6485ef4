import { clamp } from '../../engine/terms';
import type { PublicNode } from '../../table/players-view';
import type { Card } from './link-path';

export const WIDTH = 224;
export const HEAD = 50;
const LINE = 27;
/** For its icons, a card may always take the least, and takes up to the most where no other card is in the way. */
const LINES = { least: 5, most: 10 };
const GAP = 14;
/** Cards that are further apart than this stand side by side, though their edges may touch. */
const ONE_COLUMN = 200;

/** Where a node is drawn. */
export interface DrawnCard extends Card {
  node: PublicNode;
  /** How many lines it has for icons. */
  lines: number;
}

/** Where a line of icons begins, from the top of its card. */
export const topOf = ({ states }: PublicNode, line: number): number =>
  HEAD + (line + Math.min(states.length, 1)) * LINE;

const shareColumn = (first: { x: number }, second: { x: number }): boolean => Math.abs(first.x - second.x) < ONE_COLUMN;

function iconLines(node: PublicNode, nodes: PublicNode[]): number {
  if (node.icons.length <= LINES.least) return node.icons.length;
  const below = nodes.filter((other) => other.y > node.y && shareColumn(node, other));
  const room = Math.min(...below.map(({ y }) => y - node.y)) - GAP - topOf(node, 0);
  return Math.min(node.icons.length, clamp(Math.floor(room / LINE), LINES.least, LINES.most));
}

/** A card for each node, in the same order. One that a card above would cover is moved down. */
export function drawnCards(nodes: PublicNode[]): DrawnCard[] {
  const cards = nodes.map((node) => {
    const lines = iconLines(node, nodes);
    const end = topOf(node, lines);
    return { node, x: node.x, y: node.y, width: WIDTH, height: end > HEAD ? end + 4 : HEAD, lines };
  });
  const placed: DrawnCard[] = [];
  for (const card of [...cards].sort((first, second) => first.y - second.y)) {
    for (const above of placed) if (shareColumn(above, card)) card.y = Math.max(card.y, above.y + above.height + GAP);
    placed.push(card);
  }
  return cards;
}
