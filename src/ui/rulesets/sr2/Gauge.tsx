import type { ReactElement } from 'react';

/** How much of a limit is used. */
export function Gauge({ label, value, max }: { label: string; value: number; max: number }): ReactElement {
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={Math.max(max, value)}
      aria-valuenow={value}
      aria-valuetext={`${value} of ${max}`}
      data-tone={value > max ? 'danger' : 'accent'}
      className="min-w-28 flex-1"
    >
      <div className="text-xs text-dim">{label}</div>
      <div className="font-display text-base font-semibold text-tone">{`${value} of ${max}`}</div>
      <div className="h-1 rounded-full bg-line">
        <div
          className="h-full rounded-full bg-tone"
          style={{ width: `${Math.min(100, (100 * value) / Math.max(1, max))}%` }}
        />
      </div>
    </div>
  );
}
