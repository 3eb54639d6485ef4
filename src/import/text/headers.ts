import Papa from 'papaparse';
import { Unreadable } from '../../saves/format';
import { LONGEST_LINE } from './lines';
import { sortOf } from './pairs';
import { cellsOf, columnsOf, isHeading, isKey, isKnown, isNumeric, tableAt, type Table } from './table';
import { sideOf } from './titles';

const isPools = (group: string): boolean => /^(\p{L}+ ){0,2}pools?( \(.*)?$/iu.test(group) && !isHeading(group);

/** A group runs on to the next one, and so may reach over an attribute or a side, which is no pool. */
function mayBePool(heading: string): boolean {
  const [column = ''] = columnsOf([heading]);
  return !isKnown(column) || ['skill', 'program'].includes(sortOf(column, false));
}

/** "Matrix" over "Init", "Damage" over "Stun", "Attributes" over "BOD", or "Name" over nothing. */
function headingOf(upper: string, lower: string, group: string): string {
  if (!lower) return upper;
  if (isPools(group) && mayBePool(lower)) return `${lower} (${group})`;
  return ([`${group} ${lower}`, `${lower} ${group}`, lower, upper].find(isHeading) ?? lower).trim();
}

function headingsOf(above: string[], below: string[]): string[] {
  let group = '';
  return (above.length > below.length ? above : below).map((_, place) => {
    group = above[place] || group;
    return headingOf(above[place] ?? '', below[place] ?? '', group);
  });
}

const ratingsIn = (cells: string[]): number => columnsOf(cells).filter(isNumeric).length;

/** The one header that two lines make, if the lower adds ratings and leaves the names to the upper. */
function joined(upper: string, lower: string): string | undefined {
  const [, delimiter] = /^(?:"")? ?([\t;,])/.exec(lower) ?? [];
  if (!delimiter) return undefined;
  const [above, below] = [cellsOf(upper, delimiter), cellsOf(lower, delimiter)];
  const names = columnsOf(above).findIndex(isKey);
  if (names < 0 || below[names] || above.filter(Boolean).length < 2) return undefined;
  const cells = headingsOf(above, below);
  const header = Papa.unparse([cells], { delimiter });
  return (ratingsIn(below) > 0 || ratingsIn(cells) > ratingsIn(above)) && tableAt(header) ? header : undefined;
}

/** What stands for two lines, if the lower is a whole header whose meaning the groups in the upper change. */
function regrouped(upper: string, lower: string): string[] | undefined {
  const table = /pool|matrix|damage/i.test(upper) && !/\d/.test(upper) ? tableAt(lower) : undefined;
  if (!table || table.delimiter === ' ') return undefined;
  const { delimiter, columns } = table;
  const [above, below] = [cellsOf(upper, delimiter), cellsOf(lower, delimiter)];
  const names = Math.max(0, columns.findIndex(isKey));
  const isTitle = (cell: string, place: number): boolean => cell !== '' && place <= names && !isPools(cell);
  const groups = above.map((cell, place) => (isTitle(cell, place) ? '' : cell));
  const cells = headingsOf(groups, below).map((cell, place) => (place > names ? cell : (below[place] ?? '')));
  if (below.every((cell, place) => cell === cells[place])) return undefined;
  return [...(above.some(isTitle) ? [upper] : []), Papa.unparse([cells], { delimiter })];
}

/** A header with groups over its ratings takes two rows, and its names may be headed in either. */
export function withWholeHeaders(lines: string[]): string[] {
  const whole: string[] = [];
  for (const line of lines) {
    const upper = whole.at(-1) ?? '';
    const mayBeLower = !/\d/.test(line) && upper.length + line.length <= LONGEST_LINE;
    const header = mayBeLower ? (joined(upper, line) ?? regrouped(upper, line)) : undefined;
    if (header) whole.pop();
    whole.push(...[header ?? line].flat());
  }
  return whole;
}

/** A row is one sheet, so the second of two tables side by side would be mixed into the first. */
export function refuseSideBySide({ columns }: Table): void {
  const first = columns.findIndex(isKey);
  const [names, next = ''] = columns.slice(first);
  const beginsAgain = (column: string, place: number): boolean =>
    place > first && columns[place + 1] === next && (column === names || sideOf(column) !== undefined);
  const again = first >= 0 && isKnown(next) ? columns.find(beginsAgain) : undefined;
  if (again !== undefined)
    throw new Unreadable(
      `Its header has ${next} after ${names} and again after ${again}, like two tables side by side. Put one below the other or, if it is one table, rename or remove the second ${next}.`,
    );
}
