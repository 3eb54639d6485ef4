import { useState, type ReactElement } from 'react';
import type { Offer } from '../../engine/actions';
import { VISIBILITIES, type Id } from '../../engine/encounter';
import type { GmRemoteView } from '../../table/gm-remote';
import { Segmented } from '../kit/Segmented';
import { ActionButton } from '../prompt/ActionButton';
import { OwnMoveButton } from '../prompt/OwnMoveButton';
import { askNow } from './gm-requests';

const SIGHTS = VISIBILITIES.map((value) => ({
  value,
  label: { hidden: 'Hidden', seen: 'Looks only', known: 'Known' }[value],
}));

function buttons(offers: Offer[], actor: Id | null): ReactElement[] {
  return offers.map((offer) => (
    <ActionButton key={offer.name} offer={offer} onTake={() => askNow({ type: 'act', action: offer.name, actor })} />
  ));
}

export function GmActions({ view }: { view: GmRemoteView }): ReactElement {
  const { actor, ownMove, tableOffers, order, others, inCombat, fightOver } = view;
  const hint = inCombat ? 'Tap a name to act with it.' : 'Tap a name, or Next to begin combat.';
  const [all, setAll] = useState(false);
  const chosen = actor?.chosen ? [...order, ...others].find(({ id }) => id === actor.id) : undefined;
  const otherGmOffers = tableOffers.filter(({ prominent }) => !prominent);
  return (
    <section aria-label="Actions" className="space-y-2">
      <div className="flex flex-wrap items-center gap-1">
        <h2 className="min-w-0 flex-1 leading-tight">
          <span className="font-display text-lg font-semibold break-words text-accent">
            {actor?.name ?? 'Nobody is acting'}
          </span>{' '}
          <span className="text-xs text-dim">{actor?.budget ?? hint}</span>
        </h2>
        {actor && !actor.inTurn && (
          <button className="btn" onClick={() => askNow({ type: 'act-as', actor: null })}>
            Back to the order
          </button>
        )}
        {fightOver && (
          <button className="btn border-accent" onClick={() => askNow({ type: 'end-combat' })}>
            End combat
          </button>
        )}
      </div>
      {chosen && (
        <Segmented
          label="What the players know"
          value={chosen.visibility}
          values={SIGHTS}
          onChange={(visibility) => askNow({ type: 'show', id: chosen.id, visibility })}
        />
      )}
      <div className="flex flex-wrap gap-1">
        {actor &&
          buttons(
            actor.offers.filter(({ prominent }) => prominent),
            actor.id,
          )}
        {ownMove && <OwnMoveButton {...ownMove} onClick={() => askNow({ type: 'let-play' })} />}
        <button className="btn h-12" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'Fewer' : 'More'}
        </button>
        {all &&
          actor &&
          buttons(
            actor.offers.filter(({ prominent }) => !prominent),
            actor.id,
          )}
      </div>
      {all && otherGmOffers.length > 0 && (
        <>
          <h3 className="heading">GM actions</h3>
          <div className="flex flex-wrap gap-1">{buttons(otherGmOffers, null)}</div>
        </>
      )}
    </section>
  );
}
