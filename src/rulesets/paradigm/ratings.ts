import { boxes } from '../../engine/encounter';
import { term, type Term } from '../../engine/terms';
import { monitorSize } from '../common/body';
import { whyOut } from '../common/out-cold';
import { isTechnomancer } from '../common/sr4-user';
import { isDecker, isMatrixIcon, type MatrixIcon, type ParadigmEncounter, type ParadigmIcon } from './stats';

/** The deck's rating, or what stands in for it. */
export function deckTerm({ stats }: MatrixIcon): Term {
  if (stats.kind !== 'decker') return term('Rating', stats.rating);
  return stats.technomancer ? term('Resonance', stats.attributes.resonance) : term('Deck', stats.deck.rating);
}

export function deckRating(icon: MatrixIcon): number {
  return deckTerm(icon).value;
}

export function hardening(icon: MatrixIcon): number {
  const { stats } = icon;
  return (stats.kind === 'decker' && !stats.technomancer && stats.deck.hardening) || deckRating(icon);
}

export function logicTerm({ stats }: MatrixIcon): Term {
  return term('Logic', stats.kind === 'decker' ? stats.attributes.logic : stats.rating);
}

export type Skill = 'Hacking' | 'Cybercombat' | 'Software';

/** Agents and sprites have no skills; where one is needed alone, their rating serves. */
export function skillTerm({ stats }: MatrixIcon, skill: Skill): Term {
  return stats.kind === 'decker'
    ? term(skill, stats.skills[skill.toLowerCase() as Lowercase<Skill>])
    : term('Rating', stats.rating);
}

export function detectionCapacity(icon: MatrixIcon): number {
  const { stats } = icon;
  return stats.kind === 'decker' && !stats.technomancer ? stats.programs.sleaze : deckRating(icon);
}

export function detectionBoxes(encounter: ParadigmEncounter, icon: MatrixIcon): number {
  return Math.min(boxes(encounter, icon.id, 'detection'), detectionCapacity(icon));
}

/** The monitor that cybercombat fills. A technomancer has none, and takes Stun. */
export function damageTrack(icon: MatrixIcon): 'deck' | 'matrix' {
  return isDecker(icon) ? 'deck' : 'matrix';
}

export function damageCapacity(icon: MatrixIcon): number {
  return monitorSize(deckRating(icon));
}

export function damageBoxes(encounter: ParadigmEncounter, icon: MatrixIcon): number {
  return isTechnomancer(icon) ? 0 : boxes(encounter, icon.id, damageTrack(icon));
}

/** A destroyed deck, or a crashed agent or sprite. */
export function isWrecked(encounter: ParadigmEncounter, icon: MatrixIcon): boolean {
  return damageBoxes(encounter, icon) >= damageCapacity(icon);
}

export function isJackedOut(icon: ParadigmIcon): boolean {
  return isDecker(icon) && icon.stats.mode === 'offline';
}

/** Whether there is an icon in the Matrix to act on. */
export function isOnline(encounter: ParadigmEncounter, icon: ParadigmIcon): icon is MatrixIcon {
  return isMatrixIcon(icon) && !isWrecked(encounter, icon) && !isJackedOut(icon);
}

/** Why an icon cannot even work on its own deck, if that is so. */
export function whyDisabled(encounter: ParadigmEncounter, icon: MatrixIcon): string | null {
  const out = whyOut(encounter, icon);
  if (out) return out;
  if (isWrecked(encounter, icon))
    return isDecker(icon) ? `${icon.name}’s deck is destroyed.` : `${icon.name} has crashed.`;
  return icon.dormant ? `${icon.name} is dormant.` : null;
}

/** Why an icon can do nothing in the Matrix, if that is so. */
export function cannotAct(encounter: ParadigmEncounter, icon: MatrixIcon): string | null {
  return whyDisabled(encounter, icon) ?? (isJackedOut(icon) ? `${icon.name} is jacked out.` : null);
}

export function isActive(encounter: ParadigmEncounter, icon: ParadigmIcon): icon is MatrixIcon {
  return isMatrixIcon(icon) && cannotAct(encounter, icon) === null;
}
