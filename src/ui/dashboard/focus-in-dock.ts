import { promptOf } from '../../engine/commands';
import { painted } from '../../store/after-paint';
import { useSession, type Sessions } from '../../store/session';
import { shownFace } from './clear-of-dock';

const questionIn = ({ session }: Sessions): string | undefined =>
  session ? promptOf(session.history.present.encounter)?.key : undefined;

async function focusHeadingIfLost(): Promise<void> {
  // A face that was built for a key is inert until after the first paint.
  await painted().then(painted);
  if (document.activeElement?.matches('body, [aria-hidden] *'))
    shownFace()?.querySelector('h2')?.focus({ preventScroll: true });
}

/**
 * When a question comes, or the dock's focused button goes, the keyboard and the screen reader start again from the
 * dock's heading. Returns the way to stop.
 */
export function keepFocusInDock(): () => void {
  if (questionIn(useSession.getState())) void focusHeadingIfLost();
  return useSession.subscribe((now, before) => {
    if (now.session === before.session) return;
    const question = questionIn(now);
    if ((question && question !== questionIn(before)) || document.activeElement?.closest('.face'))
      void focusHeadingIfLost();
  });
}
