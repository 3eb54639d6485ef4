import type { ReactNode } from 'react';
import type { OrderRow } from '../../engine/ruleset';

/** A row's place in the order: a score, a playing card or a word. */
export function Badge({ badge, card, awaited }: Pick<OrderRow, 'badge' | 'card' | 'awaited'>): ReactNode {
  if (awaited) return '?';
  if (!card) return badge.length > 3 ? <small>{badge}</small> : badge;
  const ink = /[♥♦]/.test(badge) ? 'text-[#b3121f]' : 'text-[#10161d]';
  return (
    <span
      className={`inline-flex h-[2.3em] min-w-[1.9em] items-center justify-center rounded-[0.2em] border border-edge bg-[#f4f1e8] px-[0.12em] font-display text-[0.85em] font-bold tracking-tighter ${ink}`}
    >
      {badge}
    </span>
  );
}
