import { cardDice, cardText, isJoker, type Card } from '../../dice/cards';
import type { IconAction, TableAction } from '../../engine/ruleset';
import { isMidAction } from '../common/mid-action';
import { benniesFor, noBenny, spendBenny } from './bennies';
import { cannotAct, helpless, isDown, isOut } from './conditions';
import { cardsLeft, Dealer, groupOf, usesRealDeck } from './deck';
import { finishTurn, markUnderWay, passTurnOn } from './order';
import type { Seat } from './round';
import type { Savage, SavageContext, SavageEncounter, SavageIcon } from './stats';

function seatOf({ order }: SavageEncounter, { id }: SavageIcon): Seat | undefined {
  return order.seats[id];
}

function callCard(ctx: SavageContext, by: SavageIcon): Card {
  const spec = { left: cardsLeft(ctx.peek().order) };
  return ctx.roll('card', { by, verb: 'draw a card', dice: cardDice, spec, ask: true });
}

/** Deals the icon's group another card, which replaces the one that it holds if `keep` chooses so. */
function dealAgain(ctx: SavageContext, icon: SavageIcon, called: Card | undefined, keep: (drawn: Card) => Card): void {
  const now = ctx.peek();
  const dealer = new Dealer(ctx);
  const drawn = dealer.draw(icon, called);
  const card = keep(drawn);
  const group = groupOf(icon);
  for (const member of Object.values(now.icons)) {
    // A hidden icon's draw must not change a card that the players can see.
    const follows = groupOf(member) === group && (icon.visibility !== 'hidden' || member.visibility === 'hidden');
    if (follows && (seatOf(now, member)?.heldOver === false || member.id === icon.id)) dealer.give(member, card);
  }
  dealer.finish();
  ctx.log`${icon} draws ${cardText(drawn)}${card === drawn ? '' : ` and keeps ${cardText(card)}`}.`;
  if (!isMidAction(ctx)) ctx.ruleset.order.reopen(ctx);
}

const actionCard: IconAction<Savage> = {
  name: 'Action Card',
  offered: (encounter, icon) => seatOf(encounter, icon) !== undefined,
  run(ctx, icon) {
    const held = seatOf(ctx.encounter, icon)?.card;
    const called = callCard(ctx, icon);
    const { order } = ctx.encounter;
    // A Joker entered by mistake is still to come, and has brought its Bennies already.
    if (isJoker(held) && usesRealDeck(ctx.encounter)) order.dealt = order.dealt.filter((card) => card !== held);
    // The same Joker entered twice is not the other Joker, with more Bennies.
    dealAgain(ctx, icon, isJoker(held) && isJoker(called) ? (held as Card) : called, (drawn) => drawn);
  },
};

const redraw: IconAction<Savage> = {
  name: 'Redraw',
  cost: 'Benny',
  offered: (encounter, icon) => (seatOf(encounter, icon)?.card ?? null) !== null,
  prominent: (encounter, icon) =>
    !encounter.order.underWay && icon.side === 'player' && benniesFor(encounter, icon) > 0,
  hindrance: (encounter, icon) =>
    noBenny(encounter, icon) ?? (encounter.order.underWay ? 'The round is under way.' : null),
  run(ctx, icon) {
    const held = seatOf(ctx.encounter, icon)?.card ?? 0;
    const called = usesRealDeck(ctx.encounter) && icon.visibility !== 'hidden' ? callCard(ctx, icon) : undefined;
    spendBenny(ctx, icon, 'draw another card');
    dealAgain(ctx, icon, called, (drawn) => Math.max(held, drawn));
  },
};

const hold: IconAction<Savage> = {
  name: 'Hold',
  offered: (encounter, icon) => encounter.order.actor === icon.id && !isDown(encounter, icon),
  prominent: (encounter, icon) => !cannotAct(encounter, icon),
  hindrance: (encounter, icon) =>
    cannotAct(encounter, icon) ?? (seatOf(encounter, icon)?.taken ? 'Part of this turn is already spent.' : null),
  run(ctx, icon) {
    (seatOf(ctx.encounter, icon) as Seat).turn = 'holding';
    // Not announced: if a hidden icon is next, the board must not move yet.
    ctx.log`${icon} goes on Hold.`;
    passTurnOn(ctx);
  },
};

const stepIn: IconAction<Savage> = {
  name: 'Step In',
  offered(encounter, icon) {
    const seat = seatOf(encounter, icon);
    const free = seat?.turn === 'holding' || (seat?.turn === 'waiting' && isJoker(seat.card));
    return free && encounter.order.actor !== icon.id && !isOut(encounter, icon);
  },
  onRow: () => true,
  hindrance: helpless,
  run(ctx, icon) {
    const { order } = ctx.encounter;
    const interrupted = order.seats[order.actor ?? ''];
    if (interrupted && interrupted.taken >= interrupted.declared) finishTurn(interrupted);
    else if (interrupted) interrupted.turn = 'interrupted';
    (seatOf(ctx.encounter, icon) as Seat).turn = 'waiting';
    order.actor = icon.id;
    markUnderWay(ctx.encounter);
    ctx.announce`${icon} steps in.`;
  },
};

export const cardActions: IconAction<Savage>[] = [hold, stepIn, redraw, actionCard];

export const shuffle: TableAction<Savage> = {
  name: 'Shuffle',
  offered: ({ combatSince }) => combatSince !== null,
  run(ctx) {
    const showing = Object.values(ctx.peek().order.seats).flatMap(({ card, faceUp }) => (faceUp ? (card ?? []) : []));
    ctx.encounter.order.dealt = [...new Set(showing)];
    ctx.announce`The deck is shuffled.`;
  },
};
