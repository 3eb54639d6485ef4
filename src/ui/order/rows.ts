import type { Encounter } from '../../engine/encounter';
import type { OrderRow } from '../../engine/ruleset';
import type { Session } from '../../store/session';

const known = new WeakMap<Encounter, OrderRow[]>();

/** The order, worked out once for each state however many panels ask. */
export function rowsOf({ ruleset, history: { present } }: Session): OrderRow[] {
  const rows = known.get(present.encounter) ?? ruleset.order.rows(present.encounter);
  known.set(present.encounter, rows);
  return rows;
}
