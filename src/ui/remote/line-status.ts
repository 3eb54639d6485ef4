import type { Farewell } from '../../table/protocol';

export interface LineStatus {
  title: string;
  text: string;
  /** Waiting will not mend it, so the last view is taken off the screen. */
  over?: boolean;
}

const RESCAN = 'Ask the GM to open “Pair a device”, and scan the code.';

const STATUSES: Partial<Record<Farewell, LineStatus>> = {
  unpaired: { title: 'This device is not paired', text: `Its link was revoked or has run out. ${RESCAN}`, over: true },
  off: { title: 'The GM has turned pairing off', text: RESCAN, over: true },
  full: {
    title: 'The table is full',
    text: 'Ask the GM to revoke a device that is not in use, then reload.',
    over: true,
  },
  version: {
    title: 'The versions of Hotsim differ',
    text: 'Reload this page. If that does not help, the GM’s screen is the older one: the GM can update it from Home.',
    over: true,
  },
  away: { title: 'Waiting for the GM’s screen', text: 'Hotsim must be open on the GM’s machine.' },
};

export function lineStatus(farewell: Farewell | null): LineStatus {
  return (farewell && STATUSES[farewell]) ?? { title: 'Connecting', text: 'Stay on the same network as the GM.' };
}
