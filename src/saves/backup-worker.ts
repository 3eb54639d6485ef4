import { isServerGone } from './backup-client';
import { BackupKeeper } from './backup-keeper';
import { onWrite } from './writes';

const EVERY_MS = 2000;
const AFTER_FAULT_MS = 5000;

/** Null after a round in which all went well. */
export type BackupFault = { cause: string; serverGone: boolean } | null;

// A worker keeps long logs off the dashboard's thread, and its timers run on while the tab is hidden.
self.onmessage = async ({ data: shelfId }: MessageEvent<string>) => {
  const keeper = new BackupKeeper(shelfId);
  let hasChanged = false;
  onWrite(() => (hasChanged = true));
  for (;;) {
    const round = keeper.catchUp(hasChanged);
    hasChanged = false;
    const fault: BackupFault = await round.then(
      () => null,
      (error: Error) => ({ cause: error.message, serverGone: isServerGone(error) }),
    );
    self.postMessage(fault);
    await new Promise((resolve) => setTimeout(resolve, fault ? AFTER_FAULT_MS : EVERY_MS));
  }
};
