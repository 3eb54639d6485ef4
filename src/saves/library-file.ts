import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { faultIn } from '../engine/schema';
import { database } from './database';
import { listEncounters, loadWhole, storeCopy, storeEncounter } from './collection';
import { checkFormat, saveFile, Unreadable, type Saved } from './format';
import { LARGEST_FILE, readSaveFile } from './read-file';
import { FORMAT } from './migrations';
import { following } from './following';
import { loadShelf, readRecord, recordOf, writeShelf, type Kept } from './shelf';

export type StoredEncounter = Saved & { id: string; savedAt: number };

/** Everything that a GM has: the party, the templates and the encounters. */
export interface Library {
  shelf: Kept[];
  encounters: StoredEncounter[];
}

const fileSchema = v.object({
  shelf: v.array(v.unknown()),
  encounters: v.array(v.looseObject({ id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)), savedAt: v.number() })),
});

export async function readLibraryFile(parsed: unknown): Promise<Library> {
  checkFormat((parsed as { format?: unknown }).format);
  const fault = faultIn(fileSchema, parsed);
  if (fault) throw new Unreadable(`It is damaged at ${fault}.`);
  const { shelf, encounters } = parsed as v.InferOutput<typeof fileSchema>;
  return {
    shelf: await Promise.all(shelf.map(readRecord)),
    encounters: await Promise.all(
      encounters.map(async (file) => ({ ...(await readSaveFile(file)), id: file.id, savedAt: file.savedAt })),
    ),
  };
}

/** The stored encounters, and the titles of those that cannot be read. */
export async function loadEncounters(): Promise<{ encounters: StoredEncounter[]; damaged: string[] }> {
  const encounters: StoredEncounter[] = [];
  const damaged: string[] = [];
  for (const { id, savedAt, title } of await listEncounters()) {
    await loadWhole(id).then(
      (saved) => encounters.push({ ...saved, id, savedAt }),
      () => damaged.push(title),
    );
  }
  return { encounters, damaged };
}

/** One file; or several, where one would be too large to import again. */
export function libraryFiles({ shelf, encounters }: Library, largest: number = LARGEST_FILE - 1000): Blob[] {
  const records = [
    ...shelf.map((kept) => ({ list: 'shelf', record: recordOf(kept) })),
    ...encounters.map(({ id, savedAt, encounter, log }) => ({
      list: 'encounters',
      record: { id, savedAt, ...saveFile(encounter, log) },
    })),
  ];
  const parts = [{ size: 0, records: [] as typeof records }];
  for (const each of records) {
    const size = new Blob([JSON.stringify(each.record)]).size + 1;
    const last = parts.at(-1);
    if (last && (last.size === 0 || last.size + size <= largest)) {
      last.size += size;
      last.records.push(each);
    } else parts.push({ size, records: [each] });
  }
  return parts.map((part) => {
    const listOf = (name: string): unknown[] =>
      part.records.filter(({ list }) => list === name).map(({ record }) => record);
    const file = { hotsim: 'library', format: FORMAT, shelf: listOf('shelf'), encounters: listOf('encounters') };
    return new Blob([JSON.stringify(file)], { type: 'application/json' });
  });
}

/** One thing in a library file, against what is here. */
export interface Arrival {
  item: Kept | StoredEncounter;
  /** `older` than the one here, which it replaces only if the GM says so. */
  standing: 'new' | 'same' | 'newer' | 'older';
  savedHereAt?: number;
}

export async function compareLibrary(library: Library, shelf: Kept[]): Promise<Arrival[]> {
  const arrival = (item: Arrival['item'], savedHereAt: number | undefined, same: boolean): Arrival => ({
    item,
    savedHereAt,
    standing: savedHereAt === undefined ? 'new' : same ? 'same' : item.savedAt > savedHereAt ? 'newer' : 'older',
  });
  const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  const kept = new Map(shelf.map((each) => [each.id, each]));
  const arrivals = library.shelf.map((item) => {
    const here = kept.get(item.id);
    return arrival(item, here?.savedAt, dequal(asJson(here?.encounter), item.encounter));
  });
  const heads = new Map((await listEncounters()).map((head) => [head.id, head]));
  for (const item of library.encounters) {
    const here = heads.has(item.id) ? await loadWhole(item.id).catch(() => undefined) : undefined;
    arrivals.push(arrival(item, heads.get(item.id)?.savedAt, dequal(asJson(here?.encounter), item.encounter)));
  }
  return arrivals;
}

/**
 * The party takes over whatever differs from its last sighting of an encounter. So each sighting must be of the copy
 * that will be here, or putting back an old encounter would put back its old sheets and wounds too.
 */
function shelfAfter(items: Arrival['item'][], shelf: Kept[]): Kept[] {
  const encounters = items.filter((item): item is StoredEncounter => !('sort' in item));
  const restored = new Set(items.map(({ id }) => id));
  const here = new Map(shelf.map((kept) => [kept.id, kept]));
  const arriving = items
    .filter((item) => 'sort' in item)
    .map((kept) => {
      const own = Object.entries(here.get(kept.id)?.sightings ?? {}).filter(([id]) => !restored.has(id));
      return { ...kept, sightings: { ...kept.sightings, ...Object.fromEntries(own) } };
    });
  const staying = shelf.flatMap((kept) => {
    const followed = encounters.filter(({ id }) => kept.sightings[id]);
    if (restored.has(kept.id) || followed.length === 0) return [];
    return followed.reduce((member, { id, encounter }) => following(member, id, encounter, {}), kept);
  });
  return [...arriving, ...staying];
}

async function backdate(id: string, savedAt: number): Promise<void> {
  const db = await database();
  const head = await db.get('heads', id);
  if (head) await db.put('heads', { ...head, savedAt });
}

/** It keeps its own date, or a later export would seem older than it. */
export async function putBack(item: StoredEncounter): Promise<string> {
  await backdate(await storeEncounter(item, item.id), item.savedAt);
  return item.id;
}

/** A later date does not show that the file has what was done here: both copies may have been played on. */
async function keepOwnWork({ id, savedAt }: StoredEncounter): Promise<void> {
  const head = await (await database()).get('heads', id);
  if (!head || head.deletedAt || head.frames.length === 1 || head.savedAt >= savedAt) return;
  try {
    await backdate(await storeCopy(await loadWhole(id), 'before import'), head.savedAt);
  } catch (error) {
    // One that is damaged is what the file is there to replace.
    if (!(error instanceof Unreadable)) throw error;
  }
}

export async function restore(items: Arrival['item'][]): Promise<void> {
  for (const item of items) {
    if ('sort' in item) continue;
    await keepOwnWork(item);
    await putBack(item);
  }
  await writeShelf(shelfAfter(items, (await loadShelf()).kept));
}
