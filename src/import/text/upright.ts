import { MOST_CHARACTERS } from './lines';
import { scan } from './pairs';
import { cellsOf, DELIMITERS, isHeading, tableAt } from './table';
import { labels } from './vocabulary';

function isRated([label = '', ...cells]: string[]): boolean {
  if (!labels.term(label)) return false;
  return cells.filter((cell) => /\d/.test(cell)).length > cells.filter((cell) => /^\p{L}+$/u.test(cell)).length;
}

/** The line that names the columns, above the first row of ratings. */
function namesRow(rows: string[][]): number {
  const corners = rows.slice(0, Math.max(0, rows.findIndex(isRated))).map(([corner = '']) => corner);
  const named = corners.findIndex((corner) => /^(name|character|alias|stat|attribute|skill|trait)s?$/i.test(corner));
  return named < 0 ? corners.lastIndexOf('') : named;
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

/** A sheet with a character in each column is turned on its side. */
export function upright(lines: string[]): string[] {
  for (const delimiter of DELIMITERS) {
    const isRow = (line: string): boolean => line.includes(delimiter);
    const parted = lines.filter(isRow);
    const all = fromLabels(parted.map((line) => cellsOf(line, delimiter)));
    const top = namesRow(all);
    if (top < 0) continue;
    const rows = all.slice(top);
    const [[names = []], topLine = ''] = [rows, parted[top]];
    const rated = rows.filter(isRated).length;
    const isMostlyRated = rated * 2 >= Math.max(3, rows.length);
    // A character may be called Edge or Spirit: the side with more labels is the header.
    const isTurned = tableAt(topLine)
      ? isMostlyRated && rated >= names.filter(isHeading).length
      : isMostlyRated || (names[0] !== '' && rows.every(([label = '']) => scan(label).pairs.length === 0));
    // A whole grid has a separator for each cell, so only short rows can make it larger than a text may be.
    if (!isTurned || names.length * rows.length > MOST_CHARACTERS) continue;
    const turned = names.map((_, column) => rows.map((row) => row[column] ?? ''));
    turned[0]?.splice(0, 1, 'Name');
    const from = lines.indexOf(topLine);
    return [
      ...lines.slice(from).filter((line) => !isRow(line)),
      ...lines.slice(0, from),
      ...turned.filter((row) => row.some(Boolean)).map((row) => row.join('\t')),
    ];
  }
  return lines;
}
