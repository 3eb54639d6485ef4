import { parseQuickLine, type QuickLine } from '../quick-line';
import { LONGEST_LINE, plain } from './lines';
import type { Page } from './page';
import { scan } from './pairs';

/** A spreadsheet's cells with no header: a name and one or two numbers, among empty ones. */
const CELLS = /^[\t,;]*([^\t,;]+)[\t,;] ?(\d+)(?:[\t,;/] ?(\d))?[\s,;]*$/;
const MOST_PASSES = 5;
/** The numbers after these are a date or a place in the notes. */
const TITLE = /\b(session|scene|episode|chapter|page|date)$/i;

/** A line as it would be typed into Quick add. With a name and one number alone it may be anything: "Floor 3". */
function typedRow(line: string): QuickLine | undefined {
  if (line.length > LONGEST_LINE || !/\d/.test(line)) return undefined;
  const read = parseQuickLine(plain(line).replace(/^\d+[.)] /, ''));
  const isRow = read.passes !== undefined || (read.initiative !== undefined && read.player);
  return isRow && /^(?=.*\p{L})[^:]{1,40}$/u.test(read.name) ? read : undefined;
}

export const marksPlayer = (line: string): boolean => /\b(pc|player)\b/i.test(line) && typedRow(line)?.player === true;

function rowAt(page: Page, line: string, next: string | undefined): QuickLine | undefined {
  const [, name, initiative, passes] = CELLS.exec(line) ?? [];
  if (name)
    return {
      name: plain(name),
      initiative: Number(initiative),
      passes: passes ? Number(passes) : undefined,
      copies: 1,
      player: false,
    };
  const read = typedRow(line);
  if (!read || read.player || read.copies !== 1) return read;
  // Under a stat block, "Ballistic 8/4" is one of its ratings. Above one, "Friday 14/11" is a title.
  if (page.current) return page.sides.hasGiven(page.current) ? read : undefined;
  return Number(read.passes) <= MOST_PASSES || next === undefined || typedRow(next) ? read : undefined;
}

/** A row with no header above it. */
export function readQuickRow(page: Page, line: string, next: string | undefined): boolean {
  const read = rowAt(page, line, next);
  if (!read || TITLE.test(read.name) || scan(`${read.name} ${read.initiative}`).pairs.length > 0) return false;
  const { name, initiative = 0, passes, copies, player } = read;
  // What follows a stat block or a group is more of the opposition.
  if (copies > 1 || (page.current && !page.sides.hasGiven(page.current))) page.listsOpposition = true;
  const ratings = { Initiative: initiative, ...(passes !== undefined && { Passes: passes }) };
  const count = copies === 1 ? '' : String(copies);
  const cells = { Count: count, ...(player && { Type: 'PC' }), ...(page.listsOpposition && { Player: '' }) };
  page.sides.endRows();
  page.sides.give(page.open('character', name, { ratings, count, isQuick: true }), cells);
  return true;
}
