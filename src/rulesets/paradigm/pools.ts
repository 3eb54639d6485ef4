import type { Id } from '../../engine/encounter';
import { modifierTerms, standingFigure } from '../../engine/modifiers';
import { term, termIfAny, type Term } from '../../engine/terms';
import { woundTerms } from '../common/body';
import { armorTerms, programRating } from './programs';
import { damageBoxes, deckTerm, detectionBoxes, hardening, logicTerm, skillTerm, type Skill } from './ratings';
import { isDecker, type DeckerIcon, type Effect, type MatrixIcon, type ParadigmEncounter } from './stats';

export function damageTerms(encounter: ParadigmEncounter, icon: MatrixIcon): Term[] {
  return termIfAny(isDecker(icon) ? 'Deck damage' : 'Matrix damage', -Math.floor(damageBoxes(encounter, icon) / 3));
}

function detectionTerms(encounter: ParadigmEncounter, icon: MatrixIcon): Term[] {
  const round = encounter.settings.fullRowsOnly ? Math.floor : Math.ceil;
  return termIfAny('Detection', -round(detectionBoxes(encounter, icon) / 3));
}

/** What applies to every Matrix test but resistance. With `node`, only that system's own modifiers count. */
export function matrixModifiers(
  encounter: ParadigmEncounter,
  icon: MatrixIcon,
  scope: string = 'matrix',
  node?: Id,
): Term[] {
  return [
    ...detectionTerms(encounter, icon),
    ...damageTerms(encounter, icon),
    ...woundTerms(encounter, icon.id),
    ...modifierTerms(encounter, icon.id, ['all', 'matrix', scope], node),
  ];
}

/** Of attribute, skill and gear, an agent or sprite gets only two. */
function logicAndSkill(icon: MatrixIcon, skill: Skill): Term[] {
  return isDecker(icon) ? [logicTerm(icon), skillTerm(icon, skill)] : [logicTerm(icon)];
}

export function hackingPool(encounter: ParadigmEncounter, icon: MatrixIcon, node?: Id): Term[] {
  return standingFigure(icon, 'hacking', [
    ...logicAndSkill(icon, 'Hacking'),
    deckTerm(icon),
    ...matrixModifiers(encounter, icon, 'hacking', node),
  ]);
}

export function detectionPool(encounter: ParadigmEncounter, icon: MatrixIcon, node?: Id): Term[] {
  return standingFigure(icon, 'detection', [
    encounter.settings.detectionWith === 'logic' ? logicTerm(icon) : skillTerm(icon, 'Hacking'),
    term('Hardening', hardening(icon)),
    ...modifierTerms(encounter, icon.id, ['detection'], node),
  ]);
}

export function attackPool(encounter: ParadigmEncounter, icon: MatrixIcon): Term[] {
  return standingFigure(icon, 'attack', [
    ...logicAndSkill(icon, 'Cybercombat'),
    deckTerm(icon),
    ...matrixModifiers(encounter, icon, 'attack'),
  ]);
}

export function defensePool(encounter: ParadigmEncounter, icon: MatrixIcon, fullDefense: boolean): Term[] {
  const { label, value } = deckTerm(icon);
  return standingFigure(icon, 'defense', [
    term(`Twice ${label}`, 2 * value),
    ...(fullDefense ? [term('Full defense', skillTerm(icon, 'Hacking').value)] : []),
    ...matrixModifiers(encounter, icon, 'defense'),
  ]);
}

export function resistancePool(
  encounter: ParadigmEncounter,
  icon: MatrixIcon,
  effect: Effect,
  penetration: number,
): Term[] {
  return standingFigure(icon, 'resistance', [
    logicTerm(icon),
    ...armorTerms(icon, effect, penetration),
    ...modifierTerms(encounter, icon.id, ['resistance']),
  ]);
}

export function dumpshockPool(encounter: ParadigmEncounter, icon: DeckerIcon): Term[] {
  return [
    term('Willpower', icon.stats.attributes.willpower),
    ...armorTerms(icon, null, 0),
    ...modifierTerms(encounter, icon.id, ['resistance']),
  ];
}

/** The two programs that add dice to a test, rather than lower its threshold. */
export function programPool(encounter: ParadigmEncounter, icon: MatrixIcon, program: 'Analyze' | 'Purge'): Term[] {
  return [
    ...logicAndSkill(icon, program === 'Analyze' ? 'Hacking' : 'Software'),
    ...termIfAny(program, programRating(icon, program)),
    ...matrixModifiers(encounter, icon),
  ];
}

export function resetPool(encounter: ParadigmEncounter, icon: MatrixIcon): Term[] {
  return [logicTerm(icon), skillTerm(icon, 'Hacking'), ...matrixModifiers(encounter, icon)];
}
