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

/** With this many marks on a door, one of its states can be set. */
function doorAction(verb: string, marks: number, state: 'open' | 'disabled' | 'jammed', on: boolean): IconAction<Sr5> {
  const moves = state === 'open';
  const isDoor = (element: Element): boolean => element.kind === 'door' && !element[state] === on;
  const stuck = (door: Element | undefined): string | null =>
    door?.jammed ? 'Jammed' : door?.disabled && moves ? 'Disabled' : null;
  return personaAction({
    name: `${verb} Door`,
    cost: 'Simple',
    offered: (encounter, { id }) => sculptedHost(encounter, id)?.stats.plan.elements.some(isDoor) ?? false,
    prominent(encounter, icon) {
      const thing = sculptedHost(encounter, icon.id);
      const opens = (element: Element): boolean =>
        isDoor(element) && !stuck(element) && thing !== undefined && marksOn(encounter, icon, { thing, element }) > 0;
      return moves && on && !icon.stats.spider && (thing?.stats.plan.elements.some(opens) ?? false);
    },
    run(ctx, icon) {
      const target = chooseTarget(ctx, icon, {
        title: `${verb.toLowerCase()} which door`,
        elements: isDoor,
        unrolled: true,
        unfit: (each) =>
          stuck(each.element) ?? (marksOn(ctx.encounter, icon, each) < marks ? `Needs ${count(marks, 'mark')}` : null),
      });
      const { thing: host, element: door } = target;
      if (!door || !isHost(host)) throw new Gone();
      const { plan } = host.stats;
      plan.elements = plan.elements.map((each) => (each.id === door.id ? { ...each, [state]: on } : each));
      if (icon.side !== 'enemy') explore(ctx, host, [door.id]);
      const seen = moves || icon.side !== 'enemy';
      (seen ? teller(ctx, target) : ctx.log.bind(ctx))`${unseen(icon)} ${`${verb.toLowerCase()}s`} ${door.name}.`;
      lookOver(ctx, host.id);
    },
  });
}

export const doorActions: IconAction<Sr5>[] = [
  doorAction('Open', 1, 'open', true),
  doorAction('Close', 1, 'open', false),
  doorAction('Disable', 2, 'disabled', true),
  doorAction('Enable', 2, 'disabled', false),
  doorAction('Jam', 3, 'jammed', true),
];
