import { useState, type ReactElement } from 'react';
import { useDerived, useRuleset } from '../../store/hooks';
import { dispatch, type Order } from '../../store/session';
import { timeJumps } from '../../table/time-jumps';
import { TextInput } from '../forms/inputs';
import { Dialog } from '../kit/Dialog';
import { closeAllDialogs } from '../kit/dialogs';
import { Switch } from '../kit/Switch';
import { Duration, turnsOf, type Span } from './Duration';

export function TimeDialog(): ReactElement {
  const ruleset = useRuleset();
  const inCombat = useDerived(({ combatSince }) => combatSince !== null);
  const [jump, setJump] = useState<Span>({ amount: 2, unit: 'minutes' });
  const [clock, setClock] = useState({ label: '', open: false });
  const [span, setSpan] = useState<Span>({ amount: 3, unit: 'turns' });
  const send = (order: Order): void => void (closeAllDialogs(), dispatch(order));
  const pass = (turns: number): void => send({ type: 'pass-time', turns });
  return (
    <Dialog title="Time">
      <div className="space-y-3">
        <h3 className="heading">Let time pass; clocks fire in order</h3>
        <div className="flex flex-wrap gap-1">
          {timeJumps(ruleset).map(({ label, turns }) => (
            <button key={label} className="btn" onClick={() => pass(turns)}>
              {label}
            </button>
          ))}
        </div>
        <div className="flex flex-wrap gap-2">
          <Duration span={jump} onChange={setJump} />
          <button className="btn" onClick={() => pass(turnsOf(ruleset, jump))}>
            Pass time
          </button>
          {inCombat && (
            <button className="btn ml-auto" onClick={() => send({ type: 'end-combat' })}>
              End combat
            </button>
          )}
        </div>
        <h3 className="heading border-t pt-3">A clock of your own</h3>
        <TextInput
          label="Clock name"
          placeholder="Reinforcements arrive"
          value={clock.label}
          onChange={(label) => setClock({ ...clock, label })}
        />
        <div className="flex flex-wrap items-center gap-3">
          <Duration span={span} onChange={setSpan} />
          <Switch label="On the board" on={clock.open} onChange={(open) => setClock({ ...clock, open })} />
          <button
            className="btn btn-accent ml-auto"
            onClick={() =>
              send({
                type: 'remind',
                label: clock.label.trim() || 'Clock',
                open: clock.open,
                turns: turnsOf(ruleset, span),
              })
            }
          >
            Start the clock
          </button>
        </div>
      </div>
    </Dialog>
  );
}
