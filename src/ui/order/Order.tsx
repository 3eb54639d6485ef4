import { Plus } from 'lucide-react';
import { memo, useMemo, useState, type ReactElement } from 'react';
import { useEncounter, useRuleset } from '../../store/hooks';
import { openAdd } from '../dashboard/commands';
import { OrderRow } from './OrderRow';
import { QuickAdd } from './QuickAdd';

const LEAST_ROW_PX = 48;
/** The rows that are drawn move along the list this many at a time. */
const STRIDE = 2;
const MOST_ALL_DRAWN = 30;

const OutOfSight = memo(function OutOfSight({ name }: { name: string | undefined }): ReactElement {
  return <li className="h-12 whitespace-nowrap text-transparent">{name}</li>;
});

function firstToDraw({ scrollTop, firstElementChild: list }: Element): number {
  const inSight = [...(list?.children ?? [])].findIndex((row) => (row as HTMLElement).offsetTop >= scrollTop);
  return Math.max(0, Math.floor(inSight / STRIDE - 1) * STRIDE);
}

/** In a long order, a row that is out of sight is only its name. */
function Rows(): ReactElement {
  const { order } = useRuleset();
  const encounter = useEncounter();
  const rows = useMemo(() => order.rows(encounter), [order, encounter]);
  const [first, setFirst] = useState(0);
  // The bars above and below the list are taller than the rows that are drawn ahead of it.
  const isDrawn = (place: number): boolean =>
    rows.length <= MOST_ALL_DRAWN || (place >= first && place <= first + innerHeight / LEAST_ROW_PX);
  return (
    <div
      className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto"
      onScroll={({ currentTarget }) => setFirst(firstToDraw(currentTarget))}
    >
      <ol aria-label="Initiative order">
        {rows.map((row, place) =>
          isDrawn(place) || row.status === 'acting' ? (
            <OrderRow key={row.id} {...row} />
          ) : (
            <OutOfSight key={row.id} name={encounter.icons[row.id]?.name} />
          ),
        )}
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
