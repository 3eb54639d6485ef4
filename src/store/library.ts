import { create } from 'zustand';
import type { Encounter, Icon } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import { download } from '../saves/download';
import { listEncounters } from '../saves/collection';
import { loadPresent, newEncounterId } from '../saves/encounters';
import { libraryFiles, loadEncounters } from '../saves/library-file';
import { caughtUp, following } from '../saves/party';
import { loadShelf, writeShelf, type Kept } from '../saves/shelf';
import { saveNow } from './autosave';
import { causeOf, dismiss, notify, reporting, type Notice } from './notices';
import { useSession } from './session';

/** The party and the templates; null until they have been read. */
export const useLibrary = create<{ kept: Kept[] | null; fault: string | null }>(() => ({ kept: null, fault: null }));

export function membersAmong(kept: Kept[]): Kept[] {
  return kept.filter(({ sort }) => sort === 'member');
}

/** Brings the party up to date with the encounters that it has been in, the latest last. */
async function catchUp(kept: Kept[]): Promise<Kept[]> {
  if (membersAmong(kept).length === 0) return kept;
  const followed = new Set(kept.flatMap(({ sightings }) => Object.keys(sightings)));
  await saveNow();
  const { session } = useSession.getState();
  const heads = (await listEncounters()).filter(({ id }) => followed.has(id) && id !== session?.id).reverse();
  let latest = kept;
  for (const { id, savedAt } of heads) {
    const loaded = await loadPresent(id).catch(() => undefined);
    if (loaded) latest = latest.map((each) => caughtUp(each, id, loaded.present.encounter, savedAt));
  }
  if (session) {
    const { encounter } = session.history.present;
    // A copy or an import has members in it who were never brought in.
    latest = latest.map((each) => {
      if (each.sort !== 'member') return each;
      return each.sightings[session.id]
        ? caughtUp(each, session.id, encounter, Date.now())
        : following(each, session.id, encounter);
    });
  }
  const changed = latest.filter((each, place) => each !== kept[place]);
  if (changed.length > 0) await writeShelf(changed);
  return latest;
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that a slow reading never writes over a later change. */
function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

/** Reads the library. Play never writes to the party: it finds out here what has happened since. */
export function refreshLibrary(): Promise<Kept[]> {
  return inTurn(async () => {
    const { kept, faults } = await loadShelf();
    const latest = await catchUp(kept);
    const fault = faults.length > 0 ? `${faults.length} of its records cannot be read. ${causeOf(faults[0])}` : null;
    useLibrary.setState({ kept: latest, fault });
    return latest;
  });
}

export async function shelve(put: Kept[], remove: string[] = []): Promise<void> {
  await inTurn(() => writeShelf(put, remove));
  await refreshLibrary();
}

/** Begins the label of the step that brings members into an encounter. */
export const BRING_IN = 'Bring in';

// A later look could not make sense of two kinds of step. A deleted icon takes its wounds with it, and undoing
// an update would read as though play had changed the member back.
useSession.subscribe(({ session }, { session: before }) => {
  if (!session || session.id !== before?.id) return;
  const [from, to] = [before.history.present, session.history.present];
  if (from === to) return;
  const [was, now] = [from.encounter, to.encounter];
  const { label } = session.history.future.at(-1) === from ? from : to;
  const isGone = ({ id, member }: Icon): boolean => member !== undefined && !now.icons[id];
  if (!label.startsWith(BRING_IN) && (was.icons === now.icons || !Object.values(was.icons).some(isGone))) return;
  const across = (member: Kept): Kept => following(caughtUp(member, session.id, was, Date.now()), session.id, now);
  void reporting('The party could not be updated.', () =>
    inTurn(async () => writeShelf(membersAmong((await loadShelf()).kept).map(across))),
  );
});

let lastNotice: Notice | undefined;

/** Changes the shelf and says so, with an offer to put back whatever was replaced or removed. */
export async function shelveWithUndo(text: string, put: Kept[], remove: string[] = []): Promise<void> {
  const touched = [...put.map(({ id }) => id), ...remove];
  const before = (await refreshLibrary()).filter(({ id }) => touched.includes(id));
  await shelve(put, remove);
  const run = (): void => void reporting('It could not be undone.', () => shelve(before, touched));
  if (lastNotice) dismiss(lastNotice);
  notify((lastNotice = before.length > 0 ? { text, action: { label: 'Take back', run } } : { text }));
}

export function newTemplate(ruleset: Ruleset, encounter: Encounter): Kept {
  return { id: newEncounterId(), sort: 'template', savedAt: Date.now(), ruleset, encounter, sightings: {} };
}

export async function exportEverything(): Promise<void> {
  await saveNow();
  const shelf = await refreshLibrary();
  const { encounters, damaged } = await loadEncounters();
  const files = libraryFiles({ shelf, encounters });
  const day = new Date().toLocaleDateString('sv');
  files.forEach((file, place) =>
    download(`hotsim-library-${day}${files.length > 1 ? `-part-${place + 1}` : ''}.json`, file),
  );
  if (files.length > 1) notify({ text: `It is over 20 MB, so it is in ${files.length} files. Import them together.` });
  if (damaged.length > 0) notify({ text: `Left out, since they cannot be read: ${damaged.join(', ')}.`, fault: true });
}
