import { expect, it } from 'vitest';
import { playersText, unseen } from './log';

const thing = (name, looks, visibility) => ({ id: 'i1', name, looks, visibility, notes: '', stats: {} });
const told = (words, ...parts) => playersText(words, parts);

it('keeps a capital on looks only where they open a sentence', () => {
  const shadow = thing('Killer', 'A tall shadow', 'seen');
  expect(told`${shadow} hits ${shadow}. ${shadow} crashes.`).toBe(
    'A tall shadow hits a tall shadow. A tall shadow crashes.',
  );
  expect(told`Wren ${'misses'} ${shadow}.`).toBe('Wren misses a tall shadow.');
  expect(told`It is hit by ${unseen(thing('Killer', '', 'hidden'))}.`).toBe('It is hit by something.');
});

it('leaves names, and looks that open with a name, as they were typed', () => {
  expect(told`Wren hits ${thing('The Butcher', '', 'known')}.`).toBe('Wren hits The Butcher.');
  expect(told`Wren hits ${thing('Killer', 'Anubis', 'seen')}.`).toBe('Wren hits Anubis.');
});
