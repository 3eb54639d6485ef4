import { step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { term, termIfAny, type Term } from '../../engine/terms';
import { isDead } from '../common/out-cold';
import { test } from '../common/sr4-test';
import { inVr, modeOf } from '../common/sr4-user';
import { takeBiofeedback, takeMatrixDamage } from './damage';
import { matrixIconOf } from './matrix-action';
import { resistancePool } from './pools';
import { crashablePrograms, followCrashed } from './programs';
import { isOnline } from './ratings';
import { isDecker, type AttackProgram, type MatrixIcon, type Paradigm, type ParadigmContext } from './stats';

/** An attack program on its way from an icon or a system. */
export interface Shot {
  by: Id;
  target: Id;
  program: AttackProgram;
  /** Overclocking. */
  boost: number;
  /** Dice traded for damage. */
  called: number;
  /** The attacker's hits, and after the defense the net hits. */
  hits: number;
  /** The program that a Tar Baby goes for; null for the first that it can find. */
  snag: string | null;
}

export function damageValue({ program, boost, called, hits }: Shot): Term[] {
  return [
    term(program.name, program.rating),
    ...termIfAny('Overclock', boost),
    ...termIfAny('Called shot', called),
    ...termIfAny('Net hits', hits),
  ];
}

function infect(ctx: ParadigmContext, target: MatrixIcon, { by, program, boost }: Shot): void {
  const rating = program.rating + boost;
  const known = target.stats.viruses.find(({ name }) => name === program.name);
  if (known) known.rating = Math.max(known.rating, rating);
  else target.stats.viruses.push({ name: program.name, rating });
  ctx.report('trace', target.id, by);
  ctx.announce`${target} is traced${secret(`, until ${program.name} ${rating} is purged`)}.`;
}

function snare(ctx: ParadigmContext, target: MatrixIcon, snag: string | null): void {
  const crashable = crashablePrograms(ctx.encounter, target);
  const name = crashable.find((each) => each === snag) ?? crashable[0];
  if (name === undefined) return ctx.log`${target} has no program left to crash.`;
  target.stats.crashed.push(name);
  followCrashed(ctx.encounter, target);
  ctx.announce`${target} loses ${target.side === 'enemy' ? secret(name, 'a program') : name} until it is reloaded.`;
}

function hurt(ctx: ParadigmContext, target: MatrixIcon, shot: Shot, harm: 'physical' | 'stun' | null): void {
  const label = harm === null ? 'Matrix damage' : harm === 'stun' ? 'Stun damage' : 'Physical damage';
  const damage = ctx.figure('damage', label, damageValue(shot));
  const terms = resistancePool(ctx.encounter, target, shot.program.effect, shot.program.penetration);
  const left = damage - test(ctx, 'resistance', { by: target, verb: 'resist', terms }).hits;
  if (left <= 0) ctx.announce`${target} resists all the damage.`;
  else if (harm) takeBiofeedback(ctx, target, { harm, boxes: left, by: shot.by });
  else takeMatrixDamage(ctx, target, left, shot.by);
}

/** A program that has hit does its work. */
export const land: Step<Paradigm, Shot> = step('land', (ctx, shot) => {
  const target = matrixIconOf(ctx, shot.target);
  if (!isOnline(ctx.encounter, target)) return;
  switch (shot.program.effect) {
    case 'Traceroute':
      return infect(ctx, target, shot);
    case 'Tar Baby':
      return snare(ctx, target, shot.snag);
    case 'White IC':
      return hurt(ctx, target, shot, null);
    case 'Black IC':
      if (isDead(ctx.encounter, target)) return ctx.log`${target} is past further harm.`;
      if (isDecker(target) && inVr(target))
        return hurt(ctx, target, shot, modeOf(target.stats) === 'hot' ? 'physical' : 'stun');
      ctx.announce`It has no effect on ${target}${secret(', who is not a user in VR')}.`;
  }
});
