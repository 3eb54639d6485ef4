import { standingFigure } from '../../engine/modifiers';
import { term, total, type Term } from '../../engine/terms';
import { iconsAt, isCrashed, soundMpcp } from './condition';
import { icLoad, loadShares, programName } from './programs';
import {
  isDecker,
  isIc,
  isMatrixIcon,
  type DeckerIcon,
  type MatrixIcon,
  type Sr2Encounter,
  type Sr2Node,
} from './stats';
import { codeValue, type Security } from './systems';
import { activeMp } from './utilities';

export const EFFICIENCY = { Light: 1, Normal: 0, Overload: -2, Slowdown: -2 } as const;
export type Band = keyof typeof EFFICIENCY;

export function capacityOf(security: Security): number {
  return codeValue(security) * security.rating;
}

export function bandOf(load: number, capacity: number): Band {
  if (2 * load < capacity) return 'Light';
  return load <= capacity ? 'Normal' : load <= 2 * capacity ? 'Overload' : 'Slowdown';
}

/** The MPCP as it runs: after burns, and turned down if the decker has chosen so. */
export function mpcpTerms(encounter: Sr2Encounter, decker: DeckerIcon): Term[] {
  const sound = soundMpcp(encounter, decker);
  return standingFigure(decker, 'mpcp', [term('MPCP', Math.max(Math.min(1, sound), sound - decker.stats.throttle))]);
}

/** What a decker's MPCP and active memory each add to the load. */
function deckLoad(encounter: Sr2Encounter, decker: DeckerIcon): { mpcp: number; memory: number } {
  return { mpcp: Math.ceil(total(mpcpTerms(encounter, decker)) / 2), memory: Math.ceil(activeMp(decker.stats) / 100) };
}

export function loadTerms(encounter: Sr2Encounter, icon: MatrixIcon): Term[] {
  if (isDecker(icon)) {
    const { mpcp, memory } = deckLoad(encounter, icon);
    return standingFigure(icon, 'load', [term('Half MPCP', mpcp), term(`${activeMp(icon.stats)} Mp active`, memory)]);
  }
  const { programs } = icon.stats;
  const shares = loadShares(programs);
  return standingFigure(
    icon,
    'load',
    programs.map((program, place) => term(programName(program), shares[place] ?? 0)),
  );
}

/** The total of its `loadTerms`, without their labels: every roll of IC asks for it. */
function ownLoad(encounter: Sr2Encounter, icon: MatrixIcon): number {
  if (icon.overrides.load) return total(loadTerms(encounter, icon));
  if (isIc(icon)) return icLoad(icon.stats.programs);
  const { mpcp, memory } = deckLoad(encounter, icon);
  return mpcp + memory;
}

export interface Load {
  load: number;
  /** What it would be with the dormant IC awake. */
  woken: number;
  capacity: number;
  band: Band;
}

export function loadOf(encounter: Sr2Encounter, node: Sr2Node): Load {
  let load = 0;
  let woken = 0;
  for (const icon of iconsAt(encounter, node.id)) {
    if (!isMatrixIcon(icon) || isCrashed(encounter, icon) || (icon.dormant && isDecker(icon))) continue;
    const own = ownLoad(encounter, icon);
    woken += own;
    if (!icon.dormant) load += own;
  }
  const capacity = capacityOf(node.stats);
  return { load, woken, capacity, band: bandOf(load, capacity) };
}
