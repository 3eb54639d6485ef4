import { cancelClock, setClock } from '../../engine/clocks';
import { iconOf, step, type Step } from '../../engine/context';
import { oldestFirst, type Id } from '../../engine/encounter';
import { clearFrom, enter, neighbours, PRESENCE } from '../../engine/relations';
import { dump } from './damage';
import { wipeMarks } from './marks';
import { cannotAct, hostOf, isBricked } from './ratings';
import { look, part } from './spotting';
import { ARRAY, isHost, isPersona, type Mode, type PersonaIcon, type Sr5, type Sr5Context } from './stats';

export const overwatchKey = (id: Id): string => `overwatch:${id}`;
export const rebootKey = (id: Id): string => `reboot:${id}`;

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
export function shutDown(ctx: Sr5Context, icon: PersonaIcon, by: Id | null): void {
  const { stats } = icon;
  dump(ctx, icon, by);
  leaveHost(ctx, icon);
  wipeMarks(ctx.encounter, icon.id);
  cancelClock(ctx.encounter, overwatchKey(icon.id));
  Object.assign(stats, { overwatch: 0, converged: false });
  for (const attribute of ARRAY) stats.worn[attribute] = 0;
  for (const program of stats.programs) program.crashed = false;
}

/** The persona is back at the end of the next Combat Turn. */
export function reboot(ctx: Sr5Context, icon: PersonaIcon, by: Id | null): void {
  const { mode } = icon.stats;
  ctx.announce`${icon} reboots.`;
  shutDown(ctx, icon, by);
  if (mode === 'offline' || isBricked(ctx.encounter, icon)) return;
  const setting = { label: 'Rebooting', turns: 2, about: [icon.id], open: icon.side !== 'enemy' };
  setClock(ctx.encounter, rebootKey(icon.id), setting, restart, { icon: icon.id, mode });
}

export const restart: Step<Sr5, { icon: Id; mode: Mode }> = step('restart', (ctx, { icon: id, mode }) => {
  const icon = iconOf(ctx, id);
  if (!isPersona(icon) || icon.stats.mode !== 'offline') return;
  icon.stats.mode = mode;
  if (cannotAct(ctx.encounter, icon)) return void (icon.stats.mode = 'offline');
  ctx.announce`${icon} is back online.`;
  look(ctx, id);
});
