import { create } from 'zustand';
import { afterPaint } from './after-paint';
import { causeOf, notify } from './notices';
import { useSession, type Session } from './session';
import { handOverAfter, useWriterLock } from './writer-lock';

/** `fault` is the cause of the last write's failure, until one succeeds. */
export const useSaving = create<{ saved: boolean; fault: string | null }>(() => ({ saved: true, fault: null }));

/** A write that another page blocks neither fails nor ends. */
const PATIENCE_MS = 10_000;
const BLOCKED = 'The browser’s storage is not answering.';

/** A read would wait behind the blocked write. */
export function isStorageBlocked(): boolean {
  return useSaving.getState().fault === BLOCKED;
}

let unsaved: Session | null = null;
let writing: Promise<void> | null = null;
let leaving = false;
let stopAsking: (() => void) | undefined;

/** A tab that has hung may have lost the lock without having heard. The answer to a query comes after that news. */
function hearOfLock(): Promise<unknown> {
  return new Promise<unknown>((resolve) => {
    stopAsking = () => resolve(null);
    if (leaving || !navigator.locks) stopAsking();
    else navigator.locks.query().then(resolve, resolve);
  });
}

async function writeAll(): Promise<void> {
  while (unsaved && useWriterLock.getState().held) {
    await unsaved.restored;
    await hearOfLock();
    if (!unsaved || !useWriterLock.getState().held) return;
    const session: Session = unsaved;
    const watch = setTimeout(() => useSaving.setState({ fault: BLOCKED }), PATIENCE_MS);
    try {
      if ((await session.writer.write(session.history)).hadLost) {
        notify({
          text: 'The browser lost its data. This fight is saved again. For all else, see Backups.',
          fault: true,
        });
        unsaved?.writer.logged(unsaved.logStart, unsaved.log);
        continue;
      }
    } catch (error) {
      useSaving.setState({ fault: causeOf(error) });
      if (unsaved === session) return;
      continue;
    } finally {
      clearTimeout(watch);
    }
    if (unsaved === session) unsaved = null;
    useSaving.setState({ saved: unsaved === null, fault: null });
  }
}

/** Settles when all that has been done is written, or the write has failed. */
export function saveNow(): Promise<void> {
  return (writing ??= writeAll().finally(() => (writing = null)));
}

export function markUnsaved(session: Session): void {
  unsaved = session;
  useSaving.setState({ saved: false });
}

/** Forgets what could not be written, as the GM leaves it behind. */
export function giveUpSaving(): void {
  unsaved = null;
  useSaving.setState({ saved: true, fault: null });
}

/** A page that is closing gets no more answers, so it writes at once. */
export function saveAtOnce(): void {
  leaving = true;
  stopAsking?.();
  void saveNow().then(() => (leaving = false));
}

function onLeaving(event: Event): void {
  if (useSaving.getState().fault) event.preventDefault();
  else saveAtOnce();
}

export function startAutosave(): void {
  handOverAfter(saveNow);
  const saveSoon = afterPaint(() => void saveNow());
  useSession.subscribe(({ session }, { session: before }) => {
    if (!session || session === before || session.id !== before?.id) return;
    if (session.history.present === before.history.present && !unsaved) return;
    markUnsaved(session);
    saveSoon();
  });
  // Only while it is needed: a page that listens takes longer to reload. An iPad has no beforeunload.
  useSaving.subscribe(({ saved }) => {
    const listen = saved ? 'removeEventListener' : 'addEventListener';
    window[listen]('beforeunload', onLeaving);
    window[listen]('pagehide', saveAtOnce);
  });
}
