import { create } from 'zustand';
import type { Head } from '../saves/database';
import { listEncounters } from '../saves/collection';
import { causeOf } from './notices';

/** The stored encounters, newest first; null until they have been read. */
export const useStored = create<{ heads: Head[] | null; fault: string | null }>(() => ({ heads: null, fault: null }));

export async function refreshStored(): Promise<void> {
  try {
    useStored.setState({ heads: await listEncounters(), fault: null });
  } catch (error) {
    useStored.setState({ fault: causeOf(error) });
  }
}
