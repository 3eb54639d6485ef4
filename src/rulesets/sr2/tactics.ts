import { targetDice } from '../../dice/target-number';
import { boxes, type Id } from '../../engine/encounter';
import { relation } from '../../engine/relations';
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
import { total } from '../../engine/terms';
import { targetTerms } from './attack';
import { BOXES, isUp, nodeOfIcon, soundMpcp, woundLevel, woundTerms } from './condition';
import { stagedBoxes } from './damage';
import { isNeedless } from './defense-utilities';
import { isExecuted } from './execution';
import { intentOf } from './intent';
import { icBudget, icOfSystem, icPoints, trimToBudget } from './limits';
import { cannotMask, worksOn, type Mask } from './masking';
import { cannotEnter, isBarred } from './movement';
import { hasCopy, scramblersOf, type Transfer } from './operations';
import { isAwaited, purse } from './order';
import { filesEverIn, nearestPaydata, prizeIn, successIs } from './prize';
import { COMBAT_IC, has, hunts } from './programs';
import { quarriesOf } from './pursuit';
import { icRating, poolTerms } from './ratings';
import { ruleset } from './ruleset';
import { filesIn } from './sensors';
import { foesHere, guardsHere, isHostile, STANCE, stanceOf, tries } from './stance';
import { HIGHEST_RATING, isDecker, isIc } from './stats';
import type { DataFile, DeckerIcon, IcIcon, MatrixIcon, Sr2, Sr2Encounter, Sr2Icon, Sr2Node } from './stats';
import { loadOf, mpcpTerms } from './system-load';
import { codeValue, systemsOf } from './systems';
import { isTracing } from './trace';
import { usable, utilityRating } from './utilities';

/** By then the retries have added 6 to the target number. */
const MOST_TRIES = 3;
/** Nobody starts a fight that would take more than this, on average. */
const MOST_ATTACKS = 40;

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

function karmaOn(test: string, { luck }: Style): Plan['picks'] {
  return luck === 'freely' ? { [`${test}.karma`]: 'reroll 1' } : {};
}

function isWorthTrying(encounter: Sr2Encounter, decker: DeckerIcon, what: string, object: { id: Id }): boolean {
  return relation(encounter, tries(what), decker.id, object.id) < MOST_TRIES;
}

const boxesByAttack = new Map<string, number>();

/** Against a high System Rating and Security Code, an attack can go on for hours without a scratch. */
function isHopeless(encounter: Sr2Encounter, decker: DeckerIcon, foe: MatrixIcon, here: Sr2Node): boolean {
  const { stats } = decker;
  const rating = utilityRating(stats, 'Attack');
  const attack = {
    dice: rating + Math.min(rating, total(poolTerms(decker))),
    target: Math.max(
      2,
      total([...targetTerms(encounter, decker, 'Attack', foe, here), ...woundTerms(encounter, decker, 1)]),
    ),
  };
  const resistance = {
    dice: total(isIc(foe) ? icRating(encounter, foe) : mpcpTerms(encounter, foe)),
    target: Math.max(2, stats.attributes.computer),
  };
  const code = codeValue(here.stats);
  const key = `${attack.dice} ${attack.target} ${resistance.dice} ${resistance.target} ${code} ${stats.attack.staging} ${encounter.settings.stagingMultiplies}`;
  let expected = boxesByAttack.get(key);
  if (expected === undefined) {
    expected = 0;
    for (const mine of targetDice.outcomes(attack)) {
      for (const theirs of targetDice.outcomes(resistance)) {
        expected +=
          mine.chance *
          theirs.chance *
          stagedBoxes(encounter, stats.attack.staging, mine.outcome.successes - theirs.outcome.successes - code);
      }
    }
    boxesByAttack.set(key, expected);
  }
  return expected * MOST_ATTACKS < BOXES - boxes(encounter, foe.id, 'matrix');
}

function mask(encounter: Sr2Encounter, decker: DeckerIcon, ic: IcIcon, wanted: Mask[], style: Style): Plan | null {
  const name = usable(decker.stats, wanted).find(
    (each) =>
      worksOn(ic, each) && !cannotMask(encounter, decker, ic, each) && isWorthTrying(encounter, decker, each, ic),
  );
  return name ? { action: name, picks: { target: ic.id, ...karmaOn('masking', style) } } : null;
}

function decrypt(encounter: Sr2Encounter, decker: DeckerIcon, ic: IcIcon, here: Sr2Node, style: Style): Plan | null {
  if (utilityRating(decker.stats, 'Decrypt') === 0) return null;
  if (isExecuted(encounter, decker, 'Decrypt'))
    return { action: 'Decrypt', picks: { target: ic.id, ...karmaOn('sensor', style) } };
  return isWorthTrying(encounter, decker, 'Decrypt', here)
    ? { action: 'Execute Sensor Utility', picks: { utility: 'Decrypt', ...karmaOn('execution', style) } }
    : null;
}

function attack(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  foe: MatrixIcon,
  here: Sr2Node,
  style: Style,
): Plan | null {
  if (
    utilityRating(decker.stats, 'Attack') === 0 ||
    (decker.side !== 'enemy' && isHopeless(encounter, decker, foe, here))
  )
    return null;
  if (isExecuted(encounter, decker, 'Attack', foe))
    return { action: 'Attack', picks: { target: foe.id, ...karmaOn('attack', style) } };
  const object = isDecker(foe) ? foe : here;
  return isWorthTrying(encounter, decker, 'Attack', object)
    ? { action: 'Execute Utility', picks: { utility: 'Attack', target: object.id, ...karmaOn('execution', style) } }
    : null;
}

function atContact({ stats }: DeckerIcon, plan: Plan | null): Plan | null {
  return plan && stats.range !== 'Contact' ? { action: 'Change Range', picks: { range: 'Contact' } } : plan;
}

/** Null if the decker has nothing left that could work on this foe. */
function engage(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  foe: MatrixIcon,
  here: Sr2Node,
  style: Style,
): Plan | null {
  const masks: Mask[] = isTracing(encounter, foe, decker.id)
    ? ['Relocate']
    : style.goal === null
      ? []
      : ['Deception', 'Sleaze'];
  const plan = (isIc(foe) && mask(encounter, decker, foe, masks, style)) || attack(encounter, decker, foe, here, style);
  if (!plan) return null;
  const threatened = !isIc(foe) || (has(foe.stats, COMBAT_IC) && isHostile(encounter, foe, decker));
  const utility = threatened
    ? usable(decker.stats, ['Shield', 'Mirrors', 'Restore']).find((name) => !isNeedless(encounter, decker, name))
    : undefined;
  return atContact(decker, utility ? { action: 'Run Defense Utility', picks: { utility } } : plan);
}

function engageFirst(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  foes: MatrixIcon[],
  here: Sr2Node,
  style: Style,
): Plan | null {
  for (const foe of foes) {
    const plan = engage(encounter, decker, foe, here, style);
    if (plan) return plan;
  }
  return null;
}

function transferOf({ clocks }: Sr2Encounter, { id }: DeckerIcon): Transfer | undefined {
  return clocks[`transfer:${id}`]?.step.args as Transfer | undefined;
}

/** The next step toward a transfer of this file; null if there is no way left. */
function download(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  file: DataFile,
  here: Sr2Node,
  style: Style,
): Plan | null {
  const [scramble] = scramblersOf(encounter, decker, here, file);
  // An attack comes last, since one that fails costs the file.
  if (scramble)
    return (
      mask(encounter, decker, scramble, ['Deception'], style) ??
      decrypt(encounter, decker, scramble, here, style) ??
      attack(encounter, decker, scramble, here, style)
    );
  const { load, capacity, band } = loadOf(encounter, here);
  if (band === 'Slowdown') {
    // Two points of MPCP are one of load.
    const mpcp = soundMpcp(encounter, decker) - decker.stats.throttle - 2 * (load - 2 * capacity);
    return mpcp > 0 ? { action: 'Modify MPCP Value', picks: { mpcp: String(mpcp) } } : null;
  }
  const picks = { operation: 'Transfer', file: String(filesIn(here).indexOf(file)), ...karmaOn('operation', style) };
  return isWorthTrying(encounter, decker, 'Transfer', here) ? { action: 'Execute System Operation', picks } : null;
}

/** What a decker who must stay in the node cannot run from: all that can attack, and what has yet to see through them. */
function isThreat(encounter: Sr2Encounter, decker: DeckerIcon, foe: MatrixIcon): boolean {
  return (
    !isIc(foe) ||
    (stanceOf(encounter, foe, decker) !== STANCE.fooled &&
      (has(foe.stats, COMBAT_IC) || (hunts(foe.stats) && !isHostile(encounter, foe, decker))))
  );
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
