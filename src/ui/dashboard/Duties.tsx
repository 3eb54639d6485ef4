import { useEffect, type ReactElement } from 'react';
import { startBoardFeed } from '../../store/board';
import { useDerived, useRuleset } from '../../store/hooks';
import { keepNextReady } from '../../store/ready-next';
import { useView } from '../../store/view';
import { listenForImports } from '../import/listen';
import { forgiveSlips } from '../kit/slips';
import { Behind } from '../kit/Trailing';
import { checkOnParty } from '../library/open-library';
import { useWarmUp, WARM_UP_AFTER_MS } from '../odds/use-odds';
import { keepClearOfDock } from './clear-of-dock';
import { keepFocus } from './keep-focus';

/** The GM types straight after its shortcut, and letters that come before it has loaded are lost. */
function readyPalette(): void {
  // If it fails, it is reported when it is opened.
  setTimeout(() => void import('../dialogs/Palette').catch(() => null), WARM_UP_AFTER_MS);
}

function WhoseTurn(): ReactElement {
  const name = useDerived((encounter, { order }) => encounter.icons[order.actor(encounter) ?? '']?.name);
  return (
    <p role="status" className="sr-only">
      {name && `${name} to act`}
    </p>
  );
}

/**
 * What the dashboard does unseen: it feeds the board, checks on the party, takes dropped files, readies Next, the odds
 * and the palette, keeps the panels clear of the dock, keeps the focus from getting lost, and tells a screen reader
 * whose turn it is.
 */
export function Duties(): ReactElement {
  useEffect(() => {
    startBoardFeed();
    checkOnParty();
    forgiveSlips();
    readyPalette();
  }, []);
  useEffect(keepNextReady, []);
  useEffect(keepFocus, []);
  useEffect(listenForImports, []);
  const enlarged = useView((view) => view.enlarged);
  useEffect(keepClearOfDock, [enlarged]);
  useWarmUp(useRuleset().id);
  return (
    <Behind>
      <WhoseTurn />
    </Behind>
  );
}
