import { expect, it } from 'vitest';
import { clinic } from '../testing/clinic';
import { canSkip } from './skipping';

it('lets a step be skipped only once the action has something to go on from, and logs it', () => {
  const table = clinic().act('Wren', 'Attack', 'Orderly');
  expect(canSkip(table.encounter)).toBe(false);
  const { key, title } = table.roll(5).prompt!;
  expect(canSkip(table.encounter)).toBe(true);
  table.send({ type: 'skip', key });
  expect(table.log.at(-1)).toMatchObject({ text: `Skipped: ${title}`, publicText: null });
});

it.each(['after', 'reroll'])('does not offer to skip Edge (%s), which is called off on its own prompt', (use) => {
  const table = clinic().act('Orderly', 'Attack', 'Wren').roll(4).option('Edge', use).roll(1);
  expect([table.prompt?.key, canSkip(table.encounter)]).toEqual([expect.stringContaining('.extra'), false]);
  table.option('Edge', 'none');
  expect([table.boxes('Wren', 'edge'), table.prompt?.title]).toEqual([0, expect.stringContaining('Wren: resist')]);
});
