import { MOST_COPIES, parseQuickLine, type QuickLine } from '../../import/quick-line';

/** A string is what is wrong with the line. */
export function readQuickLine(line: string): QuickLine | string {
  const read = parseQuickLine(line);
  if (!/\p{L}/u.test(read.name)) return 'Start with a name, as in "Guard 8/1 x4".';
  const unread = read.initiative === undefined && / (?!\d+-\d+$)([\d-][\d.,/e+-]*\d)$/i.exec(read.name)?.[1];
  if (unread) return `${unread} is no initiative: use plain digits, as in "Guard 8/1 x4".`;
  const stray =
    read.passes === undefined && /\s(\d+\/\d+|\d*d6\S*|(?:init|ip|passes):? ?\d+)(?=[\s,]|$)/i.exec(read.name)?.[1];
  if (stray) return `${stray} was not understood. Give the name and then its numbers alone, as in "Guard 8/1 x4".`;
  if (read.copies < 1 || read.copies > MOST_COPIES) return `One line can add from 1 to ${MOST_COPIES} combatants.`;
  return read;
}
