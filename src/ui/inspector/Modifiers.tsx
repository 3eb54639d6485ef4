import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import { modifierText } from '../../engine/modifiers';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { ModifierDialog } from '../dialogs/ModifierDialog';
import { openDialog } from '../kit/dialogs';
import { IconButton } from '../kit/IconButton';
import { Cross } from '../kit/pictures';

/** The standing modifiers and conditions on an icon, a node, or (for null) everyone. */
export function Modifiers({ on }: { on: Id | null }): ReactElement {
  const modifiers = useDerived(({ modifiers: all }, { modifierScopes }) =>
    Object.entries(all)
      .filter(([, modifier]) => modifier.on === on)
      .map(([key, modifier]) => ({
        key,
        text: modifierText(modifier),
        scope: modifier.value ? modifierScopes.find(([scope]) => scope === modifier.scope)?.[1] : '',
      })),
  );
  return (
    <div>
      <div className="flex items-center justify-between">
        <h3 className="heading">{on === null ? 'Modifiers on everyone' : 'Modifiers'}</h3>
        <IconButton icon={Plus} label="Add a modifier" onClick={() => openDialog(<ModifierDialog on={on} />)} />
      </div>
      {modifiers.map(({ key, text, scope }) => (
        <div key={key} className="flex items-center gap-2">
          <span className="min-w-0 flex-1 leading-tight text-warn">
            {text} <span className="text-xs text-dim">{scope}</span>
          </span>
          <IconButton icon={Cross} label={`Lift ${text}`} onClick={() => dispatch({ type: 'lift', key })} />
        </div>
      ))}
    </div>
  );
}
