import { areFoes, boxes, type Id } from '../../engine/encounter';
import { relation } from '../../engine/relations';
import { byStyle, shifted, type Plan, type Style, type Tactics } from '../../engine/tactics';
import { canAfford } from '../common/action-budget';
import { monitorSize } from '../common/body';
import { edgeLeft } from '../common/edge';
import { shiftSkillsUpTo } from '../common/hacker-skills';
import { at, atElement, closeInOn, safeLevel, spikeOf } from './approach';
import { lockers } from './connection';
import { purse } from './initiative';
import { vantage } from './movement';
import { isAwaited } from './order';
import { isSuspect, LOOK_AROUND, unnoticed } from './perception';
import { belongsToHost, cannotAct, holderOf, hostOf, inVr, isOnline, matrixCapacity, placeOf } from './ratings';
import { filesIn, hasPaydata, run, successIs } from './run-tactics';
import { inSight, lineTo, obstacles, viewOf } from './sight';
import { onlineIn, outOfSight, spots, SPOTTING } from './spotting';
import {
  HIGHEST_HOST,
  isActor,
  isHost,
  isIc,
  isPersona,
  RELATION,
  type Actor,
  type Sr5,
  type Sr5Encounter,
  type Sr5Icon,
} from './stats';
import { findTarget } from './target';

const HIGHEST_SKILL = 12;

function standing(encounter: Sr5Encounter, icon: Sr5Icon): icon is Actor {
  return isActor(icon) && isOnline(encounter, icon) && cannotAct(encounter, icon) === null;
}

/** Boxes left, and the share of them that is gone, on the monitor that is closest to full. */
function health(encounter: Sr5Encounter, icon: Actor): { left: number; gone: number } {
  const tracks: [string, number | null][] = [['matrix', matrixCapacity(encounter, icon)]];
  if (isPersona(icon)) {
    const { body, willpower } = icon.stats.attributes;
    tracks.push(['physical', monitorSize(body)], ['stun', monitorSize(willpower)]);
  }
  let worst = { left: Infinity, gone: 0 };
  for (const [track, capacity] of tracks) {
    const filled = boxes(encounter, icon.id, track);
    if (capacity !== null && capacity - filled < worst.left)
      worst = { left: capacity - filled, gone: filled / capacity };
  }
  return worst;
}

function isPatrol(icon: Actor): boolean {
  return isIc(icon) && icon.stats.type === 'Patrol';
}

/** With no foe spotted: search, walk toward one, or break the wall that hides it. The host's own hunt only on alarm. */
function hunt(encounter: Sr5Encounter, icon: Actor, foes: Actor[]): Plan | null {
  if (unnoticed(encounter, icon).some(isActor)) return at('Matrix Perception', LOOK_AROUND);
  const host = hostOf(encounter, icon.id);
  if (!host || (belongsToHost(icon) && !host.stats.alarm)) return null;
  const isInReach = (thing: Actor): boolean => {
    const cell = vantage(encounter, icon, thing);
    return cell !== null && inSight(lineTo(host, obstacles(encounter, host), cell, { thing }));
  };
  // Walking costs no action, so one who turned from one walled-in foe to the next would pace for ever.
  const foe = (foes.length > 1 && foes.find(isInReach)) || foes[0];
  const walk = foe && closeInOn(encounter, icon, foe);
  if (walk) return walk;
  const wall = foe && viewOf(encounter, icon)({ thing: foe })?.crossed.find(({ element }) => element.opaque);
  return wall && isPersona(icon) ? atElement(spikeOf(icon), host, wall.element) : null;
}

/** This turn's test to keep track of an icon that is out of sight, if it is still to be made. */
function track(encounter: Sr5Encounter, icon: Actor): Plan | null {
  const holder = holderOf(encounter, icon);
  const slipping = outOfSight(encounter, holder).find(
    ({ id }) => relation(encounter, RELATION.spot, holder, id) !== SPOTTING.kept,
  );
  return slipping ? at('Matrix Perception', slipping.id) : null;
}

function fight(encounter: Sr5Encounter, icon: Actor, style: Style): Plan | null {
  const foes = onlineIn(encounter, placeOf(encounter, icon.id)?.id).filter(
    (other): other is Actor => areFoes(icon, other) && standing(encounter, other),
  );
  const spotted = foes.filter((foe) => spots(encounter, icon, foe));
  const armed = spotted.filter((foe) => !isPatrol(foe));
  const target = byStyle(armed.length > 0 ? armed : spotted, (foe) => health(encounter, foe).left, style);
  if (!target) return hunt(encounter, icon, foes);
  const quiet = hostOf(encounter, icon.id)?.stats.alarm === false;
  const watches = isPatrol(icon) || (isPersona(icon) && icon.stats.spider);
  // A guest who has done nothing wrong is only looked over, once a turn.
  if (watches && quiet && isPersona(target) && !isSuspect(target))
    return encounter.order.pass === 1 ? at('Matrix Perception', target.id) : track(encounter, icon);
  if (isPatrol(icon))
    return quiet ? (closeInOn(encounter, icon, target) ?? at('Matrix Perception', target.id)) : track(encounter, icon);
  return closeInOn(encounter, icon, target) ?? at(spikeOf(icon), target.id);
}

/** A runner with nothing to do at the goal starts no fight there before the alarm. */
function liesLow(encounter: Sr5Encounter, icon: Actor, goal: Id | null): boolean {
  const host = goal === null ? undefined : hostOf(encounter, icon.id);
  return host?.id === goal && !host.stats.alarm;
}

/** A look or a hole in a wall can be tried again, and there is too little Edge for them. */
function isWorthEdge({ action, picks }: Plan): boolean {
  return action !== 'Matrix Perception' && !('element' in picks);
}

export const tactics: Tactics<Sr5> = {
  runs: true,
  needsNoLink: isHost,
  standing,
  isAwaited,
  arrived: (encounter, icon, goal) => standing(encounter, icon) && hasPaydata(encounter, icon.id, goal),
  successIs,
  firstGoal: (encounter, party) =>
    party.map((id) => hostOf(encounter, id)?.id).find((host) => host && filesIn(encounter, host).length > 0),
  fixedLists: ({ nodes }) =>
    Object.values(nodes)
      .filter(isHost)
      .map(({ stats }) => stats.plan.elements),
  partName: (encounter, target) => findTarget(encounter, target)?.element?.name,

  plan(encounter, icon, style) {
    const spent = purse.spent(encounter, icon);
    if (!standing(encounter, icon) || !spent || !canAfford(spent, 'Simple')) return null;
    const runner = isPersona(icon) && icon.side !== 'enemy';
    if (runner && style.retreat !== 'never' && health(encounter, icon).gone >= 2 / 3)
      return inVr(icon) && lockers(encounter, icon.id).length === 0
        ? { action: 'Switch Mode', picks: { mode: 'ar' } }
        : { action: 'Jack Out', picks: {} };
    if (!canAfford(spent, 'Complex')) return null;
    const goal = runner ? style.goal : null;
    const plan =
      (runner && goal ? run(encounter, icon, goal) : null) ??
      (liesLow(encounter, icon, goal) ? null : fight(encounter, icon, style));
    if (plan?.action === 'Resonance Spike' && isPersona(icon)) plan.picks.level = safeLevel(encounter, icon);
    if (plan && style.luck === 'freely' && isWorthEdge(plan) && edgeLeft(encounter, icon) > 0)
      plan.picks['action.edge'] = 'push';
    return plan;
  },

  shiftRatings({ nodes, icons }, shift) {
    for (const { stats } of Object.values(nodes).filter(isHost))
      stats.rating = shifted(stats.rating, shift, 1, HIGHEST_HOST);
    for (const { side, stats } of Object.values(icons).filter(isIc))
      if (side === 'enemy' && stats.rating > 0) stats.rating = shifted(stats.rating, shift, 1, HIGHEST_HOST);
  },
  shiftHackers: shiftSkillsUpTo(HIGHEST_SKILL),
};
