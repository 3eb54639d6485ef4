import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { BackupFolder } from './backup-folder';

let folder: BackupFolder;
const about = (label: string) =>
  ({ kind: 'encounter', title: '../"Ä",\n<b>', label, savedAt: 1, deleted: false }) as const;
const add = (label: string) => folder.add('abc', about(label), { hotsim: 'encounter' });
const labels = async () => (await folder.series('abc')).map(({ label }) => label);

beforeEach(() => void (folder = new BackupFolder(mkdtempSync(join(tmpdir(), 'hotsim-')))));
afterEach(() => (vi.useRealTimers(), rmSync(folder.path, { recursive: true })));

it('writes whole JSON files, whatever the title, and no second copy of the same', async () => {
  await Promise.all([add('one'), add('two'), add('two')]);
  const [latest] = await folder.latest();
  expect(JSON.parse(await folder.read('abc', latest!.at))).toEqual({ about: about('two'), hotsim: 'encounter' });
  expect(readdirSync(join(folder.path, 'abc'))).toHaveLength(2);
});

it('rotates, and keeps the order when the clock goes back', async () => {
  vi.setSystemTime(new Date('2070-01-01T12:00:00Z'));
  await add('0');
  vi.setSystemTime(new Date('2001-01-01T12:00:00Z'));
  for (let save = 1; save <= 14; save++) await add(String(save));
  expect((await labels()).join(' ')).toBe('14 13 12 11 10 9 8 7 6 5 0');
});

it('passes over stray, damaged and half-written files', async () => {
  await add('good');
  writeFileSync(join(folder.path, '.DS_Store'), '');
  writeFileSync(join(folder.path, 'abc', '9999999999999.hotsim.json'), '{"abo');
  writeFileSync(join(folder.path, 'abc', 'unfinished'), '{"abo');
  expect(await folder.latest()).toMatchObject([{ label: 'good' }]);
  await add('next');
  expect(await labels()).toEqual(['next', 'good']);
});
