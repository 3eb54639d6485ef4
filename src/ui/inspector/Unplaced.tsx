import type { ReactElement } from 'react';
import type { Encounter, Id } from '../../engine/encounter';
import { PRESENCE, targetsOf } from '../../engine/relations';
import { useDerived } from '../../store/hooks';
import { select } from '../../store/view';
import { iconsWhere } from '../../table/icons-where';

function unplacedIn(encounter: Encounter): [Id, string][] {
  return iconsWhere(encounter, ({ id, dormant }) => dormant && targetsOf(encounter, PRESENCE, id).length === 0).map(
    ({ id, name }) => [id, name],
  );
}

/** The icons that neither the order nor the map shows. */
export function Unplaced(): ReactElement | null {
  const icons = useDerived(unplacedIn);
  if (icons.length === 0) return null;
  return (
    <section aria-label="Dormant, in no node" className="space-y-1 pb-1">
      <h2 className="heading">Dormant, in no node</h2>
      <div className="flex flex-wrap gap-1 text-xs">
        {icons.map(([id, name]) => (
          <button key={id} className="btn max-w-full" onClick={() => select(id)}>
            <span className="truncate">{name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
