import type { ReactElement, ReactNode } from 'react';
import { offers } from '../../engine/actions';
import type { Id } from '../../engine/encounter';
import { LINK } from '../../engine/relations';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { Select } from '../forms/inputs';
import { useHelp } from '../rulesets/handbook';
import { NodeChips } from './NodeChips';

export function NodeDetails({ id, children }: { id: Id; children: ReactNode }): ReactElement {
  const actions = useDerived((encounter, ruleset) => offers(ruleset, encounter, id));
  const help = useHelp();
  const link = (to: Id, linked: boolean): void => void dispatch({ type: 'link', from: id, to, linked });
  return (
    <>
      <div className="flex flex-wrap gap-1 text-xs empty:hidden">
        {actions.map(({ name, hindrance }) => (
          <button
            key={name}
            className={`btn ${hindrance ? 'border-dashed text-dim' : ''}`}
            title={hindrance ?? help[name]}
            onClick={() => dispatch({ type: 'act', action: name, actor: id })}
          >
            {name}
          </button>
        ))}
      </div>
      {children}
      <NodeChips title="Linked to" kind={LINK} from={id} removal="Unlink" onRemove={(to) => link(to, false)}>
        {(others) => <Select label="Link to" options={others} className="w-28" onChange={(to) => link(to, true)} />}
      </NodeChips>
    </>
  );
}
