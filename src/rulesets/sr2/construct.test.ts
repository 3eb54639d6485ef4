import { expect, it } from 'vitest';
import { loneNode } from '../../testing/lone-node';
import { reprogram } from './construct';
import { program, type IcIcon } from './stats';

it.each([
  ['Access', 'Access + Killer (M)'],
  ['Access #2', 'Access + Killer (M)'],
  ['Doorkeeper', 'Doorkeeper'],
])('calls %s, once Killer (M) is added, %s', (name, after) => {
  const table = loneNode().post(name, 'Hall', { type: 'Access' });
  const ic = table.icon(name) as IcIcon;
  const edits = reprogram(table.encounter, ic, [
    ...ic.stats.programs,
    { ...program.initial, type: 'Killer', staging: 'M' },
  ]);
  expect(table.send({ type: 'batch', edits, label: 'Edit' }).standing(after, 'load')).toBe(4 + 1);
});
