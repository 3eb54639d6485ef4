import { freeze, produce } from 'immer';
import { generatorAt, type Generator } from '../dice/generator';
import { settle, stepNamed } from './actions';
import { Gone, type Context } from './context';
import { combatTurn, type Encounter } from './encounter';
import type { LogLine } from './log';
import { Pause, PlayContext } from './play-context';
import { keyIn, noAnswers, SKIPPED, slotted, type Answers, type Procedure, type QueuedStep } from './procedure';
import type { Ruleset } from './ruleset';

export interface Played {
  encounter: Encounter;
  lines: LogLine[];
}

/** Far more than any action needs: reaching it means that steps are queueing each other for ever. */
const MOST_STEPS = 200_000;

interface Attempt {
  ctx: PlayContext;
  encounter: Encounter;
  lines: LogLine[];
  stop: Pause | Gone | null;
}

function attempt(
  ruleset: Ruleset,
  before: Encounter,
  slot: string,
  answers: Answers,
  generator: Generator,
  run: (ctx: Context) => void,
): Attempt {
  let ctx!: PlayContext;
  let lines: LogLine[] = [];
  try {
    const encounter = produce(before, (draft) => {
      ctx = new PlayContext(ruleset, draft, slot, answers, generator);
      run(ctx);
      lines = ctx.finishLog();
    });
    return { ctx, encounter, lines, stop: null };
  } catch (stop) {
    if (stop instanceof Pause || stop instanceof Gone) return { ctx, encounter: before, lines: [], stop };
    throw stop;
  }
}

/** A line for the GM alone, with no step behind it. */
export function aside(encounter: Encounter, text: string): LogLine {
  return { turn: combatTurn(encounter), text, publicText: null, workings: [] };
}

/** Runs a procedure's agenda until it is empty or a step pauses. */
export function play(ruleset: Ruleset, start: Encounter, from: Procedure): Played {
  const generator = generatorAt(start.dice);
  const { rolls, given, tossed } = from.answers;
  const answers = { ...from.answers, rolls: { ...rolls }, given: { ...given }, tossed: { ...tossed } };
  const procedure: Procedure = { ...from, answers, queued: { ...from.queued }, rolling: [], prompt: null };
  const lines: LogLine[] = [];
  let encounter = start;

  for (let steps = 0; procedure.agenda[0] && !procedure.prompt; steps++) {
    if (steps > MOST_STEPS) throw new Error(`"${procedure.label}" does not come to an end`);
    const { name, args, slot } = procedure.agenda[0];
    const tried = attempt(ruleset, encounter, slot, answers, generator, (ctx) => {
      const known = stepNamed(ruleset, name);
      if (!known) throw new Error(`The ruleset lists no step "${name}"`);
      known.run(ctx, args);
    });
    const { ctx, stop } = tried;
    for (const roll of ctx.rolls) {
      const { key, signature } = roll.request;
      const earlier = answers.rolls[key];
      if (earlier && earlier.request.signature !== signature) answers.rolls[key + earlier.request.signature] = earlier;
      answers.rolls[key] = roll;
      delete answers.given[key];
    }
    const rollKeys = ctx.rolls.map(({ request }) => request.key);
    procedure.target = ctx.target ?? procedure.target;
    procedure.untouched &&= stop instanceof Pause && rollKeys.length === 0;

    if (stop instanceof Pause && answers.picks[keyIn(slot, SKIPPED)] !== stop.prompt.title) {
      procedure.prompt = stop.prompt;
      procedure.rolling = rollKeys;
    } else if (stop) {
      const why =
        stop instanceof Pause ? `Skipped: ${stop.prompt.title}` : `Part of "${procedure.label}" no longer applies.`;
      lines.push(aside(encounter, why));
      procedure.agenda = procedure.agenda.slice(1);
    } else {
      encounter = tried.encounter;
      lines.push(...tried.lines);
      procedure.agenda = [...slotted(ctx.queued, procedure.queued), ...procedure.agenda.slice(1)];
      procedure.rolled = [...procedure.rolled, ...rollKeys];
      procedure.events = [...procedure.events, ...ctx.events];
    }
  }
  if (!procedure.prompt) {
    delete procedure.finishedWith;
    delete procedure.overtaken;
  }
  return { encounter: freeze({ ...encounter, dice: generator.state(), procedure }, true), lines };
}

/** Makes a change that asks for nothing, and returns the steps that it queued. */
export function change(
  ruleset: Ruleset,
  before: Encounter,
  run: (ctx: Context) => void,
): Played & { queued: QueuedStep[] } {
  const generator = generatorAt(before.dice);
  const { ctx, encounter, lines, stop } = attempt(ruleset, before, 'edit', noAnswers(), generator, run);
  if (stop) throw stop;
  return { encounter: freeze({ ...encounter, dice: generator.state() }, true), lines, queued: ctx.queued };
}

/** Every procedure ends by letting the turn order take in what has changed. */
export function thenSettle(steps: QueuedStep[]): QueuedStep[] {
  return [...steps, { name: settle.name, args: null }];
}
