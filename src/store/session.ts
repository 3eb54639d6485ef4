import { create } from 'zustand';
import { Refusal, type Command } from '../engine/commands';
import * as history from '../engine/history';
import type { LogLine } from '../engine/log';
import type { Ruleset } from '../engine/ruleset';
import type { Writer } from '../saves/writer';
import { causeOf, notify } from './notices';

/** The encounter that is open. */
export interface Session {
  id: string;
  ruleset: Ruleset;
  history: history.History;
  /** The end of the log, undone lines included; the rest is in the database. */
  log: LogLine[];
  logStart: number;
  writer: Writer;
  /** Settles once the saved undo frames have joined the history. Nothing is written before. */
  restored: Promise<void>;
}

export const useSession = create<{ session: Session | null }>(() => ({ session: null }));

const LOG_IN_MEMORY = 2000;

export function currentSession(): Session {
  const { session } = useSession.getState();
  if (!session) throw new Refusal('No encounter is open.');
  return session;
}

function commit(session: Session, { history: advanced, logFrom, lines }: history.Advance): void {
  let { log, logStart } = session;
  if (lines.length > 0 || logFrom < logStart + log.length) {
    session.writer.logged(logFrom, lines);
    const whole = [...log.slice(0, Math.max(0, logFrom - logStart)), ...lines];
    log = whole.slice(-LOG_IN_MEMORY);
    logStart = logFrom + lines.length - log.length;
  }
  useSession.setState({ session: { ...session, history: advanced, log, logStart } });
}

function travel(way: (from: history.History) => history.History): void {
  const session = currentSession();
  const moved = way(session.history);
  // A frame from the database is validated as it is first read, which must fail here and not in a panel.
  if (moved.present.encounter) useSession.setState({ session: { ...session, history: moved } });
}

/** All that can be done to the open encounter. */
export type Order = Command | { type: 'undo' } | { type: 'redo' } | { type: 'cancel' };

/** Quicker than anyone can react: a Next this soon after someone else's was meant for the same phase. */
const TOGETHER_MS = 250;
let lastNext = { from: '', at: -Infinity };

/** Throws `Refusal`, with nothing changed, if it cannot be done. `from` names a paired device. */
export function carryOut(order: Order, from: string = ''): void {
  if (order.type === 'undo' || order.type === 'redo') return travel(history[order.type]);
  if (order.type === 'next' && from !== lastNext.from && performance.now() - lastNext.at < TOGETHER_MS)
    throw new Refusal('Someone else has just pressed Next.');
  const session = currentSession();
  commit(
    session,
    order.type === 'cancel'
      ? history.cancel(session.history)
      : history.advance(session.ruleset, session.history, order),
  );
  if (order.type === 'next') lastNext = { from, at: performance.now() };
}

/** Carries out an order from the GM's own screen, telling the GM if it cannot be done. Returns whether it was. */
export function dispatch(order: Order): boolean {
  try {
    carryOut(order);
    return true;
  } catch (error) {
    if (error instanceof Refusal) notify({ text: error.message });
    else notify({ text: `That could not be done, and nothing has changed. ${causeOf(error)}`, fault: true });
    return false;
  }
}
