import { isJoker } from '../../dice/cards';
import { sumDice } from '../../dice/sum';
import { traitDice } from '../../dice/trait';
import { boxes, type Id } from '../../engine/encounter';
import { modifierTerms } from '../../engine/modifiers';
import { termIfAny, type Term } from '../../engine/terms';
import { bestOf, rerollsWanted } from './bennies';
import { has, type WoundTrack } from './conditions';
import { isWildCard, type SavageContext, type SavageEncounter, type SavageIcon } from './stats';
import { sidesOf, traitTerms, type Trait } from './traits';

export const TARGET_NUMBER = 4;
export const RAISE = 4;
const WORST_WOUND_PENALTY = 3;

export interface TraitRoll {
  by: SavageIcon;
  verb: string;
  trait: Trait;
  terms: Term[];
  target?: number;
  /** What the pad calls no success, one, two and so on. The last serves for more, which have the same effect. */
  words?: string[];
  /** Its total is held against another roll, so every point counts. */
  opposed?: boolean;
}

export interface TraitResult {
  total: number;
  /** 0 for a failure, 1 for a success, and one more for each raise. */
  successes: number;
  critical: boolean;
}

export function successesOf(total: number, target: number): number {
  return total < target ? 0 : 1 + Math.floor((total - target) / RAISE);
}

export function jokerTerms({ order }: SavageEncounter, id: Id): Term[] {
  return termIfAny('Joker', isJoker(order.seats[id]?.card) ? 2 : 0);
}

/** What applies to every trait roll of the persona, which feels both tracks of wounds, or of the body, which feels its own. */
export function rollTerms(encounter: SavageEncounter, { id }: SavageIcon, of: WoundTrack, node?: Id): Term[] {
  const wounds = boxes(encounter, id, 'body') + (of === 'persona' ? boxes(encounter, id, 'persona') : 0);
  return [
    ...termIfAny('Wounds', -Math.min(WORST_WOUND_PENALTY, wounds)),
    ...termIfAny('Distracted', has(encounter, id, 'Distracted') ? -2 : 0),
    ...jokerTerms(encounter, id),
    ...modifierTerms(encounter, id, ['all', of === 'persona' ? 'matrix' : 'physical'], node),
  ];
}

/** A trait roll with its Benny rerolls. The best is kept, but a critical failure ends it and stands. */
export function traitRoll(ctx: SavageContext, key: string, roll: TraitRoll): TraitResult {
  const { by, verb, trait, terms, target = TARGET_NUMBER, words = ['fail', 'pass', 'raise'] } = roll;
  const modifier = ctx.figure(`${key}.modifier`, 'Modifier', [...traitTerms(trait), ...terms]);
  const rerolls = rerollsWanted(ctx, key, by);
  const spec = { sides: sidesOf(trait), wild: isWildCard(by) };
  const gradeOf = (shown: number): number => Math.min(words.length - 1, successesOf(shown + modifier, target));

  const throwOnce = (again: number, best: number): number | null => {
    const hint = (shown: number): string =>
      shown === 1 && spec.wild ? 'crit fail' : (words[gradeOf(Math.max(shown, best))] ?? '');
    if (again > 0) rerollsWanted(ctx, key, by, again);
    const part = again === 0 ? key : `${key}.${again}`;
    const shown = ctx.roll(part, { by, verb: again === 0 ? verb : `${verb} again`, dice: traitDice, spec, hint });
    return shown === 1 && (spec.wild || confirmsCritical(ctx, part, by)) ? null : shown;
  };
  const best = bestOf(ctx, by, rerolls, 'reroll', throwOnce, roll.opposed ? Number : gradeOf);
  if (best !== null)
    return { total: best + modifier, successes: successesOf(best + modifier, target), critical: false };
  ctx.report('glitch', by.id);
  ctx.log`${by} fails critically.`;
  return { total: 1 + modifier, successes: 0, critical: true };
}

/** An Extra's 1 is a critical failure only if a d6 shows 1 as well. */
function confirmsCritical(ctx: SavageContext, key: string, by: SavageIcon): boolean {
  return ctx.roll(`${key}.check`, { by, verb: 'check for a critical failure', dice: sumDice, spec: { dice: 1 } }) === 1;
}

/** The persona's Vigor or the body's. */
export function vigorOf({ stats }: SavageIcon, of: WoundTrack): Trait {
  return stats.kind === 'ic' || (stats.kind === 'persona' && of === 'persona') ? stats.persona.vigor : stats.body.vigor;
}

export function spiritOf({ stats }: SavageIcon): Trait {
  return stats.kind === 'ic' ? stats.spirit : stats.body.spirit;
}

export function vigorRoll(
  ctx: SavageContext,
  by: SavageIcon,
  of: WoundTrack,
  verb: string,
  words?: string[],
): TraitResult {
  return traitRoll(ctx, 'vigor', { by, verb, trait: vigorOf(by, of), terms: rollTerms(ctx.encounter, by, of), words });
}
