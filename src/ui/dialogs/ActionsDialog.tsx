import { useEffect, useState, type ReactElement } from 'react';
import { offers } from '../../engine/actions';
import { thingOf, type Id } from '../../engine/encounter';
import { useDerived } from '../../store/hooks';
import { notify } from '../../store/notices';
import { dispatch } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { closeAllDialogs } from '../kit/dialogs';
import { useHelp } from '../rulesets/handbook';

/** A device can move the turn on behind the dialog, and a tap in it would then act out of turn. */
function useCloseWhenTurnMoves(actor: Id | null): void {
  const acting = useDerived((encounter, { order }) => order.actor(encounter));
  const [wasActing] = useState(actor !== null && acting === actor);
  useEffect(() => {
    if (!wasActing || acting === actor) return;
    closeAllDialogs();
    notify({ text: 'The turn has gone to someone else.' });
  }, [wasActing, acting, actor]);
}

/** Every action that an icon or (for null) the GM has, each with its rule. */
export function ActionsDialog({ actor }: { actor: Id | null }): ReactElement {
  const help = useHelp();
  useCloseWhenTurnMoves(actor);
  const { name, all } = useDerived((encounter, ruleset) => ({
    name: thingOf(encounter, actor ?? '')?.name ?? 'The GM',
    all: offers(ruleset, encounter, actor),
  }));
  return (
    <Dialog title={`${name}: all actions`} width="wide">
      <div className="grid gap-1.5 sm:grid-cols-2">
        {all.map(({ name: action, cost, hindrance }) => (
          <button
            key={action}
            aria-label={action}
            aria-description={`${hindrance ?? ''} ${help[action] ?? ''}`}
            className={`flex flex-col rounded border p-2 text-left hover:border-accent ${hindrance ? 'border-dashed border-edge' : 'bg-raised'}`}
            onClick={() => (closeAllDialogs(), dispatch({ type: 'act', action, actor }))}
          >
            <span className="flex justify-between gap-2">
              <b className="font-semibold">{action}</b> <span className="text-xs text-dim">{cost}</span>
            </span>
            {hindrance && <span className="text-xs text-warn">{hindrance}</span>}
            <span className="text-xs leading-snug text-dim">{help[action]}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
