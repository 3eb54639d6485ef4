import { areFoes, boxes, type Id } from '../../engine/encounter';
import { byStyle, type Plan, type Style, type Tactics } from '../../engine/tactics';
import { clamp } from '../../engine/terms';
import { canAfford } from '../common/action-budget';
import { monitorSize } from '../common/body';
import { edgeLeft } from '../common/edge';
import { lockers } from './connection';
import { purse } from './initiative';
import { marksOn } from './marks';
import { ELEMENTS_AT_HAND, MORE_SCULPTING } from './matrix-action';
import { vantage } from './movement';
import { LOOK_AROUND, unnoticed } from './perception';
import { belongsToHost, cannotAct, hostOf, isOnline, matrixCapacity, placeOf } from './ratings';
import { viewOf } from './sight';
import { onlineIn, spots } from './spotting';
import {
  HIGHEST_HOST,
  isActor,
  isHost,
  isIc,
  isPersona,
  type Actor,
  type PersonaIcon,
  type Sr5,
  type Sr5Encounter,
  type Sr5Icon,
} from './stats';
import { idOfTarget } from './target';

const at = (action: string, target: string): Plan => ({ action, picks: { target } });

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

function spike(icon: Actor): string {
  return isPersona(icon) ? (icon.stats.technomancer ? 'Resonance Spike' : 'Data Spike') : 'Attack';
}

/** Marks the goal and goes in, leaving any other host first. */
function travel(encounter: Sr5Encounter, icon: PersonaIcon, goal: Id): Plan | null {
  const thing = encounter.nodes[goal];
  if (placeOf(encounter, icon.id)?.id === goal || lockers(encounter, icon.id).length > 0) return null;
  if (hostOf(encounter, icon.id)) return { action: 'Exit Host', picks: {} };
  if (!isHost(thing)) return null;
  return at(marksOn(encounter, icon, { thing }) > 0 ? 'Enter Host' : 'Hack on the Fly', goal);
}

/** With no foe spotted: search, walk toward one, or break the wall that hides it. The host's own hunt only on alarm. */
function hunt(encounter: Sr5Encounter, icon: Actor, foes: Actor[]): Plan | null {
  if (unnoticed(encounter, icon).some(isActor)) return at('Matrix Perception', LOOK_AROUND);
  const host = hostOf(encounter, icon.id);
  if (!host || (belongsToHost(icon) && !host.stats.alarm)) return null;
  const thing = foes.find((foe) => vantage(encounter, icon, foe));
  if (thing) return at('Close In', thing.id);
  const wall = foes[0] && viewOf(encounter, icon)({ thing: foes[0] })?.crossed.find(({ element }) => element.opaque);
  if (!wall || !isPersona(icon)) return null;
  const element = idOfTarget({ thing: host, element: wall.element });
  const target = host.stats.plan.elements.length > ELEMENTS_AT_HAND ? MORE_SCULPTING : element;
  return { action: spike(icon), picks: { target, element } };
}

function fight(encounter: Sr5Encounter, icon: Actor, style: Style): Plan | null {
  const foes = onlineIn(encounter, placeOf(encounter, icon.id)?.id).filter(
    (other): other is Actor => areFoes(icon, other) && standing(encounter, other),
  );
  const spotted = foes.filter((foe) => spots(encounter, icon, foe));
  const target = byStyle(spotted, (foe) => health(encounter, foe).left, style);
  if (!target) return hunt(encounter, icon, foes);
  if (marksOn(encounter, icon, { thing: target }) < 3 && vantage(encounter, icon, target))
    return at('Close In', target.id);
  return at(isIc(icon) && icon.stats.type === 'Patrol' ? 'Matrix Perception' : spike(icon), target.id);
}

export const tactics: Tactics<Sr5> = {
  runs: true,
  standing,
  arrived: (encounter, icon, goal) => standing(encounter, icon) && placeOf(encounter, icon.id)?.id === goal,

  plan(encounter, icon, style) {
    const spent = purse.spent(encounter, icon);
    if (!standing(encounter, icon) || !spent || !canAfford(spent, 'Complex')) return null;
    const runner = isPersona(icon) && icon.side !== 'enemy';
    if (runner && style.retreat !== 'never' && health(encounter, icon).gone >= 2 / 3)
      return { action: 'Jack Out', picks: {} };
    const plan = (runner && style.goal ? travel(encounter, icon, style.goal) : null) ?? fight(encounter, icon, style);
    if (plan && style.luck === 'freely' && edgeLeft(encounter, icon) > 0) plan.picks['action.edge'] = 'push';
    return plan;
  },

  shiftRatings({ nodes, icons }, shift) {
    const shifted = (rating: number): number => clamp(rating + shift, 1, HIGHEST_HOST);
    for (const host of Object.values(nodes).filter(isHost)) host.stats.rating = shifted(host.stats.rating);
    for (const { side, stats } of Object.values(icons).filter(isIc))
      if (side === 'enemy' && stats.rating > 0) stats.rating = shifted(stats.rating);
  },
};
