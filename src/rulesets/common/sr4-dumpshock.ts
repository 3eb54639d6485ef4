import type { Context } from '../../engine/context';
import type { Icon, Id } from '../../engine/encounter';
import { term, type Term } from '../../engine/terms';
import { harmBody } from './body';
import { disorient } from './disorientation';
import { test } from './sr4-test';

/** 5 Stun in cold sim, 5 Physical in hot sim, resisted with the given pool. */
export function sufferDumpshock(ctx: Context, icon: Icon, hot: boolean, resistance: Term[], by: Id | null): void {
  const damage = ctx.figure('dumpshock.damage', hot ? 'Physical damage' : 'Stun damage', [term('Dumpshock', 5)]);
  const { hits } = test(ctx, 'dumpshock', { by: icon, verb: 'resist dumpshock', terms: resistance });
  ctx.report('dumpshock', icon.id, by);
  ctx.announce`${icon} suffers dumpshock${hits >= damage ? ', but shrugs off the damage' : ''}.`;
  harmBody(ctx, icon, { harm: hot ? 'physical' : 'stun', boxes: damage - hits, by });
  disorient(ctx, icon);
}
