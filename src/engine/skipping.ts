import { isAtOwnStep } from './actions';
import type { Encounter } from './encounter';
import type { Procedure } from './procedure';

/** Whether the prompt adds to a roll that has been made, as Edge does. Its key then extends that roll's. */
function isFollowUp({ prompt, rolling }: Procedure): boolean {
  return rolling.some((key) => prompt?.key.startsWith(`${key}.`));
}

/**
 * Whether Skip would do what it says. Dropping an action's own first step would throw its rolls away and leave nothing,
 * and dropping a reroll would take the whole test with it.
 */
export function canSkip({ procedure }: Pick<Encounter, 'procedure'>): boolean {
  return Boolean(procedure?.prompt && !procedure.untouched && !isAtOwnStep(procedure) && !isFollowUp(procedure));
}
