import { serveBoards, type BoardPicture } from '../table/board-channel';
import { MOST_LISTED } from '../table/in-sight';
import { playersView } from '../table/players-view';
import { afterPaint } from './after-paint';
import { lookalikes } from './lookalikes';
import { remembered } from './remembered';
import { useSession } from './session';
import { useView } from './view';
import { useWriterLock } from './writer-lock';

const blank = remembered<boolean>('hotsim-blank');
const recallBlank = (): void => useView.setState({ boardBlank: blank.recall() === true });
// Before any picture is made: neither a reload nor another tab may lift the blank.
recallBlank();
useWriterLock.subscribe(recallBlank);
useView.subscribe(({ boardBlank }, before) => boardBlank !== before.boardBlank && blank.keep(boardBlank));

export function boardPicture(): BoardPicture {
  const { session } = useSession.getState();
  return session && !useView.getState().boardBlank
    ? playersView(session.ruleset, lookalikes.numbered(session), MOST_LISTED)
    : null;
}

/** Calls back whenever the board's picture may have changed. Returns the way to stop. */
export function onBoardChange(changed: () => void): () => void {
  const stops = [
    useSession.subscribe(
      (now, before) => now.session?.history.present !== before.session?.history.present && changed(),
    ),
    useView.subscribe((now, before) => now.boardBlank !== before.boardBlank && changed()),
  ];
  return () => stops.forEach((stop) => stop());
}

let boards: ReturnType<typeof serveBoards> | null = null;

/** Sends the picture to this browser's boards now, without waiting for the dashboard to be painted. */
export function tellBoards(): void {
  boards?.publish();
}

let started = false;

/** Only the tab that writes speaks to the boards. */
export function startBoardFeed(): void {
  if (started) return;
  started = true;
  const follow = (): void => {
    boards?.close();
    boards = useWriterLock.getState().held ? serveBoards(boardPicture) : null;
  };
  follow();
  useWriterLock.subscribe(follow);
  onBoardChange(afterPaint(tellBoards));
}
