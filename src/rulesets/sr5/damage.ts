import { count } from '../../dice/dice';
import { Gone, iconOf, peeked, step, type Step } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { term, type Term } from '../../engine/terms';
import { consciousness, harmBody, type Harm } from '../common/body';
import { disorient } from '../common/disorientation';
import { damageElement } from './breach';
import { test } from './dice-test';
import { teller } from './exploration';
import { shutDown } from './leaving';
import { biofeedbackPool, resistancePool } from './pools';
import { inVr, isBricked, matrixCapacity, modeOf } from './ratings';
import { sculptedHost } from './sight';
import { checkSight, part } from './spotting';
import {
  isHost,
  isPersona,
  type MatrixIcon,
  type PersonaIcon,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';
import { named, targetOf, type Target, type TargetId } from './target';

const DUMPSHOCK = 6;

function harmOf({ stats }: PersonaIcon): Harm {
  return modeOf(stats) === 'hot' ? 'physical' : 'stun';
}

export function harmLabel(harm: Harm): string {
  return harm === 'stun' ? 'Stun damage' : 'Physical damage';
}

/** Takes a persona offline and shuts its device down, with dumpshock if it was in VR. */
export function dump(ctx: Sr5Context, icon: PersonaIcon, by: Id | null): void {
  if (inVr(icon)) ctx.queue(biofeedback, { icon: icon.id, by, harm: harmOf(icon), damage: DUMPSHOCK, dumped: true });
  icon.stats.mode = 'offline';
  part(ctx, icon.id);
  shutDown(ctx, icon);
}

export function crash(ctx: Sr5Context, icon: MatrixIcon, by: Id | null): void {
  ctx.report('crash', icon.id, by);
  ctx.announce`${icon} ${icon.stats.kind === 'ic' || !isBricked(ctx.encounter, icon) ? 'crashes' : 'is bricked'}.`;
  if (isPersona(icon)) return dump(ctx, icon, by);
  part(ctx, icon.id);
  checkSight(ctx, sculptedHost(ctx.encounter, icon.id)?.id);
}

/** Its monitor is full. A living persona has none of its own: it crashes as its user passes out. */
export function isDown(encounter: Sr5Encounter, icon: PersonaIcon): boolean {
  return icon.stats.technomancer ? consciousness(encounter, icon) !== 'awake' : isBricked(encounter, icon);
}

export function crashIfKnockedOut(ctx: Sr5Context, icon: PersonaIcon, by: Id | null): void {
  if (icon.stats.mode !== 'offline' && isDown(ctx.encounter, icon)) crash(ctx, icon, by);
}

export function harmUser(ctx: Sr5Context, icon: PersonaIcon, harm: Harm, dealt: number, by: Id | null): void {
  harmBody(ctx, icon, { harm, boxes: dealt, by, stunPerPhysical: 2 });
  crashIfKnockedOut(ctx, icon, by);
}

/** Damage that is past all resistance. */
export function takeMatrixDamage(ctx: Sr5Context, { thing, element }: Target, dealt: number, by: Id | null): void {
  const { encounter } = ctx;
  if (dealt <= 0) return;
  if (isHost(thing)) return void (element && damageElement(ctx, thing, element, dealt, by ?? thing.id));
  if (isPersona(thing) && thing.stats.technomancer) return harmUser(ctx, thing, 'stun', dealt, by);
  const capacity = matrixCapacity(encounter, thing);
  if (capacity === null || isBricked(encounter, thing)) return;
  const before = boxes(encounter, thing.id, 'matrix');
  const filled = Math.min(capacity, before + dealt);
  setBoxes(encounter, thing.id, 'matrix', filled);
  ctx.report('damage', thing.id, by, filled - before);
  const amount = `${count(dealt, 'box', 'boxes')} of Matrix `;
  ctx.announce`${thing} takes ${thing.side === 'enemy' ? secret(amount) : amount}damage${secret(` (${filled} of ${capacity})`)}.`;
  if (filled === capacity) crash(ctx, thing, by);
}

/** Hosts and files have no monitor. */
export function canBeDamaged({ thing, element }: Target): boolean {
  return element !== undefined || !(isHost(thing) || thing.stats.kind === 'file');
}

interface Blow {
  target: TargetId;
  by: Id | null;
  terms: Term[];
  /** Biofeedback of the same Damage Value follows, in VR only. Cold sim turns Physical into Stun. */
  feedback?: Harm;
}

export const resist: Step<Sr5, Blow> = step('resist', (ctx, { target: id, by, terms, feedback }) => {
  const target = targetOf(ctx, id);
  const { thing } = target;
  if (!canBeDamaged(target)) return ctx.log`${thing} has no Matrix monitor to damage.`;
  if (!isHost(thing) && isBricked(ctx.encounter, thing)) throw new Gone();
  const damage = ctx.figure('damage', 'Matrix damage', terms);
  const hits = test(ctx, 'resistance', {
    by: thing,
    verb: 'resist',
    terms: resistancePool(ctx.peek(), peeked(ctx, thing)),
  });
  if (feedback && isPersona(thing) && inVr(thing)) {
    const harm = feedback === 'stun' ? feedback : harmOf(thing);
    ctx.queue(biofeedback, { icon: thing.id, by, harm, damage, dumped: false });
  }
  if (hits >= damage) teller(ctx, target)`${named(target)} resists all the Matrix damage.`;
  takeMatrixDamage(ctx, target, damage - hits, by);
});

interface Feedback {
  icon: Id;
  by: Id | null;
  harm: Harm;
  damage: number;
  dumped: boolean;
}

export const biofeedback: Step<Sr5, Feedback> = step('biofeedback', (ctx, { icon: id, by, harm, damage, dumped }) => {
  const icon = iconOf(ctx, id);
  if (!isPersona(icon) || consciousness(ctx.encounter, icon) === 'dead') return;
  const what = dumped ? 'dumpshock' : 'biofeedback';
  const dealt = ctx.figure('damage', harmLabel(harm), [term(dumped ? 'Dumpshock' : 'Biofeedback', damage)]);
  const hits = test(ctx, what, {
    by: icon,
    verb: `resist ${what}`,
    terms: biofeedbackPool(ctx.encounter, icon, dumped),
  });
  ctx.announce`${icon} ${hits >= dealt ? 'shrugs off the damage of' : 'suffers'} ${what}.`;
  harmUser(ctx, icon, harm, dealt - hits, by);
  if (!dumped) return;
  ctx.report('dumpshock', id, by);
  disorient(ctx, icon);
});
