import Papa from 'papaparse';
import type { Sheet } from '../sheet';
import { LONGEST_LINE, plain } from './lines';
import { isPersonaBod, scan, sortOf } from './pairs';
import { WILD_CARD } from './ranks';
import { LETTERED_ATTRIBUTES, spellLetters } from './spelling';
import { sideOf } from './titles';
import { icTypes, labels, RATINGS, SR4_PROGRAMS, sr4Programs, sr5Programs, Vocabulary } from './vocabulary';

export const DELIMITERS = ['\t', '|', ';', ','];
const LISTS = ['IC', 'Security', 'Programs', 'Links'];
const KEYS = ['Name', 'Alias', 'Node'];
/** A book's row of attributes ends in these numbers, which are only noted. */
const NOTED = ['Arm', 'CM'];
const WORDY = [
  'Name|Names|Full name|Who|Character|Character name|Runner|Runner name|Combatant|Characters|Runners',
  'Alias|Street name|Handle',
  'Node|Nodes|Host|Node name|Host name',
  'Player|Player name|Played by',
  'Side|Team|PC/NPC',
  'PC|PC name',
  'NPC|NPC name',
  'Hidden|Secret',
  'Visible|Visibility|Revealed|Shown',
  WILD_CARD,
  'Type|Kind|Role',
  'Function|Purpose',
  'Security|Security code|Code|Rating / IC|Color|Colour',
  'IC|IC Tray|ICE',
  'Links|Links to|Connects to|Connections',
  'Count|Qty|Quantity|Copies',
  'Programs|Utilities',
  'Looks|Imagery|Appearance',
  'Notes|Note|Description|Comments|Comment|Remarks',
];
/** Single letters are labels only at the head of a column. */
const LETTERS = LETTERED_ATTRIBUTES.map((label) => `${label}|${label.charAt(0)}`);
const headings = new Vocabulary([...WORDY, ...NOTED, ...RATINGS, ...SR4_PROGRAMS, ...LETTERS]);
const HEADING_OR_LETTER = new RegExp(String.raw`${headings.pattern}|\b[df]\b`, 'giu');
/** Brackets that make a heading something other than the rating that it names. */
const ANOTHER_NUMBER = /^[^(]*\(.*\bpool|^(init|ip|pass)[^(]*\(.*\b(matrix|vr|sim|astral)\b/i;
/** Beside a plainer heading for the names, these are a player's name or a legal one. */
const LOOSE_NAME = /^(who|full name)\b/i;

export interface Table {
  /** A space where the cells have lost their separators. */
  delimiter: string;
  /** Each column's term, or its own heading if that is unknown. */
  columns: string[];
  /** What its headings say that it lists: the names stand under IC, or its Rating is a device’s, a host’s or a system’s. */
  kind?: 'ic' | 'device' | 'node';
  /** The columns that rate the IC in a node's row, its Rating first. */
  icColumns?: number[];
  /** The cells of the latest row that began a sheet. */
  above?: string[];
  /** The sheet that it began, unless that is an SR2 node. */
  sheet?: Sheet;
  /** Its first heading is empty. */
  hasCorner?: boolean;
  /** The heading over the names, where it is a side such as "NPCs". */
  title?: string;
}

export function cellsOf(line: string, delimiter: string): string[] {
  return writtenCells(line, delimiter).map(plain);
}

/** Whether a line of a cell finishes the item above it: with its remark, its rating or the rest of its name. */
function finishes(list: string, line: string): boolean {
  if (line.startsWith('(') || list.lastIndexOf('(') > list.lastIndexOf(')')) return true;
  const name = /(?:^|[,;])([^\d,;]+)$/.exec(list)?.[1];
  const rest = /^[\p{L} &]+/u.exec(line)?.[0];
  if (!name) return false;
  return rest
    ? [sr4Programs, sr5Programs, icTypes].some((known) => known.term(`${name} ${rest}`))
    : /^\d+ ?($|[,;(])/.test(line);
}

/** In a cell that `holdsList`, each line begins an item, unless it `finishes` one. */
export function cellsWithLists(line: string, delimiter: string, holdsList: (place: number) => boolean): string[] {
  return writtenCells(line, delimiter).map((cell, place) =>
    holdsList(place) && cell.length <= LONGEST_LINE
      ? cell
          .split('\n')
          .map(plain)
          .reduce((list, line) => (finishes(list, line) ? `${list} ${line}` : `${list.replace(/[,;]$/, '')}, ${line}`))
      : plain(cell),
  );
}

function writtenCells(line: string, delimiter: string): string[] {
  const inner = delimiter === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
  // The quotes in `"Slick" Rick` are part of the name, and would swallow the rest of the row.
  const nickname = new RegExp(`(?<=^|[${delimiter}])"[^"${delimiter}]+"[^"${delimiter}]+(?=[${delimiter}]|$)`, 'g');
  const quoted = inner.replace(nickname, (cell) => (/" *$/.test(cell) ? cell : `"${cell.replaceAll('"', '""')}"`));
  return Papa.parse<string[]>(quoted, { delimiter, newline: '\r' }).data[0] ?? [];
}

export function columnsOf(cells: string[]): string[] {
  const term = (cell: string): string | undefined =>
    headings.term(cell) ?? (ANOTHER_NUMBER.test(cell) ? undefined : headings.term(cell.replace(/\(.*/, '')));
  const whole = cells.join();
  const columns = spellLetters(cells).map((cell) => (isPersonaBod(cell, whole) ? 'Bod' : (term(cell) ?? cell)));
  const isNamed = cells.some((cell, place) => columns[place] === 'Name' && !LOOSE_NAME.test(cell));
  const hasPc = columns.includes('PC');
  const givesWay = (cell: string): boolean => (isNamed ? LOOSE_NAME.test(cell) : hasPc && /^who\b/i.test(cell));
  return cells.map((cell, place) => (givesWay(cell) ? cell : (columns[place] ?? cell)));
}

/** The rating that a heading such as "Hacking (pool)" names, though its column holds another number. */
export function ratingBehind(heading: string): string | undefined {
  return ANOTHER_NUMBER.test(heading) ? labels.term(heading.replace(/\(.*/, '')) : undefined;
}

export const holdsRating = (cell: string): boolean => /^[+'d]?\d/i.test(cell);
export const isHeading = (words: string): boolean => headings.term(words) !== undefined;
export const isNotes = (words: string): boolean => headings.term(words) === 'Notes';
export const isList = (words: string): boolean => LISTS.includes(headings.term(words) ?? '');
export const isKey = (column: string): boolean => KEYS.includes(column);
export const isKnown = (column: string): boolean => column === 'Bod' || headings.term(column) === column;
export const isNumeric = (column: string): boolean => column === 'Bod' || labels.term(column) === column;

/** A table that opens with IC lists it, and may say which node each is in. A node's own ratings make it one of nodes. */
function listsIc(columns: string[]): boolean {
  const ratesNodes = columns.some((column) => column === 'Security' || sortOf(column, false) === 'device');
  const isNamed = columns.some((column) => (column === 'Node' ? ratesNodes : isKey(column)));
  return columns[0] === 'IC' && columns.some(isNumeric) && !isNamed;
}

/** "IC Rating", or a plain "Rating" right after IC, and the programs that follow it. An SR5 host's IC has no rating. */
function icColumnsOf(cells: string[], columns: string[]): number[] {
  const ic = columns.indexOf('IC');
  const ratesHosts = columns.includes('Sleaze') || cells.some((cell) => /^host( name)?$/i.test(cell));
  const first = cells.findIndex(
    (cell, place) =>
      /^ice?\W*(rating|rtg|pilot)$/i.test(cell) ||
      (place === ic + 1 && !ratesHosts && /^(rating|rtg|pilot)$/i.test(cell)),
  );
  if (ic < 0 || first < 0) return [];
  const end = columns.findIndex((column, place) => place > first && !sr4Programs.term(column));
  return [...columns.keys()].slice(first, end < 0 ? undefined : end);
}

function ratedKind(header: string): Table['kind'] {
  if (/device rating|^\W*devices?\b.*\brating/i.test(header)) return 'device';
  return /(host|system) rating/i.test(header) ? 'node' : undefined;
}

/** With no heading for them, the names stand under what they are, "Enemies" or "IC", or under an empty corner. */
function namesColumn(cells: string[], columns: string[]): number {
  if (listsIc(columns)) return 0;
  if (columns.some(isKey)) return columns.indexOf('Name');
  if (!columns.some((column) => isNumeric(column) || /^N?PC$/.test(column))) return -1;
  const sided = cells.findIndex((cell, place) => sideOf(cell) && columns[place] !== 'Player');
  return sided >= 0 || columns.filter(isNumeric).length < 2 ? sided : cells.findIndex(Boolean) - 1;
}

/** The table that this line is the header of. */
export function tableAt(line: string): Table | undefined {
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const cells = cellsOf(line, delimiter);
    const columns = columnsOf(cells);
    // Beside a name, a Device is someone's commlink.
    if (/^devices?$/i.test(cells[0] ?? '') && !columns.some(isKey)) columns[0] = 'Node';
    const place = namesColumn(cells, columns);
    const title = sideOf(cells[place] ?? '') && cells[place];
    const kind = listsIc(columns) ? 'ic' : ratedKind(line);
    if (place >= 0) columns[place] = 'Name';
    const known = columns.filter(isKnown);
    const keyed = known.some(isKey);
    const enough = keyed
      ? known.length >= 2 || cells.some(ratingBehind)
      : known.length >= 3 && known.length * 2 > cells.filter(Boolean).length;
    if (enough && !cells.some((cell) => /^\d/.test(cell) || scan(cell).pairs.length > 0))
      return { delimiter, columns, title, kind, hasCorner: !cells[0], icColumns: icColumnsOf(cells, columns) };
  }
  if (/^(name|character)s?$/i.test(line.trim())) return { delimiter: '\t', columns: ['Name'] };
  if (/\d/.test(line) || /[^ /]/.test(plain(line).replace(HEADING_OR_LETTER, ''))) return undefined;
  const words = plain(line).match(HEADING_OR_LETTER) ?? [];
  return words.length >= 3 ? { delimiter: ' ', columns: columnsOf(words) } : undefined;
}

/** With spaces alone, the run of numbers is what lines the cells up. */
export function spacedCells(line: string, columns: string[]): string[] | undefined {
  const holdsNumber = (column: string): boolean => isNumeric(column) || NOTED.includes(column);
  const [first, count] = [columns.findIndex(holdsNumber), columns.filter(holdsNumber).length];
  const words = plain(line)
    .replace(/(\d) \(/g, '$1(')
    .split(' ');
  const isNumber = (word: string): boolean => /^(\d[\d.()+d/]*|-)$/i.test(word);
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
