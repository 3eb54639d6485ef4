import { count } from '../dice/dice';

const MOST_TOLD_IN_TURNS = 20;

export function timeLeft(
  turns: number,
  { turnName, secondsPerTurn }: { turnName: string; secondsPerTurn: number },
): string {
  const unit = turnName.toLowerCase();
  if (turns <= 0) return `this ${unit}`;
  return turns <= MOST_TOLD_IN_TURNS ? count(turns, unit) : `${Math.ceil((turns * secondsPerTurn) / 60)} min`;
}
