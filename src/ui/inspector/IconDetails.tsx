import type { ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import { PRESENCE } from '../../engine/relations';
import type { Figure } from '../../engine/terms';
import { useDerived } from '../../store/hooks';
import { currentSession, dispatch } from '../../store/session';
import { Select } from '../forms/inputs';
import { SIDE_OPTIONS } from '../forms/sides';
import { Segmented } from '../kit/Segmented';
import { Switch } from '../kit/Switch';
import { FigureLine } from '../prompt/FigureLine';
import { useHandbook } from '../rulesets/handbook';
import { NodeChips } from './NodeChips';
import { overrideFor } from './override';

export function IconDetails({ id, name }: { id: Id; name: string }): ReactElement {
  const side = useDerived(({ icons }) => icons[id]?.side);
  const dormant = useDerived(({ icons }) => icons[id]?.dormant === true);
  const handbook = useHandbook();
  const figures = useDerived(
    (encounter) => (encounter.icons[id] && handbook?.figures(encounter, encounter.icons[id])) ?? [],
  );
  const override = ({ key, label }: Figure, wanted: number | null): void => {
    const { encounter } = currentSession().history.present;
    const value = wanted === null || !handbook ? null : overrideFor(handbook, encounter, id, key, wanted);
    dispatch({ type: 'set', id, path: ['overrides', key], value, label: `Override ${name}’s ${label}` });
  };
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-2 text-xs">
        <Segmented
          label="Side"
          value={side}
          values={SIDE_OPTIONS}
          onChange={(value) => dispatch({ type: 'set', id, path: ['side'], value, label: `Change ${name}’s side` })}
        />
        <Switch
          label="Dormant"
          on={dormant}
          onChange={(value) =>
            dispatch({ type: 'set', id, path: ['dormant'], value, label: `${value ? 'Rest' : 'Wake'} ${name}` })
          }
        />
      </div>
      <div className="-mx-1 *:py-0.5">
        {figures.map((figure) => (
          <FigureLine key={figure.key} figure={figure} onOverride={(ruling) => override(figure, ruling.total)} />
        ))}
      </div>
      <NodeChips
        title="Stands in"
        kind={PRESENCE}
        from={id}
        removal="Leave"
        onRemove={(node) => dispatch({ type: 'place', icon: id, node, how: 'leave' })}
      >
        {(others) => (
          <>
            <Select
              label="Move to"
              options={others}
              className="w-28"
              onChange={(node) => dispatch({ type: 'place', icon: id, node, how: 'move' })}
            />
            <Select
              label="Also in"
              options={others}
              className="w-28"
              onChange={(node) => dispatch({ type: 'place', icon: id, node, how: 'add' })}
            />
          </>
        )}
      </NodeChips>
    </>
  );
}
