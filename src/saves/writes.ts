import { database, type Database } from './database';

const CHANNEL = 'hotsim-writes';
let channel: BroadcastChannel | undefined;
let watched: Database | undefined;

function announce(): void {
  (channel ??= new BroadcastChannel(CHANNEL)).postMessage(null);
}

/** Announces each write that this page completes. Call it again from time to time, since a lost connection is replaced. */
export async function announceWrites(): Promise<void> {
  const db = await database();
  if (db === watched) return;
  watched = db;
  // The event does not bubble, but it passes the connection on its way down.
  db.addEventListener('complete', ({ target }) => (target as IDBTransaction).mode !== 'readonly' && announce(), true);
  // The connection may have been written through before now.
  announce();
}

/** Hears the writes of every tab: one that has lost the lock still stores its unsaved work. */
export function onWrite(listener: () => void): void {
  new BroadcastChannel(CHANNEL).onmessage = listener;
}
