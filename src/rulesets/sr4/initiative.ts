import { term } from '../../engine/terms';
import { consciousness } from '../common/body';
import type { Speed } from '../common/passes';
import { meatSpeed } from '../common/sr4-meat';
import { userSpeed } from '../common/sr4-user';
import { matrixWoundTerms } from './pools';
import { isCrashed, responseTerms } from './ratings';
import type { MatrixIcon, PersonaIcon, Sr4Encounter, Sr4Icon } from './stats';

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
  return userSpeed(encounter, icon as PersonaIcon, responseTerms(encounter, inMatrix), matrixWoundTerms(encounter, id));
}
