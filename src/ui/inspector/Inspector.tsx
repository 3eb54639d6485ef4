import type { ReactElement } from 'react';
import { thingOf } from '../../engine/encounter';
import { useDerived } from '../../store/hooks';
import { dispatch } from '../../store/session';
import { useView } from '../../store/view';
import { TextInput } from '../forms/inputs';
import { Modifiers } from './Modifiers';
import { ThingInspector } from './ThingInspector';
import { Unplaced } from './Unplaced';

function EncounterInspector(): ReactElement {
  const notes = useDerived((encounter) => encounter.notes);
  return (
    <div className="space-y-1 p-3 pt-1">
      <Modifiers on={null} />
      <Unplaced />
      <h2 className="heading">GM notes</h2>
      <TextInput
        label="Encounter notes"
        placeholder="Notes for this run. Select an icon or a node to edit it here."
        long
        value={notes}
        className="min-h-20 text-xs"
        onChange={(value) => dispatch({ type: 'set', path: ['notes'], value, label: 'Edit notes' })}
      />
    </div>
  );
}

export function Inspector(): ReactElement {
  const selected = useView((view) => view.selected);
  const exists = useDerived((encounter) => Boolean(thingOf(encounter, selected ?? '')));
  return selected && exists ? <ThingInspector key={selected} id={selected} /> : <EncounterInspector />;
}
