import { Guest } from '../table/guest';
import { ownMove } from '../table/own-move';
import type { GmMessage, Hello, RelayMessage } from '../table/messages';
import { GM_PATH, RELAY_PROTOCOL, type Farewell } from '../table/protocol';
import { afterRenames } from '../table/renames';
import { admit, changed, newRoster, revoke, type Device, type Roster } from '../table/roster';
import type { Scene } from '../table/scene';
import { Seat } from '../table/seat';
import { afterPaint } from './after-paint';
import { boardPicture, onBoardChange, tellBoards } from './board';
import { lookalikes } from './lookalikes';
import { notify } from './notices';
import { hasLapsed, keepRoster, keptRoster, usePairing } from './pairing';
import { carryOut, useSession } from './session';
import { tableSocket } from './table-socket';
import { useLoadedTactics, useStyle, wantTactics } from './tactics';
import { toggleBlank } from './view';
import { useWriterLock } from './writer-lock';

const KEEP_EVERY_BEATS = 30;
const LINES_TOLD = 10;
const FAULTS: Partial<Record<Farewell, string>> = {
  replaced: 'Another browser on this machine has taken over pairing.',
  version: 'The server is a different version of Hotsim from this page. Update from Home, then pair again.',
};

const guests = new Map<number, Guest>();
/** By the device's name, whether it is connected or not. */
const seats = new Map<string, Seat>();
let socket: ReturnType<typeof tableSocket> | null = null;
let beats = 0;
let heardAt = Date.now();
let toldOfMismatch = false;

function send(message: GmMessage): void {
  socket?.send(JSON.stringify(message));
}

function currentScene(): Scene | null {
  const { session } = useSession.getState();
  if (!session) return null;
  const { id, ruleset, history, log, logStart } = session;
  const told = log.slice(0, Math.max(0, history.present.logEnd - logStart)).slice(-LINES_TOLD);
  return {
    id,
    ruleset,
    history,
    numbered: lookalikes.numbered(session),
    numberOf: (icon) => lookalikes.numberOf(session, icon),
    ownMove(icon) {
      wantTactics(ruleset.id);
      const tactics = useLoadedTactics.getState()[ruleset.id];
      return !tactics || tactics instanceof Error
        ? null
        : ownMove(tactics, useStyle.getState(), history.present.encounter, icon);
    },
    told: told.map(({ text }) => text),
  };
}

function publish(): void {
  if (guests.size === 0) return;
  const [scene, picture] = [currentScene(), boardPicture()];
  // Boards first: the whole table is looking at them.
  const isBoard = ({ device }: Guest): number => Number(device.role === 'board');
  for (const guest of [...guests.values()].sort((first, second) => isBoard(second) - isBoard(first)))
    guest.show(scene, picture);
}

function countGuests(): void {
  usePairing.setState({ connected: [...guests.values()].map(({ device }) => device.name) });
}

/** Brings every connection into line with a changed roster. */
function enforce(roster: Roster): void {
  keepRoster(roster);
  for (const [from, guest] of guests) {
    const device = roster.devices.find(({ name }) => name === guest.device.name);
    if (device) guest.device = device;
    else {
      guests.delete(from);
      send({ type: 'dismiss', to: from, farewell: 'unpaired' });
    }
  }
  countGuests();
  publish();
}

function greet(from: number, hello: Hello): void {
  const { roster } = usePairing.getState();
  const admitted = roster ? admit(roster, hello) : 'off';
  if (typeof admitted === 'string') return send({ type: 'dismiss', to: from, farewell: admitted });
  if (hello.build !== import.meta.env.BUILD_ID) {
    if (!toldOfMismatch)
      notify({
        text: 'A device has a different version of Hotsim. Reload it, or update this screen from Home.',
        fault: true,
      });
    toldOfMismatch = true;
    return send({ type: 'dismiss', to: from, farewell: 'version' });
  }
  const device = admitted.roster.devices.find(({ name }) => name === admitted.name) as Device;
  const seat = seats.get(device.name) ?? new Seat();
  seats.set(device.name, seat);
  guests.set(from, new Guest(device, (text) => send({ type: 'tell', to: from, text }), seat));
  enforce(admitted.roster);
}

/** A tab can stay open for a week in a sleeping laptop, and wake on another network. Says whether pairing goes on. */
function stillPairing(): boolean {
  if (usePairing.getState().roster && hasLapsed(heardAt)) turnPairingOff();
  heardAt = Date.now();
  return usePairing.getState().roster !== null;
}

/** Everything here is driven by messages, which reach a hidden tab when timers and frames do not. */
function onMessage(message: RelayMessage): void {
  if (!stillPairing()) return;
  switch (message.type) {
    case 'listening':
      return usePairing.setState({ origin: message.origin, fault: null });
    case 'fault':
      return usePairing.setState({ origin: null, fault: message.cause });
    case 'beat':
      if (++beats % KEEP_EVERY_BEATS === 0) keepRoster(usePairing.getState().roster);
      return send(message);
    case 'hello':
      return greet(message.from, message);
    case 'left':
      if (guests.delete(message.from)) countGuests();
      return;
    case 'request': {
      const guest = guests.get(message.from);
      try {
        guest?.hear(currentScene(), message.ticket, message.request, (deed) =>
          deed.type === 'blank' ? toggleBlank() : carryOut(deed, guest.device.name),
        );
      } finally {
        tellBoards();
        publish();
      }
    }
  }
}

function disconnect(): void {
  socket?.close();
  socket = null;
  guests.clear();
  seats.clear();
  usePairing.setState({ origin: null, fault: null, connected: [] });
}

function connect(): void {
  const open = (): void => void (stillPairing() && send({ type: 'open', protocol: RELAY_PROTOCOL }));
  if (socket?.readyState === WebSocket.OPEN) return open();
  disconnect();
  socket = tableSocket(GM_PATH, {
    final: ['replaced', 'version'],
    onOpen: open,
    onMessage,
    onClose(farewell) {
      guests.clear();
      const fault =
        (farewell && FAULTS[farewell]) ?? 'The Hotsim server is not running. Start it, and pairing goes on.';
      usePairing.setState({ origin: null, fault, connected: [] });
    },
  });
}

/** Has the server listen on the local network. */
export function turnPairingOn(): void {
  if (!stillPairing()) keepRoster(keptRoster() ?? newRoster());
  connect();
}

/** Stops the listening, and ends every link. */
export function turnPairingOff(): void {
  send({ type: 'close' });
  disconnect();
  keepRoster(null);
}

/** Goes on with the pairing that was on before a reload, or in the tab that this one has taken over from. */
export function resumePairing(): void {
  heardAt = Date.now();
  keepRoster(keptRoster());
  if (usePairing.getState().roster) connect();
}

export function grant(device: Device, characters: string[]): void {
  const { roster } = usePairing.getState();
  if (roster) enforce(changed(roster, device.name, { characters }));
}

export function revokeDevice(device: Device): void {
  const { roster } = usePairing.getState();
  seats.delete(device.name);
  if (roster) enforce(revoke(roster, device));
}

const publishSoon = afterPaint(publish);
onBoardChange(publishSoon);
useLoadedTactics.subscribe(publishSoon);
useStyle.subscribe(publishSoon);
// The saved undo steps join the history a moment after it opens.
useSession.subscribe((now, before) => now.session?.history.past !== before.session?.history.past && publishSoon());
useSession.subscribe(({ session }, { session: before }) => {
  const { roster } = usePairing.getState();
  if (!roster || !session || session.id !== before?.id) return;
  const renamed = afterRenames(roster, before.history.present.encounter, session.history.present.encounter);
  if (renamed !== roster) enforce(renamed);
});
useSession.subscribe(({ session }) => seats.forEach((seat) => seat.follow(session)));
useWriterLock.subscribe(({ held }) => {
  if (held) return;
  disconnect();
  usePairing.setState({ roster: null });
});
