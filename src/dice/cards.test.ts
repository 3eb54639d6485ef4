import { expect, it } from 'vitest';
import { cardDice, cardText, FULL_DECK } from './cards';

it('ranks two Jokers, then aces down to twos, and spades, hearts, diamonds, clubs', () => {
  const best = FULL_DECK.toReversed().map(cardText);
  expect(best.slice(0, 7)).toEqual(['JKR', 'JKR', 'A♠', 'A♥', 'A♦', 'A♣', 'K♠']);
  expect([best.at(-1), best.length, new Set(best).size]).toEqual(['2♣', 54, 53]);
});

it('draws only from what is left', () => {
  expect(cardDice.sample({ left: [7, 30] }, () => 2)).toBe(30);
  expect(cardDice.outcomes({ left: [7, 30] }).map(({ chance }) => chance)).toEqual([0.5, 0.5]);
});

it('takes a second Joker called at the table for the other one', () => {
  const { value } = cardDice.pad({ left: [] }).keys.find(({ label }) => label === 'JKR')!;
  const first = cardDice.read({ left: [...FULL_DECK] }, { value });
  const second = cardDice.read({ left: FULL_DECK.filter((card) => card !== first) }, { value });
  expect([cardText(first), cardText(second), first === second]).toEqual(['JKR', 'JKR', false]);
});
