import type { Edit, Path } from '../engine/commands';
import type { Encounter, Icon, Id } from '../engine/encounter';
import { newEncounter } from '../engine/new-encounter';
import { storeEncounter } from '../saves/collection';
import { database } from '../saves/database';
import { loadHistory, loadPresent } from '../saves/encounters';
import type { Kept } from '../saves/shelf';
import { Writer } from '../saves/writer';
import { refreshLibrary, shelve } from '../store/library';
import { carryOut, currentSession, useSession } from '../store/session';
import { addFromHere, bringIn, changeMembers, offerUpdate } from '../ui/library/party-actions';
import { starterOf } from './starter';

// A party of one that goes from encounter to encounter, through the store and the database.

export const here = (): Encounter => currentSession().history.present.encounter;
export const icon = (name: string = 'Wren'): Icon =>
  Object.values(here().icons).find((each) => each.name === name) as Icon;
export const member = async (): Promise<Kept> => (await refreshLibrary())[0] as Kept;
export const fill = (track: string, filled: number): void =>
  carryOut({ type: 'fill', owner: icon().id, track, boxes: filled });
export const set = (path: Path, value: unknown): void =>
  carryOut({ type: 'set', id: icon().id, path, value, label: 'Edit' });

export async function goHome(): Promise<void> {
  const { writer, history } = currentSession();
  await writer.write(history);
  useSession.setState({ session: null });
}

export async function open(id: string): Promise<void> {
  const loaded = await loadPresent(id);
  const history = { ...(await loadHistory(loaded)), present: loaded.present };
  const writer = Writer.resuming(loaded);
  writer.alreadyHas([...history.past, ...history.future]);
  const rest = { log: [], logStart: 0, writer, restored: Promise.resolve() };
  useSession.setState({ session: { id, ruleset: loaded.ruleset, history, ...rest } });
  await offerUpdate();
}

export async function begin(name: string = 'Wren', encounter: Encounter = starterOf('sr4')): Promise<void> {
  await open(await storeEncounter({ encounter, log: [] }, 'run'));
  await addFromHere([icon(name)]);
}

export async function openWithParty(): Promise<void> {
  const wanted = await member();
  await open(await storeEncounter({ encounter: newEncounter(wanted.ruleset, 'Next', 1), log: [] }));
  await bringIn([wanted]);
}

export function filling(track: string, filled: number): (member: unknown, owner: Id) => Edit[] {
  return (_, owner) => [{ type: 'fill', owner, track, boxes: filled }];
}

export async function fillInLibrary(track: string, filled: number): Promise<void> {
  await shelve(await changeMembers([await member()], 'Edit', filling(track, filled)));
}

export async function forgetAll(): Promise<void> {
  useSession.setState({ session: null });
  await refreshLibrary();
  const db = await database();
  for (const name of db.objectStoreNames) await db.clear(name);
}
