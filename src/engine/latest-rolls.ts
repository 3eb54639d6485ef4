import { canAmend, type History } from './history';
import type { Roll } from './procedure';

const MOST_SHOWN = 6;

/** The rolls of the latest action that can still be changed. */
export function latestRolls(history: History): Roll[] {
  const { procedure } = history.present.encounter;
  const keys = [...(canAmend(history) ? (procedure?.rolled ?? []) : []), ...(procedure?.rolling ?? [])];
  return keys.slice(-MOST_SHOWN).map((key) => procedure?.answers.rolls[key] as Roll);
}
