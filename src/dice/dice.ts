/** Throws one die with this many sides, giving 1 to `sides`. */
export type Die = (sides: number) => number;

/** One die or card as it fell. */
export interface Face {
  text: string;
  mark?: 'good' | 'bad';
}

export interface PadKey {
  value: number;
  /** Shown instead of the value, as for a card. */
  label?: string;
  /** Small print, such as the score that this result makes. */
  hint?: string;
}

/** What the table can type for a roll. */
export interface Pad {
  keys: PadKey[];
  /** The highest value accepted past the keys, for dice that explode. */
  max?: number;
  /** What a number alone does not say, such as a glitch. At most one is set. */
  flags?: string[];
  /** Keys to a row, where rows mean something, as suits do. */
  columns?: number;
  /** The words for leaving it to the app, where nothing is rolled. */
  appLabel?: string;
}

export interface Typed {
  value: number;
  flag?: string;
}

export interface Chance<Outcome> {
  outcome: Outcome;
  chance: number;
}

/** A kind of roll. `Spec` and `Outcome` are plain JSON; rules read outcomes, never faces. */
export interface Dice<Spec, Outcome> {
  /** Completes "Wren: defend with …". */
  describe(spec: Spec): string;
  /** `faces` is left out when nobody will look, as in a simulation. */
  sample(spec: Spec, die: Die, faces?: Face[]): Outcome;
  pad(spec: Spec): Pad;
  read(spec: Spec, typed: Typed): Outcome;
  /** Every distinct outcome. Exploding dice stop where less than `NEGLIGIBLE` is left. */
  outcomes(spec: Spec): Chance<Outcome>[];
  tell(outcome: Outcome): string;
}

export const NEGLIGIBLE = 1e-13;

export function keysFrom(lowest: number, highest: number): PadKey[] {
  return Array.from({ length: Math.max(0, highest - lowest + 1) }, (_, index) => ({ value: lowest + index }));
}

export function padAccepts(pad: Pad, { value, flag }: Typed): boolean {
  if (flag !== undefined && !pad.flags?.includes(flag)) return false;
  if (pad.keys.some((key) => key.value === value)) return true;
  return pad.max !== undefined && Number.isInteger(value) && value >= (pad.keys[0]?.value ?? 0) && value <= pad.max;
}

/** The odds of the sum of two independent counts, each given as odds by count. */
export function convolve(first: number[], second: number[]): number[] {
  const sum = new Array<number>(first.length + second.length - 1).fill(0);
  first.forEach((a, i) => second.forEach((b, j) => (sum[i + j] = (sum[i + j] ?? 0) + a * b)));
  return sum;
}

/** The odds of the total of `count` independent copies of one count. */
export function repeated(one: number[], count: number): number[] {
  let total = [1];
  for (let copy = 0; copy < count; copy++) total = convolve(total, one);
  return total;
}

/** `count(1, 'box', 'boxes')` is "1 box". */
export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}
