import { hasServer, PAIRING_KEY } from '../store/server';
import { useWriterLock } from '../store/writer-lock';

/** Long enough for the first screen to have the network and the processor to itself. */
const SETTLED_MS = 1000;

/** A service that cannot be loaded is done without, as when the server stops before the offline copy is made. */
function start(service: () => Promise<unknown>): void {
  service().catch((error: unknown) => console.warn(error));
}

export function startEveryScreen(): void {
  setTimeout(() => start(async () => (await import('./offline/start')).startOffline()), SETTLED_MS);
}

export function startGmServices(): void {
  if (!hasServer()) return;
  setTimeout(() => start(async () => (await import('../store/backups')).startBackups()), SETTLED_MS);
  useWriterLock.subscribe(({ held }, before) => {
    if (held && !before.held)
      start(async () => localStorage.getItem(PAIRING_KEY) && (await import('../store/host')).resumePairing());
  });
}
