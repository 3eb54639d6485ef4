import { serveBoards, type BoardPicture } from '../table/board-channel';
import { playersView } from '../table/players-view';
import { afterPaint } from './after-paint';
import { useSession } from './session';
import { useView } from './view';
import { useWriterLock } from './writer-lock';

export function boardPicture(): BoardPicture {
  const { session } = useSession.getState();
  return session && !useView.getState().boardBlank
    ? playersView(session.ruleset, session.history.present.encounter)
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

/** Only the tab that writes speaks to the boards. */
export function startBoardFeed(): void {
  let boards: ReturnType<typeof serveBoards> | null = null;
  const follow = (): void => {
    boards?.close();
    boards = useWriterLock.getState().held ? serveBoards(boardPicture) : null;
  };
  follow();
  useWriterLock.subscribe(follow);
  onBoardChange(afterPaint(() => boards?.publish()));
}
