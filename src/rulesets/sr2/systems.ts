import { isDraft, original } from 'immer';
import { byAge, type Id } from '../../engine/encounter';
import { LINK, lookUp, PRESENCE } from '../../engine/relations';
import { CODES, RELATION, type NodeStats, type Sr2Encounter, type Sr2Icon } from './stats';

/** The nodes under one CPU. A link between two ways in or out runs outside, and so joins two systems. */
export interface System {
  /** Its oldest CPU, or without one its oldest node. */
  head: Id;
  nodes: Id[];
}

type Graph = Pick<Sr2Encounter, 'nodes' | 'relations'>;
export type Security = Pick<NodeStats, 'code' | 'rating'>;

export function codeValue({ code }: Pick<NodeStats, 'code'>): number {
  return CODES.indexOf(code) + 1;
}

/** "Red-8". */
export function securityRating({ code, rating }: Security): string {
  return `${code}-${rating}`;
}

/** Orders nodes by colour, then by number. */
export function securityRank(security: Security): number {
  return codeValue(security) * 100 + security.rating;
}

export function isGateway({ kind }: NodeStats): boolean {
  return kind === 'san' || kind === 'port';
}

const NO_LINKS: Record<Id, Record<Id, number>> = {};
const indexes = new WeakMap<object, { links: object; systems: System[]; byNode: Map<Id, System> }>();

/** No step changes a link or a node's kind, so a draft can share the index of its original, and a clone keep its own. */
function indexOf(graph: Graph): { systems: System[]; byNode: Map<Id, System> } {
  const { nodes, relations } = isDraft(graph) ? (original(graph) as Graph) : graph;
  const links = relations[LINK] ?? NO_LINKS;
  const known = indexes.get(nodes);
  if (known?.links === links) return known;

  const index = { links, systems: [] as System[], byNode: new Map<Id, System>() };
  const leadsOut = (id: Id): boolean => nodes[id] !== undefined && isGateway(nodes[id].stats);
  for (const first of Object.keys(nodes).sort(byAge)) {
    if (index.byNode.has(first)) continue;
    const found = new Set([first]);
    for (const id of found) for (const next in links[id]) if (!leadsOut(id) || !leadsOut(next)) found.add(next);
    const members = [...found].sort(byAge);
    const system = { head: members.find((id) => nodes[id]?.stats.kind === 'cpu') ?? first, nodes: members };
    index.systems.push(system);
    for (const id of members) index.byNode.set(id, system);
  }
  indexes.set(nodes, index);
  return index;
}

export function systemsOf(graph: Graph): System[] {
  return indexOf(graph).systems;
}

export function systemOf(graph: Graph, node: Id): System {
  return indexOf(graph).byNode.get(node) ?? { head: node, nodes: [node] };
}

export function inOneSystem(graph: Graph, first: Id, second: Id): boolean {
  if (first === second) return true;
  const { byNode } = indexOf(graph);
  return byNode.get(first) === byNode.get(second);
}

const intruders = new WeakMap<object, Id[]>();

/** Those on the players' side, oldest first. No step adds an icon or changes its side. */
export function intrudersOf(encounter: Sr2Encounter): Id[] {
  const { icons } = isDraft(encounter) ? (original(encounter) as Sr2Encounter) : encounter;
  let found = intruders.get(icons);
  if (!found) {
    found = [];
    for (const icon of Object.values(icons)) if (icon.side !== 'enemy') found.push(icon.id);
    intruders.set(icons, found.sort(byAge));
  }
  return found;
}

export function iconsOf(encounter: Pick<Sr2Encounter, 'icons' | 'relations'>, { nodes }: System): Sr2Icon[] {
  const [presence, inside] = [encounter.relations[PRESENCE] ?? {}, new Set(nodes)];
  const present = Object.keys(presence).filter((icon) =>
    Object.keys(presence[icon] ?? {}).some((node) => inside.has(node)),
  );
  return lookUp(encounter.icons, present.sort(byAge));
}

export const ALERT = { none: 0, passive: 1, active: 2, down: 3 } as const;

/** The alert of this node's system, or `floor` if that is higher. Two nodes hold one only if their systems have been merged. */
export function alertIn(graph: Graph, node: Id, floor: number = ALERT.none): number {
  const alerts = graph.relations[RELATION.alert];
  let level = floor;
  for (const holder in alerts) {
    const held = alerts[holder]?.[holder] ?? ALERT.none;
    if (held > level && inOneSystem(graph, holder, node)) level = held;
  }
  return level;
}

export function isShutDown(graph: Graph, node: Id): boolean {
  return alertIn(graph, node, ALERT.active) === ALERT.down;
}
