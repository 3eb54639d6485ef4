export function PairingDialog(): null {
  return null;
}
