import { squash } from '../sheet';
import { NO_IC, readIc } from './ic';
import { LONGEST_LINE } from './lines';
import type { Page } from './page';
import { scan } from './pairs';
import { cellIn, isEmpty, type Row } from './row';
import { fill, readNumber, readSheet } from './row-sheet';
import { hasSecurityCode, spelledCode } from './sr2-nodes';
import { readSr2Row } from './sr2-row';
import {
  cellsOf,
  cellsWithLists,
  holdsRating,
  isKey,
  isKnown,
  isList,
  isNumeric,
  spacedCells,
  type Table,
} from './table';
import { sideOf, titledSide } from './titles';

/** A row that gives a side is no header, even if it is named Spirit or Edge. */
export function givesSide({ delimiter, columns }: Table, line: string): boolean {
  const cells = cellsOf(line, delimiter);
  return columns.some(
    (column, place) =>
      ['Side', 'Type'].includes(column) && sideOf(cells[place] ?? '') && !/^(name|character)$/i.test(cells[0] ?? ''),
  );
}

/** Whether the Rating after IC is headed just so, and is the table's only one. */
const hasOneRating = ({ columns, icColumns }: Table): boolean => columns.indexOf('Rating') === icColumns?.[0];

/** Takes the cells that rate a row's IC out of it. A plain Rating stays the node's if its colour or its IC needs it so. */
function takeIcRatings(row: Row, table: Table): Row {
  const { icColumns = [] } = table;
  const [, rating = ''] = row[icColumns[0] ?? -1] ?? [];
  const isNodes = /^\D+$/.test(cellIn(row, 'Security')) || / d?\d+(,|$)/i.test(cellIn(row, 'IC'));
  if (hasSecurityCode(rating) || NO_IC.test(cellIn(row, 'IC')) || (hasOneRating(table) && isNodes)) return [];
  return icColumns.map((place, at) => {
    const [column = '', words = ''] = row[place] ?? [];
    row[place] = [column, ''];
    return [at === 0 ? 'Rating' : column, words];
  });
}

/** A node with several IC takes a row for each. Its own cells are then repeated, or empty where they were merged. */
function readMoreIc(page: Page, row: Row, { above }: Table): boolean {
  const list = cellIn(row, 'IC');
  const own = row.filter(([column, cell]) => cell && column !== 'IC');
  const isRepeat = row.every(
    ([column, cell], place) => !cell || column === 'IC' || squash(cell) === squash(above?.[place] ?? ''),
  );
  const [[column, name = ''] = []] = own;
  const isNamed = own.length === 1 && column === 'Node';
  const node = (isNamed && page.nodes.get(squash(name))) || (isRepeat && page.node);
  if (!list || !node) return false;
  page.node = node;
  const isOneOfSeveral = isNamed && node.names && page.nodes.get(squash(name)) === node;
  readIc(page, list, { dormant: node.edition === 'SR5', ...(isOneOfSeveral && { within: undefined, nodeName: name }) });
  return true;
}

/** A list may run down the rows under a name, whose cell is merged or left empty. */
function readMoreCells(page: Page, row: Row, table: Table): boolean {
  const { sheet, columns, above = [] } = table;
  const names = columns.findIndex(isKey);
  // An unknown column holds a list only where the row above began one. Left of the names it holds titles.
  const goesOn = row.every(
    ([column, cell], place) =>
      !cell ||
      ['Programs', 'Links', 'Notes'].includes(column) ||
      (column && !isKnown(column) && place > names && above[place]),
  );
  if (!sheet || !goesOn || names < 0 || row.length !== columns.length) return false;
  page.current = sheet;
  fill(page, sheet, row, table);
  return true;
}

/** Whether the commas part no cells, but a stat block's ratings, a list of rated things or a sentence. */
function isRunningText(row: Row): boolean {
  const isRated = (cell: string): boolean => /^\p{L}{2}.*[ -]d?\d/u.test(cell);
  const opensList = isRated(row[0]?.[1] ?? '');
  const isFull = row.every(([, cell]) => cell);
  return row.some(([column, cell]) => {
    if (!isNumeric(column)) return false;
    const label = isRated(cell) ? scan(cell).pairs[0]?.label : column;
    return (label ? label !== column : opensList) || (isFull && / \p{L}{3,}[.!?]$/u.test(cell));
  });
}

/** After a stray tab before the header, a row is a cell short and has a number where its name should be. */
function linedUp(cells: string[], { delimiter, columns, hasCorner }: Table): string[] {
  const isShort = hasCorner && delimiter === '\t' && cells.length === columns.length - 1;
  return isShort && /^\d+$/.test(cells[columns.findIndex(isKey)] ?? '') ? ['', ...cells] : cells;
}

function readCells(page: Page, row: Row, table: Table): boolean {
  const { delimiter, columns } = table;
  const code = `${cellIn(row, 'Security')} ${cellIn(row, 'Rating')}`;
  table.sheet = undefined;
  if (hasSecurityCode(code)) return (page.sides.takeFullerRow(), readSr2Row(page, row), true);

  const cells = row.map(([, cell]) => cell);
  const hasRating = row.some(([column, cell]) => isNumeric(column) && holdsRating(cell));
  const fits =
    cells.length === columns.length && (cells.slice(1).some(Boolean) || columns[0] === 'Name') && !isRunningText(row);
  const firstWords = cells.find((cell) => /\p{L}/u.test(cell)) ?? '';
  if (!(hasRating || fits) || /^(totals?|sum|average):?$/i.test(firstWords)) return false;
  readSheet(page, row, table);
  const isLong = cells.slice(columns.length).some(Boolean);
  if (delimiter !== ' ' && (isLong || columns.slice(cells.length).some(isNumeric)))
    page.current?.doubts.push(
      `Its row has ${isLong ? 'more' : 'fewer'} cells than the header: check that the numbers line up.`,
    );
  return true;
}

/** A column with an unknown heading is kept in the notes too. */
function withoutNotes(cells: string[], columns: string[]): string[] {
  return cells.filter((_, place) => {
    const column = columns[place];
    return column === undefined || (column !== 'Notes' && isKnown(column));
  });
}

/** Reads the line as a row of the table, if it is one. */
export function readRow(page: Page, table: Table, line: string): boolean {
  const { delimiter, columns } = table;
  const [title = '', ...others] = cellsOf(line, delimiter === ' ' ? '\t' : delimiter).filter(Boolean);
  const mayBeTitle = others.length === 0 && !(delimiter === ' ' && spacedCells(line, columns));
  if (mayBeTitle && line.length <= LONGEST_LINE && titledSide(title)) return (page.sides.takeTitle(title), true);
  const isParted = line.includes(delimiter) || (columns.length === 1 && !/[\d:]/.test(line));
  const cells =
    delimiter === ' '
      ? spacedCells(line, columns)
      : isParted && cellsWithLists(line, delimiter, (place) => isList(columns[place] ?? ''));
  if (!cells || cells.every((cell) => !cell)) return false;
  // A last cell that is a list may hold the separator without quotes.
  const spills =
    cells.length > columns.length && ['IC', 'Security', 'Programs', 'Notes'].includes(columns.at(-1) ?? '');
  if (spills) cells.push(cells.splice(columns.length - 1).join(', '));
  if (line.length > LONGEST_LINE && withoutNotes(cells, columns).join().length > LONGEST_LINE) return false;
  // Beside other ratings, a code such as "B2" is only a label.
  const mayBeShort = columns.every((column) => !isNumeric(column) || column === 'Rating');
  const row = linedUp(cells, table).map((cell, place): [string, string] => {
    const column = columns[place] ?? '';
    return [column, column === 'Security' && mayBeShort ? spelledCode(cell) : cell];
  });
  const icRatings = takeIcRatings(row, table);
  const known = page.sheets.length;
  if (readMoreIc(page, row, table) || readMoreCells(page, row, table)) page.sides.goOn();
  else if (readCells(page, row, table)) table.above = row.map(([, cell]) => cell);
  else return false;
  // With no other rating in its row, a plain Rating may have been meant for the node.
  if (icRatings.length > 0 && hasOneRating(table) && page.node && Object.keys(page.node.ratings).length === 0)
    page.node.doubts.push('The Rating after IC was taken as the IC’s. If it is the node’s, head it Device Rating.');
  for (const ic of page.sheets.slice(known).filter(({ kind }) => kind === 'ic'))
    for (const [label, cell] of icRatings) if (!isEmpty(cell)) readNumber(page, ic, label, cell, false, []);
  return true;
}
