import { create } from 'zustand';
import type { Roster } from '../table/roster';
import { PAIRING_KEY } from './server';

/** Pairing outlasts a reload or a crash, but not the evening: next time the laptop may be on a stranger's network. */
const LAPSES_AFTER_MS = 4 * 60 * 60_000;

export function hasLapsed(usedAt: number): boolean {
  return !(Date.now() - usedAt < LAPSES_AFTER_MS);
}

interface Pairing {
  /** Null while pairing is off. */
  roster: Roster | null;
  /** Where devices reach the server, while it listens. */
  origin: string | null;
  fault: string | null;
  /** The names of the devices that are connected. */
  connected: string[];
}

export const usePairing = create<Pairing>(() => ({ roster: null, origin: null, fault: null, connected: [] }));

/** Keeps the roster for the next load of the page. If that fails, pairing works until then. */
export function keepRoster(roster: Roster | null): void {
  if (roster !== usePairing.getState().roster) usePairing.setState({ roster });
  try {
    if (roster) localStorage.setItem(PAIRING_KEY, JSON.stringify({ roster, usedAt: Date.now() }));
    else localStorage.removeItem(PAIRING_KEY);
  } catch {
    usePairing.setState({ fault: 'The browser’s storage is full, so devices must pair again after a reload.' });
  }
}

export function keptRoster(): Roster | null {
  try {
    const { roster, usedAt } = JSON.parse(localStorage.getItem(PAIRING_KEY) ?? '') as {
      roster: Roster;
      usedAt: number;
    };
    return hasLapsed(usedAt) ? null : roster;
  } catch {
    return null;
  }
}
