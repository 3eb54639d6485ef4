import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { marksOn } from '../../../rulesets/sr5/marks';
import type { Element } from '../../../rulesets/sr5/plan';
import { belongsToHost } from '../../../rulesets/sr5/ratings';
import { onlineIn } from '../../../rulesets/sr5/spotting';
import { isHost, type Sr5 } from '../../../rulesets/sr5/stats';
import { findTarget, type TargetId } from '../../../rulesets/sr5/target';
import { useEncounter } from '../../../store/use-encounter';
import { TextInput } from '../../forms/inputs';
import { Dialog } from '../../kit/Dialog';
import { closeDialog } from '../../kit/dialogs';
import { Segmented } from '../../kit/Segmented';
import { Switch } from '../../kit/Switch';
import { Tags } from '../../kit/Tags';
import { setHost, setPlan } from './commands';
import { Marks } from './Marks';
import { statesOf } from './scene';
import { erase } from './sketch';

const SIGHT = [
  { value: true, label: 'Opaque −2' },
  { value: false, label: 'Translucent −1' },
];
const DOOR_STATES = [
  ['open', 'Open'],
  ['disabled', 'Disabled'],
  ['jammed', 'Jammed'],
] as const;

/** Edit Sculpt on one element. */
export function ElementDialog({ id }: { id: TargetId }): ReactElement {
  const encounter = useEncounter<Sr5>();
  const { thing: host, element } = findTarget(encounter, id) ?? {};
  if (!isHost(host) || !element) return <Dialog title="Edit Sculpt">That element is no longer on the plan.</Dialog>;
  const { plan } = host.stats;
  const change = (key: keyof Element, value: unknown): void =>
    setHost(host, ['plan', 'elements', plan.elements.indexOf(element), key], value, `Edit Sculpt: ${element.name}`);
  const isDoor = element.kind === 'door';
  const visitors = isDoor ? onlineIn(encounter, host.id).filter((icon) => !belongsToHost(icon)) : [];
  return (
    <Dialog title={`Edit Sculpt: ${element.name}`} width="narrow">
      <div className="space-y-3">
        <TextInput label="Name" value={element.name} onChange={(name) => name.trim() && change('name', name.trim())} />
        <div className="flex flex-wrap items-center gap-1">
          <Segmented
            label="Sight"
            value={element.opaque}
            values={SIGHT}
            onChange={(value) => change('opaque', value)}
          />
          <Tags states={statesOf(encounter, host, element).map((label) => ({ label, tone: 'warn' }))} />
        </div>
        {isDoor && (
          <div className="flex flex-wrap gap-x-4">
            {DOOR_STATES.map(([key, label]) => (
              <Switch key={key} label={label} on={element[key] ?? false} onChange={(on) => change(key, on)} />
            ))}
          </div>
        )}
        {visitors.map((icon) => (
          <div key={icon.id} className="flex items-center justify-between gap-2">
            {icon.name}’s marks
            <Marks
              label={`${icon.name}’s marks`}
              holder={icon.id}
              target={id}
              marks={marksOn(encounter, icon, { thing: host, element })}
            />
          </div>
        ))}
        <button
          className="btn"
          onClick={() => (closeDialog(), setPlan(host, erase(plan, [element]), `Erase ${element.name}`))}
        >
          <Trash2 size={15} aria-hidden /> Erase
        </button>
      </div>
    </Dialog>
  );
}
