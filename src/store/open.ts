import { freeze } from 'immer';
import { stateFromSeed } from '../dice/generator';
import { historyFrom } from '../engine/history';
import type { LogLine } from '../engine/log';
import { newEncounter } from '../engine/new-encounter';
import { loadRuleset, starterAddress } from '../rulesets/catalogue';
import { download, fileName } from '../saves/download';
import { loadHistory, loadLog, loadPresent, newEncounterId } from '../saves/encounters';
import { readSaveFile, saveFile, type Saved } from '../saves/format';
import { Writer } from '../saves/writer';
import { giveUpSaving, markUnsaved, saveNow, useSaving } from './autosave';
import { notify, reporting } from './notices';
import { currentSession, useSession, type Session } from './session';
import { useView } from './view';

const LOG_AT_OPENING = 60;
/** Long enough for the dashboard to be drawn first. */
const HISTORY_DELAY_MS = 30;

export function encounterAddress(id: string): string {
  return `#/encounter/${id}`;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] ?? 0;
}

function show(session: Session | null): void {
  giveUpSaving();
  useView.setState({ selected: null, actingAs: null, stage: '' });
  useSession.setState({ session });
}

/** An encounter that could not be written stays open, since this is its only copy. */
export async function closeSession(): Promise<void> {
  const { session } = useSession.getState();
  await saveNow();
  if (useSaving.getState().saved && useSession.getState().session?.id === session?.id) show(null);
}

/** Opens it as a new encounter. It can be played even if it cannot be stored. */
export async function openAsNew({ ruleset, encounter, log }: Saved): Promise<void> {
  await saveNow();
  const writer = new Writer(newEncounterId());
  writer.logged(0, log);
  const history = historyFrom(freeze(encounter, true), log.length);
  const session = { id: writer.id, ruleset, history, log, logStart: 0, writer, restored: Promise.resolve() };
  show(session);
  markUnsaved(session);
  location.hash = encounterAddress(session.id);
  void saveNow();
}

export async function openStarter(rulesetId: string): Promise<void> {
  const [response] = await Promise.all([fetch(starterAddress(rulesetId)), loadRuleset(rulesetId)]);
  const starter = await readSaveFile(await response.json());
  await openAsNew({ ...starter, encounter: { ...starter.encounter, dice: stateFromSeed(randomSeed()) } });
}

export async function openEmpty(rulesetId: string): Promise<void> {
  const ruleset = await loadRuleset(rulesetId);
  await openAsNew({ ruleset, encounter: newEncounter(ruleset, 'New encounter', randomSeed()), log: [] });
}

export async function openStored(id: string): Promise<void> {
  await saveNow();
  const loaded = await loadPresent(id);
  const { ruleset, present } = loaded;
  const logStart = Math.max(0, present.logEnd - LOG_AT_OPENING);
  const log = await loadLog(id, logStart);
  const writer = Writer.resuming(loaded);

  const restored = reporting('The saved undo steps could not be read.', async () => {
    await new Promise((resolve) => setTimeout(resolve, HISTORY_DELAY_MS));
    const { past, future } = await loadHistory(loaded);
    writer.alreadyHas([...past, ...future]);
    const { session } = useSession.getState();
    if (session?.writer !== writer) return;
    const now = session.history;
    const untouched = now.present === present && now.future.length === 0;
    useSession.setState({
      session: {
        ...session,
        history: { ...now, past: [...past, ...now.past], future: untouched ? future : now.future },
      },
    });
  });
  show({ id, ruleset, history: { past: [], present, future: [] }, log, logStart, writer, restored });
  if (loaded.fellBack)
    notify({
      text: 'The latest save of this encounter was damaged, so it has opened at the last good one.',
      fault: true,
    });
}

/** The open encounter's log from its first line. If the database fails, it is the part in memory. */
export async function wholeLog({ id, log, logStart, history }: Session = currentSession()): Promise<LogLine[]> {
  const { logEnd } = history.present;
  const earlier = await loadLog(id, 0, Math.min(logStart, logEnd)).catch(() => []);
  return [...earlier, ...log.slice(0, Math.max(0, logEnd - logStart))];
}

export function exportEncounter({ encounter, log }: Omit<Saved, 'ruleset'>): void {
  download(
    fileName(encounter.title, '.hotsim.json'),
    new Blob([JSON.stringify(saveFile(encounter, log))], { type: 'application/json' }),
  );
}

export async function exportOpenEncounter(): Promise<void> {
  const session = currentSession();
  exportEncounter({ encounter: session.history.present.encounter, log: await wholeLog(session) });
}
