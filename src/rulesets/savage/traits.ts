import { pick, type Field } from '../../engine/fields';
import { termIfAny, type Term } from '../../engine/terms';

/** A trait is its die's sides. 13 is d12+1, and so on; 0 is an unskilled d4−2. */
export type Trait = number;

export const DIE_TYPES: readonly Trait[] = [4, 6, 8, 10, 12];
const TRAITS: readonly Trait[] = [...DIE_TYPES, 13, 14, 15, 16];
export const UNSKILLED = 0;

export function traitText(trait: Trait): string {
  return trait === UNSKILLED ? 'd4−2' : trait > 12 ? `d12+${trait - 12}` : `d${trait}`;
}

export function sidesOf(trait: Trait): number {
  return trait === UNSKILLED ? 4 : Math.min(trait, 12);
}

/** What the trait adds to its die. */
export function traitTerms(trait: Trait): Term[] {
  return trait === UNSKILLED ? termIfAny('Unskilled', -2) : termIfAny(traitText(trait), trait - sidesOf(trait));
}

export function half(trait: Trait): number {
  return Math.floor(trait / 2);
}

/** The trait this many die types higher or lower, from d4 to the highest. */
export function stepped(trait: Trait, steps: number): Trait {
  return TRAITS[Math.max(0, TRAITS.indexOf(trait) + steps)] ?? (TRAITS.at(-1) as Trait);
}

function named(traits: readonly Trait[]): [Trait, string][] {
  return traits.map((trait) => [trait, traitText(trait)]);
}

export const DIE_OR_NONE: [Trait, string][] = [[0, 'None'], ...named(DIE_TYPES)];

export function attribute(label: string): Field<Trait> {
  return pick(label, named(TRAITS), 6);
}

export function skill(label: string, initial: Trait): Field<Trait> {
  return pick(label, named([UNSKILLED, ...TRAITS]), initial);
}
