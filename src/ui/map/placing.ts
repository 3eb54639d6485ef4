import type { Encounter, Id, MatrixNode } from '../../engine/encounter';
import { type Fragment } from '../../engine/fragment';
import type { Handbook } from '../../engine/handbook';
import { iconsIn, LINK, nodesOf, PRESENCE, targetsOf } from '../../engine/relations';
import { clamp } from '../../engine/terms';
import { modifiersOfNodes, unmetIcon, unmetNode } from '../../saves/keeping';
import { currentSession, dispatch } from '../../store/session';
import { select, useView } from '../../store/view';

/** The room that a node takes on the map, with the gap around it. */
export const CELL = { width: 260, height: 170 };
/** What each icon after the first adds to a card on a touch screen. */
const CHIP_HEIGHT = 48;
export const MOST_CHIPS = 12;

/** Where new things go: the selected node, else where the selected icon or the first player stands, else the first node. */
export function homeNode(encounter: Encounter): MatrixNode | undefined {
  const { selected } = useView.getState();
  const players = Object.values(encounter.icons).filter(({ side }) => side === 'player');
  const standingIn = (id: Id): MatrixNode | undefined => nodesOf(encounter, id).at(-1);
  return (
    encounter.nodes[selected ?? ''] ??
    [selected ?? '', ...players.map(({ id }) => id)].map(standingIn).find(Boolean) ??
    Object.values(encounter.nodes)[0]
  );
}

/** The nearest place beside a node that no other covers. */
export function freeSpot(
  encounter: Encounter,
  near: { x: number; y: number } = { x: 0, y: 0 },
): { x: number; y: number } {
  const nodes = Object.values(encounter.nodes);
  const growth = ({ id }: MatrixNode): number => CHIP_HEIGHT * clamp(iconsIn(encounter, id).length - 1, 0, MOST_CHIPS);
  const isFree = (x: number, y: number): boolean =>
    nodes.every(
      (node) =>
        Math.abs(node.x - x) >= CELL.width - 40 || Math.max(node.y - y, y - node.y - growth(node)) >= CELL.height - 30,
    );
  for (let ring = 0; ; ring++) {
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
      [0, -1],
      [-1, 0],
      [-1, 1],
      [-1, -1],
    ] as const) {
      const [x, y] = [near.x + across * ring * CELL.width, near.y + down * ring * CELL.height];
      if (isFree(x, y)) return { x, y };
    }
  }
}

/** Inserts a fragment, and selects the first thing in it. */
function insertAndSelect(fragment: Fragment, label?: string): boolean {
  const { nextId } = currentSession().history.present.encounter;
  const done = dispatch({ type: 'insert', fragment, label });
  if (done) select(`${fragment.nodes?.length ? 'n' : 'i'}${nextId}`);
  return done;
}

/** A fresh copy, in the same nodes or with the same links. Like a template, it is unharmed and the players have not met it. */
export function duplicate(id: Id, handbook: Handbook | undefined): void {
  const { ruleset, history } = currentSession();
  const { encounter } = history.present;
  const [icon, node] = [encounter.icons[id], encounter.nodes[id]];
  const pairs = (kind: string): [Id, Id][] => targetsOf(encounter, kind, id).map((to) => [id, to]);
  insertAndSelect({
    icons: icon && [{ ...unmetIcon(ruleset, encounter, icon, handbook), dormant: icon.dormant }],
    nodes: node && [{ ...unmetNode(ruleset, node), ...freeSpot(encounter, node) }],
    modifiers: node && modifiersOfNodes(encounter, [node]),
    presence: pairs(PRESENCE),
    links: pairs(LINK),
  });
}
