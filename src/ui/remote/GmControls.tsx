import { MonitorOff, Redo2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { RollRequest } from '../../engine/procedure';
import type { GmRemoteView } from '../../table/gm-remote';
import { openDialog } from '../kit/dialogs';
import { IconButton } from '../kit/IconButton';
import { Onward } from '../kit/pictures';
import { UndoLabel } from '../kit/UndoLabel';
import { RollChip } from '../prompt/RollChip';
import { askNow } from './gm-requests';
import { GmActions } from './GmActions';
import { GmRow } from './GmRow';
import { GmTime } from './GmTime';
import { RemotePrompt } from './RemotePrompt';
import { Situation } from './Situation';

function Alert({ view: { alert, clocks, tableOffers, underWay } }: { view: GmRemoteView }): ReactElement {
  return (
    <div role="group" aria-label="GM actions" className="border-b bg-panel px-3 py-1">
      <Situation alert={alert} clocks={clocks}>
        {tableOffers
          .filter(({ prominent }) => prominent)
          .map(({ name }) => (
            <button
              key={name}
              className="btn text-xs"
              onClick={() => askNow({ type: 'act', action: name, actor: null })}
            >
              {name}
            </button>
          ))}
        <button disabled={underWay} className="btn text-xs" onClick={() => openDialog(<GmTime />)}>
          Time
        </button>
      </Situation>
    </div>
  );
}

function Lists({ view: { order, others, unlisted, initiativeAction } }: { view: GmRemoteView }): ReactElement {
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <ol aria-label="Initiative order">
        {order.map((thing) => (
          <GmRow key={thing.id} thing={thing} initiativeAction={initiativeAction} />
        ))}
      </ol>
      {others.length > 0 && <h2 className="heading border-b px-3 pt-4 pb-1">Dormant icons and nodes</h2>}
      <ul aria-label="Dormant icons and nodes">
        {others.map((thing) => (
          <GmRow key={thing.id} thing={thing} initiativeAction={null} />
        ))}
      </ul>
      {unlisted > 0 && <p className="p-3 text-dim">{unlisted} more are on the dashboard.</p>}
    </div>
  );
}

function Keys({ view: { undo, redo, underWay }, blank }: { view: GmRemoteView; blank: boolean }): ReactElement {
  return (
    <div className="flex items-center gap-1 border-t p-2 max-[340px]:py-0.5">
      <button
        aria-label="Undo"
        aria-description={undo ?? undefined}
        disabled={undo === null}
        className="btn h-14 flex-1 shrink justify-start"
        onClick={() => askNow({ type: 'undo' })}
      >
        <Undo2 size={18} className="shrink-0" aria-hidden /> <UndoLabel undo={undo} />
      </button>
      <IconButton icon={Redo2} label="Redo" disabled={redo === null} onClick={() => askNow({ type: 'redo' })} />
      <IconButton
        icon={MonitorOff}
        label="Blank the board"
        aria-pressed={blank}
        onClick={() => askNow({ type: 'blank' })}
      />
      <button
        disabled={underWay}
        className="btn btn-accent h-14 w-32 font-display text-2xl"
        onClick={() => askNow({ type: 'next' })}
      >
        Next <Onward size={24} />
      </button>
    </div>
  );
}

function Question({ view }: { view: GmRemoteView }): ReactElement {
  const { prompt, ticket, skippable } = view;
  if (!prompt) return <GmActions view={view} />;
  return (
    <RemotePrompt prompt={prompt} ticket={ticket} ruling>
      {skippable && (
        <button className="btn btn-quiet" onClick={() => askNow({ type: 'skip', key: prompt.key })}>
          Skip
        </button>
      )}
      <button className="btn" onClick={() => askNow({ type: 'cancel' })}>
        Cancel
      </button>
    </RemotePrompt>
  );
}

export function GmControls({ view, blank }: { view: GmRemoteView; blank: boolean }): ReactElement {
  const { prompt, ticket, rolls, told, justTold } = view;
  const [opened, setOpened] = useState<{ request: RollRequest; ticket: string } | null>(null);
  // The next action may have a roll with the same key, so any change closes it.
  const amended = opened?.ticket === ticket ? opened.request : null;
  return (
    <div className="flex min-h-0 flex-1 flex-col landscape:flex-row">
      <div
        className={`flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden ${(amended ?? prompt)?.type === 'roll' ? 'gives-way' : ''}`}
      >
        <Alert view={view} />
        <Lists view={view} />
      </div>
      <div
        className={`flex flex-col bg-panel portrait:border-t landscape:w-1/2 landscape:border-l ${prompt || amended ? 'max-h-full border-accent' : 'portrait:max-h-[65%]'}`}
      >
        <div className="min-h-0 flex-1 overflow-y-auto p-3 max-[340px]:pt-1">
          {amended ? (
            <RemotePrompt prompt={amended} ticket={ticket} ruling appLabel="Reroll">
              <button className="btn" onClick={() => setOpened(null)}>
                Keep it
              </button>
            </RemotePrompt>
          ) : (
            <Question view={view} />
          )}
          <div className="mt-2 flex flex-wrap gap-1 empty:hidden">
            {rolls.map((roll) => (
              <RollChip
                key={roll.request.key}
                roll={roll}
                onOpen={() => setOpened({ request: roll.request, ticket })}
              />
            ))}
          </div>
          <div role="log" className="told mt-2 space-y-1 leading-tight text-dim *:last:text-ink empty:hidden">
            {told.map((text, index) => (
              <p key={index} className={index < told.length - justTold ? 'earlier' : 'text-ink'}>
                {text}
              </p>
            ))}
          </div>
        </div>
        <Keys view={view} blank={blank} />
      </div>
    </div>
  );
}
