import { hasAny } from '../../engine/clocks';
import { boxes, type Id } from '../../engine/encounter';
import { modifierTerms, standingFigure } from '../../engine/modifiers';
import { term, termIfAny, type Term } from '../../engine/terms';
import { woundTerms } from '../common/body';
import { modeOf } from '../common/sr4-user';
import { firewallTerms, focusOf, programTerms, responseTerms, skillTerm, systemOf } from './ratings';
import {
  isPersona,
  type AttackProgram,
  type MatrixIcon,
  type PersonaIcon,
  type Sr4Encounter,
  type Sr4Icon,
} from './stats';

export function matrixWoundTerms(encounter: Sr4Encounter, id: Id): Term[] {
  return encounter.settings.matrixWounds
    ? termIfAny('Matrix damage', -Math.floor(boxes(encounter, id, 'matrix') / 3))
    : [];
}

function standing(encounter: Sr4Encounter, id: Id, scopes: string[]): Term[] {
  return hasAny(encounter.modifiers) ? modifierTerms(encounter, id, scopes, focusOf(encounter, id)?.id ?? null) : [];
}

/** What applies to every Matrix test but damage resistance. */
export function matrixModifiers(encounter: Sr4Encounter, icon: Sr4Icon, scope: string = 'matrix'): Term[] {
  const hot = isPersona(icon) && modeOf(icon.stats) === 'hot' && encounter.settings.hotSimBonus;
  return [
    ...termIfAny('Hot sim', hot ? 2 : 0),
    ...woundTerms(encounter, icon.id),
    ...matrixWoundTerms(encounter, icon.id),
    ...standing(encounter, icon.id, ['all', 'matrix', scope]),
  ];
}

export function attackPool(encounter: Sr4Encounter, icon: MatrixIcon, program: AttackProgram): Term[] {
  return standingFigure(icon, 'attack', [
    skillTerm(icon, 'Cybercombat'),
    ...programTerms(icon, program),
    ...matrixModifiers(encounter, icon, 'attack'),
  ]);
}

export function defensePool(
  encounter: Sr4Encounter,
  icon: MatrixIcon,
  against: Id | null,
  fullDefense: boolean,
): Term[] {
  return standingFigure(icon, 'defense', [
    ...responseTerms(encounter, icon),
    ...firewallTerms(encounter, icon, against),
    ...(fullDefense ? [term('Full defense', skillTerm(icon, 'Hacking').value)] : []),
    ...matrixModifiers(encounter, icon, 'defense'),
  ]);
}

export function armorPool(encounter: Sr4Encounter, icon: MatrixIcon): Term[] {
  return standingFigure(icon, 'armor', [
    term('System', systemOf(icon)),
    ...programTerms(icon, 'Armor'),
    ...standing(encounter, icon.id, ['resistance']),
  ]);
}

export function willpowerAndFilter(icon: PersonaIcon): Term[] {
  return [term('Willpower', icon.stats.attributes.willpower), ...programTerms(icon, 'Biofeedback Filter')];
}

export function biofeedbackPool(encounter: Sr4Encounter, icon: PersonaIcon): Term[] {
  return standingFigure(icon, 'biofeedback', [
    ...willpowerAndFilter(icon),
    ...standing(encounter, icon.id, ['resistance']),
  ]);
}
