import { memo, type ReactElement } from 'react';
import { useFromSession } from '../../store/hooks';
import { Behind } from '../kit/Trailing';
import { rowsOf } from './rows';

interface Props {
  from: number;
  to?: number;
}

const Names = memo(function Names({ from, to }: Props): ReactElement[] {
  const names = useFromSession((session) =>
    rowsOf(session)
      .slice(from, to)
      .map(({ id, status }) => ({
        name: session.history.present.encounter.icons[id]?.name,
        acting: status === 'acting',
      })),
  );
  return names.map(({ name, acting }, place) => (
    <li key={from + place} aria-current={acting || undefined} className="h-12 scroll-my-12 whitespace-nowrap">
      {name}
    </li>
  ));
});

/** Rows that are out of sight: only their names, a frame late, and in one box that is neither painted nor walked. */
export function OutOfSight(props: Props): ReactElement {
  // The box moves whenever the list is scrolled, so the scroll would run away if it were anchored to it.
  return (
    <div role="none" className="opacity-0 contain-content [overflow-anchor:none]">
      <Behind>
        <Names {...props} />
      </Behind>
    </div>
  );
}
