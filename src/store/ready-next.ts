import { promptOf } from '../engine/commands';
import { foresee, foreseenIn, useSession } from './session';

/** Long enough for the trailing panels, the save and the board to go first. */
const QUIET_MS = 100;

function readyNext(build: boolean): void {
  const sessions = useSession.getState();
  const encounter = sessions.session?.history.present.encounter;
  if (encounter && !promptOf(encounter) && !foreseenIn(sessions)) foresee({ type: 'next' }, false, build);
}

/**
 * Works Next out whenever the table is quiet, for a key or a remote gives no warning. While that is how Next comes, its
 * face and its rows are built too. Returns the way to stop.
 */
export function keepNextReady(): () => void {
  let comesUnpressed = false;
  const whenQuiet = (): ReturnType<typeof setTimeout> => setTimeout(() => readyNext(comesUnpressed), QUIET_MS);
  let timer = whenQuiet();
  const stop = useSession.subscribe(({ session }, { foreseen }) => {
    if (foreseen?.order.type === 'next' && foreseen.session === session) comesUnpressed = !foreseen.held;
    clearTimeout(timer);
    timer = whenQuiet();
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
