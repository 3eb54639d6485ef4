export function Remote(): null {
  return null;
}
