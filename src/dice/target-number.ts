import { count, keysFrom, repeated, type Dice } from './dice';

export interface TargetSpec {
  dice: number;
  /** At least 2. */
  target: number;
}

export interface Successes {
  successes: number;
  /** Every die showed a one. */
  disaster: boolean;
}

const ALL_ONES = 'All ones';

/** The odds that one die reaches the target. Each full six below it is one more six that must be thrown. */
export function chanceOfSuccess(target: number): number {
  const sixes = Math.floor((target - 1) / 6);
  return (7 - (target - 6 * sixes)) / 6 ** (sixes + 1);
}

/** A pool of D6 against a target number, with the Rules of Six and One, as in SR2. */
export const targetDice: Dice<TargetSpec, Successes> = {
  describe: ({ dice, target }) => `${count(dice, 'die', 'dice')} against ${target}`,
  sample({ dice, target }, die, faces) {
    let successes = 0;
    let ones = 0;
    for (let thrown = 0; thrown < dice; thrown++) {
      let sum = 0;
      for (let face = 6; face === 6 && sum < target; sum += face) face = die(6);
      if (sum >= target) successes++;
      if (sum === 1) ones++;
      faces?.push({ text: String(sum), ...(sum >= target && { mark: 'good' }), ...(sum === 1 && { mark: 'bad' }) });
    }
    return { successes, disaster: dice > 0 && ones === dice };
  },
  pad: ({ dice }) => ({ keys: keysFrom(0, dice), flags: dice > 0 ? [ALL_ONES] : [] }),
  read: (_spec, { value, flag }) => ({ successes: value, disaster: value === 0 && flag === ALL_ONES }),
  outcomes({ dice, target }) {
    const one = chanceOfSuccess(target);
    const disaster = dice > 0 ? 6 ** -dice : 0;
    const plain = repeated([1 - one, one], dice).map((chance, successes) => ({
      outcome: { successes, disaster: false },
      // Against 2, the only way to fail with every die is to throw ones.
      chance: successes > 0 || dice === 0 ? chance : target === 2 ? 0 : chance - disaster,
    }));
    return [...plain, { outcome: { successes: 0, disaster: true }, chance: disaster }].filter(
      ({ chance }) => chance > 0,
    );
  },
  tell: ({ successes, disaster }) => (disaster ? 'all ones' : count(successes, 'success', 'successes')),
};
