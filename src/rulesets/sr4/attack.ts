import { count } from '../../dice/dice';
import { peeked, showAttacker, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import { shareNode } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { isDead } from '../common/out-cold';
import { announceIfHidden } from '../common/hidden-target';
import { test } from '../common/sr4-test';
import { biofeedbackHarm, isOpenToBlackIc, jam, takeBiofeedback } from './black-ic';
import { fixFocus } from './connection';
import { takeMatrixDamage } from './crash';
import { hasFullDefense, offerInterrupt } from './full-defense';
import { matrixAction, matrixIconOf, meetingNode, targetChoices } from './matrix-action';
import { armorPool, attackPool, biofeedbackPool, defensePool } from './pools';
import { cannotAct, focusOf, isOnline, programRating } from './ratings';
import { ATTACK_PROGRAMS, type AttackProgram, type MatrixIcon, type Sr4, type Sr4Context } from './stats';

interface Strike {
  attacker: Id;
  target: Id;
  program: AttackProgram;
  rating: number;
  hits: number;
  /** The two shared a node when the attack was rolled. */
  met?: boolean;
}

export function attackPrograms(icon: MatrixIcon): AttackProgram[] {
  return ATTACK_PROGRAMS.filter((program) => programRating(icon, program) > 0);
}

/** The program last used, if it is still running. */
export function readyProgram(icon: MatrixIcon): AttackProgram {
  const { lastProgram } = icon.stats;
  return programRating(icon, lastProgram) > 0 ? lastProgram : (attackPrograms(icon)[0] ?? 'Attack');
}

export const attack: IconAction<Sr4> = matrixAction({
  name: 'Attack',
  cost: 'Complex',
  prominent: () => true,
  hindrance: (_encounter, actor) =>
    programRating(actor, readyProgram(actor)) > 0 ? null : 'No attack program is running.',
  run(ctx, attacker) {
    const program = ctx.option('program', {
      label: 'Program',
      by: attacker,
      initial: readyProgram(attacker),
      values: () =>
        attackPrograms(attacker).map((value) => ({ value, label: `${value} ${programRating(attacker, value)}` })),
    });
    const target = ctx.choose('target', {
      title: `${attacker.name}: attack whom with ${program}?`,
      by: attacker,
      choices: () =>
        targetChoices(ctx.peek(), attacker, (icon) => {
          if (isDead(ctx.encounter, icon)) return 'Dead';
          return program === 'Attack' || isOpenToBlackIc(icon) ? null : 'Not a user in VR';
        }),
    });
    const { hits } = test(ctx, 'attack', {
      by: attacker,
      verb: 'attack',
      terms: attackPool(ctx.encounter, attacker, program),
    });
    attacker.stats.lastProgram = program;
    showAttacker(ctx, attacker);
    const foe = matrixIconOf(ctx, target);
    announceIfHidden(ctx, attacker, foe);
    if (hits === 0) return ctx.announce`${unseen(attacker)} misses ${foe}${secret(': no hits')}.`;
    const met = shareNode(ctx.encounter, attacker.id, target);
    ctx.queue(defend, { attacker: attacker.id, target, program, rating: programRating(attacker, program), hits, met });
  },
});

/** No dice at all for one who is out cold, or attending to another node. */
function defenseHits(ctx: Sr4Context, target: MatrixIcon, attacker: Id): number {
  const now = ctx.peek();
  const defender = peeked(ctx, target);
  const node = meetingNode(now, attacker, target.id);
  const helpless =
    cannotAct(now, defender) ??
    (node !== null && focusOf(now, target.id)?.id !== node ? `${target.name} is focused on another node.` : null);
  if (node !== null) fixFocus(ctx, defender, node);
  if (helpless) {
    ctx.log`No defense: ${helpless}`;
    return 0;
  }
  offerInterrupt(ctx, target);
  return test(ctx, 'defense', {
    by: target,
    verb: 'defend',
    terms: defensePool(ctx.peek(), defender, attacker, hasFullDefense(ctx.encounter, target)),
  }).hits;
}

export const defend: Step<Sr4, Strike> = step('defend', (ctx, strike) => {
  const [attacker, target] = [matrixIconOf(ctx, strike.attacker), matrixIconOf(ctx, strike.target)];
  if (!isOnline(ctx.encounter, target)) return ctx.log`${target} is no longer there to be hit.`;
  const defended = defenseHits(ctx, target, attacker.id);
  const net = strike.hits - defended;
  const score = secret(` with ${strike.program}: ${count(strike.hits, 'hit')} against ${defended}`);
  ctx.announce`${unseen(attacker)} ${net > 0 ? 'hits' : 'misses'} ${target}${score}.`;
  if (net <= 0) return;
  ctx.report('hit', target.id, attacker.id);
  if (strike.program !== 'Attack') {
    if (!isOpenToBlackIc(target))
      return ctx.announce`It has no effect on ${target}${secret(', who is not a user in VR')}.`;
    if (!strike.met || shareNode(ctx.encounter, attacker.id, target.id)) jam(ctx, attacker, target, strike.rating);
  }
  ctx.queue(resist, { ...strike, hits: net });
});

export const resist: Step<Sr4, Strike> = step('resist', (ctx, { attacker, target: id, program, rating, hits }) => {
  const now = ctx.peek();
  const target = matrixIconOf(ctx, id);
  const seen = peeked(ctx, target);
  const user = program !== 'Attack' && isOpenToBlackIc(target) ? target : null;
  if (!isOnline(now, seen) || (program !== 'Attack' && !user)) return;
  if (user && isDead(now, seen)) return ctx.log`${target} is past further harm.`;
  const label = user
    ? { physical: 'Physical damage', stun: 'Stun damage' }[biofeedbackHarm(user, program)]
    : 'Matrix damage';
  const damage = ctx.figure('damage', label, [term(program, rating), term('Net hits', hits)]);
  const terms = user ? biofeedbackPool(now, peeked(ctx, user)) : armorPool(now, seen);
  const left = damage - test(ctx, 'resistance', { by: target, verb: 'resist', terms }).hits;
  if (left <= 0) ctx.announce`${target} resists all the damage.`;
  else if (user) takeBiofeedback(ctx, user, program, left, attacker);
  else takeMatrixDamage(ctx, target, left, attacker);
});
