import { LayoutTemplate, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { numberValues } from '../../../engine/asks';
import { promptOf } from '../../../engine/commands';
import { hostSeed } from '../../../rulesets/sr5/presets';
import { HIGHEST_HOST, type Sr5 } from '../../../rulesets/sr5/stats';
import { useEncounter } from '../../../store/use-encounter';
import { select, useView } from '../../../store/view';
import { Select } from '../../forms/inputs';
import { openDialog } from '../../kit/dialogs';
import { dropInNode } from '../../library/drop-in';
import { setHost } from './commands';
import { LayoutDialog } from './LayoutDialog';
import { PlanEditor } from './PlanEditor';
import { hostOnStage, hostsOf } from './scene';
import { SculptDialog } from './SculptDialog';
import { MOVE, TOOLS } from './tools';

function Notice({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex h-full flex-col items-center justify-center gap-3 p-6 text-center">
      <p className="text-dim">{text}</p>
      {children}
    </div>
  );
}

/** The inside of one host, to sketch and to play on. */
export function FloorPlan(): ReactElement {
  const encounter = useEncounter<Sr5>();
  const selected = useView((view) => view.selected);
  const [tool, setTool] = useState(MOVE);
  const prompt = promptOf(encounter);
  const asked = prompt?.type === 'choice' ? prompt.key : null;
  const [answering, setAnswering] = useState(asked);
  // A new question puts the pen down, so that a tap on the plan picks a target and does not erase it.
  if (asked !== answering) {
    setAnswering(asked);
    if (asked) setTool(MOVE);
  }
  const [inHand, setInHand] = useState(selected);
  // So does a new selection: the GM will want to drag a new icon into place.
  if (selected !== inHand) {
    setInHand(selected);
    if (selected) setTool(MOVE);
  }
  const host = hostOnStage(encounter, selected);
  if (!host) {
    return (
      <Notice text="A floor plan is the inside of a host. Pick a rating to make one.">
        <div role="group" aria-label="Host Rating" className="grid grid-cols-6 gap-1">
          {numberValues(1, HIGHEST_HOST).map(({ value: rating }) => (
            <button
              key={rating}
              className="btn min-w-control font-display text-lg"
              onClick={() => dropInNode(hostSeed(rating))}
            >
              {rating}
            </button>
          ))}
        </div>
      </Notice>
    );
  }
  const hosts = hostsOf(encounter).map(({ id, name }) => ({ value: id, label: name }));
  const hostPicker = hosts.length > 1 && (
    <Select label="Host shown" value={host.id} options={hosts} className="max-w-36" onChange={select} />
  );
  if (!host.stats.sculpting) {
    return (
      <Notice text={`Sculpting is off in ${host.name}: everything in it is in plain sight.`}>
        <button className="btn" onClick={() => setHost(host, ['sculpting'], true, 'Switch sculpting on')}>
          Switch sculpting on
        </button>
        {hostPicker}
      </Notice>
    );
  }
  const dialogs = [
    { name: 'Layouts', icon: LayoutTemplate, dialog: <LayoutDialog host={host} /> },
    { name: 'Edit Sculpt', icon: SlidersHorizontal, dialog: <SculptDialog id={host.id} /> },
  ];
  return (
    <div className="size-full [container-type:size]">
      <div className="floor-plan">
        <div className="plan-tools">
          <div role="radiogroup" aria-label="Tool" className="mr-auto flex flex-wrap gap-0.5">
            {TOOLS.map((each) => (
              <button
                key={each.name}
                role="radio"
                aria-checked={each === tool}
                className="btn plan-tool"
                onClick={() => setTool(each)}
              >
                <each.icon size={15} aria-hidden /> {each.name}
              </button>
            ))}
          </div>
          {dialogs.map(({ name, icon: Picture, dialog }) => (
            <button key={name} className="btn plan-tool" onClick={() => openDialog(dialog)}>
              <Picture size={15} aria-hidden /> {name}
            </button>
          ))}
        </div>
        <PlanEditor key={host.id} {...{ encounter, host, selected, tool }}>
          {hostPicker}
        </PlanEditor>
      </div>
    </div>
  );
}
