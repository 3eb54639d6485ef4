import type { ReactElement } from 'react';

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
      className="inline-flex min-h-control items-center gap-2 rounded text-left"
    >
      <span
        className={`flex h-4 w-7 shrink-0 items-center rounded-full border px-0.5 ${on ? 'justify-end border-accent bg-accent' : 'border-edge'}`}
      >
        <span className={`size-2.5 rounded-full ${on ? 'bg-on-accent' : 'bg-dim'}`} />
      </span>
      {label}
    </button>
  );
}
