import type { ReactElement } from 'react';
import type { Path } from '../../engine/commands';
import { useRuleset } from '../../store/hooks';
import { useEncounter } from '../../store/use-encounter';
import { dispatch } from '../../store/session';
import { FieldForm } from '../forms/FieldForm';
import { TextInput } from '../forms/inputs';
import { FormDialog } from '../forms/FormDialog';
import { Switch } from '../kit/Switch';

function set(path: Path, value: unknown, label: string): void {
  dispatch({ type: 'set', path, value, label: `Set ${label}` });
}

export function SettingsDialog(): ReactElement {
  const ruleset = useRuleset();
  const { title, revealOnAttack, settings, world } = useEncounter();
  return (
    <FormDialog title="Encounter settings">
      <div className="space-y-2">
        <h3 className="heading">Title</h3>
        <TextInput
          label="Title"
          value={title}
          onChange={(value) => value.trim() && set(['title'], value.trim(), 'title')}
        />
        <Switch
          label="Hidden enemies show themselves when they attack"
          on={revealOnAttack}
          onChange={(on) => set(['revealOnAttack'], on, 'reveal on attack')}
        />
        <h3 className="heading border-t pt-3">Disputed rulings</h3>
        <FieldForm
          field={ruleset.settings}
          value={settings}
          onChange={(path, value, label) => set(['settings', ...path], value, label)}
        />
        <FieldForm
          field={ruleset.world}
          value={world}
          onChange={(path, value, label) => set(['world', ...path], value, label)}
        />
      </div>
    </FormDialog>
  );
}
