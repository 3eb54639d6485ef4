import type { Command } from '../../engine/commands';
import type { Encounter } from '../../engine/encounter';
import { itHoldsUnderRandomPlay } from '../../testing/properties';
import type { RandomGm } from '../../testing/random-play';
import { starterOf } from '../../testing/starter';
import { COLUMNS, ROWS } from './plan';
import { ruleset } from './ruleset';
import { isHost, type Sr5Encounter } from './stats';

function onTheFloorPlan(encounter: Encounter, gm: RandomGm): Command | undefined {
  const { icons, nodes } = encounter as Sr5Encounter;
  const [icon, other] = [gm.anyOf(Object.keys(icons)), gm.anyOf(Object.keys(icons))];
  const host = gm.anyOf(Object.values(nodes).filter(isHost));
  const cell = () => ({ x: gm.between(0, COLUMNS - 1), y: gm.between(0, ROWS - 1) });
  const step = (name: string, args: unknown): Command => ({ type: 'step', name, args, label: name });
  if (!host || !icon) return undefined;
  const { plan } = host.stats;
  const element = gm.anyOf(plan.elements);
  const added = {
    id: plan.nextId,
    name: 'Sketch',
    kind: gm.anyOf(['wall', 'door', 'cloud']),
    opaque: true,
    from: cell(),
    to: cell(),
  };
  const elements = [...plan.elements.filter((each) => each !== element), added];
  return gm.anyOf([
    step('move', { icon, to: cell() }),
    step('move', { icon, to: cell() }),
    step('rule-marks', {
      holder: icon,
      target: gm.anyOf([other, host.id, `${host.id}:${element?.id}`]),
      marks: gm.between(0, 3),
    }),
    step('rule-spotting', { observer: icon, target: other, spotted: gm.between(0, 1) === 1 }),
    {
      type: 'set',
      id: host.id,
      path: ['stats', 'plan'],
      value: { ...plan, elements, nextId: plan.nextId + 1 },
      label: 'Sketch',
    },
  ]);
}

itHoldsUnderRandomPlay(ruleset, starterOf('sr5'), onTheFloorPlan);
