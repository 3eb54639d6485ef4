import { boxes, type Id } from '../../engine/encounter';
import { route } from '../../engine/route';
import {
  actionNamed,
  byStyle,
  DEFAULT_STYLE,
  shifted,
  type Plan,
  type Style,
  type Tactics,
} from '../../engine/tactics';
import { BOXES, isUp, nodeOfIcon, woundLevel } from './condition';
import { download, isThreat, transferOf } from './download-tactics';
import { atContact, engage, engageFirst, MOST_ATTACKS } from './foe-tactics';
import { intentOf } from './intent';
import { icBudget, icOfSystem, icPoints, trimToBudget } from './limits';
import { cannotEnter, isBarred } from './movement';
import { hasCopy } from './operations';
import { isAwaited, purse } from './order';
import { filesEverIn, nearestPaydata, prizeIn, successIs } from './prize';
import { quarriesOf } from './pursuit';
import { ruleset } from './ruleset';
import { foesHere, guardsHere, STANCE, stanceOf } from './stance';
import { HIGHEST_RATING, isDecker, isIc } from './stats';
import type { DeckerIcon, MatrixIcon, Sr2, Sr2Encounter, Sr2Icon, Sr2Node } from './stats';
import { systemsOf } from './systems';
import { isTracing } from './trace';

const HIGHEST_SKILL = 12;

function ifAllowed(encounter: Sr2Encounter, actor: Sr2Icon, plan: Plan | null): Plan | null {
  const action = plan && actionNamed(ruleset, plan.action);
  return action && action.offered?.(encounter, actor) !== false && !action.hindrance?.(encounter, actor) ? plan : null;
}

function pickTarget<Target extends MatrixIcon>(
  encounter: Sr2Encounter,
  targets: Target[],
  style: Style,
): Target | undefined {
  return byStyle(targets, ({ id }) => BOXES - boxes(encounter, id, 'matrix'), style);
}

function defenderPlan(encounter: Sr2Encounter, decker: DeckerIcon, here: Sr2Node, style: Style): Plan | null {
  const foe = pickTarget(encounter, foesHere(encounter, decker), style);
  if (foe) return engage(encounter, decker, foe, here, style);
  const quarry = pickTarget(encounter, quarriesOf(encounter, decker), style);
  if (quarry) return { action: 'Pursue', picks: { target: quarry.id } };
  return decker.stats.searching ? { action: 'Search', picks: {} } : null;
}

/** On a run, a decker deals with what bars the way, is about to raise an alert or is tracing, and runs from the rest. */
function intruderPlan(encounter: Sr2Encounter, decker: DeckerIcon, here: Sr2Node, style: Style): Plan | null {
  const leave = { action: 'Jack Out', picks: {} };
  if (
    style.retreat !== 'never' &&
    ['matrix', 'physical', 'stun'].some((track) => woundLevel(boxes(encounter, decker.id, track)) === 3)
  )
    return leave;
  const foes = foesHere(encounter, decker);
  if (style.goal === null) {
    const foe = pickTarget(encounter, foes, style);
    return foe ? (engage(encounter, decker, foe, here, style) ?? leave) : null;
  }

  const [next] =
    route(encounter, here.id, style.goal, (id) => !cannotEnter(encounter, decker, encounter.nodes[id] as Sr2Node)) ??
    [];
  const barred = next === undefined || isBarred(encounter, decker, next);
  const obstacles = [
    ...foes.filter((foe) => isTracing(encounter, foe, decker.id)),
    ...guardsHere(encounter, decker, 'Access').filter((ic) => stanceOf(encounter, ic, decker) < STANCE.hostile),
    ...(barred ? guardsHere(encounter, decker, 'Barrier') : []),
  ];
  const plan = engageFirst(encounter, decker, obstacles, here, style);
  if (plan) return plan;
  if (!barred) return { action: 'Move', picks: { target: next } };
  if (here.id !== style.goal) return leave;
  if (transferOf(encounter, decker)) {
    const threats = foes.filter((foe) => isThreat(encounter, decker, foe));
    return engageFirst(encounter, decker, threats, here, style);
  }
  // A second try waits for the Hacking Pool to refill.
  if (arrived(encounter, decker, here.id) || boxes(encounter, decker.id, 'pool') > 0) return null;
  const prize = guardsHere(encounter, decker, 'Barrier').length === 0 && prizeIn(here, decker);
  return (prize && atContact(decker, download(encounter, decker, prize, here, style))) || leave;
}

function planOf(encounter: Sr2Encounter, actor: Sr2Icon, style: Style): Plan | null {
  if (isIc(actor)) {
    const intent = intentOf(encounter, actor, (deckers) => pickTarget(encounter, deckers, style));
    return intent && { action: intent.action, picks: intent.target ? { target: intent.target } : {} };
  }
  const here = nodeOfIcon(encounter, actor.id);
  if (!here || !isDecker(actor) || !isUp(encounter, actor)) return null;
  return (actor.side === 'enemy' ? defenderPlan : intruderPlan)(encounter, actor, here, style);
}

/** Nothing is left that could break off a transfer, so the table would not play its turns. */
function isLeftInPeace(encounter: Sr2Encounter): boolean {
  return (
    !Object.keys(encounter.clocks).some((key) => /^(trace|shutdown):/.test(key)) &&
    Object.values(encounter.icons).every(
      (icon) =>
        icon.side !== 'enemy' || (!purse.spent(encounter, icon)?.simple && !planOf(encounter, icon, DEFAULT_STYLE)),
    )
  );
}

function arrived(encounter: Sr2Encounter, icon: Sr2Icon, goal: Id): boolean {
  const here = nodeOfIcon(encounter, icon.id);
  if (here?.id !== goal || !isDecker(icon) || !isUp(encounter, icon)) return false;
  if (filesEverIn(here).length === 0) return guardsHere(encounter, icon, 'Barrier').length === 0;
  const prize = prizeIn(here, icon);
  return (
    prize !== undefined &&
    (hasCopy(icon, prize) || (transferOf(encounter, icon)?.name === prize.name && isLeftInPeace(encounter)))
  );
}

export const tactics: Tactics<Sr2> = {
  runs: true,
  slipsPast: true,
  glitchName: 'All ones',
  givesUp: `A decker leaves when out of tries, when the file is out of reach, or when a fight would take over ${MOST_ATTACKS} attacks.`,
  firstGoal: nearestPaydata,
  successIs,
  standing: isUp,
  isAwaited,
  arrived,

  plan(encounter, actor, style) {
    return purse.spent(encounter, actor)?.simple === 2
      ? null
      : ifAllowed(encounter, actor, planOf(encounter, actor, style));
  },

  shiftRatings(encounter, shift) {
    for (const system of systemsOf(encounter)) {
      const cpu = encounter.nodes[system.head]?.stats;
      const programs = icOfSystem(encounter, system).flatMap(({ stats }) => stats.programs);
      const before = new Map(programs.map((program) => [program, program.rating]));
      const budget = cpu?.kind === 'cpu' ? Math.max(icBudget(cpu), icPoints(programs)) : Infinity;
      for (const program of programs) program.rating = shifted(program.rating, shift, 1, HIGHEST_RATING);
      trimToBudget(programs, budget, before);
    }
  },

  shiftHackers({ icons }, shift) {
    for (const { side, stats } of Object.values(icons).filter(isDecker))
      if (side === 'enemy') stats.attributes.computer = shifted(stats.attributes.computer, shift, 1, HIGHEST_SKILL);
  },
};
