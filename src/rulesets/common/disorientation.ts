import { count } from '../../dice/dice';
import { turnsIn } from '../../engine/clocks';
import type { Context } from '../../engine/context';
import type { Icon } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { impose } from '../../engine/modifiers';
import { bodyOf, consciousness } from './body';

/** −2 dice for (10 − Willpower) minutes, whether or not the damage was resisted. */
export function disorient(ctx: Context, icon: Icon): void {
  const minutes = 10 - (bodyOf(icon)?.willpower ?? 10);
  if (minutes <= 0 || consciousness(ctx.encounter, icon) === 'dead') return;
  const modifier = { label: 'Disoriented', value: -2, scope: 'all', on: icon.id };
  impose(ctx.encounter, `disoriented:${icon.id}`, modifier, turnsIn(ctx.ruleset, minutes), icon.side !== 'enemy');
  const time = ` for ${count(minutes, 'minute')}`;
  ctx.announce`${icon} is disoriented${icon.side === 'enemy' ? secret(time) : time}.`;
}
