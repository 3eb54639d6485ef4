import { term } from '../../engine/terms';
import { consciousness } from '../common/body';
import type { Speed } from '../common/passes';
import { meatSpeed } from '../common/sr4-meat';
import { userSpeed } from '../common/sr4-user';
import { damageTerms } from './pools';
import { deckTerm, isWrecked } from './ratings';
import { isDecker, type MatrixIcon, type ParadigmEncounter, type ParadigmIcon } from './stats';

/** SR4's initiative, with the deck's rating for Response. A technomancer keeps the Response of SR4's living persona. */
export function speedOf(encounter: ParadigmEncounter, icon: ParadigmIcon): Speed {
  const { id, stats } = icon;
  if (stats.kind === 'meat') return meatSpeed(encounter, id, stats, consciousness(encounter, icon) !== 'awake');
  const penalties = damageTerms(encounter, icon as MatrixIcon);
  if (isDecker(icon)) {
    const { intuition, resonance } = icon.stats.attributes;
    const response = icon.stats.technomancer ? term('Response', Math.min(intuition, resonance)) : deckTerm(icon);
    return userSpeed(encounter, icon, [response], penalties);
  }
  const rating = deckTerm(icon as MatrixIcon).value;
  const out = isWrecked(encounter, icon as MatrixIcon);
  return { attribute: [term('Twice Rating', 2 * rating)], penalties, passes: 3, reaction: rating, out };
}
