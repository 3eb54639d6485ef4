import { showAttacker, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import { term, termIfAny, total, type Term } from '../../engine/terms';
import { isCrashed, nodeOfIcon } from './condition';
import { leaveMatrix, release } from './connection';
import { harmIcon, stagedBoxes } from './damage';
import { isExecuted, utilityDice } from './execution';
import { scoreTerms } from './initiative';
import { chooseTarget, deckerOf, furtherTargets, matrixIconOf, placeOf } from './matrix-action';
import { has } from './programs';
import { icRating, personaTerms } from './ratings';
import { foesHere, setStance, STANCE, stanceOf, turnHostile } from './stance';
import { isDecker, isIc, isMatrixIcon, type COMBAT_UTILITIES } from './stats';
import type { DeckerIcon, IcIcon, MatrixIcon, Program, Sr2, Sr2Context, Sr2Encounter, Sr2Node } from './stats';
import { securityCode, systemRating, tally, test } from './success-test';
import { mpcpTerms } from './system-load';
import { ALERT, alertIn } from './systems';
import { springTar } from './tar';

type Weapon = (typeof COMBAT_UTILITIES)[number];

interface Strike {
  attacker: Id;
  target: Id;
  name: Weapon;
  successes: number;
  code: number;
}

const CANCELLED_BY = { Hardened: 'Penetration', Shifting: 'Area-Effect' };

/** A construct has the shielding of any of its programs. */
function shieldingTerms({ stats }: IcIcon, option: Program['option']): Term[] {
  const shielded = stats.programs.find(({ shielding }) => shielding !== 'Normal' && CANCELLED_BY[shielding] !== option);
  return shielded ? [term(shielded.shielding, 2)] : [];
}

export function targetTerms(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  name: Weapon,
  target: MatrixIcon,
  node: Sr2Node,
): Term[] {
  if (isDecker(target)) return personaTerms(encounter, target, 'bod');
  return [...systemRating(node), ...(name === 'Attack' ? shieldingTerms(target, decker.stats.attack.option) : [])];
}

/** One roll serves every target of an Area-Effect attack: against the hardest of them, and 1 more for each further one. */
export function hardestOf(targets: Term[][]): Term[] {
  const hardest = targets.reduce((first, second) => (total(second) > total(first) ? second : first));
  return [...hardest, ...termIfAny('Further targets', targets.length - 1)];
}

export function runWeapon(ctx: Sr2Context, decker: DeckerIcon, node: Sr2Node, name: Weapon): void {
  const { encounter } = ctx;
  const first = chooseTarget(
    ctx,
    decker,
    `${name.toLowerCase()} what?`,
    name === 'Slow' ? isIc : isMatrixIcon,
    (target, now) => (isExecuted(now, decker, name, target) ? null : 'Not yet executed against it'),
  );
  const area = name === 'Attack' && decker.stats.attack.option === 'Area-Effect';
  const isReady = (foe: MatrixIcon): boolean => isExecuted(encounter, decker, name, foe);
  const targets = [
    first,
    ...(area ? furtherTargets(ctx, decker, first, foesHere(encounter, decker).filter(isReady)) : []),
  ];
  const target = hardestOf(targets.map((each) => targetTerms(encounter, decker, name, each, node)));
  const code = securityCode(ctx, node);
  const successes = test(ctx, 'attack', {
    by: decker,
    verb: name.toLowerCase(),
    dice: utilityDice(decker, name),
    target,
    pool: true,
  });
  showAttacker(ctx, decker);
  for (const { id } of targets) ctx.queue(resistUtility, { attacker: decker.id, target: id, name, successes, code });
}

function slow(ctx: Sr2Context, ic: IcIcon, extra: number): void {
  ic.stats.slowed = Math.min(1000, ic.stats.slowed + extra);
  ic.stats.frozen ||= total(scoreTerms(ctx.encounter, ic)) <= 0;
  ctx.announce`${ic} ${ic.stats.frozen ? 'freezes' : 'slows'}${secret(`: ${extra} off its initiative`)}.`;
}

/** A blow that lands puts off the IC's alert; one that fails brings it on, or springs what the IC holds ready. */
function takeNotice(ctx: Sr2Context, ic: IcIcon, decker: DeckerIcon, name: Weapon, landed: boolean): void {
  if (!landed && springTar(ctx, ic, decker, name)) return;
  if (!landed && has(ic.stats, 'Scramble')) ic.stats.erasing = true;
  const stance = stanceOf(ctx.encounter, ic, decker);
  // Past an active alert, IC that has reported the decker has nothing more to say.
  if (stance === STANCE.reported && alertIn(ctx.encounter, placeOf(ctx, ic).id) === ALERT.active) return;
  if (!landed || stance < STANCE.provoked)
    setStance(ctx.encounter, ic, decker, landed ? STANCE.hostile : STANCE.provoked);
}

export const resistUtility: Step<Sr2, Strike> = step('resist-utility', (ctx, strike) => {
  const { name, successes, code } = strike;
  const { encounter } = ctx;
  const [decker, target] = [deckerOf(ctx, strike.attacker), matrixIconOf(ctx, strike.target)];
  if (!nodeOfIcon(encounter, target.id) || isCrashed(encounter, target)) return;
  const dice = isIc(target) ? icRating(encounter, target) : mpcpTerms(encounter, target);
  const skill = [term('Attacker’s Computer', decker.stats.attributes.computer)];
  const against =
    successes > 0
      ? test(ctx, 'resistance', { by: target, verb: 'resist', dice, target: skill, pool: true, resisting: true })
      : 0;
  const extra = successes - against - code;
  ctx.announce`${unseen(decker)} ${extra > 0 ? 'hits' : 'fails to harm'} ${target}${tally(successes, against, code)}.`;

  if (isIc(target)) takeNotice(ctx, target, decker, name, extra > 0);
  else {
    turnHostile(encounter, decker, target);
    turnHostile(encounter, target, decker);
  }
  // The GM may have taken either of them out since the attack was rolled.
  if (target.dormant) release(encounter, target.id);
  if (!nodeOfIcon(encounter, decker.id)) leaveMatrix(encounter, decker);
  if (extra <= 0) return;
  ctx.report('hit', target.id, decker.id);
  if (name === 'Attack') harmIcon(ctx, target, stagedBoxes(encounter, decker.stats.attack.staging, extra), decker.id);
  else if (isIc(target)) slow(ctx, target, extra);
});
