export function Backups(): null {
  return null;
}
