import type { Encounter, Icon } from '../../engine/encounter';
import type { Plan, Style } from '../../engine/tactics';
import { edgeLeft } from './edge';

/** The pick that adds Edge to an SR4 test, if the style spends it. */
export function edgeOn(test: string, encounter: Encounter, actor: Icon, style: Style): Plan['picks'] {
  return style.luck === 'freely' && edgeLeft(encounter, actor) > 0 ? { [`${test}.edge`]: 'before' } : {};
}
