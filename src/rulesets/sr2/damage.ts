import { count } from '../../dice/dice';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { secret, type LinePart } from '../../engine/log';
import { lift } from '../../engine/modifiers';
import { bodyOf, BOXES, consciousness, isCrashed } from './condition';
import { dump, release } from './connection';
import {
  isDecker,
  STAGINGS,
  type MatrixIcon,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Icon,
  type Staging,
} from './stats';

const FIRST_SUCCESS = { L: 1, M: 3, S: 6, D: 10 };

export function stagedBoxes({ settings }: Sr2Encounter, staging: Staging, extra: number): number {
  if (extra <= 0) return 0;
  return settings.stagingMultiplies ? extra * (STAGINGS.indexOf(staging) + 1) : FIRST_SUCCESS[staging] + extra - 1;
}

/** The players learn only their own side's numbers. */
export function told(icon: Sr2Icon, words: string): LinePart {
  return icon.side === 'enemy' ? secret(words) : words;
}

export function crash(ctx: Sr2Context, icon: MatrixIcon, by: Id | null): void {
  setBoxes(ctx.encounter, icon.id, 'matrix', BOXES);
  ctx.report('crash', icon.id, by);
  ctx.announce`${icon} crashes.`;
  if (isDecker(icon)) return dump(ctx, icon, by);
  release(ctx.encounter, icon.id);
  Object.assign(icon.stats, { erasing: false, searching: false });
}

/** What gets past a running Shield, which each blow weakens. */
function pastShield(ctx: Sr2Context, icon: MatrixIcon, dealt: number): number {
  const key = `Shield:${icon.id}`;
  const shield = ctx.encounter.modifiers[key];
  if (!shield) return dealt;
  const stopped = Math.min(dealt, shield.value);
  ctx.log`${icon}’s Shield stops ${count(stopped, 'box', 'boxes')}.`;
  if (--shield.value <= 0) lift(ctx.encounter, key);
  return dealt - stopped;
}

export function harmIcon(ctx: Sr2Context, icon: MatrixIcon, dealt: number, by: Id | null): void {
  const { encounter } = ctx;
  if (isCrashed(encounter, icon)) return;
  const before = boxes(encounter, icon.id, 'matrix');
  const taken = dealt > 0 ? Math.min(BOXES - before, pastShield(ctx, icon, dealt)) : 0;
  if (taken <= 0) return ctx.announce`${icon} takes no damage.`;
  setBoxes(encounter, icon.id, 'matrix', before + taken);
  ctx.report('damage', icon.id, by, taken);
  ctx.announce`${icon} takes ${told(icon, `${count(taken, 'box', 'boxes')} of `)}damage.`;
  if (before + taken === BOXES) crash(ctx, icon, by);
}

/** Call it once a body's boxes have changed. */
export function afterHarm(ctx: Sr2Context, icon: Sr2Icon, was: string, by: Id | null): void {
  const now = consciousness(ctx.encounter, icon);
  if (now === was) return;
  if (was === 'awake') ctx.report('knockout', icon.id, by);
  if (now === 'dead') ctx.report('death', icon.id, by);
  ctx.announce`${icon} ${now === 'awake' ? 'comes to' : `is ${now}`}.`;
  if (now !== 'awake' && isDecker(icon)) dump(ctx, icon, by);
}

/** Stun past ten boxes goes on as Physical, box for box. */
export function harmBody(
  ctx: Sr2Context,
  icon: Sr2Icon,
  track: 'stun' | 'physical',
  dealt: number,
  by: Id | null,
): void {
  const { encounter } = ctx;
  if (dealt <= 0) return ctx.announce`${icon} takes no damage.`;
  const was = consciousness(encounter, icon);
  const [stunBefore, physicalBefore] = [boxes(encounter, icon.id, 'stun'), boxes(encounter, icon.id, 'physical')];
  const stun = track === 'stun' ? Math.min(dealt, BOXES - stunBefore) : 0;
  const physical = Math.min(dealt - stun, BOXES + (bodyOf(icon) ?? 0) + 1 - physicalBefore);
  setBoxes(encounter, icon.id, 'stun', stunBefore + stun);
  setBoxes(encounter, icon.id, 'physical', physicalBefore + physical);
  ctx.report('damage', icon.id, by, stun + physical);
  if (stun > 0) ctx.announce`${icon} takes ${told(icon, `${count(stun, 'box', 'boxes')} of `)}Stun damage.`;
  if (physical > 0) ctx.announce`${icon} takes ${told(icon, `${count(physical, 'box', 'boxes')} of `)}Physical damage.`;
  afterHarm(ctx, icon, was, by);
}
