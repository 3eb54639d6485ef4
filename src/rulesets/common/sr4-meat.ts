import type { Encounter, Id } from '../../engine/encounter';
import { group, make, rating, statsOf, type ValueOf } from '../../engine/fields';
import type { IconSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import type { Ruleset } from '../../engine/ruleset';
import { clamp, term } from '../../engine/terms';
import { woundTerms } from './body';
import { MOST_PASSES, type Speed } from './passes';

/** Someone who is only in the order: a runner or a guard in the firefight. */
export const meatStats = statsOf('meat', 'Meat combatant', {
  initiative: rating('Initiative', 7, 1, 40),
  passes: rating('Passes', 1, 1, MOST_PASSES),
  attributes: group('Attributes', {
    body: rating('Body', 3, 1),
    reaction: rating('Reaction', 3, 1),
    willpower: rating('Willpower', 3, 1),
    edge: rating('Edge', 0, 0, 10),
  }),
});
export type Meat = ValueOf<typeof meatStats>;

export const oneLineMeat = {
  hint: 'Guard 8/1 x4: Initiative 8, one pass, four of them',
  make: (initiative = 7, passes = 1): Meat =>
    make(meatStats, { initiative, passes, attributes: { reaction: clamp(Math.ceil(initiative / 2), 1, 30) } }),
} satisfies Ruleset['meat'];

export const meatPresets: Preset<Omit<IconSeed, 'stats'> & { stats: Meat }>[] = [
  {
    name: 'Runner',
    group: 'Meat',
    ratings: [2, 20],
    ratingName: 'Initiative',
    make: (initiative) => ({
      name: 'Runner',
      side: 'player',
      stats: make(meatStats, { initiative, attributes: { edge: 3 } }),
    }),
  },
  {
    name: 'Guard',
    group: 'Meat',
    ratings: [2, 20],
    ratingName: 'Initiative',
    make: (initiative) => ({ name: 'Guard', visibility: 'known', stats: make(meatStats, { initiative }) }),
  },
];

export function meatSpeed(encounter: Encounter, id: Id, { initiative, passes, attributes }: Meat, out: boolean): Speed {
  return {
    attribute: [term('Initiative', initiative)],
    penalties: woundTerms(encounter, id),
    passes,
    reaction: attributes.reaction,
    out,
  };
}
