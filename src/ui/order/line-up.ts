import type { OrderRow } from '../../engine/ruleset';

/** One element of the list. It is out of sight until `due` orders have come as foreseen. */
export interface Slot {
  row: OrderRow;
  due: number;
  waiting: boolean;
}

/** More would take longer to build than a press lasts. */
const MOST_WAITING = 6;

/**
 * The slots for these rows, and among them a waiting one for each of the `coming` rows that is new or has to move.
 * A row keeps its slot from `before`, or takes the one that waited for it, if that has fallen due.
 */
function lineUp(before: Slot[], rows: OrderRow[], coming: OrderRow[], cameTrue: number): Slot[] {
  const dueOf = ({ id }: OrderRow): number =>
    Math.max(0, ...before.filter(({ row, due }) => row.id === id && due <= cameTrue).map(({ due }) => due));
  const shown = rows.map((row) => ({ row, due: dueOf(row), waiting: false }));
  const slots: Slot[] = [];
  let passed = 0;
  for (const row of coming) {
    const place = rows.findIndex(({ id }) => id === row.id);
    if (place < passed) slots.push({ row, due: cameTrue + 1, waiting: true });
    else {
      slots.push(...shown.slice(passed, place + 1));
      passed = place + 1;
    }
  }
  return slots.length - passed > MOST_WAITING ? shown : [...slots, ...shown.slice(passed)];
}

/** `lineUp` for one list, which remembers its slots. */
export function newLineUp(): (rows: OrderRow[], coming: OrderRow[], cameTrue: number) => Slot[] {
  let slots: Slot[] = [];
  return (rows, coming, cameTrue) => (slots = lineUp(slots, rows, coming, cameTrue));
}
