/** The most rows, and the most nodes, that a board or a device is sent. */
export const MOST_LISTED = 60;

/** The part of an order that holds the actor, with a few rows above it. */
export function spanAround(
  acting: number,
  length: number,
  most: number,
  above: number = 5,
): [from: number, to: number] {
  const from = Math.max(0, Math.min(acting - Math.min(above, most - 1), length - most));
  return [from, Math.min(length, from + most)];
}

interface Spot {
  x: number;
  y: number;
}

/** The nodes nearest to the last one that the players are in, or else to the first. */
export function nearPlayers<Node extends Spot>(
  nodes: Node[],
  hasPlayers: (node: Node) => boolean,
  most: number,
): Node[] {
  const centre = nodes.findLast(hasPlayers) ?? nodes[0];
  if (!centre || nodes.length <= most) return nodes;
  const distance = ({ x, y }: Spot): number => (x - centre.x) ** 2 + (y - centre.y) ** 2;
  return nodes.toSorted((first, second) => distance(first) - distance(second)).slice(0, most);
}
