import { latestBackups } from './backup-client';
import type { Backup } from './backup-format';
import { database } from './database';

/** The last backup of each thing that this browser lacks, and that the GM did not delete. */
export async function lostBackups(): Promise<Backup[]> {
  const [db, { latest }] = await Promise.all([database(), latestBackups()]);
  const here = new Set(await db.getAllKeys('heads'));
  const hasShelf = (await db.count('shelf')) > 0;
  return latest.filter(({ id, kind, deleted }) => !deleted && (kind === 'shelf' ? !hasShelf : !here.has(id)));
}
