import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { DEVICE_PATH, GM_PATH, LARGEST_DEVICE_MESSAGE } from '../table/protocol';
import { allowance } from './allowance';
import { appFiles } from './app-files';
import { answerBackups, type Answer } from './backup-api';
import { BackupFolder } from './backup-folder';
import { Lan } from './lan';
import { listen, LOOPBACK, originOf, stopListening } from './listen';
import type { Options } from './options';
import { Relay } from './relay';

const LARGEST_GM_MESSAGE = 32 * 1024 * 1024;
const HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'self'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

type Settings = Pick<Options, 'port' | 'dataDir' | 'lanAddress' | 'lanName'> & { appDir: string };

/** The name by which the server was called. A page that has pointed its own name at this machine gives that one. */
function calledOrigin({ headers }: IncomingMessage): string {
  return `http://${headers.host?.toLowerCase()}`;
}

function isFromAnotherPage(request: IncomingMessage): boolean {
  const { origin = calledOrigin(request), 'sec-fetch-site': site = 'none' } = request.headers;
  return origin !== calledOrigin(request) || (site !== 'none' && site !== 'same-origin');
}

function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/\?.*/s, '');
}

function send(response: ServerResponse, [status, body]: Answer): void {
  const type = status === 200 ? 'application/json' : 'text/plain;charset=utf-8';
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
}

/** Listens on loopback. It listens on the local network too while the GM's tab asks it to. */
export async function startServer(settings: Settings): Promise<{ origin: string; stop(): Promise<void> }> {
  const { port } = settings;
  const gmOrigin = originOf('localhost', port);
  const files = appFiles(settings.appDir);
  const backups = new BackupFolder(join(settings.dataDir, 'backups'));
  const lan = new Lan(settings, () => makeServer(false));
  const relay = new Relay(lan);
  const gmSockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_GM_MESSAGE });
  const deviceSockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_DEVICE_MESSAGE });
  const knocks = new Map<string, () => boolean>();

  function mayKnock(address: string): boolean {
    const allowed = knocks.get(address) ?? allowance(60, 20);
    knocks.set(address, allowed);
    return allowed();
  }

  async function answer(request: IncomingMessage, response: ServerResponse, isGm: boolean): Promise<void> {
    const [path, called] = [pathOf(request), calledOrigin(request)];
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (path.startsWith('/backups')) {
      const allowed = isGm && !isFromAnotherPage(request);
      return send(
        response,
        allowed ? await answerBackups(backups, request, path) : [403, 'Backups are for the GM alone.'],
      );
    }
    if (isGm || lan.origins.includes(called)) return files(request, response, path, isGm);
    // Saves belong to an origin, so under this name the GM would find none.
    if (called === originOf(LOOPBACK, port)) return void response.writeHead(307, { Location: gmOrigin }).end();
    send(response, [403, `Hotsim does not answer to this name. On the GM’s machine, go to ${gmOrigin}`]);
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, isGm: boolean): void {
    const [path, called, address] = [pathOf(request), calledOrigin(request), request.socket.remoteAddress ?? ''];
    // ws closes a socket after an error, but with no listener the error would end the process.
    const accept = (sockets: WebSocketServer, take: (socket: WebSocket) => void): void =>
      sockets.handleUpgrade(request, stream, head, (socket) => take(socket.on('error', () => undefined)));
    if (request.headers.origin === called) {
      if (path === GM_PATH && isGm) return accept(gmSockets, (socket) => relay.acceptGm(socket));
      if (path === DEVICE_PATH && lan.origins.includes(called) && mayKnock(address))
        return accept(deviceSockets, (socket) => relay.acceptDevice(socket, address));
    }
    stream
      .on('error', () => undefined)
      .end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
  }

  /** Anyone can write `Host: localhost`, so only what arrives on the loopback listener can be the GM. */
  function makeServer(onLoopback: boolean): Server {
    const isGm = (request: IncomingMessage): boolean => onLoopback && calledOrigin(request) === gmOrigin;
    return createServer((request, response) =>
      answer(request, response, isGm(request)).catch((error: Error) =>
        response.headersSent ? response.destroy() : send(response, [500, isGm(request) ? error.message : '']),
      ),
    ).on('upgrade', (request, stream, head) => upgrade(request, stream, head, isGm(request)));
  }

  const server = makeServer(true);
  await listen(server, LOOPBACK, port);
  return {
    origin: gmOrigin,
    stop() {
      relay.stop();
      stopListening(server);
      return lan.close();
    },
  };
}
