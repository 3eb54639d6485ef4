import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { RELAY_PROTOCOL } from '../table/protocol';
import { startServer } from './server';

const [LOOPBACK, LAN] = ['127.0.0.1', '127.0.0.2'];
const HELLO = { type: 'hello', build: 'b', token: 't', key: 'k'.repeat(32) };
const NEXT = { type: 'request', ticket: 't', request: { type: 'next' } };
const BACKUP = JSON.stringify({
  hotsim: 'encounter',
  about: { kind: 'encounter', title: 'T', label: '', savedAt: 1, deleted: false },
});
let [port, folder] = [0, ''];
let server: Awaited<ReturnType<typeof startServer>>;

const start = (lanAddress = LAN) => startServer({ port, lanAddress, dataDir: folder, appDir: join(folder, 'app') });

beforeEach(async () => {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  port = (probe.address() as AddressInfo).port;
  await once(probe.close(), 'close');
  folder = mkdtempSync(join(tmpdir(), 'hotsim-'));
  mkdirSync(join(folder, 'app'));
  writeFileSync(join(folder, 'app/index.html'), '<head><link rel="manifest" href="./manifest.webmanifest"></head>');
  writeFileSync(join(folder, 'app/icon.svg'), '<svg></svg>');
  writeFileSync(join(folder, 'private.txt'), 'private');
  server = await start();
});

afterEach(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

async function http(path: string, { to = LOOPBACK, name = 'localhost', body = '', headers = {} } = {}) {
  const method = body ? 'POST' : 'GET';
  const sent = request({
    host: to,
    port,
    path,
    method,
    agent: false,
    headers: { host: `${name}:${port}`, ...headers },
  });
  const [response] = await once(sent.end(body), 'response');
  return { status: response.statusCode, location: response.headers.location, body: await text(response) };
}

async function dial(path: string, to: string, name: string, origin = `http://${name}:${port}`) {
  const socket = new WebSocket(`ws://${to}:${port}${path}`, { origin, headers: { host: `${name}:${port}` } });
  const messages = on(socket, 'message');
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve(String(reason) || code)));
  await once(socket, 'open');
  const next = async (): Promise<Record<string, unknown>> => {
    const message = JSON.parse(String((await messages.next()).value[0]));
    return message.type === 'beat' ? next() : message;
  };
  return { socket, closed, next, send: (message: unknown) => socket.send(JSON.stringify(message)) };
}

async function pairing(address = LAN) {
  const gm = await dial('/gm', LOOPBACK, 'localhost');
  gm.send({ type: 'open', protocol: RELAY_PROTOCOL });
  expect(await gm.next()).toEqual({ type: 'listening', origin: `http://${address}:${port}` });
  return gm;
}

async function admitted(gm: Awaited<ReturnType<typeof dial>>, address = LAN) {
  const device = await dial('/device', address, address);
  device.send(HELLO);
  gm.send({ type: 'tell', to: (await gm.next()).from, text: '{"type":"view"}' });
  expect(await device.next()).toEqual({ type: 'view' });
  return device;
}

describe('pages and backups', () => {
  it('says that the port is busy', () => expect(start()).rejects.toThrow(`Port ${port} is already in use`));

  it('sends the GM to localhost, and answers to no other name', async () => {
    expect((await http('/')).body).toContain('hotsim-server');
    expect(await http('/', { name: LOOPBACK })).toMatchObject({ status: 307, location: `http://localhost:${port}` });
    expect((await http('/', { name: 'elsewhere.test' })).status).toBe(403);
  });

  it('offers installation and backups on the GM’s page alone', async () => {
    await pairing();
    expect((await http('/')).body).toContain('manifest');
    expect((await http('/', { to: LAN, name: LAN })).body).toBe('<head></head>');
  });

  it('serves only the app’s files, and outlasts odd requests', async () => {
    for (const path of ['/../private.txt', '/%2e%2e/private.txt', '/%00', '/%', '/backups/../private.txt'])
      expect((await http(path)).status).toBe(404);
    expect(await http('/icon.svg', { headers: { range: 'bytes=5-2' } })).toMatchObject({ body: '<svg></svg>' });
  });

  it('keeps backups from other pages and from the network', async () => {
    await pairing();
    expect((await http('/backups/abc', { body: BACKUP })).status).toBe(200);
    expect((await http('/', { to: LAN, name: LAN })).body).toBe('<head></head>');
    for (const how of [
      { to: LAN, name: LAN },
      { to: LAN, name: 'localhost' },
      { name: 'elsewhere.test' },
      { headers: { origin: 'http://localhost:1' } },
      { headers: { 'sec-fetch-site': 'same-site' } },
    ]) {
      expect((await http('/backups', how)).status).toBe(403);
      expect((await http('/backups/def', { ...how, body: BACKUP })).status).toBe(403);
    }
    expect(JSON.parse((await http('/backups')).body).latest).toMatchObject([{ id: 'abc', title: 'T' }]);
  });

  it('names what is wrong with a backup, or with the folder', async () => {
    expect((await http('/backups/abc', { body: '{"hotsim":' })).status).toBe(400);
    expect(await http('/backups/abc', { body: '{', headers: { 'content-length': 1e9 } })).toMatchObject({
      status: 413,
    });
    writeFileSync(join(folder, 'backups'), '');
    expect(await http('/backups/abc', { body: BACKUP })).toMatchObject({
      status: 500,
      body: expect.stringContaining('ENOTDIR'),
    });
  });
});

describe('the relay', () => {
  it('listens on the network only while pairing is on', async () => {
    const onLan = () =>
      http('/', { to: LAN, name: LAN }).then(
        ({ status }) => status,
        ({ code }) => code,
      );
    expect(await onLan()).toBe('ECONNREFUSED');
    const gm = await pairing();
    const device = await admitted(gm);
    gm.send({ type: 'close' });
    expect(await device.closed).toBe('off');
    expect(await onLan()).toBe('ECONNREFUSED');
  });

  it('pairs on the GM’s own loopback address too', async () => {
    await server.stop();
    server = await start(LOOPBACK);
    await expect(dial('/device', LOOPBACK, LOOPBACK)).rejects.toThrow('403');
    const gm = await pairing(LOOPBACK);
    (await admitted(gm, LOOPBACK)).send(NEXT);
    expect(await gm.next()).toMatchObject(NEXT);
  });

  it('opens no socket for another page, nor the GM’s for a device', async () => {
    await pairing();
    await expect(dial('/gm', LOOPBACK, 'localhost', 'http://elsewhere.test')).rejects.toThrow('403');
    await expect(dial('/gm', LOOPBACK, 'elsewhere.test')).rejects.toThrow('403');
    await expect(dial('/gm', LAN, 'localhost')).rejects.toThrow('403');
    await expect(dial('/gm', LAN, LAN)).rejects.toThrow('403');
    await expect(dial('/device', LAN, LAN, 'http://elsewhere.test')).rejects.toThrow('403');
  });

  it('passes on no request from a device that has not been admitted', async () => {
    const gm = await pairing();
    const device = await dial('/device', LAN, LAN);
    device.send(HELLO);
    device.send(NEXT);
    expect(await device.closed).toBe('invalid');
    expect([(await gm.next()).type, (await gm.next()).type]).toEqual(['hello', 'left']);
  });

  it.each([
    ['text that is not JSON', ['{'], 'invalid'],
    ['a command that no device has', [JSON.stringify({ ...NEXT, request: { type: 'remove', ids: [] } })], 'invalid'],
    ['another sender’s number', [JSON.stringify({ ...NEXT, from: 7 })], 'invalid'],
    ['a message over 4 kB', [' '.repeat(4097)], 1009],
    ['too many messages', Array(200).fill(JSON.stringify(NEXT)), 'flood'],
  ])('drops a device that sends %s', async (_what, messages, farewell) => {
    const device = await admitted(await pairing());
    for (const message of messages) device.socket.send(message);
    expect(await device.closed).toBe(farewell);
  });

  it('tells devices when the GM’s tab has gone, and a tab when it is replaced or of another version', async () => {
    const first = await pairing();
    const device = await admitted(first);
    const second = await dial('/gm', LOOPBACK, 'localhost');
    expect([await first.closed, await device.closed]).toEqual(['replaced', 'away']);
    second.send({ type: 'open', protocol: RELAY_PROTOCOL + 1 });
    expect(await second.closed).toBe('version');
  });
});
