import type { Id } from '../../engine/encounter';
import { lookUp } from '../../engine/relations';
import type { NodeAction, TableAction } from '../../engine/ruleset';
import { iconsAt, nodeOfIcon } from './condition';
import { isDecker, isIc, type Sr2, type Sr2Context, type Sr2Encounter } from './stats';
import { ALERT, alertIn, intrudersOf, systemsOf } from './systems';
import { beginShutdown, clearAlert, countingDown, isShuttingDown, raiseAlert, sleepers, wake } from './alert';

/** Where the top bar's alert actions apply: at the first intruder, else in a system that is shutting down or on alert, else in the newest. */
function scene(encounter: Sr2Encounter): { node: Id; intruder: Id | null } | undefined {
  for (const { id } of lookUp(encounter.icons, intrudersOf(encounter)).filter(isDecker)) {
    const node = nodeOfIcon(encounter, id);
    if (node) return { node: node.id, intruder: id };
  }
  const systems = systemsOf(encounter);
  const system = systems.findLast(({ head }) => alertIn(encounter, head) !== ALERT.none) ?? systems.at(-1);
  return system && { node: countingDown(encounter)[0] ?? system.head, intruder: null };
}

interface SystemAction {
  name: string;
  offered(level: number, shuttingDown: boolean): boolean;
  prominent(level: number): boolean;
  run(ctx: Sr2Context, node: Id, intruder: Id | null): void;
}

const SYSTEM_ACTIONS: SystemAction[] = [
  {
    name: 'Raise Alert',
    offered: (level) => level < ALERT.active,
    prominent: () => true,
    run: (ctx, node, intruder) => raiseAlert(ctx, node, false, intruder),
  },
  {
    name: 'Active Alert',
    offered: (level) => level < ALERT.active,
    prominent: () => false,
    run: (ctx, node, intruder) => raiseAlert(ctx, node, true, intruder),
  },
  {
    name: 'Shut Down',
    offered: (level, shuttingDown) => level !== ALERT.down && !shuttingDown,
    prominent: (level) => level === ALERT.active,
    run: beginShutdown,
  },
  {
    name: 'Clear Alert',
    offered: (level, shuttingDown) => level !== ALERT.none || shuttingDown,
    prominent: () => true,
    run: clearAlert,
  },
];

function isOffered(action: SystemAction, encounter: Sr2Encounter, node: Id | undefined): boolean {
  return node !== undefined && action.offered(alertIn(encounter, node), isShuttingDown(encounter, node));
}

export const alertActions: TableAction<Sr2>[] = SYSTEM_ACTIONS.map((action) => ({
  ...action,
  offered: (encounter) => isOffered(action, encounter, scene(encounter)?.node),
  prominent: (encounter) => action.prominent(alertIn(encounter, scene(encounter)?.node ?? '')),
  run(ctx) {
    const at = scene(ctx.peek());
    if (at) action.run(ctx, at.node, at.intruder);
  },
}));

export const nodeActions: NodeAction<Sr2>[] = [
  ...SYSTEM_ACTIONS.map((action): NodeAction<Sr2> => ({
    name: `${action.name} Here`,
    offered: (encounter, { id }) => isOffered(action, encounter, id),
    run: (ctx, { id }) => action.run(ctx, id, null),
  })),
  {
    name: 'Wake IC Here',
    offered: (encounter, { id }) => sleepers(encounter, iconsAt(encounter, id)).some(isIc),
    run: (ctx, { id }) => wake(ctx, sleepers(ctx.encounter, iconsAt(ctx.encounter, id)).filter(isIc), id),
  },
];
