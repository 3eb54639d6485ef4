import { readBackup } from '../../saves/backup-client';
import type { Backup } from '../../saves/backup-format';
import { restoreLatest } from '../../saves/backup-restore';
import { database } from '../../saves/database';
import { readLibraryFile } from '../../saves/library-file';
import { notify, reporting } from '../../store/notices';
import { refreshStored } from '../../store/stored';

/** A shelf that shares something with the one here is an earlier state of it. Any other is from another browser. */
async function isEarlierShelf(backup: Backup): Promise<boolean> {
  const here = new Set(await (await database()).getAllKeys('shelf'));
  const { shelf } = await readLibraryFile(await readBackup(backup));
  return shelf.some(({ id }) => here.has(id));
}

/** Shelves first, the newest ahead. Then the oldest encounter, so that Continue leads to the one that was played last. */
export async function restoreAll(lost: Backup[]): Promise<void> {
  for (const backup of lost.toSorted((first, second) => first.savedAt - second.savedAt)) {
    await reporting(`${backup.title} could not be restored.`, async () => {
      if (backup.kind === 'shelf' && (await isEarlierShelf(backup).catch(() => false))) return;
      if ((await restoreLatest(backup)).fellBack)
        notify({
          text: `The last backup of ${backup.title} could not be read, so an earlier one was used.`,
          fault: true,
        });
    });
  }
  await refreshStored();
}
