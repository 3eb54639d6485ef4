import { keysFrom, repeated, type Dice } from './dice';

export interface SumSpec {
  dice: number;
  /** Six unless given. */
  sides?: number;
  /** What the rules add afterwards; the pad shows the result under each key. */
  plus?: number;
}

/** Dice added up, without exploding: 2D6 turns, 4D6 initiative. The outcome leaves `plus` out. */
export const sumDice: Dice<SumSpec, number> = {
  describe: ({ dice, sides = 6 }) => `${dice}D${sides}`,
  sample({ dice, sides = 6 }, die, faces) {
    let total = 0;
    for (let thrown = 0; thrown < dice; thrown++) {
      const face = die(sides);
      total += face;
      faces?.push({ text: String(face) });
    }
    return total;
  },
  pad: ({ dice, sides = 6, plus }) => ({
    keys: keysFrom(dice, dice * sides).map((key) =>
      plus === undefined ? key : { ...key, hint: `= ${key.value + plus}` },
    ),
  }),
  read: (_spec, { value }) => value,
  outcomes: ({ dice, sides = 6 }) =>
    repeated([0, ...new Array<number>(sides).fill(1 / sides)], dice)
      .map((chance, outcome) => ({ outcome, chance }))
      .filter(({ chance }) => chance > 0),
  tell: String,
};
