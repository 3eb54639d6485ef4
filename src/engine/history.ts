import { isMove, isReply, promptOf, Refusal, type Command, type Reply } from './commands';
import type { Encounter } from './encounter';
import type { LogLine } from './log';
import type { Procedure } from './procedure';
import { abandon, isForPausedStep, reduce, retake } from './reducer';
import type { Ruleset } from './ruleset';

/** The encounter after one whole action. Frames share all that did not change. */
export interface Frame {
  label: string;
  encounter: Encounter;
  /** How long the log is with this action's lines. */
  logEnd: number;
  /** `opened` if all of the encounter's procedure is in this action, `resumed` if it went on with it after an edit. */
  procedure: 'opened' | 'resumed' | null;
}

export interface History {
  past: Frame[];
  present: Frame;
  /** The next to redo is last. */
  future: Frame[];
}

/** A new history, and the lines that replace the log from `logFrom` on. */
export interface Advance {
  history: History;
  logFrom: number;
  lines: LogLine[];
}

export const UNDO_DEPTH = 500;

export function historyFrom(encounter: Encounter, logEnd: number = 0): History {
  return { past: [], present: { label: '', encounter, logEnd, procedure: null }, future: [] };
}

export function undo(history: History): History {
  const previous = history.past.at(-1);
  return previous
    ? { past: history.past.slice(0, -1), present: previous, future: [...history.future, history.present] }
    : history;
}

export function redo(history: History): History {
  const following = history.future.at(-1);
  return following
    ? { past: [...history.past, history.present], present: following, future: history.future.slice(0, -1) }
    : history;
}

function advanced(past: Frame[], frame: Omit<Frame, 'logEnd'>, logFrom: number, lines: LogLine[]): Advance {
  return { history: { past, present: { ...frame, logEnd: logFrom + lines.length }, future: [] }, logFrom, lines };
}

/** Whether the rolls of the latest procedure can still be changed. */
export function canAmend({ past, present }: History): boolean {
  return present.procedure === 'opened' && past.length > 0;
}

function amend(ruleset: Ruleset, history: History, said?: Reply): Advance {
  const { past, present } = history;
  const previous = past.at(-1);
  if (!previous || !canAmend(history))
    throw new Refusal('That roll can no longer be changed. Undo to before it instead.');
  const { encounter, lines } = retake(ruleset, previous.encounter, present.encounter, said);
  return advanced(past, { ...present, encounter }, previous.logEnd, lines);
}

/**
 * Takes back the action that is waiting at a prompt. If it had finished and was amended, that is only the amendment,
 * and if the GM has edited since, what is left of it.
 */
export function cancel(ruleset: Ruleset, history: History): Advance {
  const { past, present } = history;
  if (!promptOf(present.encounter)) throw new Refusal('That prompt is no longer open.');
  const procedure = present.encounter.procedure as Procedure;
  if (canAmend(history)) {
    if (procedure.finishedWith) return amend(ruleset, history);
    const back = { ...undo(history), future: [] };
    // An edit at its first prompt has left that prompt in the frame before.
    return promptOf(back.present.encounter)
      ? cancel(ruleset, back)
      : { history: back, logFrom: back.present.logEnd, lines: [] };
  }
  const { encounter, lines } = abandon(ruleset, present.encounter, procedure);
  const frame = { label: `Cancel ${procedure.label}`, encounter, procedure: null };
  return advanced([...past, present], frame, present.logEnd, lines);
}

/** Carries out a command. An action and all its answers make one frame, so that one undo takes back the whole. */
export function advance(ruleset: Ruleset, history: History, command: Command): Advance {
  const { past, present } = history;
  if (isReply(command) && !isForPausedStep(present.encounter, command)) return amend(ruleset, history, command);

  const { encounter, lines, label, began } = reduce(ruleset, present.encounter, command);
  if (isReply(command) && present.procedure) return advanced(past, { ...present, encounter }, present.logEnd, lines);

  // An edit is not among its procedure's steps, so playing those again would lose it.
  const opens = isMove(command) ? began : isReply(command) && present.encounter.procedure?.untouched;
  const procedure = opens ? 'opened' : isReply(command) || (began && promptOf(encounter)) ? 'resumed' : null;
  const dropsUntouched = isMove(command) && began && canAmend(history) && promptOf(present.encounter) !== null;
  return advanced(
    dropsUntouched ? past : [...past, present].slice(-UNDO_DEPTH),
    { label, encounter, procedure },
    present.logEnd,
    lines,
  );
}
