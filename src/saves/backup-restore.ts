import { backupSeries, readBackup } from './backup-client';
import type { Backup } from './backup-format';
import { database } from './database';
import { Unreadable } from './format';
import { readSaveFile } from './read-file';
import { putBack, readLibraryFile, restore as restoreItems } from './library-file';
import { storeCopy } from './collection';

/**
 * Gives the stored id. Only the latest save of a lost encounter takes its place and goes on with its series. Any other
 * comes back as a copy, or playing on from it would rotate the later saves off the disk.
 */
export async function restore(backup: Backup, { isLatest }: { isLatest: boolean }): Promise<string | null> {
  const file = await readBackup(backup).catch((error: unknown) => {
    throw error instanceof SyntaxError ? new Unreadable('It is damaged or cut short.') : error;
  });
  if (backup.kind === 'shelf') return restoreItems((await readLibraryFile(file)).shelf).then(() => null);
  const saved = await readSaveFile(file);
  if (isLatest && !(await (await database()).get('heads', backup.id)))
    return putBack({ ...saved, id: backup.id, savedAt: backup.savedAt });
  return storeCopy(saved, 'restored');
}

/** Restores the latest backup of a series that can be read. Says whether that was an older one. */
export async function restoreLatest(latest: Backup): Promise<{ fellBack: boolean }> {
  let firstFault: unknown;
  for (const backup of await backupSeries(latest.id)) {
    try {
      await restore(backup, { isLatest: true });
      return { fellBack: firstFault !== undefined || backup.isBehind === true };
    } catch (fault) {
      if (!(fault instanceof Unreadable)) throw fault;
      firstFault ??= fault;
    }
  }
  throw firstFault ?? new Unreadable('It is no longer on disk.');
}
