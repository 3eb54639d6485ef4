import { useState, type ReactElement } from 'react';
import { keysFrom } from '../../dice/dice';
import type { Id } from '../../engine/encounter';
import { signed } from '../../engine/terms';
import { useRuleset } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { TextInput } from '../forms/inputs';
import { Dialog } from '../kit/Dialog';
import { closeDialog } from '../kit/dialogs';
import { Segmented } from '../kit/Segmented';
import { Duration, turnsOf, type Span } from './Duration';

export function ModifierDialog({ on }: { on: Id | null }): ReactElement {
  const ruleset = useRuleset();
  const scopes = ruleset.modifierScopes.map(([value, label]) => ({ value, label }));
  const [label, setLabel] = useState('');
  const [scope, setScope] = useState(scopes[0]?.value ?? '');
  const [span, setSpan] = useState<Span>({ amount: 1, unit: 'open' });
  const impose = (value: number): void => {
    closeDialog();
    dispatch({
      type: 'impose',
      modifier: { label: label.trim() || 'GM modifier', value, scope, on },
      turns: span.unit === 'open' ? undefined : turnsOf(ruleset, span),
    });
  };
  return (
    <Dialog title="Modifier or condition">
      <div className="space-y-3">
        <TextInput
          label="Modifier name"
          placeholder="Name, such as Noise (optional)"
          value={label}
          onChange={setLabel}
        />
        <h3 className="heading">Applies to</h3>
        <Segmented label="Applies to" value={scope} values={scopes} onChange={setScope} />
        <h3 className="heading">Lasts</h3>
        <Duration span={span} openEnded onChange={setSpan} />
        <h3 className="heading">Value; 0 is only a reminder</h3>
        <div className="flex flex-wrap gap-1">
          {keysFrom(-10, 10).map(({ value }) => (
            <button key={value} className="key" onClick={() => impose(value)}>
              {value === 0 ? 0 : signed(value)}
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
