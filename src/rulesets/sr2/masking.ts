import { cancelClock } from '../../engine/clocks';
import { secret } from '../../engine/log';
import { relate } from '../../engine/relations';
import { termIfAny } from '../../engine/terms';
import { utilityDice } from './execution';
import { chooseTarget, countTry, retryTerms } from './matrix-action';
import { has, probes } from './programs';
import { icRating, personaTerms } from './ratings';
import { isHostile, setStance, STANCE, stanceOf } from './stance';
import {
  isIc,
  RELATION,
  TRACE_IC,
  type DeckerIcon,
  type IcIcon,
  type MASKING_UTILITIES,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Node,
} from './stats';
import { passes, securityCode, systemRating, tally, test } from './success-test';
import { springTar } from './tar';
import { isTracing, traceKey } from './trace';

export type Mask = (typeof MASKING_UTILITIES)[number];

/** Whether the utility can do anything to IC of this make. */
export function worksOn({ stats }: IcIcon, name: Mask): boolean {
  if (name === 'Relocate') return has(stats, TRACE_IC);
  return name === 'Deception'
    ? !has(stats, ['Barrier', 'Black IC'])
    : stats.programs.some(({ type }) => type !== 'Scramble');
}

/** Nothing here tells of IC that has not been analysed, since the player may be reading the prompt. */
export function cannotMask(encounter: Sr2Encounter, decker: DeckerIcon, ic: IcIcon, name: Mask): string | null {
  if (ic.visibility === 'known' && !worksOn(ic, name)) return `${name} has no effect on it`;
  if (name === 'Relocate') return isTracing(encounter, ic, decker.id) ? null : 'It has no trace running';
  if (isHostile(encounter, ic, decker)) return 'It has seen through the decker';
  return stanceOf(encounter, ic, decker) === STANCE.fooled && !has(ic.stats, 'Scramble') ? 'Already fooled' : null;
}

export function runMask(ctx: Sr2Context, decker: DeckerIcon, node: Sr2Node, name: Mask): void {
  const { encounter } = ctx;
  const ic = chooseTarget(ctx, decker, `use ${name} on what?`, isIc, (each, now) =>
    cannotMask(now, decker, each, name),
  );
  const target = [
    ...systemRating(node),
    ...termIfAny('Probing IC', name === 'Sleaze' && probes(ic.stats) ? 2 : 0),
    ...retryTerms(encounter, name, decker.id, ic.id),
  ];
  const code = securityCode(ctx, node);
  const successes = test(ctx, 'masking', {
    by: decker,
    verb: `run ${name}`,
    dice: utilityDice(decker, name),
    target,
    pool: true,
  });
  const against = test(ctx, 'ic', {
    by: ic,
    verb: 'resist',
    dice: icRating(encounter, ic),
    target: personaTerms(encounter, decker, 'masking'),
  });
  const passed = passes(encounter, successes - against - code) && worksOn(ic, name);
  const score = worksOn(ic, name) ? tally(successes, against, code) : secret(', on which it has no effect');
  countTry(encounter, name, decker.id, ic.id, passed);

  if (passed) {
    ctx.report('success', ic.id, decker.id);
    if (name === 'Relocate') {
      cancelClock(encounter, traceKey(ic.id, decker.id));
      // It believes that it has found its mark, and so does not trace again.
      relate(encounter, RELATION.traced, ic.id, decker.id, -1);
      return ctx.announce`${decker} sends ${ic} down a false trail${score}.`;
    }
    setStance(encounter, ic, decker, STANCE.fooled);
    if (name === 'Deception') relate(encounter, RELATION.unscrambled, ic.id, decker.id);
    return ctx.announce`${decker} ${name === 'Sleaze' ? 'slips past' : 'deceives'} ${ic}${score}.`;
  }
  const exposed = against > successes;
  ctx.announce`${decker}’s ${name} ${exposed ? 'is seen through by' : 'does not convince'} ${ic}${score}.`;
  if (name !== 'Relocate' && springTar(ctx, ic, decker, name)) return;
  const stance = stanceOf(encounter, ic, decker);
  if (stance < STANCE.hostile) setStance(encounter, ic, decker, exposed ? STANCE.exposed : stance || STANCE.challenged);
}
