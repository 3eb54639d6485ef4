import { count } from '../../dice/dice';
import { cancelClock } from '../../engine/clocks';
import { Gone, step, type Step } from '../../engine/context';
import { hasChangedSides, thingOf, type Id } from '../../engine/encounter';
import { clearFrom, clearTo, relate, relation, sourcesOf } from '../../engine/relations';
import { afterFilledByHand } from '../common/body';
import { takeUpFate } from '../common/dying';
import { crash, crashIfKnockedOut, dump, isDown } from './damage';
import { DOOR_MARK, setMarks } from './marks';
import { converge, watchOver } from './overwatch';
import { holderOf, hostOf, isBricked, isOffline, isOnline, matrixCapacity, placeOf } from './ratings';
import { rebootKey } from './reboot';
import { repairKey, REPAIR, sculptedHost } from './sight';
import {
  checkSight,
  isWatched,
  look,
  lookOver,
  onlineIn,
  outOfSight,
  part,
  partAll,
  setSpotting,
  spot,
  SPOTTING,
} from './spotting';
import {
  isActor,
  isHost,
  isMatrixIcon,
  isPersona,
  RELATION,
  type MatrixIcon,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';
import { actorOf, named, targetOf, type TargetId } from './target';

export function onFilled(ctx: Sr5Context, owner: Id, track: string, before: number): void {
  const { encounter } = ctx;
  const icon = encounter.icons[owner];
  if (!icon) return;
  if (track !== 'matrix') {
    afterFilledByHand(ctx, icon, track, before);
    if (isPersona(icon)) crashIfKnockedOut(ctx, icon, null);
  } else if (isMatrixIcon(icon)) {
    const wasWhole = before < (matrixCapacity(encounter, icon) ?? 0);
    if (wasWhole && isBricked(encounter, icon)) crash(ctx, icon, null);
    else if (!wasWhole) onEdited(ctx, [owner], ctx.peek());
  }
}

/** Forgets the repairs, marks and exploration of elements that a host no longer has. */
function tidySculpting(ctx: Sr5Context, now: Sr5Encounter, id: Id): void {
  const { encounter } = ctx;
  const host = now.nodes[id];
  const kept = isHost(host) ? host.stats.plan.elements.map((element) => element.id) : [];
  const keys = new Set(kept.flatMap((element) => [repairKey(id, element), DOOR_MARK + element]));
  for (const key in now.clocks) if (key.startsWith(`${REPAIR}${id}:`) && !keys.has(key)) cancelClock(encounter, key);
  for (const kind in now.relations) if (kind.startsWith(DOOR_MARK) && !keys.has(kind)) clearTo(encounter, kind, id);
  const explored = now.world.explored[id];
  if (explored && !host) delete encounter.world.explored[id];
  else if (explored) encounter.world.explored[id] = explored.filter((element) => keys.has(DOOR_MARK + element));
}

function isStillBeingDrawn(before: Sr5Encounter, now: Sr5Encounter, id: Id): boolean {
  const [was, host] = [before.nodes[id], now.nodes[id]];
  return now.combatSince === null && isHost(was) && isHost(host) && was.stats.plan.nextId !== host.stats.plan.nextId;
}

/** What the opposition saw before the walls were up counts for nothing. */
function loseUnseen(ctx: Sr5Context, now: Sr5Encounter, host: Id): void {
  const foes = onlineIn(now, host).filter(({ side }) => side === 'enemy');
  for (const holder of new Set(foes.map((icon) => holderOf(now, icon))))
    for (const { id } of outOfSight(now, holder)) setSpotting(ctx, holder, id, SPOTTING.lost);
}

/** Revealing an enemy by hand spots it for the players who are with it; hiding it makes them lose it. */
function followVisibility(ctx: Sr5Context, now: Sr5Encounter, icon: MatrixIcon, friends: MatrixIcon[]): void {
  const visibility = ctx.encounter.icons[icon.id]?.visibility;
  if (visibility === 'hidden') {
    // One whom it has shaken off must still find it by a test.
    for (const holder of sourcesOf(now, RELATION.spot, icon.id))
      if (relation(now, RELATION.spot, holder, icon.id) > 0) relate(ctx.encounter, RELATION.spot, holder, icon.id, 0);
  } else if (!isWatched(now, icon.id)) for (const friend of friends) spot(ctx, friend, icon, SPOTTING.spotted, now);
}

export function onEdited(ctx: Sr5Context, ids: Id[], before: Sr5Encounter): void {
  const now = ctx.peek();
  const friendsIn = new Map<Id, MatrixIcon[]>();
  const friends = (place: Id): MatrixIcon[] => {
    const found = friendsIn.get(place) ?? onlineIn(now, place).filter((icon) => isActor(icon) && icon.side !== 'enemy');
    friendsIn.set(place, found);
    return found;
  };
  for (const id of ids) {
    const icon = now.icons[id];
    if (icon) takeUpFate(ctx.encounter, icon);
    else tidySculpting(ctx, now, id);
    if (isStillBeingDrawn(before, now, id)) loseUnseen(ctx, now, id);
    const place = placeOf(now, id)?.id;
    const present = place === undefined ? [] : friends(place);
    const edited = ctx.encounter.icons[id];
    if (!isMatrixIcon(icon) || !isMatrixIcon(edited)) continue;
    const [was, host] = [before.icons[id], hostOf(now, id)?.id];
    // One host's cells mean nothing in another.
    if (!host || (was && hostOf(before, id)?.id !== host)) edited.stats.at = null;
    const unplugged = isOffline(icon) && was && !isOffline(was);
    if (unplugged) ctx.log`${icon} goes offline, with no marks or Overwatch left.`;
    if (isPersona(edited) && (unplugged || isDown(now, edited))) {
      // One who is offline already, by the GM's hand or from the party, must still be shut down.
      const end = isOffline(edited) ? dump : crash;
      // Offline first: an edit is no blow, and brings no dumpshock.
      edited.stats.mode = 'offline';
      end(ctx, edited, null);
      continue;
    }
    part(ctx, id, now);
    if (hasChangedSides(before, icon)) clearFrom(ctx.encounter, RELATION.lock, id);
    if (!isOnline(now, now.icons[id])) continue;
    if (icon.side === 'enemy') followVisibility(ctx, now, icon, present);
    cancelClock(ctx.encounter, rebootKey(id));
    if (isPersona(edited)) watchOver(ctx, edited);
  }
  // What was deleted may have been a host, whose cells mean nothing in the next.
  if (ids.some((id) => !thingOf(now, id))) {
    partAll(ctx, now);
    for (const icon of Object.values(now.icons)) {
      if (!isMatrixIcon(icon) || hostOf(now, icon.id)) continue;
      if (icon.stats.at) (ctx.encounter.icons[icon.id] as MatrixIcon).stats.at = null;
      // Only the host held off the grid's convergence.
      if (isPersona(icon) && icon.stats.converged) ctx.queue(converge, icon.id);
    }
  }
  for (const place of friendsIn.keys()) lookOver(ctx, place, false);
  for (const host of new Set(ids.map((id) => sculptedHost(before, id)))) checkSight(ctx, host?.id);
}

/** The GM says how many marks an icon or host holds on a target. */
export const ruleMarks: Step<Sr5, { holder: Id; target: TargetId; marks: number }> = step('rule-marks', (ctx, args) => {
  const [holder, target] = [thingOf(ctx.encounter, args.holder), targetOf(ctx, args.target)];
  if (!holder) throw new Gone();
  setMarks(ctx.encounter, holder.id, target, args.marks);
  ctx.log`${holder} has ${count(args.marks, 'mark')} on ${named(target)}.`;
  look(ctx, target.thing.id);
});

/** The GM says whether an observer has spotted an icon. */
export const ruleSpotting: Step<Sr5, { observer: Id; target: Id; spotted: boolean }> = step(
  'rule-spotting',
  (ctx, { observer: id, target, spotted }) => {
    const [observer, { thing }] = [actorOf(ctx, id), targetOf(ctx, target)];
    if (isHost(thing)) throw new Gone();
    if (spotted) spot(ctx, observer, thing, SPOTTING.kept);
    else setSpotting(ctx, holderOf(ctx.encounter, observer), target, SPOTTING.shaken);
    ctx.log`${observer} ${spotted ? 'has spotted' : 'has lost'} ${thing}.`;
  },
);
