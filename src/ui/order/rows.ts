import type { Encounter, Id } from '../../engine/encounter';
import type { OrderRow } from '../../engine/ruleset';
import type { Session } from '../../store/session';

const known = new WeakMap<Encounter, OrderRow[]>();

/** The order, worked out once for each state however many panels ask. */
export function rowsOf({ ruleset, history: { present } }: Session): OrderRow[] {
  const rows = known.get(present.encounter) ?? ruleset.order.rows(present.encounter);
  known.set(present.encounter, rows);
  return rows;
}

/** The order that asks for the first initiative that has not been entered. */
export function missingInitiative(session: Session): { type: 'act'; action: string; actor: Id } | undefined {
  const row = rowsOf(session).find(({ awaited }) => awaited);
  return row && { type: 'act', action: session.ruleset.order.initiativeAction, actor: row.id };
}
