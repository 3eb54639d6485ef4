import { useEffect, useState, type ReactElement } from 'react';
import { watchBoard, type BoardPicture } from '../../table/board-channel';
import { BoardView } from './BoardView';

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** The board in a second window of the GM's browser. */
export function Board(): ReactElement {
  const [picture, setPicture] = useState<BoardPicture>(null);
  useEffect(() => watchBoard(setPicture), []);
  return (
    <main className="h-dvh select-none" onDoubleClick={toggleFullScreen}>
      <BoardView picture={picture} />
    </main>
  );
}
