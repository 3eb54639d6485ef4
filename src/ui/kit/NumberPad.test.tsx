// @vitest-environment happy-dom
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, it, vi } from 'vitest';
import { NumberPad } from './NumberPad';

afterEach(cleanup);

it('takes a price by its digits, with no keys in the way', async () => {
  const onPick = vi.fn();
  render(<NumberPad min={0} max={100_000_000} current={0} onPick={onPick} />);
  for (const name of ['5', '0', '0', '0', 'Set']) await userEvent.click(screen.getByRole('button', { name }));
  expect(onPick.mock.calls).toEqual([[5000]]);
});

it('sets a price that is typed and ended with Enter', async () => {
  const onPick = vi.fn();
  render(<NumberPad min={0} max={100_000_000} current={0} onPick={onPick} />);
  await userEvent.keyboard('5000{Enter}');
  expect(onPick.mock.calls).toEqual([[5000]]);
});

it.each([
  ['4', 1],
  ['8', 3],
  ['d12', 5],
])('picks a die by the number on its key: %s', async (keys, rating) => {
  const onPick = vi.fn();
  render(<NumberPad min={1} max={5} keyText={(value) => `d${2 + 2 * value}`} onPick={onPick} />);
  await userEvent.keyboard(keys);
  expect(onPick.mock.calls).toEqual([[rating]]);
});
