import Papa from 'papaparse';
import { Unreadable } from '../../saves/format';
import { LONGEST_LINE } from './lines';
import { cellsOf, columnsOf, isHeading, isKey, isKnown, isNumeric, tableAt, type Table } from './table';
import { sideOf } from './titles';

/** "Matrix" over "Init", "Damage" over "Stun", "Attributes" over "BOD", or "Name" over nothing. */
function headingOf(upper: string, lower: string, group: string): string {
  if (!lower) return upper;
  if (/\bpools?\b/i.test(group) && !isHeading(group)) return `${lower} (${group})`;
  return [`${group} ${lower}`, `${lower} ${group}`, lower, upper].find(isHeading) ?? lower;
}

const ratingsIn = (cells: string[]): number => columnsOf(cells).filter(isNumeric).length;

/** The one header that two lines make, if the lower adds ratings and leaves the names to the upper. */
function joined(upper: string, lower: string): string | undefined {
  const [, delimiter] = /^(?:"")? ?([\t;,])/.exec(lower) ?? [];
  if (!delimiter || /\d/.test(lower) || upper.length + lower.length > LONGEST_LINE) return undefined;
  const [above, below] = [cellsOf(upper, delimiter), cellsOf(lower, delimiter)];
  const names = columnsOf(above).findIndex(isKey);
  if (names < 0 || below[names] || above.filter(Boolean).length < 2) return undefined;
  let group = '';
  const cells = (above.length > below.length ? above : below).map((_, place) => {
    group = above[place] || group;
    return headingOf(above[place] ?? '', below[place] ?? '', group);
  });
  const header = Papa.unparse([cells], { delimiter });
  return (ratingsIn(below) > 0 || ratingsIn(cells) > ratingsIn(above)) && tableAt(header) ? header : undefined;
}

/** A header with groups over its ratings takes two rows, and a cell that spans both is saved in the upper. */
export function withWholeHeaders(lines: string[]): string[] {
  const whole: string[] = [];
  for (const line of lines) {
    const header = joined(whole.at(-1) ?? '', line);
    if (header) whole.pop();
    whole.push(header ?? line);
  }
  return whole;
}

/** A row is one sheet, so the second of two tables side by side would be mixed into the first. */
export function refuseSideBySide({ columns }: Table): void {
  const first = columns.findIndex(isKey);
  const [names, next = ''] = columns.slice(first);
  const beginsAgain = (column: string, place: number): boolean =>
    place > first && columns[place + 1] === next && (column === names || sideOf(column) !== undefined);
  if (first >= 0 && isKnown(next) && columns.some(beginsAgain))
    throw new Unreadable('It has two tables side by side. Put one below the other, or import one at a time.');
}
