import type { ReactElement, ReactNode } from 'react';
import type { PlayersView } from '../../table/players-view';

interface Props extends Pick<PlayersView, 'alert' | 'clocks'> {
  /** Stands beside the alert. */
  children?: ReactNode;
}

export function Situation({ alert, clocks, children }: Props): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <span className="tag" data-tone={alert.tone}>
        {alert.label}
      </span>
      {children}
      {clocks.map(({ label, left }, index) => (
        <span key={index} className="px-1">
          {label} <b className="text-warn">{left}</b>
        </span>
      ))}
    </div>
  );
}
