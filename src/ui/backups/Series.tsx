import { useCallback, useState, type ReactElement } from 'react';
import { backupSeries } from '../../saves/backup-client';
import type { Backup } from '../../saves/backup-format';
import { restore } from '../../saves/backup-restore';
import { refreshLibrary } from '../../store/library';
import { notify, reporting } from '../../store/notices';
import { encounterAddress } from '../../store/open';
import { closeAllDialogs } from '../kit/dialogs';
import { useAnswer } from './use-answer';

function when({ savedAt, at }: Backup): string {
  return new Date(savedAt || at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

async function goBackTo(backup: Backup, isLatest: boolean): Promise<void> {
  // What the party has yet to take from the encounters would otherwise land on the earlier party.
  if (backup.kind === 'shelf' && !isLatest) await refreshLibrary();
  const id = await restore(backup, { isLatest });
  closeAllDialogs();
  if (id === null) notify({ text: 'The party and templates are restored.' });
  // The screen at that address has said that there is no such encounter.
  else if (location.hash === encounterAddress(id)) location.reload();
  else location.hash = encounterAddress(id);
}

function Saves({ id }: { id: string }): ReactElement {
  const { answer, fault } = useAnswer(useCallback(() => backupSeries(id), [id]));
  return (
    <ul className="divide-y border-t">
      {fault && <li className="p-3 text-danger">{fault}</li>}
      {answer?.map((backup, place) => (
        <li key={backup.at} className="flex items-center gap-3 py-1 pr-1 pl-3">
          <div className="min-w-0 flex-1 gap-3 sm:flex">
            <p className="shrink-0 text-dim">{when(backup)}</p>
            <p className="truncate">{backup.label || (backup.kind === 'encounter' && 'As it was opened')}</p>
          </div>
          <button
            className="btn"
            aria-description={`${when(backup)} ${backup.label}`}
            onClick={() => void reporting('That backup could not be restored.', () => goBackTo(backup, place === 0))}
          >
            Restore
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The backups of one encounter, or of the party and templates. */
export function Series({
  latest,
  isLost,
  startsOpen,
}: {
  latest: Backup;
  isLost: boolean;
  startsOpen: boolean;
}): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details open={isOpen} className="rounded border" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="px-3 py-3 break-words">
        <b className="font-semibold">{latest.title}</b>{' '}
        <span className="text-xs text-dim">
          {latest.deleted && 'Deleted · '}
          {isLost && 'Not in this browser · '}
          {when(latest)}
        </span>
      </summary>
      {isOpen && <Saves id={latest.id} />}
    </details>
  );
}
