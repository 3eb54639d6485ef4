import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { aboutSchema, LARGEST_BACKUP } from '../saves/backup-format';
import { readMessage } from '../table/messages';
import { SERIES_ID, type BackupFolder } from './backup-folder';

const ROUTE = new RegExp(`^/backups(?:/(?<id>${SERIES_ID})(?:/(?<at>\\d{1,15}))?)?$`);
const upload = v.looseObject({ about: aboutSchema, hotsim: v.string() });

/** JSON for a success, and otherwise the cause in words. */
export type Answer = [status: number, body: string];

async function receive(folder: BackupFolder, id: string, request: IncomingMessage): Promise<Answer> {
  // Node reads no more of a body than its declared length.
  if (!(Number(request.headers['content-length']) <= LARGEST_BACKUP))
    return [413, `A backup may be at most ${LARGEST_BACKUP / 1024 / 1024} MB.`];
  const read = readMessage(upload, await text(request));
  if (!read) return [400, 'That is not a Hotsim backup.'];
  const { about, ...content } = read;
  await folder.add(id, about, content);
  return [200, 'null'];
}

export async function answerBackups(folder: BackupFolder, request: IncomingMessage, path: string): Promise<Answer> {
  const route = ROUTE.exec(path)?.groups;
  if (!route) return [404, 'There is no such backup.'];
  const { id, at } = route;
  if (request.method === 'POST' && id && !at) return receive(folder, id, request);
  if (request.method !== 'GET') return [405, 'Backups can only be read and added.'];
  if (!id) return [200, JSON.stringify({ folder: folder.path, latest: await folder.latest() })];
  if (!at) return [200, JSON.stringify(await folder.series(id))];
  return folder.read(id, Number(at)).then(
    (whole) => [200, whole],
    () => [404, 'That backup is no longer on disk.'],
  );
}
