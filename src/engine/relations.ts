import { byAge, sorted, type Encounter, type Icon, type Id, type MatrixNode, type Shape } from './encounter';

export type Graph = Pick<Encounter, 'relations'>;

/** From an icon to each node that it stands in. */
export const PRESENCE = 'presence';
/** An icon to itself, once the rules have woken or made it. A template has it dormant. */
export const WOKEN = 'woken';
/** Between two nodes, stored both ways. */
export const LINK = 'link';

export function relation({ relations }: Graph, kind: string, from: Id, to: Id): number {
  return relations[kind]?.[from]?.[to] ?? 0;
}

/** A strength of 0 removes the relation. */
export function relate({ relations }: Graph, kind: string, from: Id, to: Id, strength: number = 1): void {
  if (strength !== 0) {
    ((relations[kind] ??= {})[from] ??= {})[to] = strength;
    return;
  }
  const targets = relations[kind]?.[from];
  if (!targets || !(to in targets)) return;
  delete targets[to];
  if (Object.keys(targets).length === 0) delete relations[kind]?.[from];
}

export function targetsOf({ relations }: Graph, kind: string, from: Id): Id[] {
  const targets = relations[kind]?.[from];
  return targets ? sorted(Object.keys(targets), byAge) : [];
}

const reversed = new WeakMap<object, Map<Id, Id[]>>();

/** Quick on a stored encounter or `ctx.peek()`, whose frozen records are indexed once; a scan on a draft. */
export function sourcesOf({ relations }: Graph, kind: string, to: Id): readonly Id[] {
  const sources = relations[kind];
  if (!sources) return [];
  let index = reversed.get(sources);
  // Asking whether a large record is frozen goes through all its keys.
  if (!index && !Object.isFrozen(sources)) {
    const found: Id[] = [];
    for (const from in sources) if (sources[from]?.[to]) found.push(from);
    return sorted(found, byAge);
  }
  if (!index) {
    reversed.set(sources, (index = new Map()));
    for (const from of Object.keys(sources).sort(byAge)) {
      for (const target in sources[from]) {
        if (!index.has(target)) index.set(target, []);
        index.get(target)?.push(from);
      }
    }
  }
  return index.get(to) ?? [];
}

export function clearFrom({ relations }: Graph, kind: string, from: Id): void {
  delete relations[kind]?.[from];
}

export function clearTo(graph: Graph, kind: string, to: Id): void {
  for (const from of sourcesOf(graph, kind, to)) relate(graph, kind, from, to, 0);
}

export function link(graph: Graph, first: Id, second: Id, linked: boolean = true): void {
  relate(graph, LINK, first, second, Number(linked));
  relate(graph, LINK, second, first, Number(linked));
}

export function lookUp<Item>(records: Record<Id, Item>, ids: readonly Id[]): Item[] {
  const found: Item[] = [];
  for (const id of ids) {
    const item = records[id];
    if (item) found.push(item);
  }
  return found;
}

export function neighbours<S extends Shape>(encounter: Encounter<S>, node: Id): MatrixNode<S>[] {
  return lookUp(encounter.nodes, targetsOf(encounter, LINK, node));
}

export function nodesOf<S extends Shape>(encounter: Encounter<S>, icon: Id): MatrixNode<S>[] {
  return lookUp(encounter.nodes, targetsOf(encounter, PRESENCE, icon));
}

export function iconsIn<S extends Shape>(encounter: Encounter<S>, node: Id): Icon<S>[] {
  return lookUp(encounter.icons, sourcesOf(encounter, PRESENCE, node));
}

export function shareNode(graph: Graph, first: Id, second: Id): boolean {
  for (const node in graph.relations[PRESENCE]?.[first]) if (relation(graph, PRESENCE, second, node)) return true;
  return false;
}

/** Puts an icon in a node. A node that the players' side walks into is no longer hidden from them. */
export function enter(encounter: Encounter, icon: Id, node: Id, leaveOthers: boolean): void {
  // Emptied, not cleared: a record that has had a key deleted is slow to go through ever after.
  if (leaveOthers) (encounter.relations[PRESENCE] ??= {})[icon] = {};
  relate(encounter, PRESENCE, icon, node);
  const { side, visibility } = encounter.icons[icon] ?? {};
  const entered = encounter.nodes[node];
  if (entered?.visibility === 'hidden' && side !== 'enemy' && visibility !== 'hidden') entered.visibility = 'known';
}
