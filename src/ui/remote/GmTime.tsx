import type { ReactElement } from 'react';
import { useDevice } from '../../store/device';
import type { Request } from '../../table/messages';
import { Dialog } from '../kit/Dialog';
import { closeAllDialogs } from '../kit/dialogs';
import { askNow } from './gm-requests';

function send(request: Request): void {
  closeAllDialogs();
  askNow(request);
}

/** It follows the view, so that it does not offer to end a combat that someone else has ended. */
export function GmTime(): ReactElement {
  const remote = useDevice(({ view }) => view?.remote);
  return (
    <Dialog title="Time" width="narrow">
      <div className="space-y-3">
        <h3 className="heading">Let time pass; clocks fire in order</h3>
        <div className="jumps grid gap-1">
          {remote?.jumps.map(({ label, turns }) => (
            <button key={label} className="btn h-12 px-1" onClick={() => send({ type: 'pass-time', turns })}>
              {label}
            </button>
          ))}
        </div>
        {remote?.inCombat && (
          <button className="btn h-12 w-full" onClick={() => send({ type: 'end-combat' })}>
            End combat
          </button>
        )}
      </div>
    </Dialog>
  );
}
