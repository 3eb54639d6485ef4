import { areFoes, boxes, type Id } from '../../engine/encounter';
import { iconsIn, PRESENCE, relation, targetsOf } from '../../engine/relations';
import { byStyle, shifted, type Plan, type Style, type Tactics } from '../../engine/tactics';
import { clamp } from '../../engine/terms';
import { canAfford } from '../common/action-budget';
import { edgeOn } from '../common/edge-tactic';
import { shiftSkillsUpTo } from '../common/hacker-skills';
import { isAwaited } from '../common/passes';
import { isInBody, inVr } from '../common/sr4-user';
import { readyProgram } from './attack';
import { isOpenToBlackIc } from './black-ic';
import { connectionActions } from './connection';
import { jammers } from './crash';
import { speedOf } from './initiative';
import { cannotAct, focusOf, programRating, systemOf } from './ratings';
import { monitors } from './sheet';
import { isMatrixIcon, isPersona, RELATION } from './stats';
import type { AttackProgram, MatrixIcon, Sr4, Sr4Encounter, Sr4Icon } from './stats';

const LOWEST_RATING = 1;
const HIGHEST_RATING = 12;
const HIGHEST_SKILL = 7;
const BADLY_HURT = 1 / 2;

function standing(encounter: Sr4Encounter, icon: Sr4Icon): icon is MatrixIcon {
  return isMatrixIcon(icon) && cannotAct(encounter, icon) === null;
}

function foesIn(encounter: Sr4Encounter, actor: MatrixIcon, node: Id): MatrixIcon[] {
  return iconsIn(encounter, node).filter(
    (icon): icon is MatrixIcon => areFoes(actor, icon) && standing(encounter, icon),
  );
}

/** The plan, if the rules allow that action now. */
function ifAllowed(encounter: Sr4Encounter, actor: MatrixIcon, action: string, picks: Plan['picks']): Plan | null {
  const hindrance = connectionActions.find(({ name }) => name === action)?.hindrance?.(encounter, actor);
  return hindrance ? null : { action, picks };
}

function isBadlyHurt(encounter: Sr4Encounter, { id }: MatrixIcon): boolean {
  return monitors(encounter, id).some(
    ({ style, filled, capacity }) => style === 'boxes' && filled >= capacity * BADLY_HURT,
  );
}

/** Dropping to AR first spares the dumpshock, but a jammed line allows only the pull of the plug. */
function getOut(encounter: Sr4Encounter, actor: MatrixIcon, style: Style): Plan | null {
  return inVr(actor) && jammers(encounter, actor.id).length === 0
    ? ifAllowed(encounter, actor, 'Switch Mode', { mode: 'ar' })
    : ifAllowed(encounter, actor, 'Jack Out', edgeOn('jack out', encounter, actor, style));
}

/** The program last used, unless it is Black IC that has no hold on this target. */
function weaponAgainst(actor: MatrixIcon, target: MatrixIcon): AttackProgram | undefined {
  const program = isOpenToBlackIc(target) ? readyProgram(actor) : 'Attack';
  return programRating(actor, program) > 0 ? program : undefined;
}

/** Among equals, the one nearest to crashing. */
function pickTarget(encounter: Sr4Encounter, foes: MatrixIcon[], style: Style): MatrixIcon | undefined {
  const lean = style.targets === 'weakest' ? -0.01 : 0.01;
  return byStyle(foes, (foe) => systemOf(foe) + lean * boxes(encounter, foe.id, 'matrix'), style);
}

function engage(encounter: Sr4Encounter, actor: MatrixIcon, foes: MatrixIcon[], style: Style): Plan | null {
  const target = pickTarget(
    encounter,
    foes.filter((foe) => weaponAgainst(actor, foe)),
    style,
  );
  const program = target && weaponAgainst(actor, target);
  if (program)
    return { action: 'Attack', picks: { target: target.id, program, ...edgeOn('attack', encounter, actor, style) } };

  const stored = actor.stats.programs.findIndex(({ name, running }) => name === 'Attack' && !running);
  if (stored >= 0) return { action: 'Run Program', picks: { program: String(stored) } };

  const quarry = foes.find((foe) => isPersona(foe) && !relation(encounter, RELATION.traced, actor.id, foe.id));
  return quarry && programRating(actor, 'Track') > 0 ? { action: 'Track', picks: { target: quarry.id } } : null;
}

function plan(encounter: Sr4Encounter, actor: Sr4Icon, style: Style): Plan | null {
  const spent = encounter.order.entries[actor.id]?.spent;
  if (!spent || !canAfford(spent, 'Simple')) return null;
  if (!standing(encounter, actor) || isInBody(encounter, actor)) return null;
  if (style.retreat !== 'never' && actor.side !== 'enemy' && isPersona(actor) && isBadlyHurt(encounter, actor))
    return getOut(encounter, actor, style);

  const focus = focusOf(encounter, actor.id);
  const foes = focus ? foesIn(encounter, actor, focus.id) : [];
  if (foes.length === 0) {
    const node = targetsOf(encounter, PRESENCE, actor.id).find((each) => foesIn(encounter, actor, each).length > 0);
    return node === undefined ? null : ifAllowed(encounter, actor, 'Focus', { node });
  }
  const spotted = actor.side === 'enemy' ? foes : foes.filter(({ visibility }) => visibility !== 'hidden');
  if (spotted.length === 0) return { action: 'Matrix Perception', picks: { target: 'sweep' } };
  return canAfford(spent, 'Complex') ? engage(encounter, actor, spotted, style) : null;
}

/** Nobody changes nodes or wakes in these tactics, so the fight stays among those who can already reach each other. */
function cast(encounter: Sr4Encounter): Id[] {
  const reached = new Set(
    Object.keys(encounter.relations[PRESENCE] ?? {}).filter((id) => encounter.icons[id]?.side !== 'enemy'),
  );
  for (const id of reached) {
    for (const node of targetsOf(encounter, PRESENCE, id)) reached.add(node);
    for (const jammer of jammers(encounter, id)) reached.add(jammer);
    if (encounter.nodes[id]) for (const icon of iconsIn(encounter, id)) if (!icon.dormant) reached.add(icon.id);
  }
  return [...reached];
}

/** Its programs move with it, and none may run above it. */
function shiftRatings(encounter: Sr4Encounter, shift: number): void {
  for (const { side, stats } of Object.values(encounter.icons)) {
    if (side !== 'enemy' || stats.kind !== 'ic') continue;
    const moved = shifted(stats.rating, shift, LOWEST_RATING, HIGHEST_RATING) - stats.rating;
    if (moved === 0) continue;
    stats.rating += moved;
    for (const program of stats.programs)
      program.rating = clamp(program.rating + moved, LOWEST_RATING, stats.own.system || stats.rating);
  }
}

export const tactics: Tactics<Sr4> = {
  runs: false,
  isAwaited: (encounter, icon) => isAwaited(encounter, icon, speedOf(encounter, icon)),
  plan,
  standing,
  cast,
  shiftRatings,
  shiftHackers: shiftSkillsUpTo(HIGHEST_SKILL),
};
