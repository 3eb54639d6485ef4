import { current, isDraft } from 'immer';
import { boxes, type Id } from '../../engine/encounter';
import { lookUp, PRESENCE, sourcesOf } from '../../engine/relations';
import { term, type Term } from '../../engine/terms';
import {
  isDecker,
  isIc,
  isMatrixIcon,
  type DeckerIcon,
  type MatrixIcon,
  type Sr2Encounter,
  type Sr2Icon,
  type Sr2Node,
} from './stats';
import { isShutDown } from './systems';

/** Every condition monitor has ten. */
export const BOXES = 10;

/** Where it stands. A decker who stands nowhere is jacked out. */
export function nodeOfIcon(encounter: Pick<Sr2Encounter, 'nodes' | 'relations'>, icon: Id): Sr2Node | undefined {
  let oldest: Id | undefined;
  for (const node in encounter.relations[PRESENCE]?.[icon]) if (oldest === undefined || node < oldest) oldest = node;
  return oldest === undefined ? undefined : encounter.nodes[oldest];
}

/** As `iconsIn`, but without making a draft of every icon's place in order to find them. */
export function iconsAt(encounter: Sr2Encounter, node: Id): Sr2Icon[] {
  const graph = isDraft(encounter) ? { relations: current(encounter.relations) } : encounter;
  return lookUp(encounter.icons, sourcesOf(graph, PRESENCE, node));
}

/** Null for IC and frames. */
export function bodyOf({ stats }: Sr2Icon): number | null {
  return stats.kind === 'ic' || (stats.kind === 'decker' && stats.frame) ? null : stats.attributes.body;
}

/** 1 for Light, 2 for Moderate and 3 for Serious. */
export function woundLevel(filled: number): number {
  return filled >= 6 ? 3 : filled >= 3 ? 2 : Math.min(1, filled);
}

/** What wounds add to target numbers and take off initiative. A persona's count only while it runs. */
export function woundTerms(encounter: Sr2Encounter, icon: Sr2Icon, sign: 1 | -1): Term[] {
  const { matrix, physical, stun } = encounter.monitors[icon.id] ?? {};
  const terms: Term[] = [];
  if (matrix && nodeOfIcon(encounter, icon.id)) terms.push(term('Matrix damage', sign * woundLevel(matrix)));
  if (physical) terms.push(term('Physical wounds', sign * woundLevel(physical)));
  if (stun) terms.push(term('Stun', sign * woundLevel(stun)));
  return terms;
}

export function consciousness(encounter: Sr2Encounter, icon: Sr2Icon): 'awake' | 'unconscious' | 'dead' {
  const body = bodyOf(icon);
  if (body === null) return 'awake';
  const { physical = 0, stun = 0 } = encounter.monitors[icon.id] ?? {};
  if (physical > BOXES + body) return 'dead';
  return physical >= BOXES || stun >= BOXES ? 'unconscious' : 'awake';
}

export function isCrashed(encounter: Sr2Encounter, { id }: Sr2Icon): boolean {
  return (encounter.monitors[id]?.matrix ?? 0) >= BOXES;
}

/** Lockout bars a SAN or an I/O port to defending deckers. */
export function isLockedOut(icon: Sr2Icon, node: Sr2Node | undefined): boolean {
  return isDecker(icon) && icon.side === 'enemy' && !!node && 'lockedOut' in node.stats && node.stats.lockedOut;
}

/** What is left of the MPCP after burns. */
export function soundMpcp(encounter: Sr2Encounter, { id, stats }: DeckerIcon): number {
  return Math.max(0, stats.deck.mpcp - boxes(encounter, id, 'burn'));
}

/** Why it can do nothing in the Matrix, if so. */
export function cannotAct(encounter: Sr2Encounter, icon: MatrixIcon): string | null {
  const node = nodeOfIcon(encounter, icon.id);
  if (!node) return isDecker(icon) ? 'Not jacked in.' : 'It stands in no node.';
  if (icon.dormant) return 'It is dormant.';
  if (isCrashed(encounter, icon)) return 'It has crashed.';
  if (!isIc(icon)) return consciousness(encounter, icon) === 'awake' ? null : 'Not conscious.';
  if (icon.stats.frozen) return 'It is frozen.';
  return isShutDown(encounter, node.id) ? 'The system is shut down.' : null;
}

/** In the Matrix, and able to act there. */
export function isUp(encounter: Sr2Encounter, icon: Sr2Icon): icon is MatrixIcon {
  return !icon.dormant && isMatrixIcon(icon) && cannotAct(encounter, icon) === null;
}
