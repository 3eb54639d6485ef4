import type { Id } from '../engine/encounter';
import type { Fragment } from '../engine/fragment';
import type { Batch } from './batches';
import type { Entry } from './entries';
import type { Sheet } from './sheet';

type Link = [Sheet, Sheet];

function writtenLinks(nodes: Sheet[]): Link[] {
  const kept = new Set(nodes);
  return nodes.flatMap((node) =>
    node.after.filter((from) => kept.has(from) && from !== node).map((from): Link => [from, node]),
  );
}

/** Where an SR2 node usually hangs: a SAN leads to an SPU, SPUs lead to the CPU, and the rest hang off the SPU above them. */
function usualLinks(nodes: Sheet[]): Link[] {
  const [cpu, firstSpu] = ['CPU', 'SPU'].map((wanted) => nodes.find(({ type }) => type === wanted));
  const links: Link[] = [];
  const entrance = firstSpu ?? cpu;
  let hub = entrance;
  for (const node of nodes) {
    if (node.type === 'SAN' && entrance) links.push([node, entrance]);
    else if (node.type === 'SPU' && cpu) links.push([node, cpu]);
    else if (hub && node.type !== 'CPU') links.push([hub, node]);
    if (node.type === 'SPU' || node.type === 'CPU') hub = node;
  }
  return links;
}

/** Links that make one map of nodes that the text leaves apart, so that a decker can walk it. */
export function guessedLinks(nodes: Sheet[]): Link[] {
  const leaders = new Map<Sheet, Sheet>();
  const leader = (node: Sheet): Sheet => {
    let top = node;
    while (leaders.has(top)) top = leaders.get(top) ?? top;
    if (top !== node) leaders.set(node, top);
    return top;
  };
  const joins = ([from, to]: Link): boolean =>
    leader(from) !== leader(to) && Boolean(leaders.set(leader(to), leader(from)));
  writtenLinks(nodes).forEach(joins);
  const inOrder = nodes.slice(1).map((node, place): Link => [nodes[place] ?? node, node]);
  return [...usualLinks(nodes), ...inOrder].filter(joins);
}

export function nodeSheets(entries: Entry[]): Sheet[] {
  return entries.filter(({ included, isNode }) => included && isNode).map(({ sheet }) => sheet);
}

/** The included entries as one piece to insert. Its nodes have no places yet. */
export function assemble(batches: Batch[]): Required<Omit<Fragment, 'relations' | 'modifiers'>> {
  const included = batches.flatMap(({ entries }) => entries.filter((entry) => entry.included));
  const ids = new Map<Sheet | undefined, Id>(included.map(({ sheet }, place) => [sheet, `new${place}`]));
  const idOf = (sheet: Sheet | undefined): Id => ids.get(sheet) ?? '';
  const links = batches.flatMap(({ entries, guessLinks }) => {
    const nodes = nodeSheets(entries);
    return [...writtenLinks(nodes), ...(guessLinks ? guessedLinks(nodes) : [])];
  });
  const icons = included.filter(({ isNode }) => !isNode);
  const places = new Set<Sheet | undefined>(nodeSheets(included));
  return {
    nodes: included
      .filter(({ isNode }) => isNode)
      .map(({ sheet, seed: { name, looks, notes, stats } }) => ({ id: idOf(sheet), name, looks, notes, stats })),
    icons: icons.map(({ sheet, seed: { damage, ...seed } }) => ({ ...seed, id: idOf(sheet) })),
    links: links.map(([from, to]) => [idOf(from), idOf(to)]),
    presence: icons
      .filter(({ sheet }) => places.has(sheet.within))
      .map(({ sheet }) => [idOf(sheet), idOf(sheet.within)]),
    monitors: Object.fromEntries(icons.map(({ sheet, seed }) => [idOf(sheet), seed.damage])),
  };
}
