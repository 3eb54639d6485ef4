import { dequal } from 'dequal/lite';
import { create } from 'zustand';
import type { DeviceView, ToDevice } from '../table/guest';
import type { DeviceMessage, Request } from '../table/messages';
import { BEAT_MS, DEVICE_PATH, newSecret, type Farewell } from '../table/protocol';
import { notify } from './notices';
import { tableSocket } from './table-socket';

const KEY = 'hotsim-device';
const STALE_AFTER_MS = 2.5 * BEAT_MS;
const ENDINGS = ['unpaired', 'full', 'off'] satisfies Farewell[];
/** A second press of these asks for more, so the GM must hear that it was not done. */
const COUNTED: Request['type'][] = ['next', 'undo', 'redo', 'blank'];

interface Line {
  /** The last that was sent, which is out of date unless `live`. */
  view: DeviceView | null;
  live: boolean;
  farewell: Farewell | null;
}

const UNCONNECTED: Line = { view: null, live: false, farewell: null };

/** A paired device's end of the line. */
export const useDevice = create<Line>(() => UNCONNECTED);

let socket: ReturnType<typeof tableSocket> | null = null;
let asked: DeviceMessage | null = null;

function send(message: DeviceMessage): void {
  socket?.send(JSON.stringify(message));
}

/** With storage turned off, each reload joins as a new device. */
function ownKey(): string {
  try {
    const key = localStorage.getItem(KEY) ?? newSecret();
    localStorage.setItem(KEY, key);
    return key;
  } catch {
    return newSecret();
  }
}

/** The second half of a double tap is not sent: its refusal would say "not done" of what the first half did. */
export function ask(ticket: string, request: Request): void {
  const message: DeviceMessage = { type: 'request', ticket, request };
  if (!useDevice.getState().live || (dequal(message, asked) && !COUNTED.includes(request.type))) return;
  send((asked = message));
}

/** Joins the table by a link's token. Returns the way to leave. */
export function joinTable(token: string): () => void {
  const key = ownKey();
  let heardAt = Date.now();
  const line = (socket = tableSocket<ToDevice>(DEVICE_PATH, {
    final: ENDINGS,
    onOpen() {
      heardAt = Date.now();
      send({ type: 'hello', build: import.meta.env.BUILD_ID as string, token, key });
    },
    onMessage(message) {
      if (message.type === 'view') useDevice.setState({ view: message.view, live: true, farewell: null });
      if (useDevice.getState().live) heardAt = Date.now();
      if (message.type === 'refused') notify({ text: message.why });
    },
    onClose: (farewell) => useDevice.setState({ live: false, farewell }),
  }));

  // After sleep or lost Wi-Fi a socket can seem open for minutes. The wall clock, unlike timers, runs on in sleep.
  const redial = (): void => void (line.readyState === WebSocket.OPEN && line.reconnect());
  const check = (): void => void (Date.now() - heardAt > STALE_AFTER_MS && redial());
  const watch = setInterval(check, 500);
  const left = new AbortController();
  document.addEventListener('visibilitychange', check, left);
  window.addEventListener('offline', redial, left);
  return () => {
    clearInterval(watch);
    left.abort();
    line.close();
    useDevice.setState(UNCONNECTED);
  };
}
