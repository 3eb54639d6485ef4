import { make, type Field } from '../../../engine/fields';
import type { NodeSeed } from '../../../engine/fragment';
import { legalUnder } from '../limits';
import { SHAPES } from '../node-looks';
import {
  CODES,
  nodeStats,
  type Code,
  type DataFile,
  type NodeKind,
  type NodeStats,
  type Owner,
  type Sr2,
  type Track,
} from '../stats';
import type { Security } from '../systems';
import type { Chance } from './chance';
import { NAMES, TRADES } from './words';

/** What all the nodes of one system have in common. */
export interface Brief {
  track: Track;
  owner: Owner;
  cpu: Security;
}

/** The columns of the node rating chart, in order. */
const CHART: Security[] = CODES.flatMap((code, place) =>
  Array.from({ length: [4, 5, 7, 8][place] ?? 0 }, (_, index) => ({ code, rating: index + 1 })),
);

function band(from: `${Code}-${number}`, to: `${Code}-${number}`): Security[] {
  const column = (name: string): number => CHART.findIndex(({ code, rating }) => `${code}-${rating}` === name);
  return CHART.slice(column(from), column(to) + 1);
}

/** `low` is for junctions and slave modules; `high` for the CPU, SANs, and SPUs and datastores of high security. */
export const BANDS: Record<Track, Record<'low' | 'middle' | 'high', Security[]>> = {
  None: { low: band('Blue-1', 'Blue-2'), middle: band('Blue-3', 'Blue-3'), high: band('Blue-4', 'Blue-4') },
  Low: { low: band('Blue-4', 'Blue-4'), middle: band('Green-1', 'Green-3'), high: band('Green-4', 'Green-5') },
  Moderate: {
    low: band('Green-2', 'Green-4'),
    middle: band('Green-5', 'Orange-4'),
    high: band('Orange-5', 'Orange-7'),
  },
  High: { low: band('Green-4', 'Orange-1'), middle: band('Orange-2', 'Red-1'), high: band('Red-2', 'Red-5') },
  Ultra: { low: band('Orange-1', 'Orange-4'), middle: band('Orange-5', 'Red-2'), high: band('Red-3', 'Red-8') },
};

/** Nuyen for each 10 Mp, by the row that 2D6 gives. */
const PRICES: Record<Code, number[]> = {
  Blue: [],
  Green: [500, 1000, 5000, 10_000],
  Orange: [1000, 2500, 10_000, 50_000],
  Red: [2500, 5000, 50_000, 100_000],
};

export function priceOf(code: Code, roll: number): number {
  return PRICES[code][[2, 4, 7, 10, 11].findIndex((highest) => roll <= highest) - 1] ?? 0;
}

/** Paydata is in every datastore of high security, and in one in four of the others. */
function filesFor(chance: Chance, owner: Owner, code: Code, highSecurity: boolean): DataFile[] {
  const { files, paydata } = TRADES[owner];
  const made = chance
    .shuffled(files)
    .slice(0, chance.die(6))
    .map((name) => ({ name, size: 10 * chance.twoDice(), value: 0, erased: false }));
  const price = highSecurity
    ? priceOf(code, chance.twoDice()) || priceOf(code, 7)
    : chance.oneIn(4)
      ? priceOf(code, chance.twoDice())
      : 0;
  if (made[0] && price > 0) Object.assign(made[0], { name: chance.of(paydata), value: (price * made[0].size) / 10 });
  return made;
}

function securityFor(chance: Chance, { track, cpu }: Brief, kind: NodeKind, highSecurity: boolean): Security {
  if (kind === 'cpu') return cpu;
  if (kind === 'san' || highSecurity) {
    const near = BANDS[track].high.filter(
      ({ code, rating }) => code === cpu.code && [0, 1].includes(cpu.rating - rating),
    );
    return near.length > 0 ? chance.of(near) : cpu;
  }
  return legalUnder(cpu, chance.of(BANDS[track][kind === 'junction' || kind === 'slave' ? 'low' : 'middle']));
}

/** Everything about a node but its place. It avoids the names that are `taken`, and adds its own to them. */
export function furnish(
  chance: Chance,
  brief: Brief,
  kind: NodeKind,
  highSecurity: boolean,
  taken: Set<string>,
): NodeSeed<Sr2> & { looks: string } {
  const { track, owner } = brief;
  const { departments, machines, materials } = TRADES[owner];
  const names =
    kind === 'slave'
      ? machines
      : kind === 'cpu' || kind === 'san'
        ? NAMES[kind]
        : departments.flatMap((department) => NAMES[kind].map((word) => `${department} ${word}`));
  const fresh = names.filter((name) => !taken.has(name));
  const name = chance.of(fresh.length > 0 ? fresh : names);
  taken.add(name);
  const { code, rating } = securityFor(chance, brief, kind, highSecurity);
  const files = kind === 'datastore' ? filesFor(chance, owner, code, highSecurity) : [];
  const given = { code, rating, highSecurity, files, track, owner };
  const stats = make(nodeStats[kind] as Field<NodeStats>, given);
  return { name, looks: `${chance.of(SHAPES[kind])} of ${chance.of(materials)}`, stats };
}
