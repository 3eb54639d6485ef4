import type { Encounter, Icon } from '../../engine/encounter';
import { consciousness } from './body';

export function isDead(encounter: Encounter, icon: Icon): boolean {
  return consciousness(encounter, icon) === 'dead';
}

/** Why a body can do nothing, if that is so. */
export function whyOut(encounter: Encounter, icon: Icon): string | null {
  const state = consciousness(encounter, icon);
  return state === 'awake' ? null : `${icon.name} is ${state}.`;
}
