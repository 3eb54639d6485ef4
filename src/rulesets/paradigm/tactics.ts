import { areFoes, boxes, type Id } from '../../engine/encounter';
import { iconsIn, LINK, lookUp, PRESENCE, targetsOf } from '../../engine/relations';
import { byStyle, type Plan, type Style, type Tactics } from '../../engine/tactics';
import { clamp } from '../../engine/terms';
import { canAfford } from '../common/action-budget';
import { edgeOn } from '../common/edge-tactic';
import { inBodyKey, inVr } from '../common/sr4-user';
import { hasHacked, isCrashed, mayLogOn, nearNodes, owns } from './access';
import { SWEEP } from './analyze';
import { rebootable } from './crash-system';
import { crashablePrograms, holster } from './programs';
import { deckRating, isActive } from './ratings';
import { monitors } from './sheet';
import {
  isDecker,
  isMatrixIcon,
  RELATION,
  type Effect,
  type MatrixIcon,
  type Paradigm,
  type ParadigmEncounter,
  type ParadigmIcon,
  type SystemNode,
} from './stats';

const HIGHEST_SOFTWARE = 12;
const HIGHEST_SYSTEM = 24;
const DEADLIEST_FIRST: Effect[] = ['Black IC', 'White IC', 'Tar Baby', 'Traceroute'];

function foesAround(encounter: ParadigmEncounter, actor: MatrixIcon): MatrixIcon[] {
  return targetsOf(encounter, PRESENCE, actor.id)
    .flatMap((node) => iconsIn(encounter, node))
    .filter((icon): icon is MatrixIcon => areFoes(actor, icon) && isActive(encounter, icon));
}

function wouldTell(encounter: ParadigmEncounter, effect: Effect, target: MatrixIcon): boolean {
  if (effect === 'Black IC') return inVr(target);
  if (effect === 'Traceroute') return target.stats.viruses.length === 0;
  return effect === 'White IC' || crashablePrograms(encounter, target).length > 0;
}

/** The place in the holster of the deadliest program that would do the target any harm, or −1. */
function weaponAgainst(encounter: ParadigmEncounter, actor: MatrixIcon, target: MatrixIcon): number {
  const ready = holster(encounter, actor);
  for (const effect of DEADLIEST_FIRST) {
    const [best] = ready.filter((each) => each.effect === effect).sort((first, second) => second.rating - first.rating);
    if (best && wouldTell(encounter, effect, target)) return ready.indexOf(best);
  }
  return -1;
}

function fight(encounter: ParadigmEncounter, actor: MatrixIcon, foes: MatrixIcon[], style: Style): Plan | null {
  const target = byStyle(
    foes.filter((foe) => weaponAgainst(encounter, actor, foe) >= 0),
    deckRating,
    style,
  );
  if (!target) return null;
  const program = weaponAgainst(encounter, actor, target);
  return { action: 'Attack', picks: { target: target.id, program, ...edgeOn('attack', encounter, actor, style) } };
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

function run(encounter: ParadigmEncounter, actor: MatrixIcon, style: Style): Plan | null {
  const { goal } = style;
  const node = goal === null || arrived(encounter, actor, goal) ? undefined : nextSystem(encounter, actor, goal);
  if (!node) return null;
  if (node.id !== goal && mayLogOn(encounter, actor, node)) return { action: 'Log On', picks: { node: node.id } };
  if (actor.stats.crashed.includes('Exploit')) return { action: 'Reload Program', picks: { reload: 'Exploit' } };
  return { action: 'Hack', picks: { target: node.id, ...edgeOn('hack', encounter, actor, style) } };
}

function reload({ stats }: MatrixIcon): Plan | null {
  const [name] = stats.crashed;
  return name === undefined ? null : { action: 'Reload Program', picks: { reload: name } };
}

function isBadlyHurt(encounter: ParadigmEncounter, { id }: MatrixIcon): boolean {
  return monitors(encounter, id).some(
    ({ track, style, filled, capacity }) => style === 'boxes' && track !== 'detection' && 2 * filled >= capacity,
  );
}

function plan(encounter: ParadigmEncounter, actor: ParadigmIcon, style: Style): Plan | null {
  const spent = encounter.order.entries[actor.id]?.spent;
  if (!spent || !canAfford(spent, 'Simple')) return null;
  if (!isActive(encounter, actor) || inBodyKey(actor.id) in encounter.modifiers) return null;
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
  return (
    fight(encounter, actor, spotted, style) ??
    (defending ? hunt(encounter, actor) : run(encounter, actor, style)) ??
    reload(actor)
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
  const shifted = (rating: number, lowest: number, highest: number): number =>
    clamp(rating + shift, lowest, Math.max(highest, rating));
  for (const { side, stats } of Object.values(encounter.icons)) {
    if (side !== 'enemy' || (stats.kind !== 'agent' && stats.kind !== 'sprite')) continue;
    const moved = shifted(stats.rating, 1, HIGHEST_SOFTWARE) - stats.rating;
    stats.rating += moved;
    const follow = (rating: number): number =>
      rating === 0 || moved === 0 ? rating : clamp(rating + moved, 1, stats.rating);
    for (const program of [...stats.attacks, ...stats.armors]) program.rating = follow(program.rating);
    stats.programs.armor = follow(stats.programs.armor);
  }
  const held = new Set(heldSystems(encounter));
  for (const node of Object.values(encounter.nodes)) {
    if (node.stats.public || held.has(node.id) || isCrashed(encounter, node)) continue;
    node.stats.rating = shifted(node.stats.rating, boxes(encounter, node.id, 'system') + 1, HIGHEST_SYSTEM);
  }
}

export const tactics: Tactics<Paradigm> = { runs: true, plan, standing: isActive, arrived, cast, shiftRatings };
