import { count } from '../../dice/dice';
import { Gone, peeked, showAttacker, step, type Step } from '../../engine/context';
import { thingOf, type Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import type { Term } from '../../engine/terms';
import { alertOwner } from './alarm';
import { takeMatrixDamage } from './damage';
import { test } from './dice-test';
import { explore, teller } from './exploration';
import { offerFullDefense } from './initiative';
import { addMarks } from './marks';
import { addOverwatch, CONVERGENCE } from './overwatch';
import { actionPool, defensePool, type Defense, type Method } from './pools';
import { attributeTerms, holderOf, isOnline, type Rated } from './ratings';
import { sculptingTerms } from './sight';
import { look, spot, spots, SPOTTING } from './spotting';
import { isActor, isHost, isPersona, type Actor, type Sr5, type Sr5Context } from './stats';
import { actorOf, idOfTarget, named, targetOf, type Target, type TargetId } from './target';

export interface Roll {
  method: Method;
  verb: string;
  /** What this use adds to the pool. */
  more?: Term[];
  /** Replaces the sculpting between the actor and the defender. */
  through?: Term[];
  /** Replaces the method's limit. */
  limit?: Term[];
}

/** The acting side's test, through whatever sculpting lies between it and the target. */
export function rollAction(ctx: Sr5Context, actor: Actor, target: Target | null, roll: Roll): number {
  const { method, verb, more = [] } = roll;
  const now = ctx.peek();
  const through = roll.through ?? (target ? sculptingTerms(now, actor, target) : []);
  const terms = [...actionPool(now, actor, method), ...through, ...more];
  const limit = roll.limit ?? (method.limit ? attributeTerms(now, actor, method.limit) : undefined);
  if (target?.element && isHost(target.thing) && actor.side !== 'enemy')
    explore(ctx, target.thing, [target.element.id]);
  return test(ctx, 'action', { by: actor, verb, terms, limit });
}

export function rollDefense(ctx: Sr5Context, defender: Rated, defense: Defense, key: string = 'defense'): number {
  if (isActor(defender) && key === 'defense') offerFullDefense(ctx, defender);
  const terms = defensePool(ctx.peek(), peeked(ctx, defender), defense);
  return test(ctx, key, { by: defender, verb: 'defend', terms });
}

export interface Attempt<Extra> {
  actor: Id;
  target: TargetId;
  hits: number;
  extra: Extra;
  /** Those of the two that were online when the action was rolled. Without it, only an attack's target must stay so. */
  online?: Id[];
}

export interface Contest<Extra> {
  method: Method;
  defense(actor: Actor): Defense;
  /** "hits" and "misses". */
  outcomes: [won: string, lost: string];
  /** The target feels a success, and sees who tried. */
  loud?: boolean;
  won(ctx: Sr5Context, actor: Actor, target: Target, net: number, extra: Extra): void;
  lost?(ctx: Sr5Context, actor: Actor, target: Target, hits: number): void;
}

/** An attacker that shows itself is spotted by its target, so that the board and the rules agree. */
function showTo(ctx: Sr5Context, attacker: Actor, { thing }: Target): void {
  const wasHidden = attacker.visibility === 'hidden';
  showAttacker(ctx, attacker);
  if (!wasHidden || attacker.visibility === 'hidden' || !isActor(thing)) return;
  if (!spots(ctx.encounter, thing, attacker)) spot(ctx, thing, attacker, SPOTTING.spotted);
}

/** The price of a failed Sleaze action. */
function giveAway(ctx: Sr5Context, actor: Actor, noticer: Rated): void {
  const holder = thingOf(ctx.encounter, holderOf(ctx.encounter, noticer)) ?? noticer;
  addMarks(ctx.encounter, holder.id, { thing: actor }, 1);
  ctx.announce`${unseen(holder)} notices ${actor}, and places a mark.`;
  alertOwner(ctx, noticer, actor);
  look(ctx, actor.id);
}

/** Whether this is the exact odds, whose branches multiply with every count kept. They may skip one that the action never reads. */
function isOdds(ctx: Sr5Context): boolean {
  return ctx.merge !== undefined;
}

export interface ContestStep<Extra> extends Step<Sr5, Attempt<Extra>> {
  /** Rolls the action, and queues the defense. */
  begin(ctx: Sr5Context, actor: Actor, target: Target, roll: Omit<Roll, 'method'>, extra: Extra): number;
}

/** An opposed Matrix action, with what Attack and Sleaze actions cost. A tie goes to the defender. */
export function contest<Extra = null>(name: string, rules: Contest<Extra>): ContestStep<Extra> {
  const { method, outcomes, loud } = rules;
  const defend = step<Sr5, Attempt<Extra>>(name, (ctx, attempt) => {
    const [actor, target] = [actorOf(ctx, attempt.actor), targetOf(ctx, attempt.target)];
    const { online = loud && !isHost(target.thing) ? [target.thing.id] : [] } = attempt;
    // The GM may have taken either out of the Matrix since.
    if (online.some((id) => !isOnline(ctx.encounter, ctx.encounter.icons[id]))) throw new Gone();
    const defended = rollDefense(ctx, target.thing, rules.defense(actor));
    const net = attempt.hits - defended;
    if (loud) showTo(ctx, actor, target);
    const tell = loud || actor.side !== 'enemy' ? teller(ctx, target) : ctx.log.bind(ctx);
    const score = secret(`: ${count(attempt.hits, 'hit')} against ${defended}`);
    tell`${unseen(actor)} ${outcomes[net > 0 ? 0 : 1]} ${named(target)}${score}.`;

    if (net > 0) {
      ctx.report(loud ? 'hit' : 'success', target.thing.id, actor.id);
      rules.won(ctx, actor, target, net, attempt.extra);
      if (method.limit === 'attack') alertOwner(ctx, target.thing, actor);
    } else {
      rules.lost?.(ctx, actor, target, attempt.hits);
      if (method.limit === 'attack') takeMatrixDamage(ctx, { thing: actor }, -net, target.thing.id);
      if (method.limit === 'sleaze') giveAway(ctx, actor, target.thing);
    }
    if (!isPersona(actor) || (method.limit !== 'attack' && method.limit !== 'sleaze')) return;
    if (!isOdds(ctx)) return addOverwatch(ctx, actor, defended);
    // All that the rest of this action reads of the score is whether it has converged.
    if (actor.stats.overwatch + defended >= CONVERGENCE) addOverwatch(ctx, actor, CONVERGENCE);
  });
  return {
    ...defend,
    begin(ctx, actor, target, roll, extra) {
      const hits = rollAction(ctx, actor, target, { ...roll, method });
      const online = [actor.id, target.thing.id].filter((id) => isOnline(ctx.encounter, ctx.encounter.icons[id]));
      ctx.queue(defend, { actor: actor.id, target: idOfTarget(target), hits, extra, online });
      return hits;
    },
  };
}
