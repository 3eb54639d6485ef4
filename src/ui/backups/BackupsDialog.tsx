import type { ReactElement } from 'react';
import { latestBackups } from '../../saves/backup-client';
import { lostBackups } from '../../saves/lost-backups';
import { useBackups } from '../../store/backups';
import { hasServer } from '../../store/server';
import { useSession } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { closeAllDialogs } from '../kit/dialogs';
import { RestoreOffer } from './RestoreOffer';
import { Series } from './Series';
import { useAnswer } from './use-answer';

const isPersisted = async (): Promise<boolean> => 'storage' in navigator && navigator.storage.persisted();

function showRestored(): void {
  closeAllDialogs();
  location.hash = '#/';
}

function OnDisk(): ReactElement | null {
  const { answer, fault } = useAnswer(latestBackups);
  const { answer: lost = [] } = useAnswer(lostBackups);
  const writing = useBackups((backups) => backups.fault);
  const openId = useSession(({ session }) => session?.id);
  if (fault) return <p className="text-warn">{fault}</p>;
  if (!answer) return null;
  const { folder, latest } = answer;
  return (
    <>
      {writing && !writing.serverGone && <p className="text-danger">Backups are failing. {writing.cause}</p>}
      <p className="break-words text-dim">
        Every few seconds, what has changed is copied to <code className="text-ink">{folder}</code>. An earlier save of
        an encounter comes back as a copy, so the present one is not lost.
      </p>
      {lost.length > 0 && <RestoreOffer heading="Not in this browser:" lost={lost} onRestored={showRestored} />}
      {latest.length === 0 && <p>There are no backups yet.</p>}
      {latest
        .toSorted((first, second) => Number(second.id === openId) - Number(first.id === openId))
        .map((backup) => (
          <Series
            key={backup.id}
            latest={backup}
            isLost={lost.some(({ id }) => id === backup.id)}
            startsOpen={backup.id === openId}
          />
        ))}
    </>
  );
}

export function BackupsDialog(): ReactElement {
  const persisted = useAnswer(isPersisted).answer;
  return (
    <Dialog title="Backups">
      <div className="space-y-2">
        <p>
          {persisted
            ? 'This browser has agreed to keep Hotsim’s saves until you clear them.'
            : 'This browser may clear Hotsim’s saves when it runs short of space. Installing Hotsim as an app usually stops that.'}
        </p>
        {hasServer() ? (
          <OnDisk />
        ) : (
          <p className="text-warn">
            Backups to disk need the Hotsim server on this device, and this page did not come from one. Export an
            encounter to keep a copy of it.
          </p>
        )}
      </div>
    </Dialog>
  );
}
