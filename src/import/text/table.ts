import Papa from 'papaparse';
import type { Side } from '../../engine/encounter';
import { SR4_DEVICE, type Sheet } from '../sheet';
import { readIc } from './ic';
import { plain } from './lines';
import type { Page } from './page';
import { scan, sortOf } from './pairs';
import { hasSecurityCode, readBranch } from './sr2-nodes';
import { labels, RATINGS, SR4_PROGRAMS, Vocabulary } from './vocabulary';

const DELIMITERS = ['\t', '|', ';', ','];
const MOST_COPIES = 100;
const WORDY = [
  'Name|Character|Character name|Runner|Combatant|NPC name',
  'Alias|Street name|Handle',
  'Node|Nodes|Host|Node name|Host name',
  'Player|Player name|Played by',
  'Side|Team|PC/NPC',
  'Type|Kind|Role',
  'Function|Purpose',
  'Security|Security code|Code|Rating / IC|Color|Colour',
  'IC|IC Tray|ICE',
  'Links|Links to|Connects to|Connections',
  'Count|Qty|Quantity|Copies',
  'Programs',
  'Looks|Imagery|Appearance',
  'Notes|Note|Description',
];
/** Single letters are labels only at the head of a column. */
const LETTERS = ['Body|B', 'Agility|A', 'Reaction|R', 'Strength|S', 'Charisma|C', 'Intuition|I', 'Logic|L'];
const headings = new Vocabulary([
  ...WORDY,
  ...RATINGS,
  ...SR4_PROGRAMS,
  ...LETTERS,
  'Willpower|W',
  'Edge|E',
  'Magic|M',
]);
const HEADING = new RegExp(headings.pattern, 'giu');
const ASDF_LETTERS: Record<string, string> = { a: 'Attack', s: 'Sleaze', d: 'Data Processing', f: 'Firewall' };

export interface Table {
  /** A space where the cells have lost their separators. */
  delimiter: string;
  /** Each column's term, or its own heading if that is unknown. */
  columns: string[];
}

export function cellsOf(line: string, delimiter: string): string[] {
  const inner = delimiter === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
  return (Papa.parse<string[]>(inner, { delimiter, newline: '\r' }).data[0] ?? []).map(plain);
}

function columnsOf(cells: string[]): string[] {
  const asdf = /(^|,)a,s,d,f(,|$)/i.test(cells.join());
  const term = (cell: string): string | undefined =>
    (asdf ? ASDF_LETTERS[cell.toLowerCase()] : undefined) ??
    headings.term(cell) ??
    headings.term(cell.replace(/\(.*/, ''));
  return cells.map((cell) => term(cell) ?? cell);
}

const isKnown = (column: string): boolean => headings.term(column) === column;
const isNumeric = (column: string): boolean => labels.term(column) === column;

/** The table that this line is the header of. */
export function tableAt(line: string): Table | undefined {
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const cells = cellsOf(line, delimiter);
    const columns = columnsOf(cells);
    const known = columns.filter(isKnown);
    const keyed = known.some((column) => ['Name', 'Alias', 'Node'].includes(column));
    const rated = cells.some((cell) => /^\d/.test(cell) || scan(cell).pairs.length > 0);
    const enough = keyed ? known.length >= 2 : known.length >= 3 && known.length * 2 > cells.filter(Boolean).length;
    if (enough && !rated) return { delimiter, columns };
  }
  const words = plain(line).match(HEADING) ?? [];
  const isWhole = plain(line).replace(HEADING, '').replace(/[ /]/g, '') === '';
  return words.length >= 3 && isWhole ? { delimiter: ' ', columns: columnsOf(words) } : undefined;
}

/** With spaces alone, the run of numbers is what lines the cells up. */
function spacedCells(line: string, columns: string[]): string[] | undefined {
  const [first, count] = [columns.findIndex(isNumeric), columns.filter(isNumeric).length];
  const words = plain(line)
    .replace(/(\d) \(/g, '$1(')
    .split(' ');
  const isNumber = (word: string): boolean => /^(\d[\d.()+d]*|-)$/i.test(word);
  const end = words.findIndex((word, at) => {
    const run = words.slice(Math.max(0, at + 1 - count), at + 1);
    return run.length === count && run.every(isNumber) && !isNumber(words[at + 1] ?? '');
  });
  if (first < 0 || end < 0) return undefined;
  const [before, after] = [words.slice(0, end + 1 - count), words.slice(end + 1)];
  if (first === 0 && before.length > 0) return undefined;
  const leading = first === 0 ? [] : [before.join(' '), ...Array<string>(first - 1).fill('')];
  return [...leading, ...words.slice(end + 1 - count, end + 1), after.join(' ')];
}

function sideOf(words: string): Side | undefined {
  if (/^(pc|players?|runners?|party)$/i.test(words)) return 'player';
  if (/^(ally|allies|friend(ly)?)$/i.test(words)) return 'ally';
  return /^(npc|enemy|enemies|foe|opposition|hostile)$/i.test(words) ? 'enemy' : undefined;
}

function readNumber(page: Page, sheet: Sheet, label: string, cell: string, sr5: boolean): void {
  const [, initiative, passes] = (label === 'Initiative' && /^(\d+) ?\/ ?(\d)$/.exec(cell)) || [];
  const written = passes
    ? `${initiative}, Passes ${passes}`
    : cell.replace(/^\+|^'/, '').replace(/^(\d+),(\d+)$/, '$1.$2');
  const { pairs, rest } = scan(`${label}: ${written}`);
  for (const pair of pairs) page.rate(sheet, pair, sr5);
  if (pairs.length === 0) sheet.doubts.push(`${label} is “${cell}”, which is not a rating.`);
  else if (rest.length > 0) sheet.doubts.push(`${label} is “${cell}”, which was read as ${pairs[0]?.value}.`);
}

function readSheet(page: Page, row: [string, string][], { columns }: Table): void {
  const cell = (column: string): string => row.find(([each]) => each === column)?.[1] ?? '';
  const sr5 = columns.includes('Sleaze') || columns.includes('Data Processing');
  const sorts = columns.filter(isNumeric).map((column) => sortOf(column, sr5));
  const hasPeople = sorts.includes('person') || sorts.includes('skill');
  const isNode = !hasPeople && (sorts.includes('device') || columns.includes('Node'));
  const name = cell('Alias') || cell('Name') || cell('Node');
  const isIc = /^ice?$/i.test(cell('Type')) || (!hasPeople && !isNode && sorts.includes('rating'));
  const sheet = page.open(isIc ? 'ic' : isNode ? 'node' : 'character', name);
  sheet.edition = sr5
    ? 'SR5'
    : columns.some((each) => each !== 'Firewall' && SR4_DEVICE.includes(each))
      ? 'SR4'
      : undefined;
  const side = sideOf(cell('Side')) ?? sideOf(cell('Type'));
  if (sheet.kind === 'character' && name)
    sheet.side = side ?? (columns.includes('Player') && !cell('Player') ? 'enemy' : 'player');

  for (const [column, words] of row) {
    if (!words || /^(-|n\/a)$/i.test(words) || words === name || ['Player', 'Count'].includes(column)) continue;
    if (isNumeric(column)) readNumber(page, sheet, column, words, sr5);
    else if (column === 'IC') readIc(page, words, { dormant: sr5 });
    else if (column === 'Links') page.links.push({ from: sheet, to: words });
    else if (column === 'Looks') sheet.looks = words;
    else if (column === 'Notes') sheet.notes.push(words);
    else if (!sideOf(words))
      (isKnown(column) ? sheet.notes : sheet.unread).push(column ? `${column}: ${words}` : words);
    if (column === 'Programs') for (const pair of scan(words).pairs) page.rate(sheet, pair, false);
  }
  const copies = Number(cell('Count') || 1);
  if (!Number.isInteger(copies) || copies < 1 || copies > MOST_COPIES)
    sheet.doubts.push(`The count “${cell('Count')}” is not from 1 to ${MOST_COPIES}, so there is one.`);
  else if (copies > 1) {
    sheet.side = side ?? 'enemy';
    for (let made = 1; made < copies; made++) page.add({ ...sheet, after: [...sheet.after] });
  }
}

function readSr2Row(page: Page, row: [string, string][]): void {
  const cells = (...wanted: string[]): string[] =>
    wanted.flatMap((column) => row.filter(([each, words]) => each === column && words).map(([, words]) => words));
  const head = cells('Node', 'Name', 'Type').join(' ');
  const used = ['Node', 'Name', 'Type', 'Security', 'Rating', 'IC', 'Function', 'Links', 'Looks'];
  const branch = `${head}: ${[cells('Security', 'Rating').join(' '), ...cells('IC')].join(', ')}`;
  for (const node of readBranch(page, branch, cells('Function').join(' '))) {
    node.looks = cells('Looks').join(' ');
    for (const to of cells('Links')) page.links.push({ from: node, to });
    for (const [column, words] of row) if (words && !used.includes(column)) node.notes.push(`${column}: ${words}`);
  }
}

/** Reads the line as a row of the table, if it is one. */
export function readRow(page: Page, table: Table, line: string): boolean {
  const { delimiter, columns } = table;
  const cells = delimiter === ' ' ? spacedCells(line, columns) : line.includes(delimiter) && cellsOf(line, delimiter);
  if (!cells || cells.every((cell) => !cell)) return false;
  // A last cell that is a list may hold the separator without quotes.
  const spills =
    cells.length > columns.length && ['IC', 'Security', 'Programs', 'Notes'].includes(columns.at(-1) ?? '');
  if (spills) cells.push(cells.splice(columns.length - 1).join(', '));
  const row = cells.map((cell, place): [string, string] => [columns[place] ?? '', cell]);
  const code = ['Security', 'Rating'].map((column) => cells[columns.indexOf(column)] ?? '').join(' ');
  if (hasSecurityCode(code)) return (readSr2Row(page, row), true);

  const numbers = row.filter(([column, cell]) => isNumeric(column) && cell).map(([, cell]) => cell);
  const isBlank = numbers.length === 0 && cells.length === columns.length && cells.slice(1).some(Boolean);
  if ((!isBlank && !numbers.some((cell) => /^[+'d]?\d/i.test(cell))) || /^(totals?|sum|average)$/i.test(cells[0] ?? ''))
    return false;
  readSheet(page, row, table);
  if (cells.slice(columns.length).some(Boolean) && delimiter !== ' ')
    page.current?.doubts.push('Its row has more cells than the header: check that the numbers line up.');
  return true;
}

/** Rows with no header above them: a name, then initiative and passes. */
export function readBareRow(page: Page, line: string): boolean {
  const [, name = '', initiative, passes] = /^([^\t,;]+)[\t,;] ?(\d+)(?:[\t,;/] ?(\d))?\s*$/.exec(line) ?? [];
  if (!initiative || scan(plain(line)).pairs.length > 0) return false;
  const ratings = { Initiative: Number(initiative), ...(passes && { Passes: Number(passes) }) };
  const doubts = [`The row has no header: its numbers were taken as ${Object.keys(ratings).join(' and ')}.`];
  page.open('character', plain(name), { side: 'player', ratings, doubts });
  return true;
}

/** A sheet with a character in each column is turned on its side. */
export function upright(lines: string[]): string[] {
  for (const delimiter of DELIMITERS) {
    const isRow = (line: string): boolean => line.includes(delimiter);
    const top = lines.find(isRow) ?? '';
    if (tableAt(top) || !/^[\s|"]*(name|character|alias|stat|attribute)?[\s"]*[\t|;,]/i.test(top)) continue;
    const rows = lines.filter(isRow).map((line) => cellsOf(line, delimiter));
    if (rows.filter(([first = '']) => labels.term(first)).length * 2 < Math.max(3, rows.length)) continue;
    const turned = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ''));
    turned[0]?.splice(0, 1, 'Name');
    return [...lines.filter((line) => !isRow(line)), ...turned.map((row) => row.join('\t'))];
  }
  return lines;
}
