import type { Figure } from '../../engine/terms';
import { scoreTerms } from './initiative';
import { actionPool, biofeedbackPool, CYBERCOMBAT, defensePool, HACKING, PERCEPTION, resistancePool } from './pools';
import { isActor, isMatrixIcon, isPersona, type Sr5Encounter, type Sr5Icon } from './stats';

export function figures(encounter: Sr5Encounter, icon: Sr5Icon): Figure[] {
  const all: Figure[] = [];
  const add = (key: string, label: string, terms: Figure['terms']): number => all.push({ key, label, terms });
  if (isActor(icon) || !isMatrixIcon(icon)) add('score', 'Initiative score', scoreTerms(encounter, icon));
  if (!isMatrixIcon(icon)) return all;
  if (isActor(icon)) {
    add('attack', 'Attack dice', actionPool(encounter, icon, CYBERCOMBAT));
    if (isPersona(icon)) add('hacking', 'Hacking dice', actionPool(encounter, icon, HACKING));
    add('perception', 'Perception dice', actionPool(encounter, icon, PERCEPTION));
  }
  add('defense', 'Defense dice', defensePool(encounter, icon, ['Intuition', 'firewall']));
  if (icon.stats.kind !== 'file') add('resistance', 'Resist Matrix damage', resistancePool(encounter, icon));
  if (isPersona(icon)) add('biofeedback', 'Resist biofeedback', biofeedbackPool(encounter, icon));
  return all;
}
