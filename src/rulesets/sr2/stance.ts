import { showAttacker } from '../../engine/context';
import { areFoes, type Id } from '../../engine/encounter';
import { unseen } from '../../engine/log';
import { lookUp, PRESENCE, relate, relation } from '../../engine/relations';
import { iconsAt, isUp, nodeOfIcon } from './condition';
import { has } from './programs';
import {
  isIc,
  RELATION,
  type DeckerIcon,
  type IcIcon,
  type MatrixIcon,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Icon,
} from './stats';
import { intrudersOf } from './systems';

/** What IC makes of one intruder. From `hostile` up, it has seen through them. */
export const STANCE = {
  unaware: 0,
  /** It has asked for a passcode: without one, a passive alert is due. */
  challenged: 1,
  fooled: 2,
  /** No alert is due yet, as after a blow that has landed. */
  hostile: 3,
  /** A passive alert is due. */
  exposed: 4,
  /** An attack on it has failed: from Probe or gray IC, an active alert is due. */
  provoked: 5,
  reported: 6,
} as const;

export const ALERT_DUE: number[] = [STANCE.challenged, STANCE.exposed, STANCE.provoked];

export function stanceOf(encounter: Sr2Encounter, watcher: { id: Id }, intruder: { id: Id }): number {
  return relation(encounter, RELATION.stance, watcher.id, intruder.id);
}

export function setStance(encounter: Sr2Encounter, watcher: { id: Id }, intruder: { id: Id }, stance: number): void {
  relate(encounter, RELATION.stance, watcher.id, intruder.id, stance);
}

export function isHostile(encounter: Sr2Encounter, watcher: { id: Id }, intruder: { id: Id }): boolean {
  return stanceOf(encounter, watcher, intruder) >= STANCE.hostile;
}

/** An alert that is due stays due. */
export function turnHostile(encounter: Sr2Encounter, watcher: { id: Id }, intruder: { id: Id }): void {
  const stance = stanceOf(encounter, watcher, intruder);
  if (stance < STANCE.hostile)
    setStance(encounter, watcher, intruder, stance === STANCE.challenged ? STANCE.exposed : STANCE.hostile);
}

/** Its working foes in its own node. */
export function foesHere(encounter: Sr2Encounter, icon: Sr2Icon): MatrixIcon[] {
  const node = nodeOfIcon(encounter, icon.id);
  const foes: MatrixIcon[] = [];
  if (!node) return foes;
  // The intruders are few, and asking where each stands is quicker than finding all who stand here.
  const others = icon.side === 'enemy' ? lookUp(encounter.icons, intrudersOf(encounter)) : iconsAt(encounter, node.id);
  for (const other of others)
    if (areFoes(icon, other) && relation(encounter, PRESENCE, other.id, node.id) && isUp(encounter, other))
      foes.push(other);
  return foes;
}

/** The IC of these types in the decker's node that has not been fooled. */
export function guardsHere(encounter: Sr2Encounter, decker: DeckerIcon, ...types: ('Access' | 'Barrier')[]): IcIcon[] {
  return foesHere(encounter, decker)
    .filter(isIc)
    .filter((ic) => has(ic.stats, types) && stanceOf(encounter, ic, decker) !== STANCE.fooled);
}

export function challenge(ctx: Sr2Context, ic: Sr2Icon, decker: Sr2Icon): void {
  setStance(ctx.encounter, ic, decker, isHostile(ctx.encounter, ic, decker) ? STANCE.exposed : STANCE.challenged);
  showAttacker(ctx, ic);
  ctx.announce`${unseen(ic)} demands a passcode from ${decker}.`;
}

/** Access and Barrier need no action to challenge whoever stands at them or walks past. */
export function meetGuards(ctx: Sr2Context, decker: DeckerIcon): void {
  for (const ic of guardsHere(ctx.encounter, decker, 'Access', 'Barrier')) {
    if (stanceOf(ctx.encounter, ic, decker) === STANCE.unaware) challenge(ctx, ic, decker);
  }
}

/** The kinds of relation that record one utility's or operation's progress, from the decker to its object. */
export const executed = (what: string): string => `executed:${what}`;
export const tries = (what: string): string => `tries:${what}`;
