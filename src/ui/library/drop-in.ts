import type { Edit } from '../../engine/commands';
import type { Encounter, Id } from '../../engine/encounter';
import type { Fragment, IconSeed, NodeSeed } from '../../engine/fragment';
import { PRESENCE } from '../../engine/relations';
import { meatKind } from '../../engine/ruleset';
import { isOffline } from '../../rulesets/common/modes';
import { currentSession, dispatch } from '../../store/session';
import { select } from '../../store/view';
import { CELL, freeSpot, homeNode } from '../map/placing';

/** A system keeps its own layout, below all that is on the map. */
function belowTheMap(encounter: Encounter, nodes: NodeSeed[]): NodeSeed[] {
  const there = Object.values(encounter.nodes);
  if (there.length === 0) return nodes;
  const across = Math.min(...there.map(({ x }) => x)) - Math.min(...nodes.map(({ x = 0 }) => x));
  const down = Math.max(...there.map(({ y }) => y)) + 1.5 * CELL.height - Math.min(...nodes.map(({ y = 0 }) => y));
  return nodes.map((node) => ({ ...node, x: (node.x ?? 0) + across, y: (node.y ?? 0) + down }));
}

/**
 * Adds a fragment to the open encounter as one step of undo, after any `first` edits.
 * A lone node is linked to the node at hand, and icons that bring no node stand in it.
 * The first node on the map takes in the icons that were waiting for one.
 */
export function dropIn(fragment: Fragment, label: string, first: Edit[] = []): boolean {
  const { ruleset, history } = currentSession();
  const { encounter } = history.present;
  const { nodes = [], icons = [], links = [], presence = [], relations = {} } = fragment;
  const home = homeNode(encounter);
  const meat = meatKind(ruleset);
  const placed = new Set([...presence.map(([icon]) => icon), ...Object.keys(relations[PRESENCE] ?? {})]);
  const isInMatrix = ({ stats }: IconSeed): boolean => stats.kind !== meat && !isOffline(stats);
  const join = (things: { id?: Id }[], to: Id | undefined): [Id, Id][] =>
    to ? things.map(({ id = '' }) => [id, to]) : [];
  const lone = nodes.length === 1;
  const insert: Edit = {
    type: 'insert',
    fragment: {
      ...fragment,
      nodes: lone ? nodes.map((node) => ({ ...node, ...freeSpot(encounter, home) })) : belowTheMap(encounter, nodes),
      links: [...links, ...join(lone ? nodes : [], home?.id)],
      presence: [
        ...presence,
        ...join(
          icons.filter((icon) => !placed.has(icon.id ?? '') && isInMatrix(icon)),
          home?.id,
        ),
      ],
    },
  };
  const waiting = lone && !home ? Object.values(encounter.icons).filter(isInMatrix) : [];
  const added = `${nodes.length > 0 ? 'n' : 'i'}${encounter.nextId}`;
  const entering = waiting.map(({ id }): Edit => ({ type: 'place', icon: id, node: added, how: 'add' }));
  const done = dispatch({ type: 'batch', edits: [...first, insert, ...entering], label });
  if (done) select(added);
  return done;
}

export function dropInIcon(seed: IconSeed): void {
  dropIn({ icons: [{ ...seed, id: 'new' }] }, `Add ${seed.name}`);
}

export function dropInNode(seed: NodeSeed): void {
  dropIn({ nodes: [{ ...seed, id: 'new' }] }, `Add ${seed.name}`);
}
