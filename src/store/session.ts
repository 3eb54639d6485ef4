import { dequal } from 'dequal/lite';
import { create } from 'zustand';
import { Refusal, type Command } from '../engine/commands';
import type { Id } from '../engine/encounter';
import * as history from '../engine/history';
import type { LogLine } from '../engine/log';
import type { Ruleset } from '../engine/ruleset';
import type { Writer } from '../saves/writer';
import { causeOf, notify } from './notices';
import { useView } from './view';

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

export interface Sessions {
  session: Session | null;
  foreseen?: Foreseen;
  /** How many orders have been given that were built ahead. */
  cameTrue?: number;
  /** How many times the dock has changed to a face that was built ahead. An edit leaves most of it as it is. */
  faces?: number;
}

interface Foreseen extends Outcome {
  from: Session;
  /** Its button is held down, so what it will show is worth building. */
  held: boolean;
  /** The dock's face and the order's rows are built for it, held or not. */
  built: boolean;
  faces: number;
}

export const useSession = create<Sessions>(() => ({ session: null }));

export const LOG_IN_MEMORY = 2000;

export function currentSession(): Session {
  const { session } = useSession.getState();
  if (!session) throw new Refusal('No encounter is open.');
  return session;
}

/** All that can be done to the open encounter. */
export type Order = Command | { type: 'undo' } | { type: 'redo' } | { type: 'cancel' };

/** What an order comes to. Working it out changes nothing. */
interface Outcome {
  order: Order;
  session: Session;
  logged?: Pick<history.Advance, 'logFrom' | 'lines'>;
}

function outcomeOf(session: Session, order: Order): Outcome {
  if (order.type === 'undo' || order.type === 'redo') {
    const moved = history[order.type](session.history);
    // A frame from the database is validated as it is first read, which must fail here and not in a panel.
    return { order, session: moved.present.encounter && { ...session, history: moved } };
  }
  const { history: advanced, ...logged } =
    order.type === 'cancel'
      ? history.cancel(session.ruleset, session.history)
      : history.advance(session.ruleset, session.history, order);
  const { logFrom, lines } = logged;
  if (lines.length === 0 && logFrom >= session.logStart + session.log.length)
    return { order, session: { ...session, history: advanced } };
  const log = [...session.log.slice(0, Math.max(0, logFrom - session.logStart)), ...lines].slice(-LOG_IN_MEMORY);
  const logStart = logFrom + lines.length - log.length;
  return { order, logged, session: { ...session, history: advanced, log, logStart } };
}

/** The outcome that has been worked out ahead, unless the session has moved on since. */
export function foreseenIn({ session, foreseen }: Sessions): Foreseen | undefined {
  return foreseen?.from === session ? foreseen : undefined;
}

/** The outcome that has been worked out for this very order, or else a new one. */
function outcomeIn(sessions: Sessions, order: Order): Outcome {
  const foreseen = foreseenIn(sessions);
  return foreseen && dequal(foreseen.order, order) ? foreseen : outcomeOf(currentSession(), order);
}

/** The session that is being built out of sight. */
export function builtIn(sessions: Sessions): Session | undefined {
  return sessions.foreseen?.built ? foreseenIn(sessions)?.session : undefined;
}

/** Works an order out while its button is held down, or while it is only likely, so that giving it has only to show it. */
export function foresee(order: Order, held: boolean = true, built: boolean = held): void {
  try {
    const from = currentSession();
    const turns = built && order.type !== 'set' && order.type !== 'fill';
    useSession.setState((sessions) => ({
      foreseen: { ...outcomeIn(sessions, order), from, held, built, faces: (sessions.faces ?? 0) + Number(turns) },
    }));
  } catch {
    // It fails again when it is given, and the GM is told then.
  }
}

export function forgetHeld(): void {
  if (useSession.getState().foreseen?.held) useSession.setState({ foreseen: undefined });
}

const actorIn = ({ ruleset, history }: Session): Id | null => ruleset.order.actor(history.present.encounter);

/** Quicker than anyone can react: a Next this soon after someone else's was meant for the same phase. */
const TOGETHER_MS = 250;
let lastNext = { from: '', at: -Infinity };

/** Throws `Refusal`, with nothing changed, if it cannot be done. `from` names a paired device. */
export function carryOut(order: Order, from: string = ''): void {
  if (order.type === 'next' && from !== lastNext.from && performance.now() - lastNext.at < TOGETHER_MS)
    throw new Refusal('Someone else has just pressed Next.');
  const sessions = useSession.getState();
  const { cameTrue = 0, foreseen } = sessions;
  const outcome = outcomeIn(sessions, order);
  const { session, logged } = outcome;
  if (logged) session.writer.logged(logged.logFrom, logged.lines);
  useSession.setState({
    session,
    foreseen: undefined,
    ...(outcome === foreseen && { cameTrue: cameTrue + Number(foreseen.built), faces: foreseen.faces }),
  });
  const isNext = order.type === 'next';
  if (isNext) lastNext = { from, at: performance.now() };
  if (useView.getState().actingAs && (isNext || actorIn(session) !== actorIn(sessions.session as Session)))
    useView.setState({ actingAs: null });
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

/** The handlers of a button that gives this order. */
export function gives(order: Order): { onPointerDown(): void; onClick(): void } {
  return { onPointerDown: () => foresee(order), onClick: () => void dispatch(order) };
}
