import { Position, type Node } from '@xyflow/react';
import type { Encounter } from '../../engine/encounter';
import type { Card } from './link-path';
import { clearTops } from './stacking';

export const CARD = { width: 208, height: 60 };
export const MOST_DRAWN_UNSEEN = 30;

/** Without a size and a handle, the flow would draw every card of a large map once, only to measure it. */
const GUESSED = {
  measured: { width: CARD.width, height: 2 * CARD.height },
  handles: [{ type: 'source', position: Position.Right, x: CARD.width, y: CARD.height }],
} satisfies Partial<Node>;

/** Keeps the flow's record of each node that has not moved, and with it the measured size. */
export function inStep(flow: Node[], nodes: Encounter['nodes']): Node[] {
  const known = new Map(flow.map((node) => [node.id, node]));
  const all = Object.values(nodes);
  const size = all.length > MOST_DRAWN_UNSEEN ? GUESSED : { initialWidth: CARD.width, initialHeight: CARD.height };
  const synced = all.map(({ id, name, x, y }): Node => {
    const node = known.get(id);
    if (node?.position.x === x && node.position.y === y && node.ariaLabel === name) return node;
    return { ...(node ?? { id, type: 'card', data: {}, ...size }), ariaLabel: name, position: { x, y } };
  });
  return synced.length === flow.length && synced.every((node, index) => node === flow[index]) ? flow : synced;
}

/** A card that has been drawn gives up its guessed handle for the real one. */
export function measuredIn(flow: Node[]): Node[] {
  return flow.map((node) =>
    node.handles && node.measured !== GUESSED.measured ? { ...node, handles: undefined } : node,
  );
}

/** The height of each card. One that has never been drawn may be as tall as any. */
export function heightsIn(flow: Node[]): Map<string, number> {
  const tallest = Math.max(...flow.map(({ measured }) => measured?.height ?? CARD.height));
  return new Map(flow.map(({ id, measured }) => [id, (measured !== GUESSED.measured && measured?.height) || tallest]));
}

export function cardOf({ position, measured }: Pick<Node, 'position' | 'measured'>): Card {
  return { ...position, width: CARD.width, height: measured?.height ?? CARD.height };
}

/** Lowers the cards that one above would cover, but not in mid-drag. One that has never been drawn is taken to be empty. */
export function stacked(flow: Node[]): Node[] {
  if (flow.some(({ dragging }) => dragging)) return flow;
  const tops = clearTops(
    flow.map((node) => cardOf(node.measured === GUESSED.measured ? { position: node.position } : node)),
  );
  return flow.map((node, place) => {
    const y = tops[place] as number;
    return y === node.position.y ? node : { ...node, position: { ...node.position, y } };
  });
}

/** The cards that were moved, and the lowered ones under them that would otherwise be stored above them. */
export function withThoseBelow(moved: Node[], flow: Node[], stored: Encounter['nodes']): Node[] {
  const isPassed = ({ id, position }: Node): boolean =>
    moved.some(
      ({ position: { x, y } }) => Math.abs(x - position.x) < CARD.width && y < position.y && y >= (stored[id]?.y ?? y),
    );
  return [...flow.filter(isPassed), ...moved];
}
