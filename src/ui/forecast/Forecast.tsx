export function Forecast(): null {
  return null;
}
