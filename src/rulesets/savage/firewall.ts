import { iconOf, nodeOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { relate, relation } from '../../engine/relations';
import type { TableAction } from '../../engine/ruleset';
import { termIfAny, type Term } from '../../engine/terms';
import { ALERTS, type Savage, type SavageEncounter, type SavageIcon, type SavageNode } from './stats';

/** From a persona to each host that takes it for one of its own. */
export const RECOGNISED = 'recognised';

export function isRecognised(encounter: SavageEncounter, { id, stats }: SavageIcon, node: Id): boolean {
  return stats.kind !== 'persona' || stats.staff || relation(encounter, RECOGNISED, id, node) > 0;
}

/** What the node does to a stranger's rolls. A commlink does nothing. */
export function barrierTerms({ world, settings }: SavageEncounter, { stats }: SavageNode): Term[] {
  if (stats.kind !== 'host' || (stats.aiCrashed && settings.aiHoldsFirewall)) return [];
  return [...termIfAny('Firewall', -stats.firewall), ...termIfAny('Alert', -world.alert)];
}

export function firewallTerms(encounter: SavageEncounter, icon: SavageIcon, node: SavageNode | undefined): Term[] {
  return !node || isRecognised(encounter, icon, node.id) ? [] : barrierTerms(encounter, node);
}

/** The GM's own switch, from the inspector. */
export const setRecognised: Step<Savage, { icon: Id; node: Id; on: boolean }> = step('set-recognised', (ctx, args) => {
  const [icon, node] = [iconOf(ctx, args.icon), nodeOf(ctx, args.node)];
  relate(ctx.encounter, RECOGNISED, icon.id, node.id, Number(args.on));
  ctx.log`${node} ${args.on ? 'recognises' : 'no longer recognises'} ${icon}.`;
});

export const alertActions: TableAction<Savage>[] = [
  {
    name: 'Raise Alert',
    offered: ({ world }) => world.alert < ALERTS.length - 1,
    prominent: () => true,
    run(ctx) {
      ctx.encounter.world.alert++;
      ctx.report('alarm', null);
      ctx.announce`The alert rises, and the Firewall tightens.`;
    },
  },
  {
    name: 'Clear Alert',
    offered: ({ world }) => world.alert > 0,
    prominent: () => true,
    run(ctx) {
      ctx.encounter.world.alert = 0;
      ctx.announce`The alert is over.`;
    },
  },
];
