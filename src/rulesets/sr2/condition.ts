import { boxes, type Id } from '../../engine/encounter';
import { PRESENCE } from '../../engine/relations';
import { termIfAny, type Term } from '../../engine/terms';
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
import { ALERT, alertIn } from './systems';

/** Every condition monitor has ten. */
export const BOXES = 10;

/** Where it stands. A decker who stands nowhere is jacked out. */
export function nodeOfIcon(encounter: Pick<Sr2Encounter, 'nodes' | 'relations'>, icon: Id): Sr2Node | undefined {
  let oldest: Id | undefined;
  for (const node in encounter.relations[PRESENCE]?.[icon]) if (oldest === undefined || node < oldest) oldest = node;
  return encounter.nodes[oldest ?? ''];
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
  if (!encounter.monitors[icon.id]) return [];
  const level = (track: string): number => sign * woundLevel(boxes(encounter, icon.id, track));
  return [
    ...termIfAny('Matrix damage', nodeOfIcon(encounter, icon.id) ? level('matrix') : 0),
    ...termIfAny('Physical wounds', level('physical')),
    ...termIfAny('Stun', level('stun')),
  ];
}

export function consciousness(encounter: Sr2Encounter, icon: Sr2Icon): 'awake' | 'unconscious' | 'dead' {
  const body = bodyOf(icon);
  const physical = boxes(encounter, icon.id, 'physical');
  if (body === null) return 'awake';
  if (physical > BOXES + body) return 'dead';
  return physical >= BOXES || boxes(encounter, icon.id, 'stun') >= BOXES ? 'unconscious' : 'awake';
}

export function isCrashed(encounter: Sr2Encounter, { id }: Sr2Icon): boolean {
  return boxes(encounter, id, 'matrix') >= BOXES;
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
  return alertIn(encounter, node.id) === ALERT.down ? 'The system is shut down.' : null;
}

/** In the Matrix, and able to act there. */
export function isUp(encounter: Sr2Encounter, icon: Sr2Icon): icon is MatrixIcon {
  return isMatrixIcon(icon) && cannotAct(encounter, icon) === null;
}
