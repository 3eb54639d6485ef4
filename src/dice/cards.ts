import type { Dice, PadKey } from './dice';

/** A card is its place in the order of play: 0 is the two of clubs, 51 the ace of spades, 52 and 53 the Jokers. */
export type Card = number;

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['♣', '♦', '♥', '♠'];
const [BLACK_JOKER, RED_JOKER] = [52, 53];

export const FULL_DECK: readonly Card[] = Array.from({ length: 54 }, (_, card) => card);

export function isJoker(card: Card | null | undefined): boolean {
  return (card ?? 0) >= BLACK_JOKER;
}

export function cardText(card: Card): string {
  return isJoker(card) ? 'JKR' : `${RANKS[Math.floor(card / SUITS.length)]}${SUITS[card % SUITS.length]}`;
}

/** A row for each suit, spades on top and aces on the left, then one key for either Joker. */
const KEYS: PadKey[] = FULL_DECK.slice(0, BLACK_JOKER)
  .sort((first, second) => (second % SUITS.length) - (first % SUITS.length) || second - first)
  .concat(RED_JOKER)
  .map((value) => ({ value, label: cardText(value) }));

/** One card from those `left` in the deck. The table may name any card, since a real deck is its own record. */
export const cardDice: Dice<{ left: Card[] }, Card> = {
  describe: () => 'the action deck',
  sample({ left }, die, faces) {
    const card = left[die(left.length) - 1] as Card;
    faces?.push({ text: cardText(card) });
    return card;
  },
  pad: () => ({ keys: KEYS, columns: RANKS.length, appLabel: 'Draw for me' }),
  read: ({ left }, { value }) => (isJoker(value) && !left.includes(RED_JOKER) ? BLACK_JOKER : value),
  outcomes: ({ left }) => left.map((outcome) => ({ outcome, chance: 1 / left.length })),
  tell: cardText,
};
