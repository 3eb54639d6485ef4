import { NEGLIGIBLE, type Chance, type Die, type Face } from './dice';

/** No pad accepts more. */
export const HIGHEST_TYPED = 199;

/** Throws a die that aces: on its highest face it is thrown again and added. `prefix` tells it apart among the faces. */
export function throwAcing(sides: number, die: Die, faces?: Face[], prefix: string = ''): number {
  let total = die(sides);
  while (total % sides === 0) total += die(sides);
  const mark = total > sides ? 'good' : total === 1 ? 'bad' : undefined;
  faces?.push({ text: prefix + total, ...(mark && { mark }) });
  return total;
}

/** The odds of each total of one acing die, by total. */
export function acingOdds(sides: number): number[] {
  const odds = [0];
  for (let chance = 1 / sides; chance > NEGLIGIBLE / 100; chance /= sides)
    odds.push(...new Array<number>(sides - 1).fill(chance), 0);
  return odds;
}

/** Odds by total as outcomes. The negligible tail goes into the last one, so that the odds of reaching any total hold. */
export function withShortTail(odds: number[]): Chance<number>[] {
  let last = odds.length - 1;
  let tail = odds[last] ?? 0;
  while (tail < NEGLIGIBLE) tail += odds[--last] ?? 0;
  return [...odds.slice(0, last), tail]
    .map((chance, outcome) => ({ outcome, chance }))
    .filter(({ chance }) => chance > 0);
}
