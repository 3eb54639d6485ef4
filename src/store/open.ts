import type { LogLine } from '../engine/log';
import { download, fileName } from '../saves/download';
import { loadHistory, loadLog, loadPresent, type Loaded } from '../saves/encounters';
import { saveFile, Unreadable, type Saved } from '../saves/format';
import { Writer } from '../saves/writer';
import { painted } from './after-paint';
import { giveUpSaving, isStorageBlocked, saveNow } from './autosave';
import { notify, reporting } from './notices';
import { currentSession, LOG_IN_MEMORY, useSession, type Session } from './session';
import { useView } from './view';

const LOG_AT_OPENING = 60;

export function encounterAddress(id: string): string {
  return `#/encounter/${id}`;
}

export function show(session: Session | null): void {
  giveUpSaving();
  useView.setState({ selected: null, actingAs: null, stage: '', enlarged: false });
  useSession.setState({ session });
  // Only a hint for the page's next load, so it may fail.
  if (session)
    painted()
      .then(() => localStorage.setItem(import.meta.env.LAST_RULESET, session.ruleset.id))
      .catch(() => undefined);
}

/** Joins the saved undo steps and the end of the log to the session, once the dashboard has been drawn without them. */
async function restore(loaded: Loaded, writer: Writer): Promise<void> {
  const { present } = loaded;
  await painted();
  const { past, future } = await loadHistory(loaded);
  // From before the oldest undo step, so that undoing does not leave the log's panel empty.
  const from = Math.max(0, (past[0] ?? present).logEnd - LOG_AT_OPENING, present.logEnd - LOG_IN_MEMORY);
  const lines = await loadLog(writer.id, from);
  writer.alreadyHas([...past, ...future]);
  const { session } = useSession.getState();
  if (session?.writer !== writer) return;
  const now = session.history;
  const untouched = now.present === present && now.future.length === 0;
  const earlier = untouched ? lines : lines.slice(0, present.logEnd - from);
  useSession.setState({
    session: {
      ...session,
      history: { ...now, past: [...past, ...now.past], future: untouched ? future : now.future },
      ...(session.logStart === present.logEnd && { log: [...earlier, ...session.log], logStart: from }),
    },
  });
}

export async function openStored(id: string): Promise<void> {
  await saveNow();
  const loaded = await loadPresent(id);
  const { ruleset, present, head } = loaded;
  if (head.deletedAt) throw new Unreadable('It has been deleted.');
  const writer = Writer.resuming(loaded);

  const restored = reporting('The saved undo steps and log could not be read.', () => restore(loaded, writer));
  show({
    id,
    ruleset,
    history: { past: [], present, future: [] },
    log: [],
    logStart: present.logEnd,
    writer,
    restored,
  });
  if (loaded.fellBack)
    notify({
      text: 'The latest save of this encounter was damaged, so it has opened at the last good one.',
      fault: true,
    });
}

/** The open encounter's log from its first line. If the database fails, it is the part in memory. */
export async function wholeLog({ id, log, logStart, history }: Session = currentSession()): Promise<LogLine[]> {
  const { logEnd } = history.present;
  const earlier = isStorageBlocked() ? [] : await loadLog(id, 0, Math.min(logStart, logEnd)).catch(() => []);
  return [...earlier, ...log.slice(0, Math.max(0, logEnd - logStart))];
}

export function exportEncounter({ encounter, log }: Omit<Saved, 'ruleset'>): void {
  download(
    fileName(encounter.title, '.hotsim.json'),
    new Blob([JSON.stringify(saveFile(encounter, log))], { type: 'application/json' }),
  );
}
