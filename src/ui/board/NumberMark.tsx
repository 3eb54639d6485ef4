import type { ReactElement } from 'react';

/** The number by which the players tell an icon from others that look like it, if it has one. */
export function NumberMark({
  number,
  className = '',
}: {
  number: number | null;
  className?: string;
}): ReactElement | null {
  if (!number) return null;
  return (
    <b
      title={`Number ${number} on the board`}
      className={`min-w-4 rounded-full bg-ink px-1 text-center text-[11px] leading-4 text-ground ${className}`}
    >
      {number}
    </b>
  );
}
