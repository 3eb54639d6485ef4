import { keepOfflineCopy } from './offline-copy';
import { stayAwake } from './stay-awake';

/** Plain HTTP has none of these. */
export function startOffline(): void {
  if ('wakeLock' in navigator) stayAwake();
  // A paired device is no use without the server, and a kept copy would hold it on an old version.
  if (location.hash.startsWith('#/remote')) return;
  if ('storage' in navigator) void navigator.storage.persist();
  if ('serviceWorker' in navigator && import.meta.env.PROD) void keepOfflineCopy();
}
