import { clamp } from '../../engine/terms';
import type { PublicNode } from '../../table/players-view';
import type { Card } from './link-path';
import { clearTops, GAP, roomsBelow } from './stacking';

export const WIDTH = 224;
export const HEAD = 50;
const LINE = 27;
/** For its icons, a card may always take the least, and takes up to the most where no other card is in the way. */
const LINES = { least: 5, most: 10 };

/** Where a node is drawn. */
export interface DrawnCard extends Card {
  node: PublicNode;
  /** How many lines it has for icons. */
  lines: number;
}

/** Where a line of icons begins, from the top of its card. */
export const topOf = ({ states }: PublicNode, line: number): number =>
  HEAD + (line + Math.min(states.length, 1)) * LINE;

function iconLines(node: PublicNode, room: number): number {
  const fitting = Math.floor((room - GAP - topOf(node, 0)) / LINE);
  return Math.min(node.icons.length, clamp(fitting, LINES.least, LINES.most));
}

/** A card for each node, in the same order. One that a card above would cover is moved down. */
export function drawnCards(nodes: PublicNode[]): DrawnCard[] {
  const rooms = roomsBelow(nodes.map(({ x, y }) => ({ x, y, width: WIDTH })));
  const cards = nodes.map((node, place) => {
    const lines = iconLines(node, rooms[place] as number);
    const end = topOf(node, lines);
    return { node, x: node.x, y: node.y, width: WIDTH, height: end > HEAD ? end + 4 : HEAD, lines };
  });
  const tops = clearTops(cards);
  return cards.map((card, place) => ({ ...card, y: tops[place] as number }));
}
