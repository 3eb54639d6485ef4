export function Odds(): null {
  return null;
}
