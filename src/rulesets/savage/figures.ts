import { damageDice } from '../../dice/damage';
import type { StandingFigure } from '../../engine/handbook';
import { nodesOf } from '../../engine/relations';
import { modifierText } from '../../engine/modifiers';
import { total } from '../../engine/terms';
import { attackTerms, damageSides, damageTerms } from './attack';
import { parryTerms, toughnessTerms } from './defenses';
import { isMatrixIcon } from './stats';
import type { SavageEncounter, SavageIcon } from './stats';

export function figures(encounter: SavageEncounter, icon: SavageIcon): StandingFigure[] {
  if (!isMatrixIcon(icon)) return [];
  const [dice, bonus] = [damageDice.describe(damageSides(icon)), damageTerms(encounter, icon)];
  return [
    { key: 'parry', label: 'Parry', terms: parryTerms(encounter, icon) },
    { key: 'toughness', label: 'Toughness', terms: toughnessTerms(encounter, icon, 'persona') },
    { key: 'attack', label: 'Attack modifier', terms: attackTerms(encounter, icon, nodesOf(encounter, icon.id)[0]) },
    {
      key: 'damage',
      label: `Bonus to ${dice} damage`,
      terms: bonus,
      onPaper: modifierText({ label: `Damage ${dice}`, value: total(bonus) }),
    },
  ];
}
