import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Id } from '../../engine/encounter';
import { lookalikes } from '../../store/lookalikes';
import { trailing } from '../../store/trailing';

/** The number by which the players tell this icon from others that look like it, if it has one. */
export function BoardNumber({ id, className = '' }: { id: Id; className?: string }): ReactElement | null {
  const number = useStore(trailing, ({ session }) => session && lookalikes.numberOf(session, id));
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
