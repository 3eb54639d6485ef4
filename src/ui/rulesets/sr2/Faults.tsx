import { Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Fault } from '../../../rulesets/sr2/design';
import { dispatch } from '../../../store/session';
import { select } from '../../../store/view';

export function Faults({ faults }: { faults: Fault[] }): ReactElement | null {
  if (faults.length === 0) return null;
  return (
    <ul aria-label="Design checks" className="space-y-1 text-xs">
      {faults.map(({ node, text, advice, fix }, place) => {
        const Mark = advice ? Info : TriangleAlert;
        return (
          <li
            key={place}
            data-tone={advice ? 'warn' : 'danger'}
            className="flex flex-wrap items-center justify-end gap-x-2 rounded border border-tone/50 px-2 py-1"
          >
            <button
              className="flex min-h-control min-w-40 flex-1 items-center gap-2 text-left"
              onClick={() => select(node)}
            >
              <Mark size={15} role="img" aria-label={advice ? 'Advice:' : 'Fault:'} className="shrink-0 text-tone" />
              {text}
            </button>
            <button className="btn" onClick={() => dispatch({ type: 'batch', ...fix })}>
              {fix.label}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
