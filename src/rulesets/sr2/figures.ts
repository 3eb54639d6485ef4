import type { Figure } from '../../engine/terms';
import { scoreTerms } from './initiative';
import { icRating, personaTerms, poolTerms } from './ratings';
import { isDecker, isIc, isMatrixIcon } from './stats';
import type { Sr2Encounter, Sr2Icon } from './stats';
import { loadTerms, mpcpTerms } from './system-load';
import { PERSONA } from './sheet';

export function figures(encounter: Sr2Encounter, icon: Sr2Icon): Figure[] {
  const all: Figure[] = [{ key: 'score', label: 'Initiative score', terms: scoreTerms(encounter, icon) }];
  if (isIc(icon)) all.push({ key: 'rating', label: 'Working rating', terms: icRating(encounter, icon) });
  if (isDecker(icon)) {
    all.push(
      { key: 'pool', label: 'Hacking Pool', terms: poolTerms(icon) },
      { key: 'mpcp', label: 'Working MPCP', terms: mpcpTerms(encounter, icon) },
      ...PERSONA.map(([key, label]) => ({ key, label: `Working ${label}`, terms: personaTerms(encounter, icon, key) })),
    );
  }
  return isMatrixIcon(icon) ? [...all, { key: 'load', label: 'Load', terms: loadTerms(encounter, icon) }] : all;
}
