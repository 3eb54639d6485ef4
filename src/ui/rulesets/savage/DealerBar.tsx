import type { ReactElement } from 'react';
import { count } from '../../../dice/dice';
import { gmBennies } from '../../../rulesets/savage/bennies';
import { cardsLeft } from '../../../rulesets/savage/deck';
import type { SavageEncounter } from '../../../rulesets/savage/stats';
import { useDerived } from '../../../store/hooks';
import { currentSession, dispatch } from '../../../store/session';
import { askNumber } from '../../kit/ask-number';
import { Switch } from '../../kit/Switch';

const MOST_GM_BENNIES = 20;

function setGmBennies(wanted: number): void {
  const encounter = currentSession().history.present.encounter as SavageEncounter;
  const fromPlayers = gmBennies({ ...encounter, world: { ...encounter.world, gmBennies: 0 } });
  dispatch({
    type: 'set',
    path: ['world', 'gmBennies'],
    value: wanted - fromPlayers,
    label: `GM’s Bennies to ${wanted}`,
  });
}

/** What lies by the GM's hand: the pool of Bennies and the deck. */
export function DealerBar(): ReactElement {
  const { bennies, deck, realDeck } = useDerived((any) => {
    const encounter = any as SavageEncounter;
    const { order, settings } = encounter;
    const lent = new Set(Object.values(order.seats).flatMap(({ card, faceUp }) => (faceUp ? [] : (card ?? [])))).size;
    const left = settings.realDeck
      ? ''
      : count(cardsLeft(order).length, 'card') + (lent > 0 ? `, ${lent} lent to the hidden` : '');
    return {
      bennies: gmBennies(encounter),
      deck: order.jokerShown ? 'Shuffle next' : left,
      realDeck: settings.realDeck,
    };
  });
  return (
    <div
      role="group"
      aria-label="Dealer"
      className="flex w-fit items-center gap-2 rounded border bg-panel pr-2 text-xs"
    >
      <button
        className="btn btn-quiet px-2"
        aria-label="GM’s Bennies"
        aria-description={String(bennies)}
        onClick={() =>
          askNumber('GM’s Bennies', { min: 0, max: MOST_GM_BENNIES, current: bennies, onPick: setGmBennies })
        }
      >
        GM’s Bennies <b className="font-display text-base text-warn">{bennies}</b>
      </button>
      <Switch
        label="Real deck"
        on={realDeck}
        onChange={(value) => dispatch({ type: 'set', path: ['settings', 'realDeck'], value, label: 'Real deck' })}
      />
      {deck && <span className="max-w-24 leading-tight text-dim">{deck}</span>}
    </div>
  );
}
