import { modifierTerms, standingFigure } from '../../engine/modifiers';
import { term, type Term } from '../../engine/terms';
import type { WoundTrack } from './conditions';
import type { MatrixIcon, SavageEncounter, SavageIcon } from './stats';
import { half, traitText } from './traits';

export function parryTerms(encounter: SavageEncounter, icon: MatrixIcon): Term[] {
  const { hacking } = icon.stats.skills;
  return standingFigure(icon, 'parry', [
    term('Base', 2),
    term(`Half of Hacking (${traitText(hacking)})`, half(hacking)),
    ...modifierTerms(encounter, icon.id, ['parry']),
  ]);
}

/** Nothing of the body counts toward the persona's Toughness. */
export function toughnessTerms(encounter: SavageEncounter, icon: SavageIcon, of: WoundTrack): Term[] {
  const { stats } = icon;
  if (stats.kind === 'meat' || (stats.kind === 'persona' && of === 'body')) return [term('Body', stats.body.toughness)];
  const { vigor } = stats.persona;
  return standingFigure(icon, 'toughness', [
    term('Base', 2),
    term(`Half of Vigor (${traitText(vigor)})`, half(vigor)),
    ...modifierTerms(encounter, icon.id, ['toughness']),
  ]);
}
