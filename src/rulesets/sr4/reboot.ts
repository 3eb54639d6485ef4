import { setClock } from '../../engine/clocks';
import { nodeOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { clearFrom, clearTo, iconsIn, PRESENCE, relate, targetsOf } from '../../engine/relations';
import type { NodeAction } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { dump, leave, lettingGo, release } from './crash';
import { isOnline } from './ratings';
import { isPersona, RELATION, type Sr4, type Sr4Context, type Sr4Encounter, type Sr4Icon } from './stats';

const REBOOT_THRESHOLD = 10;

export function isRebooting({ clocks }: Sr4Encounter, node: Id): boolean {
  return `restart:${node}` in clocks;
}

/** Throws an icon out of one node. A user for whom it was the last is dumped. */
export function eject(ctx: Sr4Context, icon: Sr4Icon, node: Id): void {
  const { encounter } = ctx;
  leave(ctx, icon.id, node);
  relate(encounter, RELATION.account, icon.id, node, 0);
  if (isPersona(icon) && targetsOf(encounter, PRESENCE, icon.id).length === 0) dump(ctx, icon, null);
}

export const restart: Step<Sr4, { node: Id }> = step(
  'restart',
  (ctx, { node }) => ctx.announce`${nodeOf(ctx, node)} is back up.`,
);

function shutDownLater(ctx: Sr4Context, node: Id, gathered: number): void {
  const label = `Shutting down, ${gathered} of ${REBOOT_THRESHOLD}`;
  setClock(ctx.encounter, `shutdown:${node}`, { label, turns: 1, about: [node] }, shutDown, { node, gathered });
}

export const shutDown: Step<Sr4, { node: Id; gathered: number }> = step('shut-down', (ctx, args) => {
  const { encounter } = ctx;
  const node = nodeOf(ctx, args.node);
  const terms = [term('System', node.stats.system), term('Response', node.stats.response)];
  const gathered = args.gathered + test(ctx, 'reboot', { by: node, verb: 'shut down', terms }).hits;
  if (gathered < REBOOT_THRESHOLD) {
    ctx.log`${node} has ${gathered} of ${REBOOT_THRESHOLD} hits toward shutting down.`;
    return shutDownLater(ctx, node.id, gathered);
  }

  ctx.announce`${node} shuts down.`;
  for (const icon of iconsIn(encounter, node.id)) {
    if (icon.dormant) continue;
    if (icon.stats.kind !== 'ic') {
      if (isOnline(encounter, icon)) ctx.announce`${icon} is thrown out of ${node}.`;
      eject(ctx, icon, node.id);
    } else {
      if (isOnline(encounter, icon)) ctx.log`${icon} goes dormant until it is launched again.`;
      icon.dormant = true;
      lettingGo(ctx, icon.id, () => release(encounter, icon.id));
    }
  }
  for (const kind of [RELATION.alert, RELATION.noticing]) clearFrom(encounter, kind, node.id);
  clearTo(encounter, RELATION.hacking, node.id);
  setClock(
    encounter,
    `restart:${node.id}`,
    { label: 'Restarting', turns: node.stats.system, about: [node.id] },
    restart,
    { node: node.id },
  );
});

export const reboot: NodeAction<Sr4> = {
  name: 'Reboot',
  hindrance: (encounter, { id }) =>
    isRebooting(encounter, id) || `shutdown:${id}` in encounter.clocks ? 'It is already rebooting.' : null,
  run(ctx, node) {
    shutDownLater(ctx, node.id, 0);
    ctx.log`${node} begins to shut down.`;
  },
};
