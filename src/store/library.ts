import { create } from 'zustand';
import type { Encounter } from '../engine/encounter';
import type { Frame, History } from '../engine/history';
import type { Ruleset } from '../engine/ruleset';
import type { Head } from '../saves/database';
import { download } from '../saves/download';
import { listEncounters } from '../saves/collection';
import { loadHistory, loadPresent } from '../saves/encounters';
import { newEncounterId } from '../saves/new-id';
import { libraryFiles, loadEncounters, type StoredEncounter } from '../saves/library-file';
import { oneAtATime } from '../saves/one-at-a-time';
import { memberIdOf, seatOf } from '../saves/party';
import { caughtUp, following, type UndoStep } from '../saves/following';
import { loadKept, loadShelf, writeShelf, type Kept } from '../saves/shelf';
import { afterPaint } from './after-paint';
import { saveNow, useSaving } from './autosave';
import { causeOf, dismiss, notify, reporting, type Notice } from './notices';
import { wholeLog } from './open';
import { useSession, type Session } from './session';

/** The party and the templates; null until they have been read. */
export const useLibrary = create<{ kept: Kept[] | null; fault: string | null }>(() => ({ kept: null, fault: null }));

export function membersAmong(kept: Kept[]): Kept[] {
  return kept.filter(({ sort }) => sort === 'member');
}

/** A change to an encounter: a command, or an undo or a redo. */
interface Step extends UndoStep {
  id: string;
  was: Encounter;
  now: Encounter;
}

/** The steps that the party has not seen yet, in order. */
const steps: Step[] = [];

function afterSteps(member: Kept, taken: Step[]): Kept {
  return taken.reduce(
    (each, { id, was, now, ...step }) => caughtUp(caughtUp(each, id, was, Date.now()), id, now, Date.now(), step),
    member,
  );
}

function isNewTo(member: Kept, id: string, { encounter }: Frame): boolean {
  return !member.sightings[id] && seatOf(member, encounter) !== undefined;
}

/** A copy or an import has members in it who were never brought in. They count from its first state. */
function fromTheStart(member: Kept, id: string, { past, present }: Pick<History, 'past' | 'present'>): Kept {
  try {
    return isNewTo(member, id, present) ? following(member, id, (past[0] ?? present).encounter) : member;
  } catch {
    // That undo step is damaged, so they count from now.
    return member;
  }
}

/** One that the party has not seen may be a copy that was played and left before the library had loaded. */
function mayHaveNews({ id, ruleset, savedAt, frames }: Head, member: Kept): boolean {
  return id in member.sightings || (ruleset === member.ruleset.id && frames.length > 1 && savedAt > member.savedAt);
}

async function writeChanged(kept: Kept[], latest: Kept[]): Promise<void> {
  const changed = latest.filter((each, place) => each !== kept[place]);
  if (changed.length > 0) await writeShelf(changed);
}

/** Brings the party up to date with the encounters that it has been in, the latest last. */
async function catchUp(kept: Kept[]): Promise<Kept[]> {
  if (membersAmong(kept).length === 0) return kept;
  let latest = kept;
  const change = (how: (member: Kept) => Kept): void => {
    latest = latest.map((each) => (each.sort === 'member' ? how(each) : each));
  };
  const takeSteps = (): void => {
    const taken = steps.splice(0);
    change((member) => afterSteps(member, taken));
  };
  const openNow = (): Session | null => useSession.getState().session;

  await openNow()?.restored;
  const opened = openNow();
  if (opened) change((member) => fromTheStart(member, opened.id, opened.history));
  takeSteps();
  await saveNow();
  const members = membersAmong(kept);
  for (const head of (await listEncounters()).reverse()) {
    const { id, savedAt } = head;
    if (id === opened?.id || !members.some((member) => mayHaveNews(head, member))) continue;
    const loaded = await loadPresent(id).catch(() => undefined);
    if (!loaded) continue;
    const { present } = loaded;
    const past = members.some((member) => isNewTo(member, id, present)) ? (await loadHistory(loaded)).past : [];
    change((member) => caughtUp(fromTheStart(member, id, { past, present }), id, present.encounter, savedAt));
  }
  takeSteps();
  const session = openNow();
  if (session) {
    const { id, history } = session;
    change((member) => caughtUp(fromTheStart(member, id, history), id, history.present.encounter, Date.now()));
  }
  await writeChanged(kept, latest);
  return latest;
}

/** So that a slow reading never writes over a later change. */
const inTurn = oneAtATime();

/** Reads the library, with whatever the party has missed, as when a tab was closed right after a step. */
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

function membersTouchedBy({ was, now }: Step): string[] {
  if (was.icons === now.icons && was.monitors === now.monitors && was.clocks === now.clocks) return [];
  // Bleeding is a clock, which Stabilize stops without a change to the icon.
  const timed = Object.entries({ ...was.clocks, ...now.clocks }).flatMap(([key, { about }]) =>
    key in was.clocks && key in now.clocks ? [] : about,
  );
  return Object.values({ ...was.icons, ...now.icons })
    .filter(({ id }) => was.icons[id] !== now.icons[id] || was.monitors[id] !== now.monitors[id] || timed.includes(id))
    .flatMap((icon) => memberIdOf(icon) ?? []);
}

const followSoon = afterPaint(
  () =>
    void reporting('The party could not be updated.', () =>
      inTurn(async () => {
        const taken = steps.splice(0);
        const ids = new Set(taken.flatMap(membersTouchedBy));
        if (ids.size === 0) return;
        const members = await loadKept([...ids]);
        await writeChanged(
          members,
          members.map((member) => afterSteps(member, taken)),
        );
      }),
    ),
);

// The party follows step by step, since the last state alone can mislead: a deleted icon takes its wounds with it, and
// healing and a new wound cancel out.
useSession.subscribe(({ session }, { session: before }) => {
  if (!session || session.id !== before?.id || session.history.present === before.history.present) return;
  const [from, to] = [before.history.present, session.history.present];
  const isUndo = session.history.future.at(-1) === from;
  const { logEnd, label } = isUndo ? from : to;
  const isRetraced = isUndo || before.history.future.at(-1) === to;
  steps.push({ id: session.id, was: from.encounter, now: to.encounter, logEnd, label, isRetraced });
  followSoon();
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

/** These, with the open encounter as it stands if it could not be saved. */
async function withUnsaved(stored: StoredEncounter[]): Promise<StoredEncounter[]> {
  const { session } = useSession.getState();
  if (!session || useSaving.getState().saved) return stored;
  const { id, ruleset, history } = session;
  const open = { id, ruleset, savedAt: Date.now(), encounter: history.present.encounter, log: await wholeLog(session) };
  return [open, ...stored.filter((each) => each.id !== id)];
}

export async function exportEverything(): Promise<void> {
  await saveNow();
  const shelf = await refreshLibrary();
  const { encounters, damaged } = await loadEncounters();
  const files = libraryFiles({ shelf, encounters: await withUnsaved(encounters) });
  const day = new Date().toLocaleDateString('sv');
  files.forEach((file, place) =>
    download(`hotsim-library-${day}${files.length > 1 ? `-part-${place + 1}` : ''}.json`, file),
  );
  if (files.length > 1) notify({ text: `It is over 20 MB, so it is in ${files.length} files. Import them together.` });
  if (damaged.length > 0) notify({ text: `Left out, since they cannot be read: ${damaged.join(', ')}.`, fault: true });
}
