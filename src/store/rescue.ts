import { useSaving } from './autosave';
import { notify } from './notices';
import { exportEncounter, wholeLog } from './open';
import type { Session } from './session';

const REMARK = 'unsaved work';

/** Keeps what this tab had not written when another took over: beside that tab's work, or failing that in a file. */
export async function rescue(session: Session): Promise<void> {
  const canStore = useSaving.getState().fault === null;
  const work = { encounter: session.history.present.encounter, log: await wholeLog(session) };
  const copy =
    canStore &&
    (await import('../saves/collection').then(({ storeCopy }) => storeCopy(work, REMARK)).catch(() => null));
  if (!copy) exportEncounter(work);
  const place = copy ? `on Home, as “${work.encounter.title} (${REMARK})”` : 'in your downloads';
  notify({ text: `Another tab took over before this one had saved. This tab’s encounter is ${place}.`, fault: true });
}
