import type { Face } from '../dice/dice';
import { publicName, type Id, type Thing } from './encounter';
import type { Figure } from './terms';

export type LinePart =
  string | number | Thing<unknown> | { secret: string | number; instead: string } | { unseen: Thing<unknown> };

/** Words that the players' line leaves out or replaces, such as an NPC's boxes. */
export function secret(words: string | number, instead: string = ''): LinePart {
  return { secret: words, instead };
}

/** Names a thing whose deed the players feel even while it is hidden; they then read "Something". */
export function unseen(thing: Thing<unknown>): LinePart {
  return { unseen: thing };
}

/** The working behind a line, frozen so that a later rules fix does not rewrite it. */
export interface Working {
  figures: Figure[];
  roll?: { title: string; result: string; faces: Face[] };
}

export interface LogLine {
  /** The turn of the fight, or 0 out of combat. */
  turn: number;
  text: string;
  /** What the players were told, if anything. */
  publicText: string | null;
  /** As in `News`. */
  seen?: Record<number, Id>;
  workings: Working[];
}

function forGm(part: LinePart): string {
  if (typeof part !== 'object') return String(part);
  if ('secret' in part) return String(part.secret);
  return 'unseen' in part ? part.unseen.name : part.name;
}

function forPlayers(part: LinePart, before: string): string | null {
  if (typeof part !== 'object') return String(part);
  if ('secret' in part) return part.instead;
  const thing = 'unseen' in part ? part.unseen : part;
  const name = publicName(thing) ?? ('unseen' in part ? 'Something' : null);
  if (!name || thing.visibility === 'known' || !/[\w,] $/.test(before)) return name;
  // Looks are written to stand alone, as "A tall shadow".
  return name.replace(/^(An?|The|Something)(?!\S)/, (word) => word.toLowerCase());
}

export function gmText(words: TemplateStringsArray, parts: LinePart[]): string {
  return String.raw({ raw: words }, ...parts.map(forGm));
}

/** It notes in `seen` where each thing's looks end. */
export function playersText(
  words: TemplateStringsArray,
  parts: LinePart[],
  seen: Record<number, Id> = {},
): string | null {
  let text = words[0] ?? '';
  for (const [place, part] of parts.entries()) {
    const told = forPlayers(part, text);
    if (told === null) return null;
    const thing = typeof part === 'object' && 'unseen' in part ? part.unseen : (part as Partial<Thing<unknown>>);
    if (thing.visibility === 'seen') seen[text.length + told.length] = thing.id as Id;
    text += told + words[place + 1];
  }
  return text;
}
