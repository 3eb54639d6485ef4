import { addBackup, latestBackups } from './backup-client';
import type { About } from './backup-format';
import { database, span, type Database, type Head } from './database';
import { FORMAT } from './migrations';

function stampOf({ savedAt, deleted }: Pick<About, 'savedAt' | 'deleted'>): string {
  return `${savedAt} ${deleted}`;
}

/** How long its notion of what is on disk is trusted: the folder may have been deleted or moved. */
const TRUSTED_MS = 60_000;

/** Copies to the server whatever the database has that the disk has not. It only ever adds. */
export class BackupKeeper {
  private onDisk: Map<string, string> | undefined;
  private shelfOnDisk = '';
  /** The connection through which the shelf last held anything. Empty through another, it was lost and not emptied. */
  private shelfSeenIn: Database | undefined;
  private listedAt = 0;
  /** Kept between rounds: Safari freezes a page that is being left, and a read under way then blocks other pages' saves. */
  private stored: { heads: Head[]; shelf: unknown[] } | undefined;

  /** `shelfId` is this database's own, so that a new database never rotates out the shelf of a lost one. */
  constructor(private readonly shelfId: string) {}

  /** It tries everything, then throws the first failure. Unless the database `hasChanged`, the last reading serves. */
  async catchUp(hasChanged: boolean = true): Promise<void> {
    if (hasChanged) this.stored = undefined;
    const onDisk = this.onDisk && Math.abs(Date.now() - this.listedAt) < TRUSTED_MS ? this.onDisk : await this.list();
    const db = await database();
    const { heads, shelf } = (this.stored ??= { heads: await db.getAll('heads'), shelf: await db.getAll('shelf') });
    const faults: unknown[] = [];
    const note = (fault: unknown): void => void faults.push(fault);
    for (const head of heads) {
      if (onDisk.get(head.id) !== stampOf({ ...head, deleted: Boolean(head.deletedAt) }))
        await this.keepEncounter(head).catch(note);
    }
    if (shelf.length > 0) this.shelfSeenIn = db;
    if (this.shelfSeenIn === db) await this.keepShelf(shelf).catch(note);
    if (faults.length === 0) return;
    // The server may come back with another folder.
    [this.onDisk, this.shelfOnDisk] = [undefined, ''];
    throw faults[0];
  }

  private async list(): Promise<Map<string, string>> {
    this.onDisk = new Map((await latestBackups()).latest.map((each) => [each.id, stampOf(each)]));
    this.listedAt = Date.now();
    if (!this.onDisk.has(this.shelfId)) this.shelfOnDisk = '';
    return this.onDisk;
  }

  private async keepEncounter({ id }: Head): Promise<void> {
    const tx = (await database()).transaction(['heads', 'frames', 'log']);
    const head = await tx.objectStore('heads').get(id);
    const frame = head && (await tx.objectStore('frames').get([id, head.present]));
    if (!head || !frame) return;
    const log = frame.logEnd > 0 ? await tx.objectStore('log').getAll(span(id, 0, frame.logEnd)) : [];
    const { title, savedAt, deletedAt } = head;
    const about: About = {
      kind: 'encounter',
      title,
      label: frame.label.slice(0, 200),
      savedAt,
      deleted: Boolean(deletedAt),
    };
    const file = { hotsim: 'encounter', format: frame.format, encounter: JSON.parse(frame.text) as unknown, log };
    await addBackup(id, about, file);
    this.onDisk?.set(id, stampOf(about));
  }

  private async keepShelf(shelf: unknown[]): Promise<void> {
    const file = { hotsim: 'library', format: FORMAT, shelf, encounters: [] };
    const text = JSON.stringify(shelf);
    if (text === this.shelfOnDisk) return;
    await addBackup(
      this.shelfId,
      { kind: 'shelf', title: 'Party and templates', label: '', savedAt: 0, deleted: shelf.length === 0 },
      file,
    );
    this.shelfOnDisk = text;
  }
}
