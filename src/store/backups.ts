import { create } from 'zustand';
import type { BackupFault } from '../saves/backup-worker';
import { database } from '../saves/database';
import { newEncounterId } from '../saves/new-id';
import { announceWrites } from '../saves/writes';
import { notify } from './notices';
import { useWriterLock } from './writer-lock';

const SHELF_KEY = 'hotsim-shelf-backups';

export const useBackups = create<{ fault: BackupFault }>(() => ({ fault: null }));

async function shelfId(): Promise<string> {
  const isNew = (await (await database()).count('shelf')) === 0;
  const id = (!isNew && localStorage.getItem(SHELF_KEY)) || `shelf-${newEncounterId()}`;
  localStorage.setItem(SHELF_KEY, id);
  return id;
}

/** If the database cannot be opened, the worker's round fails too, and says why. */
function watchDatabase(): void {
  announceWrites().catch(() => undefined);
}

let failedRounds = 0;

function onRound({ data: fault }: MessageEvent<BackupFault>): void {
  useBackups.setState({ fault });
  watchDatabase();
  // Neither playing on without the server nor a single hiccup is worth an interruption.
  failedRounds = fault && !fault.serverGone ? failedRounds + 1 : 0;
  if (failedRounds === 2) notify({ text: `Backups to disk are failing. ${fault?.cause}`, fault: true });
}

/** Keeps the disk's backups up to date for as long as this tab is the one that writes. */
export async function startBackups(): Promise<void> {
  const id = await shelfId().catch(() => `shelf-${newEncounterId()}`);
  watchDatabase();
  let worker: Worker | null = null;
  const follow = (): void => {
    worker?.terminate();
    if (!useWriterLock.getState().held) return;
    worker = new Worker(new URL('../saves/backup-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = onRound;
    worker.postMessage(id);
  };
  follow();
  useWriterLock.subscribe(follow);
  // Safari keeps a page that has been left, for Back. A worker frozen in mid-read would block every other page's saves.
  window.addEventListener('pagehide', () => worker?.terminate());
  window.addEventListener('pageshow', follow);
}
