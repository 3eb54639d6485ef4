import type { WebSocket } from 'ws';
import { deviceMessage, gmMessage, readMessage, type GmMessage, type RelayMessage } from '../table/messages';
import { BEAT_MS, FAREWELL, RELAY_PROTOCOL, type Farewell } from '../table/protocol';
import { allowance } from './allowance';
import type { Lan } from './lan';

const MOST_CONNECTIONS = 64;
/** Connections from one address that the GM's tab has not yet admitted. */
const MOST_STRANGERS = 12;
const ADMISSION_MS = 5000;
const SILENT_MS = 5 * BEAT_MS;
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;
/** Long enough for a reload or a restart of the browser. After that, nobody is left to turn pairing off. */
const GM_ABSENCE_MS = 5 * 60_000;

interface Connection {
  socket: WebSocket;
  address: string;
  stage: 'new' | 'greeted' | 'admitted';
  /** When it connected; once it is admitted, when it last answered a ping. */
  heardAt: number;
}

/** Carries messages between the GM's tab and the devices. The tab decides who is let in and what they may do. */
export class Relay {
  private gm: WebSocket | undefined;
  private readonly connections = new Map<number, Connection>();
  private count = 0;
  private absence: NodeJS.Timeout | undefined;
  private readonly beat = setInterval(() => this.onBeat(), BEAT_MS).unref();

  constructor(private readonly lan: Pick<Lan, 'open' | 'close'>) {}

  acceptGm(socket: WebSocket): void {
    this.gm?.close(FAREWELL, 'replaced');
    this.dismissAll('away');
    this.gm = socket;
    clearTimeout(this.absence);
    socket.on('message', (data) => {
      if (this.gm !== socket) return;
      const message = readMessage(gmMessage, String(data));
      if (message) this.fromGm(message);
      else socket.close(FAREWELL, 'invalid');
    });
    socket.on('close', () => {
      if (this.gm !== socket) return;
      this.gm = undefined;
      this.dismissAll('away');
      this.absence = setTimeout(() => void this.lan.close(), GM_ABSENCE_MS).unref();
    });
  }

  acceptDevice(socket: WebSocket, address: string): void {
    const strangers = [...this.connections.values()].filter(
      (each) => each.address === address && each.stage !== 'admitted',
    );
    if (!this.gm) return socket.close(FAREWELL, 'away');
    if (this.connections.size >= MOST_CONNECTIONS || strangers.length >= MOST_STRANGERS)
      return socket.close(FAREWELL, 'flood');

    const from = ++this.count;
    const connection: Connection = { socket, address, stage: 'new', heardAt: performance.now() };
    const mayTalk = allowance(40, 20);
    this.connections.set(from, connection);
    socket.on('close', () => this.forget(from));
    socket.on('ping', () => mayTalk() || this.dismiss(from, 'flood'));
    socket.on('pong', () => connection.stage === 'admitted' && (connection.heardAt = performance.now()));
    socket.on('message', (data) => {
      if (!this.connections.has(from)) return;
      if (!mayTalk()) return this.dismiss(from, 'flood');
      const message = readMessage(deviceMessage, String(data));
      if (!message || connection.stage !== (message.type === 'hello' ? 'new' : 'admitted'))
        return this.dismiss(from, 'invalid');
      if (message.type === 'hello') connection.stage = 'greeted';
      this.tellGm({ ...message, from });
    });
  }

  stop(): void {
    clearInterval(this.beat);
    this.gm?.terminate();
    for (const { socket } of this.connections.values()) socket.terminate();
  }

  private fromGm(message: GmMessage): void {
    switch (message.type) {
      case 'open':
        if (message.protocol !== RELAY_PROTOCOL) return this.gm?.close(FAREWELL, 'version');
        return void this.lan.open().then(
          (origin) => this.tellGm({ type: 'listening', origin }),
          (error: Error) => this.tellGm({ type: 'fault', cause: error.message }),
        );
      case 'close':
        this.dismissAll('off');
        return void this.lan.close();
      case 'beat':
        // It has been through the GM's tab, so a device that hears it knows that the whole way is open.
        for (const { socket, stage } of this.connections.values())
          if (stage === 'admitted') socket.send(JSON.stringify(message));
        return;
      case 'dismiss':
        return this.dismiss(message.to, message.farewell);
      case 'tell': {
        const connection = this.connections.get(message.to);
        if (!connection) return;
        connection.stage = 'admitted';
        if (connection.socket.bufferedAmount > MOST_UNSENT_BYTES) connection.socket.terminate();
        else connection.socket.send(message.text);
      }
    }
  }

  private onBeat(): void {
    this.tellGm({ type: 'beat' });
    for (const { socket, stage, heardAt } of this.connections.values()) {
      if (performance.now() - heardAt > (stage === 'admitted' ? SILENT_MS : ADMISSION_MS)) socket.terminate();
      else socket.ping();
    }
  }

  private tellGm(message: RelayMessage): void {
    this.gm?.send(JSON.stringify(message));
  }

  private dismiss(from: number, farewell: Farewell): void {
    this.connections.get(from)?.socket.close(FAREWELL, farewell);
    this.forget(from);
  }

  private dismissAll(farewell: Farewell): void {
    for (const from of this.connections.keys()) this.dismiss(from, farewell);
  }

  private forget(from: number): void {
    if (this.connections.delete(from)) this.tellGm({ type: 'left', from });
  }
}
