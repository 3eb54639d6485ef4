// @vitest-environment happy-dom
import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { clinic } from '../testing/clinic';
import { openSession } from '../testing/open-session';
import { saveNow, startAutosave, useSaving } from './autosave';
import { carryOut, foresee } from './session';
import { useWriterLock } from './writer-lock';

beforeAll(() => {
  useWriterLock.setState({ held: true });
  startAutosave();
});
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

it('tries a failed save again when the GM acts or asks, and not for an order that is only foreseen', async () => {
  const write = vi.fn().mockRejectedValue(new Error('No room.'));
  openSession(clinic(false), { logged: vi.fn(), write });

  carryOut({ type: 'next' });
  await vi.runAllTimersAsync();
  expect(useSaving.getState().fault).toContain('No room.');

  foresee({ type: 'next' }, false);
  await vi.runAllTimersAsync();
  expect(write).toHaveBeenCalledTimes(1);

  carryOut({ type: 'next' });
  await vi.runAllTimersAsync();
  expect(write).toHaveBeenCalledTimes(2);

  write.mockResolvedValue({ hadLost: false });
  await saveNow();
  expect(useSaving.getState()).toEqual({ saved: true, fault: null });
});

it.each(['beforeunload', 'pagehide'])('writes at %s without waiting to hear of its lock', async (closing) => {
  vi.stubGlobal('navigator', { locks: { query: () => new Promise(() => {}) } });
  const write = vi.fn().mockResolvedValue({ hadLost: false });
  openSession(clinic(false), { logged: vi.fn(), write });
  carryOut({ type: 'next' });
  await vi.runAllTimersAsync();
  expect(write).not.toHaveBeenCalled();

  window.dispatchEvent(new Event(closing));
  await vi.runAllTimersAsync();
  expect(write).toHaveBeenCalledTimes(1);
  expect(useSaving.getState().saved).toBe(true);
});

it('warns of a write that is blocked for 10 seconds, until it goes through', async () => {
  let unblock = () => {};
  openSession(clinic(false), {
    logged: vi.fn(),
    write: vi.fn(() => new Promise((done) => (unblock = () => done({ hadLost: false })))),
  });
  carryOut({ type: 'next' });
  await vi.advanceTimersByTimeAsync(9000);
  expect(useSaving.getState()).toEqual({ saved: false, fault: null });
  await vi.advanceTimersByTimeAsync(2000);
  expect(useSaving.getState().fault).toContain('not answering');

  unblock();
  await vi.runAllTimersAsync();
  expect(useSaving.getState()).toEqual({ saved: true, fault: null });
});
