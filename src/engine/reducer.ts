import { freeze } from 'immer';
import { padAccepts } from '../dice/dice';
import { act, actionsFor, isAtOwnStep, settle } from './actions';
import { isBetweenTurns, stoppedAt, timeText } from './clocks';
import { isMove, isReply, promptOf, Refusal, type Command, type Edit, type Move, type Reply } from './commands';
import { Gone } from './context';
import { applyEdit, checkTurns } from './edits';
import { thingOf, type Encounter } from './encounter';
import { aside, change, play, thenSettle, type Played } from './play';
import {
  isOfAction,
  keyIn,
  newProcedure,
  noAnswers,
  SKIPPED,
  slotted,
  wayBack,
  type Answers,
  type Procedure,
} from './procedure';
import type { Ruleset } from './ruleset';

export interface Result extends Played {
  label: string;
  /** Whether the encounter's procedure was begun by this command. */
  began: boolean;
}

function procedureFor(ruleset: Ruleset, encounter: Encounter, move: Move): Procedure {
  switch (move.type) {
    case 'act': {
      const { action, actor } = move;
      const thing = actor === null ? null : thingOf(encounter, actor);
      const known = actionsFor(ruleset, encounter, actor).find(({ name }) => name === action);
      if (!known || known.offered?.(encounter, thing) === false)
        throw new Refusal(`${thing?.name ?? 'The table'} cannot take "${action}".`);
      const opening = thenSettle([{ name: act.name, args: { action, actor } }]);
      return newProcedure(thing ? `${thing.name}: ${action}` : action, actor, opening, {
        ...noAnswers(),
        picks: { ...move.picks },
      });
    }
    case 'next':
      return newProcedure('Next', null, thenSettle([{ name: move.type, args: null }]));
    case 'end-combat':
      return newProcedure('End combat', null, [{ name: move.type, args: null }]);
    case 'pass-time':
      checkTurns(move.turns);
      return newProcedure(
        `Pass ${timeText(move.turns, ruleset)}`,
        null,
        thenSettle([{ name: move.type, args: { turns: move.turns } }]),
      );
  }
}

function joined(first: Played, second: Played): Played {
  return { encounter: second.encounter, lines: [...first.lines, ...second.lines] };
}

function begin(ruleset: Ruleset, encounter: Encounter, move: Move): Result {
  const procedure = procedureFor(ruleset, encounter, move);
  const { label } = procedure;
  const open = encounter.procedure;
  const results = move.type === 'act' ? move.typed : undefined;
  // The rules see the open procedure only if it will go on after this one.
  const past = (start: Encounter, own: Procedure): Played =>
    play(ruleset, { ...start, procedure: results ? open : null }, own);
  let played = past(encounter, procedure);
  for (const typed of results ?? []) {
    const own = played.encounter.procedure as Procedure;
    if (own.prompt?.type !== 'roll' || !isAtOwnStep(own)) break;
    const answers = answered(own, { type: 'roll', key: own.prompt.key, typed });
    played = joined(played, past(played.encounter, { ...own, answers }));
  }

  if (open?.prompt && results && !promptOf(played.encounter))
    return { ...joined(played, play(ruleset, played.encounter, { ...open, overtaken: true })), label, began: false };
  if (open?.prompt && !open.untouched) throw new Refusal(`Finish or cancel "${open.label}" first.`);
  // The open one is dropped after all, so the rules must not have seen it.
  if (open?.prompt && results) return begin(ruleset, { ...encounter, procedure: null }, move);
  return { ...played, label, began: true };
}

function answered(procedure: Procedure, said: Reply): Answers {
  const { answers, prompt } = procedure;
  const { key } = said;
  switch (said.type) {
    case 'roll': {
      const request = prompt?.key === key ? prompt : answers.rolls[key]?.request;
      if (request?.type !== 'roll') throw new Refusal('That roll is no longer asked for.');
      if (said.typed !== 'app' && !padAccepts(request.pad, said.typed))
        throw new Refusal(`These dice cannot give ${said.typed.value}.`);
      return { ...answers, given: { ...answers.given, [key]: { signature: request.signature, typed: said.typed } } };
    }
    case 'pick':
      return { ...answers, picks: { ...answers.picks, [key]: said.value } };
    case 'skip': {
      const skipped = keyIn(`${procedure.agenda[0]?.slot}`, SKIPPED);
      return { ...answers, picks: { ...answers.picks, [skipped]: `${prompt?.title}` } };
    }
    case 'override': {
      const { total } = said.override;
      if (total !== null && !(Number.isInteger(total) && Math.abs(total) <= 200))
        throw new Refusal('An override must be a whole number up to 200.');
      return { ...answers, overrides: { ...answers.overrides, [key]: said.override } };
    }
  }
}

/** Whether the reply is about the step that is paused, not one that has finished. */
export function isForPausedStep({ procedure }: Encounter, { key }: Reply): boolean {
  return Boolean(procedure?.prompt) && key.startsWith(`${procedure?.agenda[0]?.slot}/`);
}

function reply(ruleset: Ruleset, encounter: Encounter, said: Reply): Played {
  const { procedure } = encounter;
  if (!procedure || !isForPausedStep(encounter, said)) throw new Refusal('That prompt is no longer open.');
  return play(ruleset, encounter, { ...procedure, answers: answered(procedure, said) });
}

function edit(ruleset: Ruleset, before: Encounter, command: Edit): Result {
  let label = '';
  const changed = change(ruleset, before, (ctx) => {
    label = applyEdit(ctx, command, before);
  });
  const steps = thenSettle(changed.queued);
  const open = before.procedure;
  if (!open?.prompt)
    return {
      ...joined(changed, play(ruleset, changed.encounter, { ...newProcedure(label, null, steps), untouched: false })),
      label,
      began: true,
    };
  // What the edit set off goes first; the paused step is then asked again, with the new numbers.
  const queued = { ...open.queued };
  const agenda = [...slotted(steps, queued), ...open.agenda];
  const played = play(ruleset, changed.encounter, { ...open, agenda, queued, untouched: false });
  const prompt = promptOf(played.encounter);
  // The action has yet to begin, so the edit's steps and rolls are no part of it.
  if (open.untouched && prompt?.key === open.prompt.key)
    played.encounter = freeze({ ...played.encounter, procedure: { ...open, prompt } }, true);
  return { ...joined(changed, played), label, began: false };
}

/** While a hidden icon acts, the players go on seeing the order as it stood before. */
function holdOrder<Outcome extends Played>(
  ruleset: Ruleset,
  before: Encounter,
  played: Outcome,
  reopened: boolean = false,
): Outcome {
  const after = played.encounter;
  const actorIsHidden = (encounter: Encounter): boolean =>
    encounter.icons[ruleset.order.actor(encounter) ?? '']?.visibility === 'hidden';
  const sameTurn = after.turn === before.turn && after.combatSince === before.combatSince && !isBetweenTurns(before);
  const enteringInitiative = reopened || isOfAction(after.procedure, ruleset.order.initiativeAction);
  const fresh = actorIsHidden(before) || enteringInitiative ? null : before.order;
  const heldOrder = sameTurn && actorIsHidden(after) ? (before.heldOrder ?? fresh) : null;
  return heldOrder === after.heldOrder ? played : { ...played, encounter: freeze({ ...after, heldOrder }) };
}

/** The rules reducer. It throws `Refusal` for a command that cannot be carried out. */
export function reduce(ruleset: Ruleset, encounter: Encounter, command: Command): Result {
  try {
    const result = isReply(command)
      ? { ...reply(ruleset, encounter, command), label: encounter.procedure?.label ?? '', began: false }
      : isMove(command)
        ? begin(ruleset, encounter, command)
        : edit(ruleset, encounter, command);
    return holdOrder(ruleset, encounter, result);
  } catch (error) {
    throw error instanceof Gone ? new Refusal('That is no longer in the encounter.') : error;
  }
}

/**
 * Plays the latest procedure again from the state before it, with one answer changed and all others kept, or given
 * none, as it had finished. The dice go on from where they are now, so that a reroll is a new throw.
 */
export function retake(ruleset: Ruleset, before: Encounter, now: Encounter, said?: Reply): Played {
  const { procedure } = now;
  if (!procedure || said?.type === 'skip') throw new Refusal('That prompt is no longer open.');
  const { label, actor, opening, prompt, answers, finishedWith } = procedure;
  const again = newProcedure(label, actor, opening, said ? answered(procedure, said) : finishedWith);
  const finished = said && (prompt ? finishedWith : answers);
  if (finished) Object.assign(again, { finishedWith: finished, untouched: false });
  return holdOrder(ruleset, before, play(ruleset, { ...before, dice: now.dice, procedure: null }, again));
}

/**
 * Ends the open procedure with no undo step to go back to: as it had finished, if it was amended, or else where it
 * stands. An initiative that came in meanwhile may then take the turn. Between turns, only the prompt and the time yet
 * to pass are dropped, since the new turn must still begin.
 */
export function abandon(ruleset: Ruleset, encounter: Encounter, open: Procedure): Played {
  const answers = wayBack(open);
  const rest = answers
    ? { ...open, answers, finishedWith: undefined }
    : isBetweenTurns(encounter)
      ? { ...open, answers: answered(open, { type: 'skip', key: '' }), agenda: stoppedAt(encounter.turn, open) }
      : newProcedure(open.label, null, [{ name: settle.name, args: open.overtaken ? 'reopen' : null }]);
  const played = play(ruleset, encounter, rest);
  if (!answers) played.lines.unshift(aside(encounter, `Part of "${open.label}" is cancelled.`));
  return holdOrder(ruleset, encounter, played, !answers && open.overtaken);
}
