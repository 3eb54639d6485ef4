import type { Figure } from '../../engine/terms';
import { isDefending } from '../common/pass-actions';
import { scoreTerms } from '../common/passes';
import { speedOf } from './initiative';
import { attackPool, defensePool, detectionPool, hackingPool, resistancePool } from './pools';
import { isMatrixIcon, type ParadigmEncounter, type ParadigmIcon } from './stats';

export function figures(encounter: ParadigmEncounter, icon: ParadigmIcon): Figure[] {
  const score = {
    key: 'score',
    label: 'Initiative score',
    terms: scoreTerms(encounter, icon, speedOf(encounter, icon)),
  };
  if (!isMatrixIcon(icon)) return [score];
  return [
    score,
    { key: 'hacking', label: 'Hacking dice', terms: hackingPool(encounter, icon) },
    { key: 'detection', label: 'Resist Detection', terms: detectionPool(encounter, icon) },
    { key: 'attack', label: 'Attack dice', terms: attackPool(encounter, icon) },
    { key: 'defense', label: 'Defense dice', terms: defensePool(encounter, icon, isDefending(encounter, icon)) },
    { key: 'resistance', label: 'Resist White IC', terms: resistancePool(encounter, icon, 'White IC', 0) },
  ];
}
