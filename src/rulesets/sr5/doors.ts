import { count } from '../../dice/dice';
import { Gone } from '../../engine/context';
import { unseen } from '../../engine/log';
import type { IconAction } from '../../engine/ruleset';
import { explore, teller } from './exploration';
import { marksOn } from './marks';
import { chooseTarget, personaAction } from './matrix-action';
import type { Element } from './plan';
import { sculptedHost } from './sight';
import { lookOver } from './spotting';
import { isHost, type Sr5 } from './stats';

interface DoorAction {
  name: string;
  marks: number;
  /** The doors that it would change. */
  fits(door: Element): boolean;
  change: Pick<Element, 'open' | 'disabled' | 'jammed'>;
}

function doorAction({ name, marks, fits, change }: DoorAction): IconAction<Sr5> {
  const verb = name.split(' ')[0]?.toLowerCase();
  const isDoor = (element: Element): boolean => element.kind === 'door' && fits(element);
  const stuck = (door: Element | undefined): string | null =>
    door?.jammed ? 'Jammed' : door?.disabled && 'open' in change ? 'Disabled' : null;
  return personaAction({
    name,
    cost: 'Simple',
    offered: (encounter, { id }) => sculptedHost(encounter, id)?.stats.plan.elements.some(isDoor) ?? false,
    prominent(encounter, icon) {
      const thing = sculptedHost(encounter, icon.id);
      const opens = (element: Element): boolean =>
        isDoor(element) && !stuck(element) && thing !== undefined && marksOn(encounter, icon, { thing, element }) > 0;
      return change.open === true && !icon.stats.spider && (thing?.stats.plan.elements.some(opens) ?? false);
    },
    run(ctx, icon) {
      const target = chooseTarget(ctx, icon, {
        title: `${verb} which door`,
        elements: isDoor,
        unrolled: true,
        unfit: (each) =>
          stuck(each.element) ?? (marksOn(ctx.encounter, icon, each) < marks ? `Needs ${count(marks, 'mark')}` : null),
      });
      const { thing: host, element: door } = target;
      if (!door || !isHost(host)) throw new Gone();
      const { plan } = host.stats;
      plan.elements = plan.elements.map((each) => (each.id === door.id ? { ...each, ...change } : each));
      if (icon.side !== 'enemy') explore(ctx, host, [door.id]);
      const seen = 'open' in change || icon.side !== 'enemy';
      (seen ? teller(ctx, target) : ctx.log.bind(ctx))`${unseen(icon)} ${`${verb}s`} ${door.name}.`;
      lookOver(ctx, host.id);
    },
  });
}

export const doorActions: IconAction<Sr5>[] = [
  { name: 'Open Door', marks: 1, fits: ({ open }: Element) => !open, change: { open: true } },
  { name: 'Close Door', marks: 1, fits: ({ open }: Element) => !!open, change: { open: false } },
  {
    name: 'Disable Door',
    marks: 2,
    fits: ({ disabled }: Element) => !disabled,
    change: { disabled: true },
  },
  {
    name: 'Enable Door',
    marks: 2,
    fits: ({ disabled }: Element) => !!disabled,
    change: { disabled: false },
  },
  {
    name: 'Jam Door',
    marks: 3,
    fits: ({ jammed }: Element) => !jammed,
    change: { jammed: true },
  },
].map(doorAction);
