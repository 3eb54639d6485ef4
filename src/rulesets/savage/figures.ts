import { damageDice } from '../../dice/damage';
import { nodesOf } from '../../engine/relations';
import type { Figure } from '../../engine/terms';
import { attackTerms, damageSides, damageTerms } from './attack';
import { parryTerms, toughnessTerms } from './defenses';
import { isMatrixIcon } from './stats';
import type { SavageEncounter, SavageIcon } from './stats';

export function figures(encounter: SavageEncounter, icon: SavageIcon): Figure[] {
  if (!isMatrixIcon(icon)) return [];
  return [
    { key: 'parry', label: 'Parry', terms: parryTerms(encounter, icon) },
    { key: 'toughness', label: 'Toughness', terms: toughnessTerms(encounter, icon, 'persona') },
    { key: 'attack', label: 'Attack modifier', terms: attackTerms(encounter, icon, nodesOf(encounter, icon.id)[0]) },
    {
      key: 'damage',
      label: `Bonus to ${damageDice.describe(damageSides(icon))} damage`,
      terms: damageTerms(encounter, icon),
    },
  ];
}
