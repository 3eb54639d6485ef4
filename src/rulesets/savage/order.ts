import { cardText } from '../../dice/cards';
import { count } from '../../dice/dice';
import { endTurn } from '../../engine/clocks';
import { byAge, type Id } from '../../engine/encounter';
import type { OrderRow, TurnOrder } from '../../engine/ruleset';
import { passedOver } from '../common/passed-over';
import { followAllBleeding } from './bleeding';
import { cannotAct, isDown, isOut, loseHold, mayRecover } from './conditions';
import { Dealer, shuffledPile } from './deck';
import { recover } from './recovery';
import { isAwaited, roundState, type Seat } from './round';
import type { Savage, SavageContext, SavageEncounter, SavageIcon } from './stats';

const ABOVE_ANY_CARD = 100;

/** Someone on Hold from an earlier round stands at the top, and someone without a card at the bottom. */
function rank(seat: Seat | undefined): number {
  return seat?.card ?? (seat?.heldOver ? ABOVE_ANY_CARD : -1);
}

function awaitsCards(encounter: SavageEncounter): boolean {
  return Object.values(encounter.icons).some((icon) => !icon.dormant && lacksCard(encounter, icon));
}

/** The turn's free rolls wait until the table has called its cards, since until then nobody knows who is first. */
function beginTurnOfActor(ctx: SavageContext): void {
  const { encounter } = ctx;
  const { actor, seats, underWay } = encounter.order;
  const seat = seats[actor ?? ''];
  const icon = seat?.begun === false && encounter.icons[actor ?? ''];
  if (!icon) return;
  const due = mayRecover(encounter, icon);
  if (due && !underWay && awaitsCards(ctx.peek())) return;
  seat.begun = true;
  if (due) ctx.queue(recover, { icon: icon.id });
}

/** Gives the turn to whoever was interrupted, or else to the best card that is waiting. It says whether anyone was. */
export function pickActor(ctx: SavageContext): boolean {
  const now = ctx.peek();
  let first: Id | null = null;
  let best = -Infinity;
  for (const id in now.order.seats) {
    const seat = now.order.seats[id] as Seat;
    const icon = seat.turn === 'done' || seat.turn === 'holding' ? undefined : now.icons[id];
    if (!icon || icon.dormant) continue;
    const claim = seat.turn === 'interrupted' ? 2 * ABOVE_ANY_CARD + rank(seat) : rank(seat);
    if ((claim > best || (claim === best && byAge(id, first ?? id) < 0)) && !isOut(now, icon)) {
      first = id;
      best = claim;
    }
  }
  const { order } = ctx.encounter;
  // One who loses first place to a late card begins again when their turn comes.
  const displaced = order.actor === first ? undefined : order.seats[order.actor ?? ''];
  if (displaced && !displaced.recovered) displaced.begun = false;
  order.actor = first;
  if (first === null) return false;
  (order.seats[first] as Seat).turn = 'waiting';
  beginTurnOfActor(ctx);
  return true;
}

/** The actor has done something. A hidden one's doings must not change how the round goes for the rest. */
export function markUnderWay({ order, icons }: SavageEncounter): void {
  if (icons[order.actor ?? '']?.visibility !== 'hidden') order.underWay = true;
}

export function finishTurn(seat: Seat): void {
  seat.turn = 'done';
  seat.distracted = Math.max(0, seat.distracted - 1);
  seat.vulnerable = Math.max(0, seat.vulnerable - 1);
}

/** A turn that is broken off after an action counts as taken. */
function breakOffTurn(ctx: SavageContext, id: Id, { taken, turn }: Seat): void {
  if (taken > 0 && turn !== 'done') finishTurn(ctx.encounter.order.seats[id] as Seat);
}

export function passTurnOn(ctx: SavageContext): void {
  markUnderWay(ctx.encounter);
  ctx.encounter.order.actor = null;
  if (!pickActor(ctx)) endTurn(ctx);
}

function needsSeat(encounter: SavageEncounter, icon: SavageIcon): boolean {
  return !icon.dormant && !isOut(encounter, icon);
}

export function lacksCard(encounter: SavageEncounter, icon: SavageIcon): boolean {
  return isAwaited(encounter.order.seats[icon.id]) && !isOut(encounter, icon);
}

function rowOf(encounter: SavageEncounter, icon: SavageIcon): OrderRow {
  const { id } = icon;
  const seat = encounter.order.seats[id];
  const card = seat?.card ?? null;
  const out = isOut(encounter, icon);
  const resting = out ? 'out' : seat?.turn === 'holding' ? 'delaying' : seat?.turn === 'done' ? 'done' : 'waiting';
  return {
    id,
    badge: card !== null ? cardText(card) : seat?.turn === 'holding' ? 'Hold' : '–',
    card: card !== null,
    status: id === encounter.order.actor ? 'acting' : resting,
    awaited: lacksCard(encounter, icon),
  };
}

/** Action cards, for the meat and the Matrix together. */
export const cardOrder: TurnOrder<Savage> = {
  state: roundState,
  initiativeAction: 'Action Card',
  actor: ({ order }) => order.actor,

  phase({ order }, actor) {
    const card = order.seats[actor ?? '']?.card ?? null;
    return card === null ? '' : cardText(card);
  },

  budget(encounter, actor) {
    const [icon, seat] = [encounter.icons[actor], encounter.order.seats[actor]];
    if (!icon || !seat) return '';
    if (cannotAct(encounter, icon)) return 'No actions';
    if (seat.taken === 0) return 'Up to 3 actions';
    return seat.taken < seat.declared ? `${count(seat.declared - seat.taken, 'action')} left` : 'Nothing left';
  },

  rows(encounter) {
    const { seats } = encounter.order;
    const place = ({ id, status }: OrderRow): number => (status === 'out' ? -2 : rank(seats[id]));
    return Object.values(encounter.icons)
      .filter(({ dormant }) => !dormant)
      .map((icon) => rowOf(encounter, icon))
      .sort((first, second) => place(second) - place(first) || byAge(first.id, second.id));
  },

  beginTurn(ctx) {
    const now = ctx.peek();
    const { dealt, jokerShown, seats } = now.order;
    if (jokerShown) ctx.announce`The deck is shuffled.`;
    ctx.encounter.order = {
      number: now.turn,
      actor: null,
      underWay: false,
      seats: {},
      pile: shuffledPile(ctx),
      dealt: jokerShown ? [] : dealt,
      jokerShown: false,
      paid: { players: [], gm: [] },
    };
    const dealer = new Dealer(ctx);
    dealer.dealIn(
      Object.values(now.icons).filter((icon) => needsSeat(now, icon)),
      seats,
    );
    dealer.finish();
    // Everyone has had a turn in a round that was passed over.
    if (passedOver(now))
      for (const seat of Object.values(ctx.encounter.order.seats)) seat.distracted = seat.vulnerable = 0;
    pickActor(ctx);
  },

  reopen(ctx) {
    const { underWay, seats, actor } = ctx.encounter.order;
    if (!underWay && !seats[actor ?? '']?.taken) pickActor(ctx);
  },

  next(ctx) {
    const { seats, actor } = ctx.encounter.order;
    const seat = seats[actor ?? ''];
    if (seat) finishTurn(seat);
    passTurnOn(ctx);
  },

  closeTurn(ctx) {
    followAllBleeding(ctx);
    for (const [id, seat] of Object.entries(ctx.peek().order.seats))
      if (seat.turn !== 'holding') breakOffTurn(ctx, id, seat);
  },

  settle(ctx) {
    const now = ctx.peek();
    const { seats, actor } = now.order;
    const newcomers: SavageIcon[] = [];
    const revealed: SavageIcon[] = [];
    for (const id in now.icons) {
      const icon = now.icons[id] as SavageIcon;
      const seat = seats[id];
      if (!seat && needsSeat(now, icon)) newcomers.push(icon);
      if (seat?.turn === 'holding' && (!needsSeat(now, icon) || isDown(now, icon))) loseHold(ctx.encounter, id);
      if (icon.dormant && seat) breakOffTurn(ctx, id, seat);
      if (seat && seat.card !== null && !seat.faceUp && icon.visibility !== 'hidden') revealed.push(icon);
    }
    for (const id in seats) if (!now.icons[id]) delete ctx.encounter.order.seats[id];
    if (newcomers.length + revealed.length > 0) {
      const dealer = new Dealer(ctx);
      dealer.turnUp(revealed);
      dealer.dealIn(newcomers);
      dealer.finish();
    }
    // Only Next ends a round, so that no edit can tick a clock.
    if (now.icons[actor ?? '']?.dormant !== false) pickActor(ctx);
    else beginTurnOfActor(ctx);
  },
};
