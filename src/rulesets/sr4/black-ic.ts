import type { Id } from '../../engine/encounter';
import { unseen } from '../../engine/log';
import { relate, relation } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { consciousness, harmBody } from '../common/body';
import { inVr, isTechnomancer, modeOf } from '../common/sr4-user';
import { crashIfKnockedOut, jammers } from './crash';
import { isOnline } from './ratings';
import {
  isPersona,
  RELATION,
  type AttackProgram,
  type MatrixIcon,
  type PersonaIcon,
  type Sr4,
  type Sr4Context,
  type Sr4Encounter,
  type Sr4Icon,
} from './stats';
import { locate } from './track';

/** Black IC works through a simsense link, so it has no hold on software or on a user in AR. */
export function isOpenToBlackIc(icon: Sr4Icon): icon is PersonaIcon {
  return isPersona(icon) && inVr(icon);
}

export function jam(ctx: Sr4Context, attacker: MatrixIcon, victim: PersonaIcon, rating: number): void {
  if (attacker.dormant || !isOnline(ctx.encounter, attacker)) return;
  const held = relation(ctx.encounter, RELATION.jam, attacker.id, victim.id);
  relate(ctx.encounter, RELATION.jam, attacker.id, victim.id, Math.max(1, held, rating));
  if (!held) ctx.announce`${unseen(attacker)} jams ${victim}’s connection open.`;
}

export function isHeldOpen(encounter: Sr4Encounter, icon: Sr4Icon): boolean {
  return isPersona(icon) && consciousness(encounter, icon) !== 'awake' && jammers(encounter, icon.id).length > 0;
}

export function biofeedbackHarm(victim: PersonaIcon, program: AttackProgram): 'physical' | 'stun' {
  return program === 'Black Hammer' && modeOf(victim.stats) === 'hot' ? 'physical' : 'stun';
}

export function takeBiofeedback(
  ctx: Sr4Context,
  victim: PersonaIcon,
  program: AttackProgram,
  boxes: number,
  by: Id,
): void {
  const wasAwake = consciousness(ctx.encounter, victim) === 'awake';
  const harm = biofeedbackHarm(victim, program);
  const physical = harmBody(ctx, victim, { harm, boxes, by, stunPerPhysical: program === 'Blackout' ? Infinity : 1 });
  const state = consciousness(ctx.encounter, victim);
  if (wasAwake && isHeldOpen(ctx.encounter, victim)) {
    const search = isTechnomancer(victim) ? '' : ', search the commlink';
    ctx.log`The line to ${victim} stays open. Security may trace it${search} or delete stolen data: see the row in the order.`;
  }
  if (physical > 0 && state !== 'dead' && (harm === 'stun' || state === 'dying')) {
    ctx.log`The damage overflowed. If ${victim} survives, consider lasting harm to the brain: gaps in memory, visions, shaking, phantom pain or migraines.`;
  }
  crashIfKnockedOut(ctx, victim, by);
}

function whileHeld(name: string, run: IconAction<Sr4>['run']): IconAction<Sr4> {
  return { name, offered: isHeldOpen, onRow: () => true, run };
}

/** What security may do at its leisure to an unconscious user. */
export const heldLineActions: IconAction<Sr4>[] = [
  whileHeld('Trace the Line', (ctx, victim) => {
    for (const jammer of jammers(ctx.encounter, victim.id)) locate(ctx.encounter, jammer, victim.id);
    ctx.report('trace', victim.id);
    ctx.log`Security traces ${victim}’s open line.`;
  }),
  {
    ...whileHeld('Search the Commlink', (ctx, victim) => {
      ctx.log`Security searches ${victim}’s commlink for evidence.`;
    }),
    offered: (encounter, icon) => isHeldOpen(encounter, icon) && !isTechnomancer(icon),
  },
  whileHeld('Delete Stolen Data', (ctx, victim) => {
    ctx.log`Security deletes the data that ${victim} stole.`;
  }),
];
