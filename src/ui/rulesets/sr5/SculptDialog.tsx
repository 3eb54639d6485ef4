import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { signed } from '../../../engine/terms';
import { conditions, isHost, type Condition, type Sr5 } from '../../../rulesets/sr5/stats';
import { idOfTarget } from '../../../rulesets/sr5/target';
import { useEncounter } from '../../../store/use-encounter';
import { FieldForm } from '../../forms/FieldForm';
import { Select } from '../../forms/inputs';
import { Dialog } from '../../kit/Dialog';
import { openDialog } from '../../kit/dialogs';
import { setHost } from './commands';
import { ElementDialog } from './ElementDialog';

/** Suggestions: the rules leave the numbers to the GM. */
const READY: Condition[] = [
  { name: 'Heavy gravity', modifier: -2, scope: 'defense', sparesOwner: true },
  { name: 'No gravity', modifier: -1, scope: 'attack', sparesOwner: false },
  { name: 'Darkness', modifier: -2, scope: 'perception', sparesOwner: true },
  { name: 'Slow time', modifier: -5, scope: 'initiative', sparesOwner: true },
];

export function SculptDialog({ id }: { id: Id }): ReactElement {
  const host = useEncounter<Sr5>().nodes[id];
  if (!isHost(host)) return <Dialog title="Edit Sculpt">That host is no longer in the encounter.</Dialog>;
  const { plan, conditions: inForce } = host.stats;
  const elements = plan.elements.map((element) => ({
    value: idOfTarget({ thing: host, element }),
    label: element.jammed ? `${element.name} (jammed)` : element.name,
  }));
  return (
    <Dialog title="Edit Sculpt">
      <div className="space-y-3">
        <p className="text-dim">
          Changes made in the Foundation are permanent: these, and whatever you draw or erase on the plan.
        </p>
        <Select
          label="Change an element"
          options={elements}
          onChange={(target) => openDialog(<ElementDialog id={target} />)}
        />
        <FieldForm
          field={conditions}
          value={inForce}
          onChange={(path, value, label) => setHost(host, ['conditions', ...path], value, `Edit Sculpt: ${label}`)}
        />
        <div className="flex flex-wrap gap-1">
          {READY.filter(({ name }) => !inForce.some((each) => each.name === name)).map((ready) => (
            <button
              key={ready.name}
              className="btn"
              onClick={() => setHost(host, ['conditions'], [...inForce, ready], `Edit Sculpt: ${ready.name}`)}
            >
              {ready.name}{' '}
              <span className="text-dim">
                {signed(ready.modifier)} {ready.scope}
              </span>
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
