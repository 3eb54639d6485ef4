import { beforeEach, expect, it, vi } from 'vitest';
import { boxes } from '../engine/encounter';
import { clinic } from '../testing/clinic';
import { openSession } from '../testing/open-session';
import { keepNextReady } from './ready-next';
import { builtIn, carryOut, currentSession, foresee, foreseenIn, useSession } from './session';
import { useView } from './view';

const table = clinic(false);
const [wren, orderly] = [table.icon('Wren').id, table.icon('Orderly').id];
const harm = (filled) => ({ type: 'fill', owner: orderly, track: 'matrix', boxes: filled });
const filled = () => boxes(currentSession().history.present.encounter, orderly, 'matrix');

const open = () => openSession(table, { logged: vi.fn() });
beforeEach(open);

it('changes and writes nothing for an order that is only foreseen', () => {
  const before = currentSession();
  foresee(harm(3));
  expect(currentSession()).toBe(before);
  expect(before.writer.logged).not.toHaveBeenCalled();
});

it('comes to the same state, dice and log whether or not each order was foreseen', () => {
  const orders = [
    { type: 'act', action: 'Attack', actor: wren, picks: { target: orderly }, typed: [{ value: 5 }] },
    { type: 'next' },
    { type: 'undo' },
    harm(1),
  ];
  const [plain, foreseen] = [() => null, foresee].map((press) => {
    open();
    for (const order of orders) {
      press(order);
      carryOut(order);
    }
    const { history, log, writer } = currentSession();
    return { history, log, written: writer.logged.mock.calls };
  });
  expect(plain.history.past).toHaveLength(2);
  expect(foreseen).toEqual(plain);
});

it('carries out the order that is given, not the one foreseen', () => {
  foresee(harm(3));
  carryOut(harm(2));
  expect(filled()).toBe(2);
});

it('works an order out again if the session has moved on since the press', () => {
  carryOut(harm(3));
  const harmed = currentSession();
  foresee({ type: 'undo' });
  const { foreseen } = useSession.getState();
  carryOut(harm(5));
  useSession.setState({ foreseen });
  carryOut({ type: 'undo' });
  expect(currentSession().history.present).toBe(harmed.history.present);
});

it('refuses an order when it is given, not when it is pressed', () => {
  foresee({ type: 'cancel' });
  expect(() => carryOut({ type: 'cancel' })).toThrow('That prompt is no longer open.');
});

it('begins the new turn when a clock’s roll is cancelled after an edit', () => {
  const held = clinic().act('Patient records', 'Reboot');
  while (!held.prompt) held.next();
  openSession(held, { logged: vi.fn() });
  carryOut(harm(1));
  carryOut({ type: 'cancel' });
  const { encounter } = currentSession().history.present;
  expect([encounter.turn - table.encounter.turn, encounter.order.pass, encounter.procedure?.prompt]).toEqual([
    1,
    1,
    null,
  ]);
  expect(table.ruleset.order.actor(encounter)).not.toBeNull();
});

it('works Next out while the table is quiet, and again after any change', () => {
  vi.useFakeTimers();
  const stop = keepNextReady();
  const before = currentSession();
  vi.runAllTimers();
  expect(foreseenIn(useSession.getState())?.order).toEqual({ type: 'next' });
  expect(builtIn(useSession.getState())).toBeUndefined();
  expect(currentSession()).toBe(before);

  carryOut(harm(2));
  vi.runAllTimers();
  const ready = foreseenIn(useSession.getState())?.session;
  carryOut({ type: 'next' });
  expect(currentSession()).toBe(ready);
  expect(filled()).toBe(2);
  expect(table.ruleset.order.actor(currentSession().history.present.encounter)).toBe(table.id('Sable'));
  stop();
  vi.useRealTimers();
});

it('builds Next’s face ahead only while Next comes with no press', () => {
  vi.useFakeTimers();
  const stop = keepNextReady();
  const whenQuiet = () => {
    vi.runAllTimers();
    return foreseenIn(useSession.getState());
  };
  expect(whenQuiet()).toMatchObject({ built: false, held: false });

  carryOut({ type: 'next' });
  expect(whenQuiet()).toMatchObject({ built: true, held: false });
  carryOut(harm(2));
  expect(whenQuiet()).toMatchObject({ built: true, held: false });

  foresee({ type: 'next' });
  carryOut({ type: 'next' });
  expect(whenQuiet()).toMatchObject({ built: false, held: false });
  stop();
  vi.useRealTimers();
});

it('ends acting out of turn when a remote presses Next', () => {
  // Long after any other test's Next.
  const now = vi.spyOn(performance, 'now').mockReturnValue(Number.MAX_SAFE_INTEGER);
  useView.setState({ actingAs: orderly });
  carryOut({ type: 'next' }, 'Tablet');
  now.mockRestore();
  expect(useView.getState().actingAs).toBeNull();
});

it('ends acting out of turn when someone steps in', () => {
  carryOut({ type: 'act', action: 'Delay', actor: wren });
  useView.setState({ actingAs: orderly });
  carryOut({ type: 'act', action: 'Step In', actor: wren });
  expect(useView.getState().actingAs).toBeNull();
});
