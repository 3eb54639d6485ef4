import { nodeOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import { relate } from '../../engine/relations';
import { soundAlarm } from './alarm';
import { dump } from './damage';
import { land } from './hit';
import { matrixIconOf } from './matrix-action';
import { isOnline } from './ratings';
import { RELATION, responseOf, type Paradigm } from './stats';

/** A system's answer to a glitched Detection Test. */
export const respond: Step<Paradigm, { hacker: Id; node: Id; adjusted: number; critical: boolean }> = step(
  'respond',
  (ctx, { critical, adjusted, ...ids }) => {
    const [hacker, node] = [matrixIconOf(ctx, ids.hacker), nodeOf(ctx, ids.node)];
    if (!isOnline(ctx.encounter, hacker)) return;
    const own = critical ? node.stats.critical : node.stats.glitch;
    const response = responseOf(node.stats, critical);
    if (own.note) ctx.log`${node}: ${own.note}`;
    if (response === 'Note only') return;
    if (response === 'Alarm') return soundAlarm(ctx, node, [hacker]);
    if (response === 'Ejection') {
      ctx.announce`${unseen(node)} ejects ${hacker}.`;
      relate(ctx.encounter, RELATION.owns, hacker.id, node.id, 0);
      return dump(ctx, hacker, node.id);
    }
    const rating = own.rating || adjusted;
    ctx.announce`${unseen(node)} strikes ${hacker}${secret(` with ${response} ${rating}`)}.`;
    const program = { name: response, effect: response, rating, penetration: 0 };
    ctx.queue(land, { by: node.id, target: hacker.id, program, boost: 0, called: 0, hits: 0, snag: null });
  },
);
