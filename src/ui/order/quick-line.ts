import type { Ruleset } from '../../engine/ruleset';
import { MOST_COPIES, parseQuickLine, type QuickLine } from '../../import/quick-line';

const DICE_OR_INITIATIVE = /\s(\d*d6\S*|init:? ?\d+)(?=[\s,]|$)/i;
/** Left in the name, a rating would be lost, and would show on the board. */
const RATING = /(?<=\D)\d+\/\d+|\b\d+ ?ip\b|\b(?:ip|passes|parry|toughness):? ?\d+|\b(?:passes|toughness):?$/i;

export function exampleOf({ hint }: Ruleset['meat']): string {
  return hint.slice(0, hint.indexOf(':'));
}

/** A string is what is wrong with the line. */
export function readQuickLine(line: string, meat: Ruleset['meat']): QuickLine | string {
  const read = parseQuickLine(line.replace(meat.ignored ?? '', ''));
  const asIn = `as in "${exampleOf(meat)}".`;
  if (!/\p{L}/u.test(read.name)) return `Start with a name, ${asIn}`;
  const unread = read.initiative === undefined && / (?!\d+-\d+$)([\d-][\d.,/e+-]*\d)$/i.exec(read.name)?.[1];
  if (unread) return `${unread} is no initiative: use plain digits, ${asIn}`;
  // Beside both numbers, what stands in brackets is a remark.
  const bare = read.passes === undefined ? read.name : read.name.replace(/\(.*?\)/g, '');
  const stray = (read.passes === undefined && DICE_OR_INITIATIVE.exec(bare)?.[1]) || RATING.exec(bare)?.[0];
  if (stray) return `${stray} was not understood. Give one name and then its numbers alone, ${asIn}`;
  const first = read.initiative !== undefined && read.passes === undefined && /\s(\d+)$/.exec(read.name)?.[1];
  if (first)
    return `${first} may be part of the name, or the first number. Give both numbers with a slash between, ${asIn}`;
  if (read.copies < 1 || read.copies > MOST_COPIES) return `One line can add from 1 to ${MOST_COPIES} combatants.`;
  return read;
}
