import { useState, type ReactElement, type ReactNode } from 'react';
import { count } from '../../dice/dice';
import type { Backup } from '../../saves/backup-format';
import { restoreAll } from './restore-all';

interface Props {
  heading: string;
  lost: Backup[];
  onRestored(): void;
  /** Other buttons. */
  children?: ReactNode;
}

export function RestoreOffer({ heading, lost, onRestored, children }: Props): ReactElement {
  const [busy, setBusy] = useState(false);
  const encounters = lost.filter(({ kind }) => kind === 'encounter').length;
  const found = [
    encounters > 0 && count(encounters, 'encounter'),
    lost.length > encounters && 'the party and templates',
  ];
  const restore = (): void => {
    setBusy(true);
    void restoreAll(lost).then(onRestored);
  };
  return (
    <section
      aria-label="Backups on disk"
      className="flex flex-wrap items-center gap-2 rounded-lg border border-accent bg-panel p-4"
    >
      <p className="min-w-60 flex-1">
        <b className="font-semibold">{heading}</b> {found.filter(Boolean).join(', and ')}.
      </p>
      <button className="btn btn-accent" disabled={busy} onClick={restore}>
        Restore
      </button>
      {!busy && children}
    </section>
  );
}
