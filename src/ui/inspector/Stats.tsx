import type { ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import { useRuleset } from '../../store/hooks';
import { FieldForm } from '../forms/FieldForm';
import { FormDialog } from '../forms/FormDialog';
import { Guard } from '../kit/Guard';
import { usePanels } from '../rulesets/panels';
import { edit, useFromThing, useIsIcon, useKind } from './thing';

function RulesetPanel({ id }: { id: Id }): ReactElement | null {
  const { IconPanel, NodePanel } = usePanels(useRuleset().id) ?? {};
  const Panel = useIsIcon(id) ? IconPanel : NodePanel;
  return Panel ? <Panel id={id} /> : null;
}

export function Stats({ id }: { id: Id }): ReactElement | null {
  const field = useKind(id)?.stats;
  const stats = useFromThing(id, (thing) => thing.stats);
  if (!field) return null;
  return (
    <div className="space-y-2">
      <Guard name="This ruleset’s panel">
        <RulesetPanel id={id} />
      </Guard>
      <h3 className="heading break-after-avoid pt-1">{field.label}</h3>
      <FieldForm
        field={field}
        value={stats}
        onChange={(path, value, label) => edit(id, ['stats', ...path], value, label)}
      />
    </div>
  );
}

export function StatsDialog({ id }: { id: Id }): ReactElement {
  return (
    <FormDialog title={useFromThing(id, ({ name }) => name) ?? 'Deleted'} width="wide">
      <div className="gap-8 md:columns-2 [&>*>:first-child]:border-t-0">
        <Stats id={id} />
      </div>
    </FormDialog>
  );
}
