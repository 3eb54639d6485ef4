import 'fake-indexeddb/auto';
import { mkdtempSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ruleset } from '../rulesets/sr4/ruleset';
import type { Sr4 } from '../rulesets/sr4/stats';
import { answerBackups } from '../server/backup-api';
import { BackupFolder } from '../server/backup-folder';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { BackupKeeper } from './backup-keeper';
import { restore, restoreLatest } from './backup-restore';
import { database } from './database';
import { loadWhole, markDeleted, storeChange, storeEncounter } from './collection';
import { compareLibrary, loadEncounters } from './library-file';
import { lostBackups } from './lost-backups';
import { boxesOfMember, memberFrom } from './party';
import { caughtUp, following } from './following';
import { loadShelf, writeShelf } from './shelf';

const encounter = starterOf('sr4');
const template = (id: string) => ({ id, sort: 'template', savedAt: 1, ruleset, encounter, sightings: {} }) as const;
let folder: BackupFolder;

async function wipe() {
  const db = await database();
  for (const name of db.objectStoreNames) await db.clear(name);
}

beforeEach(async () => {
  folder = new BackupFolder(mkdtempSync(join(tmpdir(), 'hotsim-')));
  vi.stubGlobal('fetch', async (path: string, { method = 'GET', body = '' } = {}) => {
    const request = Object.assign(Readable.from([body]), { method, headers: { 'content-length': body.length } });
    const [status, answer] = await answerBackups(folder, request as never, path);
    return new Response(answer, { status });
  });
  await wipe();
});
afterEach(() => rmSync(folder.path, { recursive: true }));

it('brings back encounters and the shelf, which a new database has left alone', async () => {
  const id = await storeEncounter({ encounter, log: [] });
  await writeShelf([template('old')]);
  await new BackupKeeper('shelf-a').catchUp();
  const lost = await folder.latest();

  await wipe();
  await writeShelf([template('new')]);
  await new BackupKeeper('shelf-b').catchUp();
  for (const backup of lost) await restoreLatest(backup);
  expect((await loadWhole(id)).encounter).toEqual(encounter);
  expect((await loadShelf()).kept.map(({ id }) => id).sort()).toEqual(['new', 'old']);
});

it('puts an earlier party back for good, though the encounter that hurt it is still here', async () => {
  const table = new Table(ruleset, starterOf<Sr4>('sr4'));
  const joined = memberFrom(ruleset, table.encounter, table.icon('Wren'), []);
  const whole = following(joined, 'run', table.set('Wren', 'member', joined.id).encounter);
  await writeShelf([whole]);
  await new BackupKeeper('shelf-a').catchUp();
  await writeShelf([caughtUp(whole, 'run', table.fill('Wren', 'stun', 4).encounter, 1)]);

  await restore((await folder.latest())[0]!, { isLatest: true });
  const [member] = (await loadShelf()).kept;
  expect(boxesOfMember(caughtUp(member!, 'run', table.encounter, 2)).stun).toBe(0);
});

it('restores an encounter with its own date, so that a later export replaces it', async () => {
  vi.setSystemTime(1000);
  const id = await storeEncounter({ encounter, log: [] });
  await new BackupKeeper('shelf-a').catchUp();
  vi.setSystemTime(2000);
  await storeChange(id, { type: 'set', path: ['title'], value: 'Played without the server', label: 'Rename' });
  const { encounters } = await loadEncounters();
  vi.useRealTimers();

  await wipe();
  await restoreLatest((await folder.latest())[0]!);
  expect(await compareLibrary({ shelf: [], encounters }, [])).toMatchObject([{ standing: 'newer', savedHereAt: 1000 }]);
});

it('falls back when the last backup is cut short', async () => {
  const keeper = new BackupKeeper('shelf-a');
  const id = await storeEncounter({ encounter, log: [] });
  await keeper.catchUp();
  await storeChange(id, { type: 'set', path: ['title'], value: 'Later', label: 'Rename' });
  await keeper.catchUp();
  const [latest] = await folder.latest();
  expect(latest).toMatchObject({ title: 'Later', label: 'Rename' });
  truncateSync(join(folder.path, id, `${latest!.at}.hotsim.json`), 1000);

  await wipe();
  expect(await restoreLatest(latest!)).toEqual({ fellBack: true });
  expect((await loadWhole(id)).encounter.title).toBe('Clinic break-in');
});

it('keeps the later saves of a lost encounter, however long an earlier one is played on', async () => {
  const keeper = new BackupKeeper('shelf-a');
  const rename = async (id: string, value: string) => {
    await storeChange(id, { type: 'set', path: ['title'], value, label: 'Rename' });
    await keeper.catchUp();
  };
  const id = await storeEncounter({ encounter, log: [] });
  await keeper.catchUp();
  await rename(id, 'Later');
  const onDisk = await folder.series(id);

  await wipe();
  const copy = await restore(onDisk[1]!, { isLatest: false });
  for (let change = 0; change < 12; change++) await rename(copy!, `Change ${change}`);
  expect(await folder.series(id)).toEqual(onDisk);
});

it('marks a deleted encounter, so that it is not offered with the lost ones', async () => {
  const keeper = new BackupKeeper('shelf-a');
  const id = await storeEncounter({ encounter, log: [] });
  await keeper.catchUp();
  await markDeleted(id, true);
  await keeper.catchUp();
  expect((await folder.series(id)).map(({ deleted }) => deleted)).toEqual([true, false]);
});

it('says that it fell back when even the first line of the last backup is lost', async () => {
  const id = await storeEncounter({ encounter, log: [] });
  const keeper = new BackupKeeper('shelf-a');
  await keeper.catchUp();
  await markDeleted(id, true);
  await keeper.catchUp();
  truncateSync(join(folder.path, id, `${(await folder.latest())[0]!.at}.hotsim.json`), 0);
  await wipe();
  expect(await restoreLatest((await folder.latest())[0]!)).toEqual({ fellBack: true });
});

it('fills the folder again a minute after it has been deleted', async () => {
  const id = await storeEncounter({ encounter, log: [] });
  await writeShelf([template('old')]);
  const keeper = new BackupKeeper('shelf-a');
  await keeper.catchUp();
  rmSync(folder.path, { recursive: true });
  vi.setSystemTime(Date.now() + 60_000);
  await keeper.catchUp().finally(() => vi.useRealTimers());
  expect((await folder.latest()).map((each) => each.id).sort()).toEqual([id, 'shelf-a'].sort());
});

it('records that the GM has emptied the shelf, and then offers none', async () => {
  const keeper = new BackupKeeper('shelf-a');
  await writeShelf([template('old')]);
  await keeper.catchUp();
  await (await database()).clear('shelf');
  await keeper.catchUp();
  expect(await folder.latest()).toMatchObject([{ id: 'shelf-a', deleted: true }]);
  expect(await lostBackups()).toEqual([]);
});

it('does not take a lost database for an emptied shelf', async () => {
  const keeper = new BackupKeeper('shelf-a');
  await writeShelf([template('old')]);
  await keeper.catchUp();
  await deleteDB('hotsim');
  await keeper.catchUp();
  expect(await lostBackups()).toMatchObject([{ id: 'shelf-a', deleted: false }]);
});

it('counts as lost what is missing here, whatever else has been restored', async () => {
  const [first, second] = [await storeEncounter({ encounter, log: [] }), await storeEncounter({ encounter, log: [] })];
  await new BackupKeeper('shelf-a').catchUp();
  await wipe();
  await restoreLatest((await lostBackups()).find(({ id }) => id === first)!);
  expect(await lostBackups()).toMatchObject([{ id: second }]);
});
