import { promptOf } from '../engine/commands';
import { foresee, foreseenIn, useSession } from './session';

/** Long enough for the trailing panels, the save and the board to go first. */
const QUIET_MS = 100;

function readyNext(): void {
  const sessions = useSession.getState();
  const encounter = sessions.session?.history.present.encounter;
  if (encounter && !promptOf(encounter) && !foreseenIn(sessions)) foresee({ type: 'next' }, false);
}

/** Works Next out whenever the table is quiet, for a key or a remote gives no warning. Returns the way to stop. */
export function keepNextReady(): () => void {
  let timer = setTimeout(readyNext, QUIET_MS);
  const stop = useSession.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(readyNext, QUIET_MS);
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
