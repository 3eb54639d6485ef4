import { sumDice } from '../../dice/sum';
import { setClock, turnsIn } from '../../engine/clocks';
import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { term } from '../../engine/terms';
import { raiseAlarm } from './alarm';
import { resist } from './damage';
import { overwatchKey } from './leaving';
import { MOST_MARKS, setMarks } from './marks';
import { hostOf, isOffline } from './ratings';
import { reboot } from './reboot';
import { look } from './spotting';
import { isPersona, type PersonaIcon, type Sr5, type Sr5Context } from './stats';

export const CONVERGENCE = 40;
const HIGHEST_SCORE = 999;

/** Starts the quarter-hour clock, and converges if the score has got there. Call it when the score or the place changes. */
export function watchOver(ctx: Sr5Context, icon: PersonaIcon, evenAtZero: boolean = false): void {
  const { id, stats } = icon;
  if (stats.overwatch < CONVERGENCE) stats.converged = false;
  if (stats.mode === 'offline' || (stats.overwatch === 0 && !evenAtZero)) return;
  if (!ctx.encounter.clocks[overwatchKey(id)]) {
    const setting = { label: 'Overwatch +2D6', turns: turnsIn(ctx.ruleset, 15), about: [id] };
    setClock(ctx.encounter, overwatchKey(id), setting, overwatchRises, id);
  }
  if (stats.overwatch >= CONVERGENCE) ctx.queue(converge, id);
}

export function addOverwatch(ctx: Sr5Context, icon: PersonaIcon, added: number): void {
  if (icon.stats.spider || icon.stats.mode === 'offline') return;
  icon.stats.overwatch = Math.min(HIGHEST_SCORE, icon.stats.overwatch + added);
  if (added > 0) ctx.log`Overwatch on ${icon} rises by ${added} to ${icon.stats.overwatch}.`;
  watchOver(ctx, icon, true);
}

export const overwatchRises: Step<Sr5, Id> = step('overwatch', (ctx, id) => {
  const icon = iconOf(ctx, id);
  if (isPersona(icon)) addOverwatch(ctx, icon, ctx.toss(sumDice, { dice: 2 }));
});

export function locate(ctx: Sr5Context, icon: PersonaIcon, by: Id | null): void {
  icon.stats.located = true;
  ctx.report('trace', icon.id, by);
  ctx.log`The physical location of ${icon} is known.`;
}

export const converge: Step<Sr5, Id> = step('converge', (ctx, id) => {
  const icon = iconOf(ctx, id);
  if (!isPersona(icon) || icon.stats.overwatch < CONVERGENCE || icon.stats.mode === 'offline') return;
  const host = hostOf(ctx.encounter, id);
  if (!host) {
    ctx.announce`The grid converges on ${icon}.`;
    locate(ctx, icon, null);
    // Now, not at the reboot: an edit while the damage is being resisted would converge again.
    icon.stats.overwatch = 0;
    ctx.queue(resist, { target: id, by: null, terms: [term('Convergence', 12)] });
    return ctx.queue(forceReboot, id);
  }
  if (icon.stats.converged) return;
  icon.stats.converged = true;
  ctx.announce`${host} converges on ${icon}.`;
  setMarks(ctx.encounter, host.id, { thing: icon }, MOST_MARKS);
  raiseAlarm(ctx, host, icon);
  look(ctx, id);
});

export const forceReboot: Step<Sr5, Id> = step('force-reboot', (ctx, id) => {
  const icon = iconOf(ctx, id);
  // The damage may have shut the device down already.
  if (isPersona(icon) && !isOffline(icon)) reboot(ctx, icon, null);
});
