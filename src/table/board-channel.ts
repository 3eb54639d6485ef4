import type { PlayersView } from './players-view';

/** Null blanks the board. */
export type BoardPicture = PlayersView | null;

type Message = { type: 'who-is-there' } | { type: 'board-here' } | { type: 'picture'; picture: BoardPicture };

function channel(onMessage: (message: Message) => void): { post(message: Message): void; close(): void } {
  const opened = new BroadcastChannel('hotsim-board');
  opened.onmessage = ({ data }: MessageEvent<Message>) => onMessage(data);
  return { post: (message) => opened.postMessage(message), close: () => opened.close() };
}

/** The GM's end. No picture is made until a board in this browser has asked for one. */
export function serveBoards(picture: () => BoardPicture): { publish(): void; close(): void } {
  let watched = false;
  const publish = (): void => {
    if (watched) post({ type: 'picture', picture: picture() });
  };
  const { post, close } = channel(({ type }) => {
    if (type !== 'board-here') return;
    watched = true;
    publish();
  });
  post({ type: 'who-is-there' });
  return { publish, close };
}

/** The board's end. Returns the way to stop. */
export function watchBoard(show: (picture: BoardPicture) => void): () => void {
  const { post, close } = channel((message) => {
    if (message.type === 'picture') show(message.picture);
    if (message.type === 'who-is-there') post({ type: 'board-here' });
  });
  post({ type: 'board-here' });
  return close;
}
