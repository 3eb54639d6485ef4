import type { Context } from '../../engine/context';
import { isOfAction } from '../../engine/procedure';

/**
 * Whether the acting icon is at a prompt, as when a phone sends another's initiative. It pays only when that step is
 * done, so until then the order does not show that it has begun.
 */
export function isMidAction({ encounter, ruleset: { order } }: Context): boolean {
  const { procedure } = encounter;
  return (
    Boolean(procedure?.prompt) &&
    procedure?.actor === order.actor(encounter) &&
    !isOfAction(procedure, order.initiativeAction)
  );
}
