/** Raise it when the messages between the GM's tab and the server change. */
export const RELAY_PROTOCOL = 1;
export const GM_PATH = '/gm';
export const DEVICE_PATH = '/device';
export const BEAT_MS = 2000;
export const LARGEST_DEVICE_MESSAGE = 4096;

export const ROLES = ['player', 'remote', 'board'] as const;
export type Role = (typeof ROLES)[number];

/** A socket closed with this code has one of the `FAREWELLS` as its reason. */
export const FAREWELL = 4000;
export const FAREWELLS = ['unpaired', 'full', 'version', 'off', 'away', 'replaced', 'invalid', 'flood'] as const;
export type Farewell = (typeof FAREWELLS)[number];

/** 128 random bits. It uses nothing that plain HTTP lacks. */
export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
