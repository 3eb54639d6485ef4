import type { Id } from '../../engine/encounter';
import { term, termIfAny } from '../../engine/terms';
import { consciousness, woundTerms } from '../common/body';
import type { Speed } from '../common/passes';
import { meatSpeed } from '../common/sr4-meat';
import { matrixWoundTerms } from './pools';
import { inVr, isCrashed, modeOf, responseTerms } from './ratings';
import type { MatrixIcon, Sr4Encounter, Sr4Icon } from './stats';

/** The key of the modifier that a user in VR has while acting in the body. */
export const inBodyKey = (id: Id): string => `in-body:${id}`;

export function speedOf(encounter: Sr4Encounter, icon: Sr4Icon): Speed {
  const { id, stats } = icon;
  const out = consciousness(encounter, icon) !== 'awake';
  if (stats.kind === 'meat') return meatSpeed(encounter, id, stats, out);
  const inMatrix = icon as MatrixIcon;
  if (stats.kind !== 'persona') {
    const attribute = [term('Pilot', stats.rating), ...responseTerms(encounter, inMatrix)];
    return {
      attribute,
      penalties: matrixWoundTerms(encounter, id),
      passes: 3,
      reaction: stats.rating,
      out: isCrashed(encounter, inMatrix),
    };
  }
  const { reaction, intuition } = stats.attributes;
  if (!inVr(icon) || inBodyKey(id) in encounter.modifiers) {
    const attribute = [term('Reaction', reaction), term('Intuition', intuition)];
    return { attribute, penalties: woundTerms(encounter, id), passes: stats.speed.physical, reaction, out };
  }
  const hot = modeOf(stats) === 'hot';
  return {
    attribute: [
      ...responseTerms(encounter, inMatrix),
      term('Intuition', intuition),
      ...termIfAny('Hot sim', Number(hot)),
    ],
    penalties: [...woundTerms(encounter, id), ...matrixWoundTerms(encounter, id)],
    passes: (hot ? 3 : 2) + stats.speed.extraVirtual,
    reaction,
    out,
  };
}
