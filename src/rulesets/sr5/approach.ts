import type { Plan } from '../../engine/tactics';
import { marksOn, MOST_MARKS } from './marks';
import { ELEMENTS_AT_HAND, MORE_SCULPTING } from './matrix-action';
import { vantage } from './movement';
import type { Element } from './plan';
import { isPersona, type Actor, type Host, type MatrixIcon, type Sr5Encounter } from './stats';
import { idOfTarget } from './target';

export function at(action: string, target: string): Plan {
  return { action, picks: { target } };
}

/** For an action that can be aimed at any element, of which the prompt lists only a few. */
export function atElement(action: string, host: Host, element: Element): Plan {
  const id = idOfTarget({ thing: host, element });
  return {
    action,
    picks: { target: host.stats.plan.elements.length > ELEMENTS_AT_HAND ? MORE_SCULPTING : id, element: id },
  };
}

export function spikeOf(icon: Actor): string {
  return isPersona(icon) ? (icon.stats.technomancer ? 'Resonance Spike' : 'Data Spike') : 'Attack';
}

/** A walk to a better view of the target, if there is one and it would help. */
export function closeInOn(encounter: Sr5Encounter, icon: Actor, thing: MatrixIcon): Plan | null {
  const helps = marksOn(encounter, icon, { thing }) < MOST_MARKS && vantage(encounter, icon, thing);
  return helps ? at('Close In', thing.id) : null;
}
