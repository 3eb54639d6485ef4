import { clamp } from '../../engine/terms';
import {
  CODES,
  HIGHEST_RATING,
  isIc,
  type IcIcon,
  type NodeKind,
  type NodeStats,
  type Program,
  type Sr2Encounter,
} from './stats';

import { codeValue, iconsOf, isGateway, type Security, type System } from './systems';

export const DUTIES = ['Active', 'Dormant', 'Response'] as const;
export type Duty = (typeof DUTIES)[number];
/** The usual shares of a system's IC. */
export const SPLIT: Record<Duty, number> = { Active: 0.25, Dormant: 0.5, Response: 0.25 };

export function isCounted(kind: NodeKind): boolean {
  return kind === 'spu' || kind === 'junction';
}

export function nodeLimit({ rating }: Security): number {
  return 5 * rating;
}

export function icBudget(cpu: Security): number {
  return cpu.code === 'Blue' ? 0 : cpu.rating ** 2 * codeValue(cpu);
}

/** The nearest Security Rating that this CPU allows. Colour and number are limited separately. */
export function legalUnder(cpu: Security, node: Security): Security {
  return {
    code: CODES[clamp(codeValue(node), cpu.code === 'Red' ? 2 : 1, codeValue(cpu)) - 1] ?? cpu.code,
    rating: clamp(node.rating, Math.ceil(cpu.rating / 2), cpu.rating),
  };
}

/** Inside one system. Two ways in or out may also be linked, if they belong to two systems. */
export function mayLink(first: NodeKind, second: NodeKind): boolean {
  if (first === second) return isCounted(first) || first === 'datastore';
  return [first, second].some((kind) => isCounted(kind) || kind === 'cpu');
}

export function runsOutside(first: NodeStats, second: NodeStats): boolean {
  return isGateway(first) && isGateway(second);
}

/** What counts against the budget: base ratings, without Black IC. */
export function icPoints(programs: Program[]): number {
  return programs.reduce((sum, { type, rating }) => sum + (type === 'Black IC' ? 0 : rating), 0);
}

/** As it was designed: IC that an alert has woken is still counted as dormant. */
export function dutyOf({ dormant, stats }: IcIcon): Duty {
  return !dormant && !stats.woken ? 'Active' : stats.response ? 'Response' : 'Dormant';
}

export function icOfSystem(encounter: Pick<Sr2Encounter, 'icons' | 'relations'>, system: System): IcIcon[] {
  return iconsOf(encounter, system)
    .filter(isIc)
    .filter(({ side }) => side === 'enemy');
}

/** Lowers the highest ratings, a point at a time, until the programs fit the budget or are all at their floors. It changes them. */
export function trimToBudget(programs: Program[], budget: number, floors?: Map<Program, number>): void {
  let over = icPoints(programs) - budget;
  for (let level = HIGHEST_RATING; level > 1 && over > 0; level--) {
    for (const program of programs) {
      if (over <= 0 || program.type === 'Black IC' || program.rating !== level || level <= (floors?.get(program) ?? 1))
        continue;
      program.rating--;
      over--;
    }
  }
}
