import { graphlib, layout } from '@dagrejs/dagre';

const NODE = { width: 208, height: 120 };
const MOST_NODES = 600;

/** Places for these nodes, from left to right in the direction of the links. */
export function layOut(ids: string[], links: [string, string][]): Record<string, { x: number; y: number }> {
  if (ids.length > MOST_NODES) throw new Error(`At most ${MOST_NODES} nodes can be laid out at once.`);
  const graph = new graphlib.Graph()
    .setGraph({ rankdir: 'LR', nodesep: 36, ranksep: 56 })
    .setDefaultEdgeLabel(() => ({}));
  for (const id of ids) graph.setNode(id, { ...NODE });
  for (const [from, to] of links) graph.setEdge(from, to);
  layout(graph);
  return Object.fromEntries(
    ids.map((id) => [
      id,
      { x: Math.round(graph.node(id).x - NODE.width / 2), y: Math.round(graph.node(id).y - NODE.height / 2) },
    ]),
  );
}
