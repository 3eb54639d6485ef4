import type { ReactElement } from 'react';

export function PlayingCard({ text }: { text: string }): ReactElement {
  const ink = /[♥♦]/.test(text) ? 'text-[#b3121f]' : 'text-[#10161d]';
  return (
    <span
      className={`inline-flex h-[2.3em] min-w-[1.9em] items-center justify-center rounded-[0.2em] border border-edge bg-[#f4f1e8] px-[0.12em] font-display text-[0.85em] font-bold tracking-tighter ${ink}`}
    >
      {text}
    </span>
  );
}
