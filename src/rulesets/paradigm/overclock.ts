import { step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { term } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { takeOverclockDamage } from './damage';
import { matrixIconOf } from './matrix-action';
import { detectionPool } from './pools';
import { isDecker, type MatrixIcon, type Paradigm, type ParadigmContext } from './stats';

/** How far the program is pushed for this one test: up to its own rating again. Software has nothing to burn. */
export function askOverclock(ctx: ParadigmContext, icon: MatrixIcon, rating: number): number {
  if (!isDecker(icon)) return 0;
  const boost = ctx.option<number>('overclock', {
    label: 'Overclock',
    by: icon,
    initial: 0,
    values: () =>
      Array.from({ length: rating + 1 }, (_, value) => ({ value, label: value === 0 ? 'No' : `+${value}` })),
  });
  return Math.min(boost, rating);
}

/** Where no Detection Test follows anyway, an overclocked program brings one of its own, against the points added. */
export const strain: Step<Paradigm, { icon: Id; boost: number }> = step('strain', (ctx, { icon: id, boost }) => {
  const icon = matrixIconOf(ctx, id);
  const threshold = ctx.figure('threshold', 'Threshold', [term('Overclock', boost)]);
  const { hits } = test(ctx, 'strain', {
    by: icon,
    verb: 'resist the overclock',
    terms: detectionPool(ctx.encounter, icon),
  });
  if (hits < threshold) takeOverclockDamage(ctx, icon, threshold - hits);
  else ctx.announce`${icon} rides out the overclock.`;
});

/** Call it last, so that the program has done its work before it can burn the deck. */
export function payForOverclock(ctx: ParadigmContext, { id }: MatrixIcon, boost: number): void {
  if (boost > 0) ctx.queue(strain, { icon: id, boost });
}
