import { squash } from '../sheet';
import { MOST_CHARACTERS, quotedRow } from './lines';
import { scan } from './pairs';
import { cellsOf, cellsWithLists, DELIMITERS, holdsRating, isHeading, isList, isNotes, tableAt } from './table';
import { sideOf } from './titles';
import { labels } from './vocabulary';

function isRated([label = '', ...cells]: string[]): boolean {
  if (!labels.term(label)) return false;
  return cells.filter((cell) => /\d/.test(cell)).length > cells.filter((cell) => /^\p{L}+$/u.test(cell)).length;
}

/** "NPCs, Guard, Boss". */
const isSideRow = ([corner = '', ...names]: string[]): boolean =>
  !isHeading(corner) && Boolean(sideOf(corner)) && names.some(Boolean);

/** The line that names the columns, above the first row of ratings. */
function namesRow(rows: string[][]): number {
  const corners = rows.slice(0, Math.max(0, rows.findIndex(isRated))).map(([corner = '']) => corner);
  const named = corners.findIndex((corner) => /^(name|character|alias|stat|attribute|skill|trait)s?$/i.test(corner));
  const found = [named, corners.lastIndexOf(''), rows.slice(0, corners.length).findIndex(isSideRow)];
  return found.find((place) => place >= 0) ?? -1;
}

/** The rows with their labels first. Before the labels, a column is dropped if it holds groups or row numbers. */
function fromLabels(rows: string[][]): string[][] {
  const counts = new Map([[0, 0]]);
  for (const row of rows) {
    const place = row.findIndex((cell) => labels.term(cell));
    if (place >= 0 && row.some((cell) => /^d?\d/.test(cell))) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  const [place] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  if (place === 0) return rows;
  const first = rows.findIndex((row) => labels.term(row[place] ?? ''));
  // Beside a column of names, labels are the cells of a plain table.
  if (rows[first - 1]?.slice(0, place).some((cell) => /^(name|character)$/i.test(cell))) return rows;
  const isCharacter = (rows[first] ?? [])
    .slice(0, place)
    .map((cell, column) => /^d?\d/.test(cell) && !/^(|#|no\.?|id|row)$/i.test(rows[first - 1]?.[column] ?? ''));
  return rows.map((row) => [row[place] ?? '', ...row.filter((_, column) => column > place || isCharacter[column])]);
}

/** A column beside the characters' that holds words where they have numbers. */
function isRemarks([name = '', ...cells]: string[], [, ...headings]: string[]): boolean {
  const rated = cells.filter((cell, place) => /[\p{L}\d]/u.test(cell) && labels.term(headings[place] ?? ''));
  return isNotes(name) || (rated.length > 0 && !rated.some((cell) => holdsRating(cell.normalize('NFKC'))));
}

/** One grid as the lines of a table. Remarks go to `unread`. */
function turn(rows: string[][], unread: string[]): string[] {
  const [headings = [], ...columns] = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ''));
  const [corner = '', ...others] = headings;
  const lines = [...(isSideRow(rows[0] ?? []) ? [corner] : []), ['Name', ...others].join('\t')];
  for (const column of columns.filter((cells) => cells.some(Boolean))) {
    if (!isRemarks(column, headings)) lines.push(column.join('\t'));
    else column.forEach((cell, place) => place > 0 && cell && unread.push(`${headings[place]}: ${cell}`));
  }
  return lines;
}

/** Whether a row begins another grid: it is like the `first` of this one, with other names. */
function beginsGrid(row: string[], next: string[], first: string[], seen: Set<string>): boolean {
  const [corner = '', ...names] = row;
  if (names.join() === first.slice(1).join() || !names.some((name) => /^\p{L}/u.test(name))) return false;
  if (isSideRow(row)) return seen.has(squash(next[0] ?? ''));
  return squash(corner) === squash(first[0] ?? '') && (corner !== '' || isRated(next));
}

/** A line from the first grid on, with its cells if it has any. */
interface Line {
  line: string;
  row?: string[];
}

/** Turns each grid. The lines in it that are no rows go above it, and so does a title over its names. */
function turnEach(lines: Line[], title: string[], unread: string[]): string[] {
  const grids: { above: string[]; lines: Line[]; seen: Set<string> }[] = [];
  lines.forEach((each, place) => {
    const [grid, next] = [grids.at(-1), lines[place + 1]?.row ?? []];
    if (grid && !(each.row && beginsGrid(each.row, next, grid.lines[0]?.row ?? [], grid.seen))) {
      grid.lines.push(each);
      if (each.row?.[0]) grid.seen.add(squash(each.row[0]));
      return;
    }
    const { line = '', row = [line] } = grid?.lines.at(-1) ?? {};
    const isTitle = grid && row.filter(Boolean).length === 1 && !labels.term(row.join(''));
    if (isTitle) grid.lines.pop();
    grids.push({ above: isTitle ? [line] : grid ? [] : title, lines: [each], seen: new Set() });
  });
  return grids.flatMap(({ above, lines: own }) => [
    ...own.flatMap(({ line, row }) => (row ? [] : line)),
    ...above,
    ...turn(
      own.flatMap(({ row }) => (row ? [row] : [])),
      unread,
    ),
  ]);
}

function wholeRows(lines: string[]): string[] {
  const rows: string[] = [];
  for (let place = 0; place < lines.length;) {
    const [row, taken] = quotedRow(lines, place);
    rows.push(row);
    place += taken;
  }
  return rows;
}

/** Here it is a row's label that makes lists of its cells. */
function cellsOfRow(line: string, delimiter: string): string[] {
  const cells = cellsOf(line, delimiter);
  const label = line.includes('\n') ? cells.findIndex(isList) : -1;
  return label < 0 ? cells : cellsWithLists(line, delimiter, (place) => place !== label);
}

/** A sheet with a character in each column is turned on its side. */
export function upright(written: string[], unread: string[]): string[] {
  const lines = wholeRows(written);
  for (const delimiter of DELIMITERS) {
    const isRow = (line: string): boolean => line.includes(delimiter);
    const parted = lines.filter(isRow);
    const all = fromLabels(parted.map((line) => cellsOfRow(line, delimiter)));
    const top = namesRow(all);
    if (top < 0) continue;
    const rows = all.slice(top);
    const [[names = []], topLine = ''] = [rows, parted[top]];
    const rated = rows.filter(isRated).length;
    const isMostlyRated = rated * 2 >= Math.max(3, rows.length);
    // A character may be called Edge or Spirit: the side with more labels is the header.
    const isTurned = tableAt(topLine)
      ? (isMostlyRated || names.slice(1).filter(isHeading).every(isNotes)) && rated >= names.filter(isHeading).length
      : isMostlyRated || (names[0] !== '' && rows.every(([label = '']) => scan(label).pairs.length === 0));
    // A whole grid has a separator for each cell, so only short rows can make it larger than a text may be.
    if (!isTurned || Math.max(...rows.map(({ length }) => length)) * rows.length > MOST_CHARACTERS) continue;
    const from = lines.indexOf(topLine);
    const parsed = lines.slice(from).map((line) => ({ line, row: isRow(line) ? rows.shift() : undefined }));
    return turnEach(parsed, lines.slice(0, from), unread);
  }
  return written;
}
