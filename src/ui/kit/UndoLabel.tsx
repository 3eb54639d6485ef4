import type { ReactElement } from 'react';

/** The word stands above what would be undone, so that the button never reads as a second Next. */
export function UndoLabel({ undo }: { undo: string | null }): ReactElement {
  return (
    <span className="min-w-0 text-left leading-tight">
      Undo<span className="block truncate text-[11px] font-normal text-dim">{undo}</span>
    </span>
  );
}
