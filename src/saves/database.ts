import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Frame } from '../engine/history';
import type { LogLine } from '../engine/log';

/** An encounter's entry in the list, and the keys of its saved frames, oldest first. */
export interface Head {
  id: string;
  title: string;
  ruleset: string;
  savedAt: number;
  frames: number[];
  present: number;
  /** A deleted encounter can be brought back until it is purged. */
  deletedAt?: number;
}

/** The encounter is kept as text, which is quicker to write and need not be parsed until undo reaches it. */
export interface StoredFrame extends Omit<Frame, 'encounter'> {
  format: number;
  text: string;
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  frames: { key: [string, number]; value: StoredFrame };
  log: { key: [string, number]; value: LogLine };
  /** What outlives encounters: the party and templates. */
  shelf: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  opening ??= new Promise<Database>((resolve, reject) => {
    const opened = openDB<Schema>('hotsim', 1, {
      upgrade(db) {
        db.createObjectStore('heads', { keyPath: 'id' });
        for (const name of ['frames', 'log', 'shelf'] as const) db.createObjectStore(name);
      },
      blocked: () => reject(new Error('another Hotsim tab is blocking the database')),
      // Holding on would block a newer version, or the user's own "clear site data".
      blocking() {
        opening = undefined;
        void opened.then((db) => db.close());
      },
      terminated: () => (opening = undefined),
    });
    opened.then(resolve, reject);
  }).catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

/** An encounter's records from one number up to, but not including, another. */
export function span(id: string, from: number = 0, to: number = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Math.max(to, from + 0.5)], false, true);
}
