import { count } from '../../dice/dice';
import { turnsIn } from '../../engine/clocks';
import type { Context } from '../../engine/context';
import type { Icon, Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { impose } from '../../engine/modifiers';
import { term, type Term } from '../../engine/terms';
import { bodyOf, harmBody } from './body';
import { test } from './sr4-test';

/** −2 dice for (10 − Willpower) minutes, whether or not the damage was resisted. SR5 has it too. */
export function disorient(ctx: Context, icon: Icon): void {
  const minutes = 10 - (bodyOf(icon)?.willpower ?? 10);
  if (minutes <= 0) return;
  const modifier = { label: 'Disoriented', value: -2, scope: 'all', on: icon.id };
  impose(ctx.encounter, `disoriented:${icon.id}`, modifier, turnsIn(ctx.ruleset, minutes), icon.side !== 'enemy');
  const time = ` for ${count(minutes, 'minute')}`;
  ctx.announce`${icon} is disoriented${icon.side === 'enemy' ? secret(time) : time}.`;
}

/** 5 Stun in cold sim, 5 Physical in hot sim, resisted with the given pool. */
export function sufferDumpshock(ctx: Context, icon: Icon, hot: boolean, resistance: Term[], by: Id | null): void {
  const damage = ctx.figure('dumpshock.damage', hot ? 'Physical damage' : 'Stun damage', [term('Dumpshock', 5)]);
  const { hits } = test(ctx, 'dumpshock', { by: icon, verb: 'resist dumpshock', terms: resistance });
  ctx.report('dumpshock', icon.id, by);
  ctx.announce`${icon} suffers dumpshock${hits >= damage ? ', but shrugs off the damage' : ''}.`;
  harmBody(ctx, icon, { harm: hot ? 'physical' : 'stun', boxes: damage - hits, by });
  disorient(ctx, icon);
}
