import { useEffect, type ReactElement } from 'react';
import { startBoardFeed } from '../../store/board';
import { useDerived } from '../../store/hooks';
import { checkOnParty } from '../library/open-library';
import { onShortcut } from './shortcuts';

/** What the dashboard does unseen: it feeds the board, listens for keys, and tells a screen reader whose turn it is. */
export function Duties(): ReactElement {
  useEffect(() => {
    startBoardFeed();
    checkOnParty();
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  }, []);
  const name = useDerived((encounter, { order }) => encounter.icons[order.actor(encounter) ?? '']?.name);
  return (
    <p role="status" className="sr-only">
      {name && `${name} to act`}
    </p>
  );
}
