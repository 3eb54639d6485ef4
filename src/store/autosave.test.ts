// @vitest-environment happy-dom
import { expect, it, vi } from 'vitest';
import { clinic } from '../testing/clinic';
import { openSession } from '../testing/open-session';
import { saveNow, startAutosave, useSaving } from './autosave';
import { carryOut, foresee } from './session';
import { useWriterLock } from './writer-lock';

it('tries a failed save again when the GM acts or asks, and not for an order that is only foreseen', async () => {
  vi.useFakeTimers();
  const write = vi.fn().mockRejectedValue(new Error('No room.'));
  openSession(clinic(false), { logged: vi.fn(), write });
  useWriterLock.setState({ held: true });
  startAutosave();

  carryOut({ type: 'next' });
  await vi.runAllTimersAsync();
  expect(useSaving.getState().fault).toContain('No room.');

  foresee({ type: 'next' }, false);
  await vi.runAllTimersAsync();
  expect(write).toHaveBeenCalledTimes(1);

  carryOut({ type: 'next' });
  await vi.runAllTimersAsync();
  expect(write).toHaveBeenCalledTimes(2);

  write.mockResolvedValue(undefined);
  await saveNow();
  expect(useSaving.getState()).toEqual({ saved: true, fault: null });
  vi.useRealTimers();
});
