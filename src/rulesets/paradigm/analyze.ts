import { count } from '../../dice/dice';
import { areFoes, boxes } from '../../engine/encounter';
import { iconsIn, nodesOf } from '../../engine/relations';
import { kindOf } from '../../engine/ruleset';
import { termIfAny } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { isTechnomancer } from '../common/sr4-user';
import { iconChoices, unhinderedFirst } from '../common/targets';
import { OUT_OF_REACH, systemChoices } from './access';
import { matrixAction, matrixIconOf } from './matrix-action';
import { askOverclock, payForOverclock } from './overclock';
import { programPool } from './pools';
import { holster, programRating } from './programs';
import { damageBoxes, deckTerm, isActive, isOnline } from './ratings';
import { responseOf, type MatrixIcon, type ParadigmContext, type SystemNode } from './stats';

export const SWEEP = 'sweep';

function iconFacts(ctx: ParadigmContext, icon: MatrixIcon): string[] {
  const { label, value } = deckTerm(icon);
  const damage = isTechnomancer(icon) ? boxes(ctx.encounter, icon.id, 'stun') : damageBoxes(ctx.encounter, icon);
  return [
    `it is ${icon.name} (${kindOf(ctx.ruleset.iconKinds, icon.stats).stats.label})`,
    `${label} ${value}`,
    ...holster(ctx.encounter, icon).map(({ name, rating }) => `carries ${name} ${rating}`),
    `Armor ${programRating(icon, 'Armor')}`,
    `${count(damage, 'box', 'boxes')} of damage`,
  ];
}

function systemFacts({ encounter }: ParadigmContext, { id, stats }: SystemNode): string[] {
  return [
    `system rating ${stats.rating}`,
    `a glitch brings ${responseOf(stats, false)}`,
    `a critical glitch brings ${responseOf(stats, true)}`,
    `${count(boxes(encounter, id, 'system'), 'box', 'boxes')} of damage`,
  ];
}

function study(ctx: ParadigmContext, observer: MatrixIcon, id: string, hits: number): void {
  const node = ctx.encounter.nodes[id];
  const target = node ?? matrixIconOf(ctx, id);
  if (hits === 0) return ctx.announce`${observer} learns nothing about ${target}.`;
  ctx.report('success', id, observer.id);
  if (observer.side !== 'enemy') target.visibility = 'known';
  ctx.announce`${observer} analyzes ${target}.`;
  const facts = node ? systemFacts(ctx, node) : iconFacts(ctx, matrixIconOf(ctx, id));
  ctx.log`${observer} may learn ${count(hits, 'fact')}, such as: ${facts.slice(0, hits).join('; ')}.`;
}

function sweep(ctx: ParadigmContext, observer: MatrixIcon, hits: number): void {
  const now = ctx.peek();
  ctx.announce`${observer} looks around.`;
  for (const icon of new Set(nodesOf(now, observer.id).flatMap(({ id }) => iconsIn(now, id)))) {
    const lurking = icon.visibility === 'hidden' && areFoes(observer, icon) && isActive(now, icon);
    if (!lurking || hits < deckTerm(icon).value) continue;
    const spotted = matrixIconOf(ctx, icon.id);
    if (observer.side !== 'enemy') spotted.visibility = 'seen';
    ctx.report('success', icon.id, observer.id);
    ctx.announce`${observer} spots ${spotted}.`;
  }
}

export const analyze = matrixAction({
  name: 'Analyze',
  cost: 'Simple',
  prominent: () => true,
  run(ctx, observer) {
    const target = ctx.choose('target', {
      title: `${observer.name}: analyze what?`,
      by: observer,
      choices() {
        const now = ctx.peek();
        return unhinderedFirst([
          { value: SWEEP, label: 'Look around' },
          ...iconChoices(now, observer, { isOnline: (icon) => isOnline(now, icon) }),
          ...systemChoices(now, observer, () => null).filter(({ hindrance }) => hindrance !== OUT_OF_REACH),
        ]);
      },
    });
    const boost = askOverclock(ctx, observer, programRating(observer, 'Analyze'));
    const terms = [...programPool(ctx.encounter, observer, 'Analyze'), ...termIfAny('Overclock', boost)];
    const { hits } = test(ctx, 'analyze', { by: observer, verb: 'analyze', terms });
    if (target === SWEEP) sweep(ctx, observer, hits);
    else study(ctx, observer, target, hits);
    payForOverclock(ctx, observer, boost);
  },
});
