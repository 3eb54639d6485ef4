import { squash, SR4_DEVICE, type Sheet } from '../sheet';
import { NO_IC, readIc } from './ic';
import { LONGEST_LINE } from './lines';
import { FIGHTS } from './owner';
import type { Page } from './page';
import { inPerson, isPersonal, scan, sortOf } from './pairs';
import { gearLine, programsLine } from './ratings-line';
import { isNo, isTicked } from './sides';
import { hasSecurityCode, readBranch, spelledCode } from './sr2-nodes';
import { takeUtilities } from './sr2-utilities';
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
import { icTypes, nodeTypes, sr4Programs } from './vocabulary';

/** Each cell with its column. */
type Row = [column: string, cell: string][];

const KINDS = new Map<string, Sheet['kind']>([
  ['ic', 'ic'],
  ['ice', 'ic'],
  ['agent', 'agent'],
  ['sprite', 'sprite'],
  ['node', 'node'],
  ['host', 'node'],
]);

/** Of two columns with one heading, the first counts. */
const cellIn = (row: Row, column: string): string => row.find(([each]) => each === column)?.[1] ?? '';

const isEmpty = (cell: string): boolean => /^(|-|n\/a)$/i.test(cell);

const isSr5 = (columns: string[]): boolean => columns.includes('Sleaze') || columns.includes('Data Processing');

function countOf(row: Row): string {
  const cell = cellIn(row, 'Count');
  return isEmpty(cell) ? '' : cell.replace(/^[x×] ?| ?[x×]$/i, '');
}

function readNumber(page: Page, sheet: Sheet, label: string, cell: string, sr5: boolean, columns: string[]): void {
  const [, initiative, passes] = (label === 'Initiative' && /^(\d+) ?\/ ?(\d)$/.exec(cell)) || [];
  const written = passes
    ? `${initiative}, Passes ${passes}`
    : cell
        .normalize('NFKC')
        .replace(/^\+|^'/, '')
        .replace(/^(\d?)d6$/i, (whole, dice: string) => (label === 'Initiative dice' ? dice || '1' : whole))
        .replace(/^(\d+),(?=\d+(e[+-]?\d+)?$)/i, '$1.');
  const { pairs, rest } = scan(`${label}: ${written}`, label === 'Bod' ? columns.join() : '');
  for (const pair of pairs)
    page.rate(sheet, sheet.kind === 'character' ? { ...pair, label: inPerson(pair.label, columns) } : pair, sr5);
  if (pairs.length === 0) sheet.doubts.push(`${label} is “${cell}”, which is not a rating.`);
  else if (rest.length > 0) sheet.doubts.push(`${label} is “${cell}”, which was read as ${pairs[0]?.value}.`);
}

function readPrograms(page: Page, sheet: Sheet, list: string): void {
  const line = `Programs: ${list}`;
  const { edition } = sheet;
  const isUnrated = programsLine(page, line) || gearLine(page, line);
  // The columns tell the edition better than names that SR4 and SR5 share.
  sheet.edition = edition;
  if (isUnrated) return;
  sheet.notes.push(line);
  const { lead, pairs, rest } = scan(takeUtilities(sheet, line));
  for (const pair of pairs) page.rate(sheet, pair, false);
  const unrated = sr4Programs.all([lead, ...rest].join());
  if (unrated.length > 0)
    sheet.doubts.push(`Programs with no rating beside rated ones are left out: ${unrated.join(', ')}.`);
}

function kindOf(cell: (column: string) => string, { columns, kind }: Table, sr5: boolean): Sheet['kind'] {
  const sorts = columns.filter(isNumeric).map((column) => sortOf(column, sr5));
  const hasPeople = columns.filter(isNumeric).some(isPersonal);
  const typed = KINDS.get(cell('Type').toLowerCase());
  // Among people, an agent with no rating may well be a secret one.
  if (typed && (typed === 'ic' || !hasPeople || cell('Rating'))) return typed;
  if (kind === 'ic') return kind;
  if (hasPeople) return 'character';
  if (sorts.includes('device') || columns.includes('IC') || (cell('Node') && !cell('Name'))) return 'node';
  const fights = columns.some((column) => FIGHTS.test(column) && /[1-9]/.test(cell(column)));
  if ((kind || columns.includes('Node')) && !fights) return 'node';
  return sorts.includes('rating') ? 'ic' : 'character';
}

function fill(page: Page, sheet: Sheet, row: Row, { columns }: Table): void {
  const sr5 = isSr5(columns);
  for (const [column, words] of row) {
    if (isEmpty(words) || ['Player', 'Count'].includes(column)) continue;
    if (isNumeric(column)) readNumber(page, sheet, column, words, sr5, columns);
    else if (column === 'IC') readIc(page, words, { dormant: sr5 });
    else if (column === 'Links') page.link(sheet, words);
    else if (column === 'Node' && !['node', 'character'].includes(sheet.kind)) sheet.nodeName = words;
    else if (column === 'Looks') sheet.looks = words;
    else if (column === 'Notes') sheet.notes.push(words);
    else if (column === 'Programs') readPrograms(page, sheet, words);
    else if (!(['Side', 'Type'].includes(column) && sideOf(words)))
      (isKnown(column) ? sheet.notes : sheet.unread).push(column ? `${column}: ${words}` : words);
  }
}

function readSheet(page: Page, row: Row, table: Table): void {
  const { columns } = table;
  const cell = (column: string): string => cellIn(row, column);
  const cells = Object.fromEntries(columns.map((column) => [column, cell(column)]));
  const sr5 = isSr5(columns);
  const alias = isNo(cell('Alias')) || cell('Alias') === '?' ? '' : cell('Alias');
  const name = alias || cell('Name') || cell('Node');
  const { node } = page;
  const isTitled = page.hasHeading || page.named !== undefined;
  const sheet = page.open(kindOf(cell, table, sr5), name, sr5 ? { edition: 'SR5' } : {});
  if (!name && !isTitled && !columns.some(isKey) && !columns.every(isKnown))
    sheet.doubts.push('It has no name, since no column is headed Name.');
  if (sheet.kind === 'ic') sheet.type = icTypes.term(name);
  if (!sr5)
    sheet.edition = columns.some((each) => each !== 'Firewall' && SR4_DEVICE.includes(each)) ? 'SR4' : undefined;
  if (table.kind === 'device' && !cell('IC')) page.slave(sheet, node);
  sheet.hidden = isTicked(cell('Hidden')) || /^(hidden|secret)$/i.test(cell('Hidden'));
  if (!sheet.hidden && !isNo(cell('Hidden')))
    sheet.doubts.push(`Hidden is “${cell('Hidden')}”, which was not taken for a tick.`);
  if (isTicked(cell('Wild Card')) || row.some(([, words]) => /^(wild ?card|wc)$/i.test(words))) sheet.wildCard = true;
  const count = countOf(row);
  const isNameAlone =
    sheet.kind === 'character' && columns.filter(Boolean).length > 1 && row.filter(([, words]) => words).length === 1;
  if (sheet.kind !== 'node' && name) page.sides.give(sheet, { ...cells, Count: count }, isNameAlone);

  const rest = row.filter(([, words]) => words !== name);
  fill(page, sheet, rest, table);
  table.sheet = sheet;
  sheet.count = count;
}

function readSr2Row(page: Page, row: Row): void {
  const cells = (...wanted: string[]): string[] =>
    wanted.flatMap((column) => row.filter(([each, words]) => each === column && words).map(([, words]) => words));
  const [name, type] = [cells('Node', 'Name').join(' '), cells('Type').join(' ')];
  const head = /\p{L}/u.test(name) ? name : `${type} ${name}`;
  const used = ['Node', 'Name', 'Type', 'Security', 'Rating', 'IC', 'Function', 'Links', 'Looks', 'Count'];
  const branch = `${head}: ${[cells('Security', 'Rating').join(' '), ...cells('IC')].join(', ')}`;
  for (const node of readBranch(page, branch, cells('Function').join(' '))) {
    node.type = nodeTypes.find(type) ?? node.type;
    node.looks = cells('Looks').join(' ');
    node.count = countOf(row);
    for (const to of cells('Links')) page.link(node, to);
    for (const [column, words] of row) if (words && !used.includes(column)) node.notes.push(`${column}: ${words}`);
  }
}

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
  const { sheet, columns } = table;
  const goesOn = row.every(
    ([column, cell]) => !cell || ['Programs', 'Links', 'Notes'].includes(column) || (column && !isKnown(column)),
  );
  if (!sheet || !goesOn || !columns.some(isKey) || row.length !== columns.length) return false;
  page.current = sheet;
  fill(page, sheet, row, table);
  return true;
}

/** In a rating's column, another rating or the end of a sentence shows that the commas part no cells. */
function isRunningText([column, cell]: Row[number]): boolean {
  const isOthers = /^\p{L}{2}.*[ -]d?\d/u.test(cell) && scan(cell).pairs[0]?.label !== column;
  return isNumeric(column) && (isOthers || / \p{L}{3,}[.!?]$/u.test(cell));
}

function readCells(page: Page, row: Row, table: Table): boolean {
  const { delimiter, columns } = table;
  const code = `${cellIn(row, 'Security')} ${cellIn(row, 'Rating')}`;
  table.sheet = undefined;
  if (hasSecurityCode(code)) return (readSr2Row(page, row), true);

  const cells = row.map(([, cell]) => cell);
  const hasRating = row.some(([column, cell]) => isNumeric(column) && holdsRating(cell));
  const fits =
    cells.length === columns.length &&
    (cells.slice(1).some(Boolean) || columns[0] === 'Name') &&
    !row.some(isRunningText);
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
  const row = cells.map((cell, place): [string, string] => {
    const column = columns[place] ?? '';
    return [column, column === 'Security' && mayBeShort ? spelledCode(cell) : cell];
  });
  const icRatings = takeIcRatings(row, table);
  const known = page.sheets.length;
  if (!readMoreIc(page, row, table) && !readMoreCells(page, row, table)) {
    if (!readCells(page, row, table)) return false;
    table.above = row.map(([, cell]) => cell);
  }
  // With no other rating in its row, a plain Rating may have been meant for the node.
  if (icRatings.length > 0 && hasOneRating(table) && page.node && Object.keys(page.node.ratings).length === 0)
    page.node.doubts.push('The Rating after IC was taken as the IC’s. If it is the node’s, head it Device Rating.');
  for (const ic of page.sheets.slice(known).filter(({ kind }) => kind === 'ic'))
    for (const [label, cell] of icRatings) if (!isEmpty(cell)) readNumber(page, ic, label, cell, false, []);
  return true;
}
