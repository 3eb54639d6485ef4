import type { Id } from '../../engine/encounter';
import { setFate } from './conditions';
import type { SavageContext, SavageIcon } from './stats';
import { vigorRoll } from './trait-roll';

export function die(ctx: SavageContext, icon: SavageIcon, by: Id | null): void {
  setFate(ctx.encounter, icon.id, 'Dead');
  ctx.report('death', icon.id, by);
  ctx.announce`${icon} dies.`;
}

export function stopBleeding(ctx: SavageContext, icon: SavageIcon): void {
  setFate(ctx.encounter, icon.id, 'Incapacitated');
  ctx.announce`${icon} is stabilized.`;
}

/** The roll at the start of each turn of someone who is bleeding out. */
export function bleed(ctx: SavageContext, icon: SavageIcon): void {
  const { successes } = vigorRoll(ctx, icon, 'body', 'hold on to life', ['die', 'live', 'stable']);
  if (successes === 0) die(ctx, icon, null);
  else if (successes > 1) stopBleeding(ctx, icon);
  else ctx.announce`${icon} is still bleeding out.`;
}
