import { acingOdds, HIGHEST_TYPED, throwAcing, withShortTail } from './aces';
import { convolve, keysFrom, type Dice } from './dice';

/** Savage Worlds damage: each die aces, and all are added. The spec lists their sides. */
export const damageDice: Dice<number[], number> = {
  describe: (dice) => dice.map((sides) => `d${sides}`).join(' + '),
  sample(dice, die, faces) {
    let total = 0;
    for (const sides of dice) total += throwAcing(sides, die, faces);
    return total;
  },
  pad: (dice) => ({ keys: keysFrom(dice.length, 25), max: HIGHEST_TYPED }),
  read: (_spec, { value }) => value,
  outcomes: (dice) => withShortTail(dice.map(acingOdds).reduce(convolve, [1])),
  tell: String,
};
