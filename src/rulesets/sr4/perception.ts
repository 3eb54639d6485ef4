import { count } from '../../dice/dice';
import { areFoes, boxes } from '../../engine/encounter';
import { iconsIn } from '../../engine/relations';
import { kindOf } from '../../engine/ruleset';
import { test } from '../common/sr4-test';
import { isTechnomancer } from '../common/sr4-user';
import { matrixAction, matrixIconOf, targetChoices } from './matrix-action';
import { matrixModifiers } from './pools';
import { firewallTerms, focusOf, isOnline, programTerms, skillTerm, systemOf } from './ratings';
import { isPersona, type MatrixIcon, type Sr4Context } from './stats';

const SWEEP = 'sweep';

/** What there is to learn, most telling first. The player may ask for others instead. */
function facts(ctx: Sr4Context, icon: MatrixIcon): string[] {
  const { stats } = icon;
  return [
    `it is ${icon.name} (${kindOf(ctx.ruleset.iconKinds, stats).stats.label})`,
    stats.kind === 'persona' ? `System ${systemOf(icon)}` : `rating ${stats.rating}`,
    ...stats.programs.filter(({ running }) => running).map(({ name, rating }) => `runs ${name} ${rating}`),
    `${count(boxes(ctx.encounter, icon.id, isTechnomancer(icon) ? 'stun' : 'matrix'), 'box', 'boxes')} of damage`,
  ];
}

function study(ctx: Sr4Context, observer: MatrixIcon, target: MatrixIcon, hits: number): void {
  const { encounter } = ctx;
  const hiding = isPersona(target) ? [skillTerm(target, 'Hacking')] : firewallTerms(encounter, target, null);
  const terms = [...hiding, ...programTerms(target, 'Stealth'), ...matrixModifiers(encounter, target)];
  const net =
    hits === 0 ? 0 : hits - test(ctx, `hide ${target.id}`, { by: target, verb: 'stay unnoticed', terms }).hits;
  if (net <= 0) return ctx.log`${observer} learns nothing about ${target}.`;
  ctx.report('success', target.id, observer.id);
  if (observer.side !== 'enemy') target.visibility = 'known';
  ctx.announce`${observer} analyzes ${target}.`;
  ctx.log`${observer} may learn ${count(net, 'fact')}, such as: ${facts(ctx, target).slice(0, net).join('; ')}.`;
}

export const matrixPerception = matrixAction({
  name: 'Matrix Perception',
  cost: 'Simple',
  prominent: (_encounter, icon) => isPersona(icon) || programTerms(icon, 'Analyze').length > 0,
  run(ctx, observer) {
    const { encounter } = ctx;
    const target = ctx.choose('target', {
      title: `${observer.name}: look at what?`,
      by: observer,
      choices: () => [{ value: SWEEP, label: 'Sweep the node' }, ...targetChoices(ctx.peek(), observer)],
    });
    const terms = [
      skillTerm(observer, 'Computer'),
      ...programTerms(observer, 'Analyze'),
      ...matrixModifiers(encounter, observer),
    ];
    const { hits } = test(ctx, 'perception', { by: observer, verb: 'perceive', terms });
    if (target !== SWEEP) return study(ctx, observer, matrixIconOf(ctx, target), hits);
    ctx.announce`${observer} sweeps the node.`;
    const lurking = iconsIn(encounter, focusOf(encounter, observer.id)?.id ?? '').filter((icon): icon is MatrixIcon => {
      const unnoticed = observer.side === 'enemy' || icon.visibility === 'hidden';
      return unnoticed && areFoes(observer, icon) && !icon.dormant && isOnline(encounter, icon);
    });
    if (lurking.length === 0) ctx.log`There is nothing to find.`;
    for (const icon of lurking) study(ctx, observer, icon, hits);
  },
});
