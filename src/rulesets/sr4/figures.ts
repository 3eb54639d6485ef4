import type { Figure } from '../../engine/terms';
import { scoreTerms } from '../common/passes';
import { readyProgram } from './attack';
import { hasFullDefense } from './full-defense';
import { speedOf } from './initiative';
import { armorPool, attackPool, biofeedbackPool, defensePool } from './pools';
import { responseTerms } from './ratings';
import { isMatrixIcon, isPersona, type Sr4Encounter, type Sr4Icon } from './stats';

export function figures(encounter: Sr4Encounter, icon: Sr4Icon): Figure[] {
  const all: Figure[] = [
    { key: 'score', label: 'Initiative score', terms: scoreTerms(encounter, icon, speedOf(encounter, icon)) },
  ];
  if (!isMatrixIcon(icon)) return all;
  all.push(
    { key: 'attack', label: 'Attack dice', terms: attackPool(encounter, icon, readyProgram(icon)) },
    {
      key: 'defense',
      label: 'Defense dice',
      terms: defensePool(encounter, icon, null, hasFullDefense(encounter, icon)),
    },
    { key: 'armor', label: 'Resist Attack', terms: armorPool(encounter, icon) },
  );
  if (isPersona(icon))
    all.push({ key: 'biofeedback', label: 'Resist biofeedback', terms: biofeedbackPool(encounter, icon) });
  return [...all, { key: 'response', label: 'Working Response', terms: responseTerms(encounter, icon) }];
}
