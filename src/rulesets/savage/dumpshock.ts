import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { setClock, turnsIn } from '../../engine/clocks';
import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { has, inflict, isDown, stunClock } from './conditions';
import type { Savage, SavageContext, SavageIcon } from './stats';
import { vigorRoll, type TraitResult } from './trait-roll';
import { queueWounds, soakIntent } from './wounds';

/** A Vigor roll of the body, which takes a wound on a failure. The wound can be Soaked. */
export function vigorOrWound(ctx: SavageContext, icon: SavageIcon, by: Id | null): TraitResult {
  const soak = soakIntent(ctx, icon);
  const result = vigorRoll(ctx, icon, 'body', 'resist dumpshock', ['wound', 'pass']);
  ctx.announce`${icon} ${result.successes > 0 ? 'withstands' : 'is burned by'} the feedback.`;
  if (result.successes === 0) queueWounds(ctx, { target: icon.id, track: 'body', by, soak, wounds: 1, shakes: false });
  return result;
}

/** The Vigor roll and its Soak come before the Stun, so that neither is made Distracted by it. */
export const dumpshock: Step<Savage, { icon: Id; hot: boolean; by: Id | null }> = step('dumpshock', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  ctx.report('dumpshock', icon.id, args.by);
  const critical = args.hot && vigorOrWound(ctx, icon, args.by).critical;
  if (!args.hot || critical || ctx.encounter.settings.hotSimStuns)
    ctx.queue(stun, { icon: icon.id, dice: 2, unit: critical ? 'minute' : 'round' });
});

export const stun: Step<Savage, { icon: Id; dice: number; unit: 'round' | 'minute' }> = step('stun', (ctx, args) => {
  const { encounter } = ctx;
  const { dice, unit } = args;
  const icon = iconOf(ctx, args.icon);
  if (isDown(encounter, icon)) return;
  const time = ctx.roll('time', { by: icon, verb: `roll the ${unit}s Stunned`, dice: sumDice, spec: { dice } });
  const running = (encounter.clocks[stunClock(icon.id)]?.due ?? 0) - encounter.turn;
  const turns = Math.max(running, unit === 'minute' ? turnsIn(ctx.ruleset, time) : time);
  const open = icon.side !== 'enemy';
  inflict(encounter, icon.id, 'Stunned');
  setClock(encounter, stunClock(icon.id), { label: 'Stunned', turns, about: [icon.id], open }, stunEnds, {
    icon: icon.id,
  });
  const span = ` for ${count(time, unit)}`;
  ctx.announce`${icon} is Stunned${open ? span : secret(span)}.`;
});

export const stunEnds: Step<Savage, { icon: Id }> = step('stun-ends', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  if (!has(ctx.encounter, icon.id, 'Stunned')) return;
  if (icon.side === 'enemy') ctx.log`${icon} can now roll to recover from Stunned.`;
  else ctx.announce`${icon} can now roll to recover from Stunned.`;
});
