import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { nodesOf } from '../../../engine/relations';
import { CONDITIONS, has } from '../../../rulesets/savage/conditions';
import { isRecognised, setRecognised } from '../../../rulesets/savage/firewall';
import { setCondition } from '../../../rulesets/savage/recovery';
import type { SavageEncounter } from '../../../rulesets/savage/stats';
import { useDerived } from '../../../store/hooks';
import { dispatch } from '../../../store/session';
import { Switch } from '../../kit/Switch';

interface Shown {
  name: string;
  conditions: { condition: string; on: boolean; fixed: boolean }[];
  hosts: { node: Id; name: string; on: boolean }[];
}

function shownOf(encounter: SavageEncounter, id: Id): Shown | null {
  const icon = encounter.icons[id];
  if (!icon) return null;
  // The other two are counted in turns, and come with Stunned.
  const countable = id in encounter.order.seats && !has(encounter, id, 'Stunned');
  const outsider = icon.stats.kind === 'persona' && !icon.stats.staff;
  return {
    name: icon.name,
    conditions: CONDITIONS.map((condition) => {
      const on = has(encounter, id, condition);
      const lasting = condition === 'Shaken' || condition === 'Stunned';
      return { condition, on, fixed: !lasting && !countable && (!on || has(encounter, id, 'Stunned')) };
    }),
    hosts: nodesOf(encounter, id)
      .filter(({ stats }) => outsider && stats.kind === 'host')
      .map((node) => ({ node: node.id, name: node.name, on: isRecognised(encounter, icon, node.id) })),
  };
}

/** The GM's switches for an icon's conditions, and for whether the host that it is in recognises it. */
export function Conditions({ id }: { id: Id }): ReactElement | null {
  const shown = useDerived((encounter) => shownOf(encounter as SavageEncounter, id));
  if (!shown) return null;
  const set = (step: { name: string }, args: object, what: string): void =>
    void dispatch({ type: 'step', name: step.name, args: { icon: id, ...args }, label: `${shown.name}: ${what}` });
  return (
    <div className="text-xs">
      <div role="group" aria-label="Conditions" className="flex flex-wrap gap-0.5">
        {shown.conditions.map(({ condition, on, fixed }) => (
          <button
            key={condition}
            className="btn grow px-1 text-[11px]"
            aria-pressed={on}
            disabled={fixed}
            onClick={() => set(setCondition, { condition, on: !on }, condition)}
          >
            {condition}
          </button>
        ))}
      </div>
      {shown.hosts.map(({ node, name, on }) => (
        <Switch
          key={node}
          label={`Recognised by ${name}`}
          on={on}
          onChange={(wanted) => set(setRecognised, { node, on: wanted }, 'recognition')}
        />
      ))}
    </div>
  );
}
