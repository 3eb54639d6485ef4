import { isCounted } from '../limits';
import type { NodeKind } from '../stats';
import type { Chance } from './chance';

/** One node's place in the system, and on a grid. */
export interface Site {
  kind: NodeKind;
  column: number;
  row: number;
  parent: Site | null;
  /** Links from the SAN. */
  depth: number;
  highSecurity: boolean;
}

type Step = readonly [across: number, down: number];

const STRAIGHT: Step[] = [
  [1, 0],
  [0, 1],
  [0, -1],
  [-1, 0],
];
const SLANTED: Step[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const OFF_A_HUB: NodeKind[] = [
  'spu',
  'spu',
  'junction',
  'datastore',
  'datastore',
  'datastore',
  'port',
  'port',
  'slave',
  'slave',
];
const OFF_A_DATASTORE: NodeKind[] = ['datastore', 'datastore', 'spu'];

/** Every link joins two neighbouring cells and crosses no other, so the map needs no laying out. */
class Grid {
  readonly sites: Site[] = [];
  /** Cells, and the corners that slanted links pass through. */
  private readonly taken = new Set<string>();

  /** Nothing stands beside or behind the SAN, which leaves the way out clear. */
  freeSteps({ column, row }: Site, steps: Step[] = [...STRAIGHT, ...SLANTED]): Step[] {
    const isFree = (across: number, down: number): boolean => !this.taken.has(`${column + across} ${row + down}`);
    return steps.filter(
      ([across, down]) => column + across > 0 && isFree(across, down) && isFree(across / 2, down / 2),
    );
  }

  add(kind: NodeKind, parent: Site | null, [across, down]: Step): Site {
    const { column = 0, row = 0, depth = -1 } = parent ?? {};
    const site = { kind, column: column + across, row: row + down, parent, depth: depth + 1, highSecurity: false };
    this.taken.add(`${site.column} ${site.row}`).add(`${column + across / 2} ${row + down / 2}`);
    this.sites.push(site);
    return site;
  }
}

/** A SAN, then SPUs that screen the CPU, and the rest branching off them. The SAN comes first. */
export function groundPlan(chance: Chance, size: number, mostCounted: number): Site[] {
  const grid = new Grid();
  let tip = grid.add('san', null, [0, 0]);
  const screens = Math.min(mostCounted, size < 8 ? 1 : Math.round(Math.sqrt(size) / 1.6));
  for (let made = 0; made < screens; made++)
    tip = grid.add('spu', tip, [1, made > 0 && size > 12 ? chance.die(3) - 2 : 0]);
  tip.highSecurity = screens > 1;
  const cpu = grid.add('cpu', tip, [1, 0]);
  grid.add('datastore', cpu, chance.of(grid.freeSteps(cpu, STRAIGHT))).highSecurity = true;

  let counted = screens;
  const withRoom = (fits: (site: Site) => boolean): Site[] =>
    grid.sites.filter((site) => fits(site) && grid.freeSteps(site).length > 0);
  const isHub = ({ kind }: Site): boolean => isCounted(kind);
  while (grid.sites.length < size) {
    const hubs = withRoom(isHub);
    const stores =
      hubs.length === 0 || chance.oneIn(6)
        ? withRoom(({ kind, highSecurity }) => kind === 'datastore' && !highSecurity)
        : [];
    // Walled in by dead ends, the system grows on from one of them, which becomes a datastore.
    const open =
      [stores, hubs].find((sites) => sites.length > 0) ?? withRoom(({ kind }) => kind !== 'san' && kind !== 'cpu');
    // Of two, the nearer to the middle: a map that is wider than it is tall suits the screen.
    const parent = [chance.of(open), chance.of(open)].sort(
      (first, second) => Math.abs(first.row) - Math.abs(second.row),
    )[0] as Site;
    if (!isHub(parent)) parent.kind = 'datastore';
    const kinds = (isHub(parent) ? OFF_A_HUB : OFF_A_DATASTORE).filter(
      (kind) => counted < mostCounted || !isCounted(kind),
    );
    const lacking = (['port', 'slave'] as const).find(
      (kind) => isHub(parent) && !grid.sites.some((site) => site.kind === kind),
    );
    // A hub that came last would lead nowhere.
    const kind = lacking ?? chance.of(kinds.filter((each) => size - grid.sites.length > 2 || !isCounted(each)));
    const straight = grid.freeSteps(parent, STRAIGHT);
    grid.add(kind, parent, chance.of(straight.length > 0 && !chance.oneIn(3) ? straight : grid.freeSteps(parent)));
    counted += Number(isCounted(kind));
  }

  const deepFirst = chance
    .shuffled(grid.sites.filter(({ kind, highSecurity }) => kind === 'datastore' && !highSecurity))
    .sort((first, second) => Number(second.depth > 2) - Number(first.depth > 2));
  for (const site of deepFirst.slice(0, Math.floor(size / 12))) site.highSecurity = true;
  return grid.sites;
}
