import { acingOdds, HIGHEST_TYPED, throwAcing, withShortTail } from './aces';
import { keysFrom, type Dice } from './dice';

export interface TraitSpec {
  sides: number;
  wild: boolean;
}

const WILD_SIDES = 6;

function oddsOfHigher(first: number[], second: number[]): number[] {
  let [firstBelow, secondBelow] = [0, 0];
  return Array.from({ length: Math.max(first.length, second.length) }, (_, total) => {
    const [a, b] = [first[total] ?? 0, second[total] ?? 0];
    const chance = a * b + a * secondBelow + b * firstBelow;
    firstBelow += a;
    secondBelow += b;
    return chance;
  });
}

/**
 * A Savage Worlds trait die, with or without the Wild Die. The outcome is the higher of the two, before modifiers,
 * so a Wild Card's 1 means that both dice show 1.
 */
export const traitDice: Dice<TraitSpec, number> = {
  describe: ({ sides, wild }) => `d${sides}${wild ? ' and the Wild Die' : ''}`,
  sample: ({ sides, wild }, die, faces) =>
    Math.max(throwAcing(sides, die, faces), wild ? throwAcing(WILD_SIDES, die, faces, 'W') : 0),
  pad: () => ({ keys: keysFrom(1, 20), max: HIGHEST_TYPED }),
  read: (_spec, { value }) => value,
  outcomes: ({ sides, wild }) =>
    withShortTail(wild ? oddsOfHigher(acingOdds(sides), acingOdds(WILD_SIDES)) : acingOdds(sides)),
  tell: String,
};
