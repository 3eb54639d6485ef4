import { cancelClock } from '../../engine/clocks';
import { oldestFirst, type Id } from '../../engine/encounter';
import { clearFrom, enter, neighbours, PRESENCE } from '../../engine/relations';
import { wipeMarks } from './marks';
import { hostOf } from './ratings';
import { look, part } from './spotting';
import { ARRAY, isHost, type PersonaIcon, type Sr5Context } from './stats';

export const overwatchKey = (id: Id): string => `overwatch:${id}`;

/** To the grid that the host is linked to, else to any grid, else to nowhere on the map. */
export function leaveHost(ctx: Sr5Context, icon: PersonaIcon): void {
  const { encounter } = ctx;
  const now = ctx.peek();
  const host = hostOf(now, icon.id);
  if (!host) return;
  const grid = [...neighbours(now, host.id), ...oldestFirst(now.nodes)].find((node) => !isHost(node));
  if (grid) enter(encounter, icon.id, grid.id, true);
  else clearFrom(encounter, PRESENCE, icon.id);
  icon.stats.at = null;
  part(ctx, icon.id);
  look(ctx, icon.id);
}

/** Shuts the device down, which wipes all that the Matrix holds against it. */
export function shutDown(ctx: Sr5Context, icon: PersonaIcon): void {
  const { stats } = icon;
  leaveHost(ctx, icon);
  wipeMarks(ctx.encounter, icon.id);
  cancelClock(ctx.encounter, overwatchKey(icon.id));
  Object.assign(stats, { overwatch: 0, converged: false });
  for (const attribute of ARRAY) stats.worn[attribute] = 0;
  for (const program of stats.programs) program.crashed = false;
}
