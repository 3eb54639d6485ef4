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
