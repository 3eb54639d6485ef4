import { count } from '../../dice/dice';
import { iconOf, step, type Step } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { lift } from '../../engine/modifiers';
import {
  clearFrom,
  clearTo,
  enter,
  lookUp,
  PRESENCE,
  relate,
  shareNode,
  sourcesOf,
  targetsOf,
} from '../../engine/relations';
import { consciousness, harmBody } from '../common/body';
import { inBodyKey } from '../common/passes';
import { sufferDumpshock } from '../common/sr4-dumpshock';
import { hasLostPersona, inVr, isTechnomancer, modeOf } from '../common/sr4-user';
import { biofeedbackPool } from './pools';
import { isCrashed, matrixCapacity } from './ratings';
import {
  isPersona,
  RELATION,
  type MatrixIcon,
  type PersonaIcon,
  type Sr4,
  type Sr4Context,
  type Sr4Encounter,
  type Sr4Icon,
} from './stats';

export const dumpshock: Step<Sr4, { icon: Id; hot: boolean; by: Id | null }> = step(
  'dumpshock',
  (ctx, { icon: id, hot, by }) => {
    const icon = iconOf(ctx, id);
    if (isPersona(icon) && consciousness(ctx.encounter, icon) !== 'dead')
      sufferDumpshock(ctx, icon, hot, biofeedbackPool(ctx.encounter, icon), by);
  },
);

export function jammers(encounter: Sr4Encounter, id: Id): readonly Id[] {
  return sourcesOf(encounter, RELATION.jam, id);
}

/** Ends all that an icon was doing to others. */
export function release(encounter: Sr4Encounter, id: Id): void {
  clearFrom(encounter, RELATION.jam, id);
  clearFrom(encounter, RELATION.tracking, id);
  clearTo(encounter, RELATION.redirect, id);
}

/** Makes a change that may end an icon's jams, and then crashes each living persona that only a jam had kept up. */
export function lettingGo(ctx: Sr4Context, id: Id, change: () => void): void {
  const held = lookUp(ctx.encounter.icons, targetsOf(ctx.encounter, RELATION.jam, id));
  change();
  for (const victim of held) crashIfKnockedOut(ctx, victim, id);
}

/** The jams that parting would end, as jammer and victim. One that the GM allowed across nodes is not among them. */
export function localJams(encounter: Sr4Encounter): [Id, Id][] {
  return Object.keys(encounter.relations[RELATION.jam] ?? {}).flatMap((jammer) =>
    targetsOf(encounter, RELATION.jam, jammer).flatMap((victim): [Id, Id][] =>
      shareNode(encounter, jammer, victim) ? [[jammer, victim]] : [],
    ),
  );
}

export function endPartedJams(ctx: Sr4Context, jams: [Id, Id][]): void {
  for (const [jammer, victim] of jams)
    if (!shareNode(ctx.encounter, jammer, victim))
      lettingGo(ctx, jammer, () => relate(ctx.encounter, RELATION.jam, jammer, victim, 0));
}

/** Takes an icon out of one node. */
export function leave(ctx: Sr4Context, id: Id, node: Id): void {
  const jams = localJams(ctx.encounter);
  for (const kind of [PRESENCE, RELATION.focus]) relate(ctx.encounter, kind, id, node, 0);
  endPartedJams(ctx, jams);
}

/** Puts an icon in one node, and takes it out of every other. */
export function move(ctx: Sr4Context, id: Id, node: Id): void {
  enter(ctx.encounter, id, node, false);
  for (const left of targetsOf(ctx.encounter, PRESENCE, id)) if (left !== node) leave(ctx, id, left);
}

/** Ends all that hangs on a persona's connection. */
export function dropConnection(encounter: Sr4Encounter, id: Id): void {
  release(encounter, id);
  for (const kind of [PRESENCE, RELATION.focus, RELATION.hacking, RELATION.seeking, RELATION.redirect])
    clearFrom(encounter, kind, id);
  for (const kind of [RELATION.jam, RELATION.tracking, RELATION.noticing]) clearTo(encounter, kind, id);
  lift(encounter, inBodyKey(id));
}

/** Throws a persona out of the Matrix, with dumpshock if it was in VR. */
export function dump(ctx: Sr4Context, icon: PersonaIcon, by: Id | null): void {
  if (inVr(icon)) ctx.queue(dumpshock, { icon: icon.id, hot: modeOf(icon.stats) === 'hot', by });
  icon.stats.mode = 'offline';
  lettingGo(ctx, icon.id, () => dropConnection(ctx.encounter, icon.id));
}

export function crash(ctx: Sr4Context, icon: MatrixIcon, by: Id | null): void {
  ctx.report('crash', icon.id, by);
  ctx.announce`${icon} crashes.`;
  if (isPersona(icon)) dump(ctx, icon, by);
  else lettingGo(ctx, icon.id, () => release(ctx.encounter, icon.id));
}

/** A living persona crashes as its user passes out, unless Black IC holds the line. */
export function dropsOut(encounter: Sr4Encounter, icon: Sr4Icon): boolean {
  return hasLostPersona(encounter, icon) && jammers(encounter, icon.id).length === 0;
}

export function crashIfKnockedOut(ctx: Sr4Context, icon: Sr4Icon, by: Id | null): void {
  if (isPersona(icon) && icon.stats.mode !== 'offline' && dropsOut(ctx.encounter, icon)) crash(ctx, icon, by);
}

export function takeMatrixDamage(ctx: Sr4Context, icon: MatrixIcon, dealt: number, by: Id): void {
  const { encounter } = ctx;
  if (isTechnomancer(icon)) {
    harmBody(ctx, icon, { harm: 'stun', boxes: dealt, by });
    return crashIfKnockedOut(ctx, icon, by);
  }
  const before = boxes(encounter, icon.id, 'matrix');
  const filled = Math.min(matrixCapacity(icon), before + dealt);
  setBoxes(encounter, icon.id, 'matrix', filled);
  ctx.report('damage', icon.id, by, filled - before);
  const words = `${count(dealt, 'box', 'boxes')} of `;
  ctx.announce`${icon} takes ${icon.side === 'enemy' ? secret(words) : words}Matrix damage${secret(` (${filled} of ${matrixCapacity(icon)})`)}.`;
  if (isCrashed(encounter, icon)) crash(ctx, icon, by);
}
