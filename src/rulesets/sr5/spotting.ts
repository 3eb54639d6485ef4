import { cancelClock, hasAny, setClock } from '../../engine/clocks';
import { step, type Step } from '../../engine/context';
import { areFoes, byAge, thingOf, type Id } from '../../engine/encounter';
import { iconsIn, relate, relation, sourcesOf, targetsOf } from '../../engine/relations';
import { elementsInSight, explore } from './exploration';
import { cannotAct, holderOf, isOnline, isWith, placeOf, together } from './ratings';
import { inSight, sculptedHost, viewOf } from './sight';
import {
  isActor,
  isHost,
  isMatrixIcon,
  RELATION,
  type Actor,
  type MatrixIcon,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';

export const SPOTTING = {
  /** It has hidden: only a Matrix Perception test finds it again. */
  shaken: -1,
  lost: 0,
  spotted: 1,
  /** Spotted, and this turn's tracking test is passed. */
  kept: 2,
} as const;

const TRACKING = 'tracking';

function spottingOf(encounter: Sr5Encounter, observer: MatrixIcon, target: Id): number {
  return relation(encounter, RELATION.spot, holderOf(encounter, observer), target);
}

export function spots(encounter: Sr5Encounter, observer: MatrixIcon, target: MatrixIcon): boolean {
  if (!together(encounter, observer.id, target.id)) return false;
  const nowhere = placeOf(encounter, observer.id) === undefined;
  return nowhere || !areFoes(observer, target) || spottingOf(encounter, observer, target.id) > 0;
}

/** Whether marks alone keep the target spotted: two where there is sculpting, else one. */
function isPinned(encounter: Sr5Encounter, holder: Id, target: Id): boolean {
  const marks = relation(encounter, RELATION.mark, holder, target);
  return marks > 1 || (marks > 0 && !sculptedHost(encounter, target));
}

function isFriendly({ icons }: Sr5Encounter, id: Id): boolean {
  return (icons[id]?.side ?? 'enemy') !== 'enemy';
}

/** Sets one holder's spotting, and keeps what the board shows of the target in step with the players' side. */
export function setSpotting(ctx: Sr5Context, holder: Id, id: Id, spotting: number): void {
  const { encounter } = ctx;
  relate(encounter, RELATION.spot, holder, id, spotting);
  const target = encounter.icons[id];
  if (!isMatrixIcon(target) || target.side !== 'enemy' || !isFriendly(encounter, holder)) return;
  if (spotting > 0) {
    if (target.visibility === 'hidden') target.visibility = target.stats.recognized ? 'known' : 'seen';
  } else slipAway(encounter, target);
}

/** An enemy that is online, and that no one on the players' side has spotted, leaves the board. */
export function slipAway(encounter: Sr5Encounter, icon: MatrixIcon): void {
  const { id, side, visibility } = icon;
  if (side !== 'enemy' || visibility === 'hidden' || !isOnline(encounter, icon) || isWatched(encounter, id)) return;
  icon.stats.recognized = visibility === 'known';
  icon.visibility = 'hidden';
}

export function isWatched(encounter: Sr5Encounter, id: Id): boolean {
  return sourcesOf(encounter, RELATION.spot, id).some(
    (holder) => isFriendly(encounter, holder) && relation(encounter, RELATION.spot, holder, id) > 0,
  );
}

function awaitTracking({ encounter }: Sr5Context): void {
  if (!encounter.clocks[TRACKING])
    setClock(encounter, TRACKING, { label: 'Untracked icons are lost', turns: 1 }, loseUntracked, null);
}

export function spot(
  ctx: Sr5Context,
  observer: MatrixIcon,
  target: MatrixIcon,
  spotting: number,
  now: Sr5Encounter = ctx.peek(),
): void {
  if (!isWith(now, target, observer)) return;
  const holder = holderOf(now, observer);
  setSpotting(ctx, holder, target.id, spotting);
  if (!sculptedHost(now, target.id) || isPinned(now, holder, target.id)) return;
  // A passed test needs the clock too, or it would still count in a later turn.
  if (spotting === SPOTTING.kept || !inSight(viewOf(now, observer)({ thing: target }))) awaitTracking(ctx);
}

export function isWatching(encounter: Sr5Encounter, icon: MatrixIcon): icon is Actor {
  return isActor(icon) && cannotAct(encounter, icon) === null;
}

/** `inPlay` is false for the GM's own edits, which never reveal a hidden icon or an unexplored wall. */
function lookFrom(ctx: Sr5Context, now: Sr5Encounter, icon: MatrixIcon, others: MatrixIcon[], inPlay: boolean): void {
  const view = viewOf(now, icon);
  const obstructed = new Set<Id>();
  const notice = (observer: MatrixIcon, target: MatrixIcon, clear: boolean): void => {
    if (!isWatching(now, observer)) return;
    const holder = holderOf(now, observer);
    const spotting = relation(ctx.encounter, RELATION.spot, holder, target.id);
    const pinned = isPinned(now, holder, target.id);
    if (spotting > 0) return void (clear || pinned || obstructed.add(holder));
    if (!pinned && !(clear && spotting === SPOTTING.lost && !target.stats.silent)) return;
    const hidden = ctx.encounter.icons[target.id]?.visibility === 'hidden' && target.side === 'enemy';
    if (hidden && !inPlay) return;
    setSpotting(ctx, holder, target.id, SPOTTING.spotted);
    if (hidden) ctx.announce`${observer} spots ${ctx.encounter.icons[target.id] ?? target}.`;
    else if (inPlay && observer.side === 'enemy') ctx.log`${observer} spots ${target}.`;
  };
  for (const other of others) {
    if (!areFoes(icon, other)) continue;
    const clear = inSight(view({ thing: other }));
    notice(icon, other, clear);
    notice(other, icon, clear);
  }
  for (const holder of obstructed) checkSight(ctx, holder);
  const host = sculptedHost(now, icon.id);
  if (host && inPlay && icon.side !== 'enemy' && isWatching(now, icon))
    explore(ctx, host, elementsInSight(now, host, icon));
}

/** An icon that the GM has put in several nodes counts in only one. */
export function onlineIn(encounter: Sr5Encounter, place: Id | undefined): MatrixIcon[] {
  return iconsIn(encounter, place ?? '').filter(
    (icon): icon is MatrixIcon => isOnline(encounter, icon) && placeOf(encounter, icon.id)?.id === place,
  );
}

/** An icon and its foes spot each other as far as they can without a test. */
export function look(ctx: Sr5Context, id: Id, inPlay: boolean = true): void {
  const now = ctx.peek();
  const icon = now.icons[id];
  if (isOnline(now, icon)) lookFrom(ctx, now, icon, onlineIn(now, placeOf(now, id)?.id), inPlay);
}

/** The same for everyone in a host whose sculpting has changed. */
export function lookOver(ctx: Sr5Context, place: Id, inPlay: boolean = true): void {
  const now = ctx.peek();
  const icons = onlineIn(now, place);
  for (const icon of icons) if (icon.side !== 'enemy') lookFrom(ctx, now, icon, icons, inPlay);
}

/** Ends the spotting and the link-locks between an icon and whatever it is no longer online with. */
export function part(ctx: Sr5Context, id: Id, now: Sr5Encounter = ctx.peek()): void {
  const gone = !isOnline(now, now.icons[id]);
  const end = (from: Id, to: Id): void => {
    if (!gone && together(now, from, to)) return;
    relate(ctx.encounter, RELATION.lock, from, to, 0);
    setSpotting(ctx, from, to, SPOTTING.lost);
  };
  for (const kind of [RELATION.spot, RELATION.lock]) {
    for (const target of targetsOf(now, kind, id)) end(id, target);
    for (const holder of sourcesOf(now, kind, id)) end(holder, id);
  }
  if (!hasAny(ctx.encounter.relations[RELATION.spot] ?? {})) cancelClock(ctx.encounter, TRACKING);
}

/** The same for all who are no longer in one place. */
export function partAll(ctx: Sr5Context, now: Sr5Encounter): void {
  for (const kind of [RELATION.spot, RELATION.lock])
    for (const id in now.relations[kind])
      if (targetsOf(now, kind, id).some((target) => !together(now, id, target))) part(ctx, id, now);
}

/** The icons that a holder has spotted but can neither see nor follow by marks. */
export function outOfSight(encounter: Sr5Encounter, holder: Id): MatrixIcon[] {
  const thing = thingOf(encounter, holder);
  const spotted = targetsOf(encounter, RELATION.spot, holder).flatMap((id) => {
    const target = encounter.icons[id];
    const loose = relation(encounter, RELATION.spot, holder, id) > 0 && !isPinned(encounter, holder, id);
    return loose && isMatrixIcon(target) ? [target] : [];
  });
  if (spotted.length === 0) return [];
  const eyes = isHost(thing)
    ? onlineIn(encounter, holder).filter((icon) => isActor(icon) && holderOf(encounter, icon) === holder)
    : [thing].filter(isMatrixIcon);
  // Sight is symmetric, so a crowd of IC is looked at from its few targets.
  return spotted.filter((target) => {
    const view = viewOf(encounter, target);
    return !eyes.some((eye) => inSight(view({ thing: eye })));
  });
}

/** Call it when a holder may have lost sight of someone. A host still sees what any of its IC does. */
export function checkSight(ctx: Sr5Context, holder: Id | undefined): void {
  if (holder && !ctx.encounter.clocks[TRACKING] && outOfSight(ctx.peek(), holder).length > 0) awaitTracking(ctx);
}

export function loseTrack(ctx: Sr5Context, holder: Id, target: Id, spotting: number = SPOTTING.lost): void {
  const [observer, icon] = [thingOf(ctx.encounter, holder), ctx.encounter.icons[target]];
  if (observer && icon && isFriendly(ctx.encounter, holder)) ctx.announce`${observer} loses track of ${icon}.`;
  else if (observer && icon) ctx.log`${observer} loses track of ${icon}.`;
  setSpotting(ctx, holder, target, spotting);
}

export const loseUntracked: Step<Sr5, null> = step('lose-untracked', (ctx) => {
  const now = ctx.peek();
  for (const holder of Object.keys(now.relations[RELATION.spot] ?? {}).sort(byAge)) {
    const kept = targetsOf(now, RELATION.spot, holder).filter(
      (id) => relation(now, RELATION.spot, holder, id) === SPOTTING.kept,
    );
    for (const { id } of outOfSight(now, holder)) {
      if (kept.includes(id)) awaitTracking(ctx);
      else loseTrack(ctx, holder, id);
    }
    for (const id of kept) relate(ctx.encounter, RELATION.spot, holder, id, SPOTTING.spotted);
  }
});
