import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { count } from '../../dice/dice';
import { soonestFirst } from '../../engine/clocks';
import { thingOf } from '../../engine/encounter';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { timeLeft } from '../../table/time-left';
import { openTime } from '../dashboard/tool-commands';
import { IconButton } from '../kit/IconButton';
import { Cross } from '../kit/pictures';

export function Clocks(): ReactElement {
  const clocks = useDerived((encounter, ruleset) =>
    soonestFirst(encounter).map(([key, { label, due, since, about }]) => ({
      key,
      label: [thingOf(encounter, about[0] ?? '')?.name, label].filter(Boolean).join(': '),
      left: timeLeft(due - encounter.turn, ruleset),
      gone: (encounter.turn - since) / Math.max(1, due - since),
    })),
  );
  return (
    <section aria-label="Clocks" className="border-t">
      <div className="flex items-center justify-between pr-1 pl-3">
        <h2 className="heading">{clocks.length > 0 ? count(clocks.length, 'clock') : 'No clocks'}</h2>
        <button className="btn btn-quiet text-xs" onClick={openTime}>
          <Hourglass size={14} aria-hidden /> Time
        </button>
      </div>
      <ul className="max-h-28 overflow-y-auto text-xs">
        {clocks.map(({ key, label, left, gone }) => (
          <li key={key} className="flex items-center gap-2 pr-1 pl-3">
            <span
              className="size-4 shrink-0 rounded-full border border-warn"
              style={{ background: `conic-gradient(var(--warn) ${gone}turn, transparent 0)` }}
            />
            <span className="min-w-0 flex-1 leading-tight text-balance">{label}</span>
            <span className="font-display font-semibold whitespace-nowrap text-warn">{left}</span>
            <IconButton
              icon={Cross}
              label={`Cancel ${label}`}
              onClick={() => dispatch({ type: 'cancel-clock', key })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
