export function OfflineStatus(): null {
  return null;
}
