import type { Typed } from '../dice/dice';
import type { Encounter, Id, Modifier } from './encounter';
import type { Fragment } from './fragment';
import type { Plain } from './procedure';
import type { Override } from './terms';

export type Path = (string | number)[];

/** Begins a procedure. */
export type Move =
  /** `typed` answers the action's first rolls; if that finishes it, a prompt already open stays open. */
  | { type: 'act'; action: string; actor: Id | null; picks?: Record<string, Plain>; typed?: (Typed | 'app')[] }
  | { type: 'next' }
  | { type: 'end-combat' }
  | { type: 'pass-time'; turns: number };

/** Speaks to the procedure under way. Said of a step that has finished, it replays the action with the new answer. */
export type Reply =
  | { type: 'roll'; key: string; typed: Typed | 'app' }
  | { type: 'pick'; key: string; value: Plain }
  | { type: 'override'; key: string; override: Override }
  /** Drops the paused step and goes on with the rest. */
  | { type: 'skip'; key: string };

/** The GM's own changes, allowed at any time. */
export type Edit =
  | { type: 'insert'; fragment: Fragment; label?: string }
  | { type: 'remove'; ids: Id[] }
  /** `path` starts at an icon or node with `id`, else at the encounter. A value of null under `overrides` lifts one. */
  | { type: 'set'; id?: Id; path: Path; value: unknown; label: string }
  | { type: 'position'; positions: Record<Id, { x: number; y: number }> }
  | { type: 'link'; from: Id; to: Id; linked: boolean }
  | { type: 'place'; icon: Id; node: Id; how: 'move' | 'add' | 'leave' }
  | { type: 'fill'; owner: Id; track: string; boxes: number }
  | { type: 'impose'; modifier: Modifier; turns?: number }
  | { type: 'lift'; key: string }
  | { type: 'remind'; label: string; turns: number; open: boolean }
  | { type: 'cancel-clock'; key: string }
  /** Runs one of the ruleset's steps, for its own panels. */
  | { type: 'step'; name: string; args: unknown; label: string }
  /** Several edits as one step of undo. */
  | { type: 'batch'; edits: Edit[]; label: string };

export type Command = Move | Reply | Edit;

/** A command that cannot be carried out; the message is for the user. Nothing has changed. */
export class Refusal extends Error {}

export function isReply(command: Command): command is Reply {
  return ['roll', 'pick', 'override', 'skip'].includes(command.type);
}

export function isMove(command: Command): command is Move {
  return ['act', 'next', 'end-combat', 'pass-time'].includes(command.type);
}

export function promptOf({ procedure }: Pick<Encounter, 'procedure'>): NonNullable<Encounter['procedure']>['prompt'] {
  return procedure?.prompt ?? null;
}
