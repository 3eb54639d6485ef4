import type { Id } from '../../engine/encounter';
import { term, type Term } from '../../engine/terms';
import { isClear, penaltyOf, sightLine, sightLineTo, type SightLine } from './geometry';
import { marksOn, MOST_MARKS } from './marks';
import { remember } from './memory';
import { cellNumber, COLUMNS, EMPTY_PLAN, middleOf, ROWS, type Element, type Point } from './plan';
import { belongsToHost, hostOf } from './ratings';
import { isHost, type Host, type MatrixIcon, type Sr5Encounter } from './stats';
import type { Target } from './target';

/**
 * What has been done to an element since it was last whole. It is kept as the arguments of the clock that repairs it,
 * so no hole can outlast its clock: not in a copy of the host, nor when the GM cancels the clock.
 */
export interface Breach {
  host: Id;
  element: number;
  boxes: number;
  edits: number;
  /** Who last changed it. */
  by: Id;
}

type Repairs = Pick<Sr5Encounter, 'clocks'>;

export type Gap = 'none' | 'peephole' | 'passage';

export const REPAIR = 'repair:';

export function repairKey(host: Id, element: number): string {
  return `${REPAIR}${host}:${element}`;
}

export function breachOf(encounter: Repairs, host: Host, element: Element): Breach | undefined {
  return encounter.clocks[repairKey(host.id, element.id)]?.step.args as Breach | undefined;
}

function gapBy({ stats }: Host, { boxes, edits }: Breach): Gap {
  return boxes >= stats.rating || edits > 1 ? 'passage' : edits > 0 ? 'peephole' : 'none';
}

export function gapIn(encounter: Repairs, host: Host, element: Element): Gap {
  const breach = breachOf(encounter, host, element);
  return element.open ? 'passage' : breach ? gapBy(host, breach) : 'none';
}

/**
 * Equal plans share one list of elements, so that what is remembered of one serves for its copies.
 * A rule that changes an element must therefore give the plan a new list.
 */
export function elementsOf({ stats: { plan } }: Host): readonly Element[] {
  return remember(plan.elements, 0, () => {
    const text = JSON.stringify(plan.elements);
    return remember(EMPTY_PLAN, text, () => JSON.parse(text) as Element[]);
  });
}

/** The elements that now stand in the way of sight or, with `peepholes`, of movement. */
export function obstacles(encounter: Repairs, host: Host, peepholes: boolean = false): readonly Element[] {
  const elements = elementsOf(host);
  let gaps = peepholes ? 'movement' : 'sight';
  for (const key in encounter.clocks) {
    const breach = key.startsWith(REPAIR) && (encounter.clocks[key]?.step.args as Breach);
    if (breach && breach.host === host.id) gaps += gapBy(host, breach) + breach.element;
  }
  return remember(elements, gaps, () =>
    elements.filter((element) => {
      const gap = gapIn(encounter, host, element);
      return gap === 'none' || (peepholes && gap === 'peephole');
    }),
  );
}

/** The host that an icon is in, if its sculpting is switched on. */
export function sculptedHost(encounter: Sr5Encounter, id: Id): Host | undefined {
  const host = hostOf(encounter, id);
  return host?.stats.sculpting ? host : undefined;
}

export function cellOf({ stats: { plan } }: Host, icon: MatrixIcon): Point {
  return icon.stats.at ?? (belongsToHost(icon) ? plan.post : plan.entrance);
}

export function lineTo(host: Host, inTheWay: readonly Element[], from: Point, target: Target): SightLine | null {
  const { thing, element } = target;
  if (element) return sightLineTo(inTheWay, middleOf(from), element);
  if (isHost(thing)) return null;
  const to = cellOf(host, thing);
  const key = cellNumber(from) * COLUMNS * ROWS + cellNumber(to);
  return remember(inTheWay, key, () => sightLine(inTheWay, middleOf(from), middleOf(to)));
}

export type View = (target: Target) => SightLine | null;

/** The sight lines from one icon. There is none where no sculpting can lie between the two. */
export function viewOf(encounter: Sr5Encounter, observer: MatrixIcon): View {
  const host = sculptedHost(encounter, observer.id);
  if (!host) return () => null;
  const inTheWay = obstacles(encounter, host);
  return (target) =>
    hostOf(encounter, target.thing.id)?.id === host.id ? lineTo(host, inTheWay, cellOf(host, observer), target) : null;
}

export function inSight(line: SightLine | null): boolean {
  return line === null || isClear(line.crossed);
}

/** One term for each element crossed. The labels are distinct, since the GM strikes a term out by its label. */
export function sculptingTerms(
  encounter: Sr5Encounter,
  actor: MatrixIcon,
  target: Target,
  view: View = viewOf(encounter, actor),
): Term[] {
  if (marksOn(encounter, actor, target) >= MOST_MARKS) return [];
  const terms: Term[] = [];
  for (const { element } of view(target)?.crossed ?? []) {
    let label = `Through ${element.name}`;
    for (let copy = 2; terms.some((each) => each.label === label); copy++) label = `Through ${element.name} (${copy})`;
    terms.push(term(label, -penaltyOf(element)));
  }
  return terms;
}
