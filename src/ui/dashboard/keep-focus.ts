import { promptOf } from '../../engine/commands';
import { painted } from '../../store/after-paint';
import { useSession, type Sessions } from '../../store/session';
import { shownFace } from './clear-of-dock';

const ROW_CONTROL = '[aria-label="Initiative order"] > li:not([aria-hidden]) [aria-label]';

const questionIn = ({ session }: Sessions): string | undefined =>
  session ? promptOf(session.history.present.encounter)?.key : undefined;

const dockHeading = (): HTMLElement | null | undefined => shownFace()?.querySelector('h2');

const rowControl = (label: string | null): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(ROW_CONTROL)].find((each) => each.getAttribute('aria-label') === label);

async function focusIfLost(find: () => HTMLElement | null | undefined): Promise<void> {
  // A face that was built for a key is inert until after the first paint.
  await painted().then(painted);
  if (document.activeElement?.matches('body, [aria-hidden] *')) find()?.focus({ preventScroll: true });
}

/**
 * When a question comes, or the dock's focused button goes, the keyboard and the screen reader start again from the
 * dock's heading. A row that was built ahead takes the focus from the one that it replaces. Returns the way to stop.
 */
export function keepFocus(): () => void {
  if (questionIn(useSession.getState())) void focusIfLost(dockHeading);
  return useSession.subscribe((now, before) => {
    if (now.session === before.session) return;
    const [question, focused] = [questionIn(now), document.activeElement];
    if ((question && question !== questionIn(before)) || focused?.closest('.face')) void focusIfLost(dockHeading);
    else if (focused?.matches(ROW_CONTROL)) void focusIfLost(() => rowControl(focused.getAttribute('aria-label')));
  });
}
