import { expect, it } from 'vitest';
import { merged, mergedSheet } from './changes';

const program = (name: string, rating: number, running = true) => ({ name, rating, running });

it('changes a list’s items by name, wherever they now stand', () => {
  const base = [program('Armor', 2), program('Attack', 6), program('Medic', 3)];
  const before = [program('Attack', 4), program('Medic', 3), program('Track', 1)];
  const after = [program('Attack', 4, false), program('Track', 1, false), program('Edit', 5)];
  expect(merged(base, before, after)).toEqual([program('Armor', 2), program('Attack', 6, false), program('Edit', 5)]);
});

it('never mixes the stats of two kinds', () => {
  const [meat, persona] = [
    { kind: 'meat', initiative: 8 },
    { kind: 'persona', mode: 'hot' },
  ];
  expect(merged<object>(persona, meat, { ...meat, initiative: 9 })).toEqual(persona);
  expect(merged<object>({ ...meat, initiative: 9 }, meat, persona)).toEqual(persona);
});

it.each([
  ['Owes the fixer', '', 'Lame leg for good.', 'Owes the fixer\nLame leg for good.'],
  ['Owes the fixer\nLame leg for good.', 'Lame leg for good.', '', 'Owes the fixer'],
  ['Ork\nOwes the fixer', 'Ork', 'Troll', 'Owes the fixer\nTroll'],
  ['Ork\n\nOld', 'Ork\n\nOld', 'Old\n\n\nOrk', 'Old\n\n\nOrk'],
])('keeps the lines of the notes %j that a change from %j to %j leaves alone', (base, before, after, notes) => {
  expect(mergedSheet({ notes: base }, { notes: before }, { notes: after })).toEqual({ notes });
});
