import { Unreadable } from '../../saves/format';
import { labels } from './vocabulary';

const MOST_LINES = 10_000;
export const MOST_CHARACTERS = 1_000_000;
/** A longer line is kept as a note, unread, which bounds the work on each. A row's notes do not count towards it. */
export const LONGEST_LINE = 2000;

/** A Markdown fence, or Excel's note of its separator. */
const WRAPPING = /^(```\w*|sep=.) ?$/;

/** The lines that hold anything, with one kind of space and one kind of dash. Only a bullet keeps its indent. */
export function linesOf(text: string): string[] {
  const lines =
    text.length > MOST_CHARACTERS
      ? null
      : text.split(/[\r\n\u2028\u2029]+/).filter((line) => /[\p{L}\p{N}"]/u.test(line) && !WRAPPING.test(line));
  if (!lines || lines.length > MOST_LINES)
    throw new Unreadable(
      'It is no Hotsim or Chummer file, and too long for notes or a roster: the limit is 10,000 lines or a million characters.',
    );
  return lines.map((line) =>
    line
      .normalize('NFC')
      .replace(/[\u200b\ufeff\u00ad]/g, '')
      .replace(/[‐‑‒–—−]/g, '-')
      .replace(/[^\S\t]+/g, (gap, at, whole) => ' '.repeat(at === 0 && bulletDepth(whole) ? gap.length : 1))
      .replace(/→|=>/g, '->'),
  );
}

export type Joined = [line: string, taken: number];

const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;

/** The line at `from`, with those that line breaks in its quoted cells have split off. */
export function quotedRow(lines: string[], from: number): Joined {
  const first = lines[from] ?? '';
  if (!/(^|[\t,;])"/.test(first) || !hasOddQuotes(first)) return [first, 1];
  let last = from + 1;
  while (last < lines.length && !hasOddQuotes(lines[last] ?? '')) last++;
  if (last === lines.length) return [first, 1];
  const parts = lines.slice(from, last + 1);
  return [parts.join('\n').replace(/- ?\n */g, '-'), parts.length];
}

/** How far in its bullet stands, from 1; 0 with no bullet. */
export function bulletDepth(line: string): number {
  return /^\s*(?:[•·◦▪]|[-*+](?=\s))/.exec(line)?.[0].length ?? 0;
}

/** Without its bullet, its Markdown and its padding. */
export function plain(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .replace(/\*\*|__|\[\/?[biu]\]/gi, '')
    .replace(/^ ?(?:[•·◦▪]|(?:[-*+>]|#{1,6}) )/, '')
    .trim();
}

/** Takes the punctuation that framed some words off both ends. */
export function tidy(words: string): string {
  const frame = ' \t:;,.=|/-';
  let [from, to] = [0, words.length];
  while (from < to && `${frame})]`.includes(words.charAt(from))) from++;
  while (from < to && `${frame}([`.includes(words.charAt(to - 1))) to--;
  return words.slice(from, to);
}

/** The name in "The kiosk has" and "Guard with". */
export function subjectOf(lead: string): string {
  return tidy(lead.replace(/ (is|has|have|are|at|with) ?$/i, ''));
}

/** The items of a list, leaving whatever is in brackets whole. */
export function items(list: string): string[] {
  return (list.match(/(?:\([^()]*\)|[^,;|])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
}

/** The items of a list of names, whose last may follow an "and". */
export function namesOf(list: string): string[] {
  return items(list.replace(/ (?:and|&) /gi, ','));
}

/** Whether a list was wrapped in the middle of a name ("Electronic / Warfare 2") or before a number. */
export function wrapsInto(line: string, following: string): boolean {
  if (!/[,;:]/.test(line)) return false;
  const last = line.split(/[,;:]/).at(-1) ?? '';
  if (/\d/.test(last) || !/\p{L}/u.test(last)) return false;
  const [, words = '', rating] = /^([\p{L} ]{0,30})(\d+\b(?! ?[-:/]))?/u.exec(following) ?? [];
  return rating !== undefined && labels.term(last + words) !== undefined;
}
