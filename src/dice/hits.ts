import { convolve, count, keysFrom, NEGLIGIBLE, repeated, type Chance, type Dice } from './dice';

export interface HitsSpec {
  dice: number;
  /** How many ones make a glitch; the editions differ. Null for dice that cannot glitch. */
  glitchAt: number | null;
  /** Sixes are thrown again. */
  explode?: boolean;
  /** What the rules add afterwards; the pad shows the result under each key. */
  plus?: number;
}

export interface Hits {
  hits: number;
  glitch: boolean;
}

const GLITCH = 'Glitch';
const MOST_EXPLODED_HITS = 99;

export function isCritical({ hits, glitch }: Hits): boolean {
  return glitch && hits === 0;
}

/** Hits from one die that is known to have hit: a five stops, a six goes on. */
function explodingHit(): number[] {
  const odds = [0, 1 / 2];
  for (let reach = 1 / 2; reach > NEGLIGIBLE / 100; reach /= 6) {
    odds[odds.length - 1] = (odds.at(-1) ?? 0) + (reach * 4) / 6;
    odds.push(reach / 6);
  }
  return odds;
}

function outcomes({ dice, glitchAt, explode }: HitsSpec): Chance<Hits>[] {
  const clean: number[] = [];
  const glitched: number[] = [];
  const perHit = explode ? explodingHit() : [0, 1];
  let totals = [1];
  repeated([2 / 3, 1 / 3], dice).forEach((chance, firstHits) => {
    // A die that missed shows a one a quarter of the time.
    const ones = repeated([3 / 4, 1 / 4], dice - firstHits);
    const glitch = glitchAt === null ? 0 : ones.slice(glitchAt).reduce((sum, odds) => sum + odds, 0);
    totals.forEach((odds, hits) => {
      clean[hits] = (clean[hits] ?? 0) + chance * odds * (1 - glitch);
      glitched[hits] = (glitched[hits] ?? 0) + chance * odds * glitch;
    });
    totals = convolve(totals, perHit).slice(0, dice + perHit.length + 20);
  });
  return [
    ...clean.map((chance, hits) => ({ outcome: { hits, glitch: false }, chance })),
    ...glitched.map((chance, hits) => ({ outcome: { hits, glitch: true }, chance })),
  ].filter(({ chance }) => chance > NEGLIGIBLE / 100);
}

/** A pool of D6 in which fives and sixes are hits, as in SR4 and SR5. */
export const hitDice: Dice<HitsSpec, Hits> = {
  describe: ({ dice, explode }) => count(dice, 'die', 'dice') + (explode ? ', sixes again' : ''),
  sample({ dice, glitchAt, explode }, die, faces) {
    let hits = 0;
    let ones = 0;
    for (let thrown = 0, toThrow = dice; thrown < toThrow; thrown++) {
      const face = die(6);
      const countsAsOne = face === 1 && thrown < dice;
      if (face >= 5) hits++;
      if (countsAsOne) ones++;
      if (face === 6 && explode) toThrow++;
      faces?.push({ text: String(face), ...(face >= 5 && { mark: 'good' }), ...(countsAsOne && { mark: 'bad' }) });
    }
    return { hits, glitch: glitchAt !== null && ones >= glitchAt };
  },
  pad: ({ dice, glitchAt, explode, plus }) => ({
    keys: keysFrom(0, dice).map((key) => (plus === undefined ? key : { ...key, hint: `= ${key.value + plus}` })),
    ...(explode && { max: MOST_EXPLODED_HITS }),
    flags: glitchAt === null ? [] : [GLITCH],
  }),
  read: (_spec, { value, flag }) => ({ hits: value, glitch: flag === GLITCH }),
  outcomes,
  tell: (outcome) =>
    count(outcome.hits, 'hit') + (isCritical(outcome) ? ', critical glitch' : outcome.glitch ? ', glitch' : ''),
};
