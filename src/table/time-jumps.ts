import { count } from '../dice/dice';
import { turnsIn } from '../engine/clocks';
import type { Ruleset } from '../engine/ruleset';

export interface TimeJump {
  label: string;
  turns: number;
}

/** The stretches of time that pass at one tap. */
export function timeJumps(ruleset: Ruleset): TimeJump[] {
  // Ten long turns would be the minute again.
  const many = Math.min(10, turnsIn(ruleset, 1) / 2);
  return [
    ...[1, 3, many].map((turns) => ({ label: count(turns, ruleset.turnName.toLowerCase()), turns })),
    ...[1, 5, 15, 60].map((minutes) => ({ label: count(minutes, 'minute'), turns: turnsIn(ruleset, minutes) })),
  ];
}
