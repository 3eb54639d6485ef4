export function ImportControls(): null {
  return null;
}
