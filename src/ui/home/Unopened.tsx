import { useCallback, type ReactElement } from 'react';
import { markDeleted } from '../../saves/collection';
import { database } from '../../saves/database';
import { reporting } from '../../store/notices';
import { hasServer } from '../../store/server';
import { claimWriterLock } from '../../store/writer-lock';
import { openBackups } from '../backups/open-backups';
import { useAnswer } from '../backups/use-answer';
import { Interlude } from '../kit/Interlude';

async function bringBack(id: string): Promise<void> {
  await markDeleted(id, false);
  location.reload();
}

export function CannotOpen({ id, fault }: { id: string; fault: string }): ReactElement {
  const { answer: head } = useAnswer(useCallback(async () => (await database()).get('heads', id), [id]));
  return (
    <Interlude title="This encounter cannot be opened" text={`${fault} Nothing has been changed.`}>
      <div className="flex gap-2">
        <a href="#/" className="btn btn-accent">
          Home
        </a>
        {hasServer() && (
          <button className="btn" onClick={openBackups}>
            Backups
          </button>
        )}
        {head?.deletedAt && (
          <button className="btn" onClick={() => void reporting('It could not be brought back.', () => bringBack(id))}>
            Bring it back
          </button>
        )}
      </div>
    </Interlude>
  );
}

export function OpenElsewhere(): ReactElement {
  return (
    <Interlude
      title="Hotsim is open in another tab"
      text="Only one tab can run the table at a time, so that neither overwrites the other. If that tab hangs, press twice."
    >
      <button className="btn btn-accent" onClick={() => claimWriterLock(true)}>
        Take over
      </button>
    </Interlude>
  );
}
