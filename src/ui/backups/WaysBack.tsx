import { useCallback, type ReactElement } from 'react';
import { markDeleted } from '../../saves/collection';
import { database } from '../../saves/database';
import { reporting } from '../../store/notices';
import { hasServer } from '../../store/server';
import { openBackups } from './open-backups';
import { useAnswer } from './use-answer';

async function bringBack(id: string): Promise<void> {
  await markDeleted(id, false);
  location.reload();
}

/** What may recover an encounter that cannot be opened. */
export function WaysBack({ id }: { id: string }): ReactElement | null {
  const { answer: head } = useAnswer(useCallback(async () => (await database()).get('heads', id), [id]));
  if (head?.deletedAt)
    return (
      <button className="btn" onClick={() => void reporting('It could not be brought back.', () => bringBack(id))}>
        Bring it back
      </button>
    );
  return hasServer() ? (
    <button className="btn" onClick={openBackups}>
      Backups
    </button>
  ) : null;
}
