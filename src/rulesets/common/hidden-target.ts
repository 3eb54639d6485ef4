import type { Context } from '../../engine/context';
import type { Icon } from '../../engine/encounter';
import { secret } from '../../engine/log';

/** Every later line of an attack names its target, so if that is hidden the players get only this one. */
export function announceIfHidden(ctx: Context, attacker: Icon, target: Icon): void {
  if (target.visibility === 'hidden' && attacker.side !== 'enemy')
    ctx.announce`${attacker} attacks${secret(` ${target.name}`)}.`;
}
