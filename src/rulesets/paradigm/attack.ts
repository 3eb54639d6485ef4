import { count } from '../../dice/dice';
import { numberValues } from '../../engine/asks';
import { showAttacker, step, type Step } from '../../engine/context';
import { thingOf } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import type { Choice } from '../../engine/procedure';
import { clearFrom, relate, relation, targetsOf } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { termIfAny } from '../../engine/terms';
import { isDead } from '../common/out-cold';
import { announceIfHidden } from '../common/hidden-target';
import { cannotDefend, goOnFullDefense, isDefending, offerFullDefense } from '../common/pass-actions';
import { test } from '../common/sr4-test';
import { inVr } from '../common/sr4-user';
import { iconChoices, unhinderedFirst } from '../common/targets';
import { showTarget } from './access';
import { batter, crashChoices } from './crash-system';
import { land, type Shot } from './hit';
import { matrixAction, matrixIconOf } from './matrix-action';
import { askOverclock, payForOverclock } from './overclock';
import { attackPool, defensePool } from './pools';
import { crashablePrograms, holster } from './programs';
import { cannotAct, isOnline, skillTerm } from './ratings';
import {
  isMatrixIcon,
  RELATION,
  type AttackProgram,
  type Effect,
  type MatrixIcon,
  type Paradigm,
  type ParadigmContext,
  type ParadigmEncounter,
} from './stats';

const MOST_CALLED = 4;
/** What the GM's leave to attack with an empty holster amounts to. */
const BARE_HANDS: AttackProgram = { name: 'No program', rating: 0, effect: 'White IC', penetration: 0 };

function targetChoices(encounter: ParadigmEncounter, attacker: MatrixIcon, effect: Effect): Choice[] {
  const icons = iconChoices(encounter, attacker, {
    isOnline: (icon) => isOnline(encounter, icon),
    unfit: (icon) => {
      if (isDead(encounter, icon)) return 'Dead';
      return effect === 'Black IC' && !inVr(icon) ? 'Not a user in VR' : null;
    },
  });
  return effect === 'White IC' ? unhinderedFirst([...icons, ...crashChoices(encounter, attacker)]) : icons;
}

function chooseProgram(ctx: ParadigmContext, attacker: MatrixIcon): AttackProgram {
  const ready = holster(ctx.encounter, attacker);
  const place = ctx.option('program', {
    label: 'Program',
    by: attacker,
    initial: Math.max(
      0,
      ready.findIndex(({ name }) => name === attacker.stats.lastAttack),
    ),
    values: () => ready.map(({ name, rating }, value) => ({ value, label: `${name} ${rating}` })),
  });
  return ready[place] ?? BARE_HANDS;
}

const isArmed = (encounter: ParadigmEncounter, icon: MatrixIcon): boolean => holster(encounter, icon).length > 0;

export const attack = matrixAction({
  name: 'Attack',
  cost: 'Complex',
  prominent: () => true,
  hindrance: (encounter, icon) => (isArmed(encounter, icon) ? null : 'No attack program is loaded.'),
  run(ctx, attacker) {
    const { encounter } = ctx;
    const program = chooseProgram(ctx, attacker);
    const target = ctx.choose('target', {
      title: `${attacker.name}: attack what with ${program.name}?`,
      by: attacker,
      choices: () => targetChoices(ctx.peek(), attacker, program.effect),
    });
    const boost = program.effect === 'Tar Baby' ? 0 : askOverclock(ctx, attacker, program.rating);
    const damaging = program.effect === 'White IC' || program.effect === 'Black IC';
    const called = damaging
      ? ctx.option<number>('called', {
          label: 'Called shot',
          by: attacker,
          initial: 0,
          values: () => numberValues(0, MOST_CALLED),
        })
      : 0;
    const terms = [
      ...attackPool(encounter, attacker),
      ...termIfAny('Aim', relation(encounter, RELATION.aim, attacker.id, target)),
      ...termIfAny('Called shot', -called),
    ];
    const { hits } = test(ctx, 'attack', { by: attacker, verb: 'attack', terms });
    attacker.stats.lastAttack = program.name;
    showAttacker(ctx, attacker);
    const [foe, node] = [encounter.icons[target], encounter.nodes[target]];
    if (node) showTarget(node, attacker);
    if (foe) announceIfHidden(ctx, attacker, foe);
    const shot: Shot = { by: attacker.id, target, program, boost, called, hits, snag: null };
    if (hits === 0) ctx.announce`${unseen(attacker)} misses ${foe ?? node ?? ''}${secret(': no hits')}.`;
    else ctx.queue(node ? batter : defend, shot);
    payForOverclock(ctx, attacker, boost);
  },
});

function chooseSnag(ctx: ParadigmContext, target: MatrixIcon): string {
  const crashable = crashablePrograms(ctx.encounter, target);
  return ctx.option('snag', {
    label: 'Tar Baby crashes',
    initial: crashable[0] ?? '',
    values: () => crashable.map((value) => ({ value, label: value })),
  });
}

function defenseHits(ctx: ParadigmContext, target: MatrixIcon): number {
  const { encounter } = ctx;
  const helpless = cannotAct(encounter, target);
  if (helpless) {
    ctx.log`No defense: ${helpless}`;
    return 0;
  }
  const wasDefending = isDefending(encounter, target);
  offerFullDefense(ctx, target);
  if (!wasDefending && isDefending(encounter, target)) clearFrom(encounter, RELATION.aim, target.id);
  const terms = defensePool(encounter, target, isDefending(encounter, target));
  return test(ctx, 'defense', { by: target, verb: 'defend', terms }).hits;
}

export const defend: Step<Paradigm, Shot> = step('defend', (ctx, shot) => {
  const [attacker, target] = [matrixIconOf(ctx, shot.by), matrixIconOf(ctx, shot.target)];
  if (!isOnline(ctx.encounter, target)) return ctx.log`${target} is no longer there to be hit.`;
  const snag = shot.program.effect === 'Tar Baby' ? chooseSnag(ctx, target) : null;
  const defended = defenseHits(ctx, target);
  const net = shot.hits - defended;
  const score = secret(` with ${shot.program.name}: ${count(shot.hits, 'hit')} against ${defended}`);
  ctx.announce`${unseen(attacker)} ${net > 0 ? 'hits' : 'misses'} ${target}${score}.`;
  if (net <= 0) return;
  ctx.report('hit', target.id, attacker.id);
  ctx.queue(land, { ...shot, hits: net, snag });
});

export function aimDice(encounter: ParadigmEncounter, { id }: MatrixIcon): number {
  return relation(encounter, RELATION.aim, id, targetsOf(encounter, RELATION.aim, id)[0] ?? '');
}

export const takeAim = matrixAction({
  name: 'Take Aim',
  cost: 'Simple',
  keepsAim: true,
  prominent: isArmed,
  run(ctx, attacker) {
    const { encounter } = ctx;
    const most = Math.floor(skillTerm(attacker, 'Cybercombat').value / 2);
    const held = (target: string): number => relation(encounter, RELATION.aim, attacker.id, target);
    const target = ctx.choose('target', {
      title: `${attacker.name}: aim at what?`,
      by: attacker,
      choices: () =>
        targetChoices(ctx.peek(), attacker, 'White IC').map((choice) =>
          held(choice.value) < most ? choice : { ...choice, hindrance: 'No more to gain' },
        ),
    });
    const dice = Math.min(most, held(target) + 1);
    clearFrom(encounter, RELATION.aim, attacker.id);
    relate(encounter, RELATION.aim, attacker.id, target, dice);
    ctx.log`${attacker} aims at ${thingOf(encounter, target) ?? ''}: +${count(dice, 'die', 'dice')}.`;
  },
});

export const fullDefense: IconAction<Paradigm> = {
  name: 'Full Defense',
  cost: 'Complex',
  offered: (encounter, icon) => isMatrixIcon(icon) && icon.id in encounter.order.entries,
  hindrance: (encounter, icon: MatrixIcon) => cannotAct(encounter, icon) ?? cannotDefend(encounter, icon),
  run(ctx, icon) {
    goOnFullDefense(ctx, icon);
    clearFrom(ctx.encounter, RELATION.aim, icon.id);
  },
};
