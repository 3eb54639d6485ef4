import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { aboutSchema, type About, type Backup } from '../saves/backup-format';
import { oneAtATime } from '../saves/one-at-a-time';
import { readMessage } from '../table/messages';
import { outdated } from './rotation';

/** The name of a series' folder. The pattern is all that stands between an id and the file system. */
export const SERIES_ID = '[a-z\\d-]{1,40}';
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
  private readonly inTurn = oneAtATime();

  constructor(readonly path: string) {}

  /** The latest readable backup of each series, newest first. */
  async latest(): Promise<Backup[]> {
    const found: Backup[] = [];
    const ids = (await namesIn(this.path)).filter((name) => name.match(`^${SERIES_ID}$`));
    // One folder that cannot be read must not stop the backups of the others.
    for (const id of ids) found.push(...(await this.series(id, 1).catch(() => [])));
    return found.sort((first, second) => second.at - first.at);
  }

  /** Newest first. */
  async series(id: string, most: number = Infinity): Promise<Backup[]> {
    const found: Backup[] = [];
    const times = await this.times(id);
    for (const at of times) {
      const start = await text(createReadStream(this.file(id, at), { end: LONGEST_FIRST_LINE })).catch(() => '');
      const read = readMessage(firstLine, `${start.split(',\n')[0]}}`);
      if (read && found.push({ ...read.about, id, at, isBehind: found.length === 0 && at !== times[0] }) >= most) break;
    }
    return found;
  }

  read(id: string, at: number): Promise<string> {
    return readFile(this.file(id, at), 'utf8');
  }

  add(id: string, about: About, content: object): Promise<void> {
    const whole = `{"about":${JSON.stringify(about)},\n${JSON.stringify(content).slice(1)}`;
    return this.inTurn(() => this.write(id, about, whole));
  }

  /** Whether a later save is on disk, as when a second browser has played on. One from the future does not count. */
  private async isOvertaken(id: string, { savedAt }: About): Promise<boolean> {
    const [latest] = await this.series(id, 1);
    return latest !== undefined && savedAt < latest.savedAt && latest.savedAt <= Date.now();
  }

  private async write(id: string, about: About, whole: string): Promise<void> {
    const times = await this.times(id);
    const [newest = 0] = times;
    if (whole === (await this.read(id, newest).catch(() => ''))) return;
    const isOvertaken = await this.isOvertaken(id, about);
    if (isOvertaken && (await this.series(id)).some(({ savedAt }) => savedAt === about.savedAt)) return;
    // A clock that was put back must not make the newest backup look like the oldest.
    let at = isOvertaken ? Math.max(0, Math.floor(about.savedAt)) : Math.max(Date.now(), newest + 1);
    while (times.includes(at)) at++;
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
