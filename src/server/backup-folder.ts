import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { aboutSchema, type About, type Backup } from '../saves/backup-format';
import { readMessage } from '../table/protocol';
import { outdated } from './rotation';

const ENDING = '.hotsim.json';
const LONGEST_FIRST_LINE = 8192;
const firstLine = v.object({ about: aboutSchema });

async function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
}

/**
 * A folder for each series and a file for each backup, none of which is ever written twice.
 * A file is an ordinary export whose first line describes it, so that listing reads nothing more.
 */
export class BackupFolder {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {}

  /** The latest readable backup of each series, newest first. */
  async latest(): Promise<Backup[]> {
    const found: Backup[] = [];
    for (const id of await namesIn(this.path)) found.push(...(await this.series(id, 1)));
    return found.sort((first, second) => second.at - first.at);
  }

  /** Newest first. */
  async series(id: string, most: number = Infinity): Promise<Backup[]> {
    const found: Backup[] = [];
    for (const at of await this.times(id)) {
      const start = await text(createReadStream(this.file(id, at), { end: LONGEST_FIRST_LINE })).catch(() => '');
      const read = readMessage(firstLine, `${start.split(',\n')[0]}}`);
      if (read && found.push({ ...read.about, id, at }) >= most) break;
    }
    return found;
  }

  read(id: string, at: number): Promise<string> {
    return readFile(this.file(id, at), 'utf8');
  }

  add(id: string, about: About, content: object): Promise<void> {
    const whole = `{"about":${JSON.stringify(about)},\n${JSON.stringify(content).slice(1)}`;
    const written = this.queue.then(() => this.write(id, whole));
    this.queue = written.catch(() => undefined);
    return written;
  }

  private async write(id: string, whole: string): Promise<void> {
    const times = await this.times(id);
    const [newest = 0] = times;
    if (newest > 0 && whole === (await this.read(id, newest))) return;
    // A clock that was put back must not make the newest backup look like the oldest.
    const at = Math.max(Date.now(), newest + 1);
    const unfinished = join(this.path, id, 'unfinished');
    await mkdir(join(this.path, id), { recursive: true, mode: 0o700 });
    await writeFile(unfinished, whole, { flush: true, mode: 0o600 });
    await rename(unfinished, this.file(id, at));
    for (const time of outdated([at, ...times])) await rm(this.file(id, time), { force: true });
  }

  private async times(id: string): Promise<number[]> {
    const names = await namesIn(join(this.path, id));
    return names
      .filter((name) => name === `${parseInt(name)}${ENDING}`)
      .map((name) => parseInt(name))
      .sort((first, second) => second - first);
  }

  private file(id: string, at: number): string {
    return join(this.path, id, `${at}${ENDING}`);
  }
}
