import * as v from 'valibot';
import type { Encounter } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import { faultIn } from '../engine/schema';
import { database } from './database';
import { restoreEncounter, rulesetNamed, Unreadable } from './format';
import { FORMAT } from './migrations';

const boxesSchema = v.record(v.string(), v.number());

/** How a party member stood in an encounter when the party last looked. */
const sightingSchema = v.object({
  icon: v.string(),
  boxes: boxesSchema,
  /** The ruleset's `fate`. Up to 0.11.0 it was not looked at. */
  fate: v.optional(v.number()),
  /** The icon's `member`, where that is more than the member's id. */
  mark: v.optional(v.string()),
  /** By mark and track: boxes for which the party's monitor had no room. Undoing them must not take away others. */
  spilled: v.optional(boxesSchema),
  /** By undo step and track: boxes emptied there that the party no longer had. They must not come back to it. */
  gone: v.optional(boxesSchema),
});
export type Sighting = v.InferOutput<typeof sightingSchema>;

/** A party member or a template. */
export interface Kept {
  id: string;
  sort: 'member' | 'template';
  savedAt: number;
  ruleset: Ruleset;
  /** It holds only the thing itself, and is titled with its name. */
  encounter: Encounter;
  /** By the id of each encounter that a member has been brought into. */
  sightings: Record<string, Sighting>;
  /** Up to 0.11.0 the party kept no fates. Until play changes that of such a member, each encounter has its own. */
  knowsFate?: boolean;
}

const recordSchema = v.object({
  id: v.string(),
  sort: v.picklist(['member', 'template']),
  savedAt: v.number(),
  sightings: v.record(v.string(), sightingSchema),
  knowsFate: v.optional(v.boolean()),
  encounter: v.looseObject({}),
});

/** As it is in the database and in a library file. */
export type ShelfRecord = Omit<Kept, 'ruleset'> & { format: number };

export function recordOf({ ruleset, ...kept }: Kept): ShelfRecord {
  return { ...kept, format: FORMAT };
}

export async function readRecord(record: unknown): Promise<Kept> {
  const fault = faultIn(recordSchema, record);
  if (fault) throw new Unreadable(`It is damaged at ${fault}.`);
  const { id, sort, savedAt, sightings, knowsFate, format, encounter: stored } = record as ShelfRecord;
  const ruleset = await rulesetNamed(stored.ruleset);
  const encounter = restoreEncounter(ruleset, stored, format);
  if (sort === 'member' && Object.keys(encounter.icons).length !== 1)
    throw new Unreadable('It is damaged: a party member must be one character.');
  return { id, sort, savedAt, sightings, knowsFate, ruleset, encounter };
}

/** By name. A record that cannot be read stays where it is, and its cause is among the `faults`. */
export async function loadShelf(): Promise<{ kept: Kept[]; faults: unknown[] }> {
  const results = await Promise.allSettled((await (await database()).getAll('shelf')).map(readRecord));
  const kept = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  return {
    kept: kept.sort((first, second) => first.encounter.title.localeCompare(second.encounter.title)),
    faults: results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : [])),
  };
}

/** Those of these that are there and can be read. */
export async function loadKept(ids: string[]): Promise<Kept[]> {
  const tx = (await database()).transaction('shelf');
  const reads = ids.map((id) => tx.store.get(id));
  // Safari freezes a page that is being left. Uncommitted, this would keep every other page from writing to the shelf.
  tx.commit();
  const [records] = await Promise.all([Promise.all(reads), tx.done]);
  return (await Promise.all(records.map((record) => readRecord(record).catch(() => [])))).flat();
}

/** All or nothing. */
export async function writeShelf(put: Kept[], remove: string[] = []): Promise<void> {
  const tx = (await database()).transaction('shelf', 'readwrite', { durability: 'strict' });
  const writes = [
    ...remove.map((id) => tx.store.delete(id)),
    ...put.map((kept) => tx.store.put(recordOf(kept), kept.id)),
  ];
  tx.commit();
  await Promise.all([...writes, tx.done]);
}
