import { isAtOwnStep } from './actions';
import type { Encounter } from './encounter';

/** Whether Skip differs from Cancel: dropping an action's own first step would throw its rolls away and leave nothing. */
export function canSkip({ procedure }: Pick<Encounter, 'procedure'>): boolean {
  return Boolean(procedure?.prompt && !procedure.untouched && !isAtOwnStep(procedure));
}
