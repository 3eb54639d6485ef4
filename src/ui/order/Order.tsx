import { Plus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { useEncounter, useRuleset } from '../../store/hooks';
import { openAdd } from '../dashboard/commands';
import { OrderRow } from './OrderRow';
import { QuickAdd } from './QuickAdd';

const MOST_ROWS_ALL_DRAWN = 24;

function Rows(): ReactElement {
  const { order } = useRuleset();
  const encounter = useEncounter();
  const rows = useMemo(() => order.rows(encounter), [order, encounter]);
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <ol aria-label="Initiative order">
        {rows.map((row) => (
          <OrderRow
            key={row.id}
            {...row}
            name={encounter.icons[row.id]?.name ?? ''}
            eager={rows.length <= MOST_ROWS_ALL_DRAWN}
          />
        ))}
      </ol>
      {rows.length === 0 && (
        <p className="p-4 text-dim">
          Nobody is here yet. Add a decker and some IC below, then press Next to begin the fight.
        </p>
      )}
    </div>
  );
}

export function Order(): ReactElement {
  return (
    <>
      <Rows />
      <div className="flex gap-1.5 border-t p-1.5">
        <QuickAdd />
        <button className="btn" onClick={openAdd}>
          <Plus size={16} aria-hidden /> Add
        </button>
      </div>
    </>
  );
}
