import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import type { Field } from '../../../engine/fields';
import { iconsIn } from '../../../engine/relations';
import { numbered } from '../../../rulesets/sr2/generator/arm';
import { IC_LOOKS, icSeed } from '../../../rulesets/sr2/presets';
import { isIc, nodeStats, type IcType, type Sr2Node } from '../../../rulesets/sr2/stats';
import { dispatch } from '../../../store/session';
import { FieldForm } from '../../forms/FieldForm';
import { Select } from '../../forms/inputs';
import { FormDialog } from '../../forms/FormDialog';
import { IconButton } from '../../kit/IconButton';
import { ConstructBuilder, TYPES } from './ConstructBuilder';
import { NodePanel } from './NodePanel';
import { currentEncounter, useSr2 } from './use-reviews';

function addIc({ id, name, stats }: Sr2Node, type: IcType): void {
  const names = new Set(Object.values(currentEncounter().icons).map((icon) => icon.name));
  const icons = numbered([{ ...icSeed(type, IC_LOOKS[type], { type, rating: stats.rating }), id: 'new' }], names);
  dispatch({ type: 'insert', fragment: { icons, presence: [['new', id]] }, label: `Add ${type} to ${name}` });
}

/** A node and all its IC side by side, so that its load and the limits are in sight while either is edited. */
export function NodeDialog({ id }: { id: Id }): ReactElement {
  const { node, ics } = useSr2((encounter) => ({
    node: encounter.nodes[id],
    ics: iconsIn(encounter, id).filter(isIc),
  }));
  return (
    <FormDialog title={node?.name ?? 'Deleted'} width="wide">
      {node && (
        <div className="grid items-start gap-x-6 gap-y-3 sm:grid-cols-[3fr_2fr]">
          <div className="space-y-2 sm:sticky sm:top-0">
            {' '}
            <FieldForm
              field={nodeStats[node.stats.kind] as Field}
              value={node.stats}
              onChange={(path, value, label) =>
                dispatch({ type: 'set', id, path: ['stats', ...path], value, label: `Edit ${node.name}: ${label}` })
              }
            />
            <NodePanel id={id} withLimits />
          </div>
          <div className="space-y-2">
            <Select label="Add IC" options={TYPES} className="w-full" onChange={(type) => addIc(node, type)} />
            {ics.map((ic) => (
              <ConstructBuilder key={ic.id} ic={ic} title={ic.name}>
                <IconButton
                  icon={Trash2}
                  label={`Delete ${ic.name}`}
                  onClick={() => dispatch({ type: 'remove', ids: [ic.id] })}
                />
              </ConstructBuilder>
            ))}
          </div>
        </div>
      )}
    </FormDialog>
  );
}
