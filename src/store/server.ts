export const PAIRING_KEY = 'hotsim-pairing';

/** Whether this page came from the Hotsim server on this machine, and not from a static host or another machine. */
export function hasServer(): boolean {
  return document.querySelector('meta[name="hotsim-server"]') !== null;
}
