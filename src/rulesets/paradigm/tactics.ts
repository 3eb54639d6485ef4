import { areFoes, boxes, type Id } from '../../engine/encounter';
import { iconsIn, LINK, lookUp, PRESENCE, targetsOf } from '../../engine/relations';
import { byStyle, shifted, type Plan, type Style, type Tactics } from '../../engine/tactics';
import { clamp, total, type Term } from '../../engine/terms';
import { canAfford } from '../common/action-budget';
import { edgeOn } from '../common/edge-tactic';
import { shiftSkillsUpTo } from '../common/hacker-skills';
import { isAwaited } from '../common/passes';
import { isInBody, inVr } from '../common/sr4-user';
import { hasHacked, isCrashed, mayLogOn, nearNodes, owns } from './access';
import { SWEEP } from './analyze';
import { rebootable } from './crash-system';
import { speedOf } from './initiative';
import { detectionPool, hackingPool, programPool } from './pools';
import { crashablePrograms, holster, programRating } from './programs';
import { deckRating, detectionBoxes, detectionCapacity, isActive } from './ratings';
import { monitors } from './sheet';
import {
  isDecker,
  isMatrixIcon,
  RELATION,
  type AttackProgram,
  type Effect,
  type MatrixIcon,
  type Paradigm,
  type ParadigmEncounter,
  type ParadigmIcon,
  type SystemNode,
} from './stats';

const HIGHEST_SOFTWARE = 12;
const HIGHEST_SYSTEM = 24;
const HIGHEST_SKILL = 7;
const DAMAGING: Effect[] = ['Black IC', 'White IC'];
const DEADLIEST_FIRST: Effect[] = [...DAMAGING, 'Tar Baby', 'Traceroute'];
const DICE_FOR_A_HIT = 3;

function foesAround(encounter: ParadigmEncounter, actor: MatrixIcon): MatrixIcon[] {
  const foes: MatrixIcon[] = [];
  for (const node of targetsOf(encounter, PRESENCE, actor.id))
    for (const icon of iconsIn(encounter, node)) if (areFoes(actor, icon) && isActive(encounter, icon)) foes.push(icon);
  return foes;
}

function wouldTell(encounter: ParadigmEncounter, effect: Effect, target: MatrixIcon): boolean {
  if (effect === 'Black IC') return inVr(target);
  if (effect === 'Traceroute') return target.stats.viruses.length === 0;
  return effect === 'White IC' || crashablePrograms(encounter, target).length > 0;
}

/** The place in the holster of the deadliest program of these effects that would do the target any harm, or −1. */
function weaponAgainst(
  encounter: ParadigmEncounter,
  actor: MatrixIcon,
  target: MatrixIcon,
  effects: Effect[] = DEADLIEST_FIRST,
): number {
  const ready = holster(encounter, actor);
  for (const effect of effects) {
    let best: AttackProgram | undefined;
    for (const each of ready) if (each.effect === effect && (!best || each.rating > best.rating)) best = each;
    if (best && wouldTell(encounter, effect, target)) return ready.indexOf(best);
  }
  return -1;
}

function fight(
  encounter: ParadigmEncounter,
  actor: MatrixIcon,
  foes: MatrixIcon[],
  style: Style,
  effects: Effect[],
): Plan | null {
  const weapon = (foe: MatrixIcon): number => weaponAgainst(encounter, actor, foe, effects);
  const target = byStyle(
    foes.filter((foe) => weapon(foe) >= 0),
    deckRating,
    style,
  );
  if (!target) return null;
  const picks = { target: target.id, program: weapon(target), ...edgeOn('attack', encounter, actor, style) };
  return { action: 'Attack', picks };
}

function reload(name: string | undefined): Plan | null {
  return name === undefined ? null : { action: 'Reload Program', picks: { reload: name } };
}

/** Reloads a crashed program that would damage one of these foes: trading Tar Babies ends no fight. */
function rearm(encounter: ParadigmEncounter, actor: MatrixIcon, foes: MatrixIcon[]): Plan | null {
  const { attacks, crashed } = actor.stats;
  if (crashed.length === 0) return null;
  const lost = [...attacks, ...encounter.world.attacks].find(
    ({ name, effect }) =>
      crashed.includes(name) && DAMAGING.includes(effect) && foes.some((foe) => wouldTell(encounter, effect, foe)),
  );
  return reload(lost?.name);
}

/** A defender goes after an intruder whom an alarm or a Traceroute has given away. */
function hunt(encounter: ParadigmEncounter, actor: MatrixIcon): Plan | null {
  const traced = lookUp(encounter.icons, Object.keys(encounter.relations[PRESENCE] ?? {})).filter(
    ({ stats }) => stats.kind !== 'meat' && stats.viruses.length > 0,
  );
  const quarry = [...lookUp(encounter.icons, targetsOf(encounter, RELATION.aware, actor.id)), ...traced].find(
    (icon) => areFoes(actor, icon) && isActive(encounter, icon) && weaponAgainst(encounter, actor, icon) >= 0,
  );
  const node = quarry && targetsOf(encounter, PRESENCE, quarry.id).at(-1);
  return node ? { action: 'Log On', picks: { node } } : null;
}

/** Of the systems within reach, the one that is fewest links from the goal. */
function nextSystem(encounter: ParadigmEncounter, actor: MatrixIcon, goal: Id): SystemNode | undefined {
  const near = nearNodes(encounter, actor.id);
  const fromGoal = new Set([goal]);
  for (const id of fromGoal) {
    const node = encounter.nodes[id];
    if (!node || (isCrashed(encounter, node) && (id === goal || !mayLogOn(encounter, actor, node)))) continue;
    if (near.has(id) || node.stats.wireless) return node;
    for (const next of targetsOf(encounter, LINK, id)) fromGoal.add(next);
  }
  return undefined;
}

function arrived(encounter: ParadigmEncounter, { id }: ParadigmIcon, goal: Id): boolean {
  return hasHacked(encounter, id, goal) || owns(encounter, id, goal);
}

/** A decker with a sound deck overclocks when the odds are against the hack, or a likely slip would sound the alarm. */
function overclockFor(encounter: ParadigmEncounter, actor: MatrixIcon, node: SystemNode): number {
  if (!isDecker(actor)) return 0;
  const exploit = programRating(actor, 'Exploit');
  const adjusted = node.stats.rating - exploit;
  const shortOf = (pool: Term[]): number => adjusted - total(pool) / DICE_FOR_A_HIT;
  const left = Math.max(1, detectionCapacity(actor)) - detectionBoxes(encounter, actor);
  const risky = left > 0 && shortOf(detectionPool(encounter, actor, node.id)) > left - 2;
  const pressed = risky || shortOf(hackingPool(encounter, actor, node.id)) > 0;
  return pressed && !isBadlyHurt(encounter, actor) ? exploit : 0;
}

/** It never jacks out to purge Detection, which would give up every system hacked on the way. */
function run(encounter: ParadigmEncounter, actor: MatrixIcon, style: Style): Plan | null {
  const { goal } = style;
  const node = goal === null || arrived(encounter, actor, goal) ? undefined : nextSystem(encounter, actor, goal);
  if (!node) return null;
  if (node.id !== goal && mayLogOn(encounter, actor, node)) return { action: 'Log On', picks: { node: node.id } };
  if (actor.stats.crashed.includes('Exploit')) return reload('Exploit');
  const overclock = overclockFor(encounter, actor, node);
  return { action: 'Hack', picks: { target: node.id, overclock, ...edgeOn('hack', encounter, actor, style) } };
}

/** An intruder who has been traced, and is not yet found, purges the virus if the odds are even or better. */
function shakeTrace(encounter: ParadigmEncounter, actor: MatrixIcon): Plan | null {
  const [virus] = actor.stats.viruses;
  const likely = virus && total(programPool(encounter, actor, 'Purge')) >= DICE_FOR_A_HIT * virus.rating;
  return likely ? { action: 'Purge Virus', picks: {} } : null;
}

function isBadlyHurt(encounter: ParadigmEncounter, { id }: MatrixIcon): boolean {
  return monitors(encounter, id).some(
    ({ track, style, filled, capacity }) => style === 'boxes' && track !== 'detection' && 2 * filled >= capacity,
  );
}

function plan(encounter: ParadigmEncounter, actor: ParadigmIcon, style: Style): Plan | null {
  const spent = encounter.order.entries[actor.id]?.spent;
  if (!spent || !canAfford(spent, 'Simple')) return null;
  if (!isActive(encounter, actor) || isInBody(encounter, actor)) return null;
  const defending = actor.side === 'enemy';
  if (!defending && style.retreat !== 'never' && isDecker(actor) && isBadlyHurt(encounter, actor))
    return { action: 'Jack Out', picks: {} };

  const foes = foesAround(encounter, actor);
  const spotted = defending ? foes : foes.filter(({ visibility }) => visibility !== 'hidden');
  const idle = foes.length === 0 && defending && isDecker(actor);
  const [crashed] = idle ? rebootable(encounter, actor) : [];
  if (crashed) return { action: 'Reboot', picks: { target: crashed.id } };
  if (style.goal === null && spotted.length === 0 && foes.length > 0)
    return { action: 'Analyze', picks: { target: SWEEP } };
  if (!canAfford(spent, 'Complex')) return null;
  const running = !defending && style.goal !== null;
  // On a run, only a foe who can do damage is worth stopping to rearm for.
  const threats = running ? spotted.filter((foe) => weaponAgainst(encounter, foe, actor, DAMAGING) >= 0) : spotted;
  return (
    fight(encounter, actor, spotted, style, DAMAGING) ??
    rearm(encounter, actor, threats) ??
    (running ? null : fight(encounter, actor, spotted, style, DEADLIEST_FIRST)) ??
    (running && spotted.length === 0 ? shakeTrace(encounter, actor) : null) ??
    (defending ? hunt(encounter, actor) : run(encounter, actor, style)) ??
    reload(actor.stats.crashed[0])
  );
}

function heldSystems(encounter: ParadigmEncounter): Id[] {
  const intruders = Object.values(encounter.icons).filter(({ side }) => side !== 'enemy');
  return [...new Set(intruders.flatMap(({ id }) => targetsOf(encounter, PRESENCE, id)))];
}

/** Nobody hacks in a fight, so no alarm wakes a sleeper and no other system comes into it. */
function cast(encounter: ParadigmEncounter, { goal }: Style): Id[] {
  const icons = Object.values(encounter.icons).filter((icon) => isMatrixIcon(icon) && (goal !== null || !icon.dormant));
  return [...icons.map(({ id }) => id), ...(goal === null ? heldSystems(encounter) : Object.keys(encounter.nodes))];
}

/** A system's rating is its IC's too, so those still to be beaten move with the agents and sprites that defend them. */
function shiftRatings(encounter: ParadigmEncounter, shift: number): void {
  for (const { side, stats } of Object.values(encounter.icons)) {
    if (side !== 'enemy' || (stats.kind !== 'agent' && stats.kind !== 'sprite')) continue;
    const moved = shifted(stats.rating, shift, 1, HIGHEST_SOFTWARE) - stats.rating;
    stats.rating += moved;
    const follow = (rating: number): number =>
      rating === 0 || moved === 0 ? rating : clamp(rating + moved, 1, stats.rating);
    for (const program of [...stats.attacks, ...stats.armors]) program.rating = follow(program.rating);
    stats.programs.armor = follow(stats.programs.armor);
  }
  const held = new Set(heldSystems(encounter));
  for (const node of Object.values(encounter.nodes)) {
    if (node.stats.public || held.has(node.id) || isCrashed(encounter, node)) continue;
    node.stats.rating = shifted(node.stats.rating, shift, boxes(encounter, node.id, 'system') + 1, HIGHEST_SYSTEM);
  }
}

export const tactics: Tactics<Paradigm> = {
  runs: true,
  needsNoLink: ({ stats }) => stats.wireless,
  isAwaited: (encounter, icon) => isAwaited(encounter, icon, speedOf(encounter, icon)),
  plan,
  standing: isActive,
  arrived,
  successIs: ({ nodes }, _party, goal) => `Success is a hack of ${nodes[goal]?.name}, with or without an alarm.`,
  cast,
  shiftRatings,
  shiftHackers: shiftSkillsUpTo(HIGHEST_SKILL),
};
