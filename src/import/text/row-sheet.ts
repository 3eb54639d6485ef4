import { SR4_DEVICE, type Sheet } from '../sheet';
import { readIc } from './ic';
import { FIGHTS } from './owner';
import { TRACKS, type Page } from './page';
import { inPerson, isPersonal, scan, sortOf } from './pairs';
import { mentionsWildCard, rankOf } from './ranks';
import { gearLine, programsLine } from './ratings-line';
import { cellIn, countOf, fillsOneCell, isEmpty, type Row } from './row';
import { isNo, isTicked } from './sides';
import { takeUtilities } from './sr2-utilities';
import { isKey, isKnown, isNumeric, ratingBehind, type Table } from './table';
import { sideOf } from './titles';
import { icTypes, sr4Programs } from './vocabulary';

const KINDS = new Map<string, Sheet['kind']>([
  ['ic', 'ic'],
  ['ice', 'ic'],
  ['agent', 'agent'],
  ['sprite', 'sprite'],
  ['node', 'node'],
  ['host', 'node'],
]);

/** Under an empty corner these label a row of numbers, and name nobody. */
const ROW_LABEL = /^(\d+|base|natural|augmented|ratings?|values?|stats)$/i;

const isSr5 = (columns: string[]): boolean => columns.includes('Sleaze') || columns.includes('Data Processing');

/** Damage of "3/11" is three boxes. "11/11" may as well count those that are left. */
function boxesIn(label: string, cell: string): string | undefined {
  const [, filled, all] = /^(\d+) ?\/ ?(\d+)$/.exec(cell) ?? [];
  return TRACKS[label] && Number(filled) < Number(all) ? `${filled} (of ${all})` : undefined;
}

export function readNumber(
  page: Page,
  sheet: Sheet,
  label: string,
  cell: string,
  sr5: boolean,
  columns: string[],
): void {
  const [, initiative, passes] = (label === 'Initiative' && /^(\d+) ?\/ ?(\d)$/.exec(cell)) || [];
  const written = passes
    ? `${initiative}, Passes ${passes}`
    : (boxesIn(label, cell) ?? cell)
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
  const hasPeople = columns
    .flatMap((column) => (isNumeric(column) ? column : (ratingBehind(column) ?? [])))
    .some(isPersonal);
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

export function fill(page: Page, sheet: Sheet, row: Row, { columns }: Table): void {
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

function readTicks(sheet: Sheet, row: Row): void {
  const isSet = (column: string, words?: RegExp): boolean => {
    const cell = cellIn(row, column);
    if (isTicked(cell) || words?.test(cell)) return true;
    if (!isNo(cell)) sheet.doubts.push(`${column} is “${cell}”, which was not taken for a tick.`);
    return false;
  };
  sheet.hidden = isSet('Hidden', /^(hidden|secret)$/i);
  if (row.some(([column]) => column === 'Visible')) {
    const cell = cellIn(row, 'Visible');
    const isShown = isTicked(cell) || /^(visible|revealed|shown|seen|public|all)$/i.test(cell);
    sheet.hidden ||= !isShown;
    if (!isShown && (!cell || !isNo(cell))) sheet.doubts.push('Visible has no tick, so it is hidden from the players.');
  }
  const isTyped = row.some(([column, cell]) => rankOf(cell) && (column === 'Type' || mentionsWildCard(cell)));
  if (isTyped || (rankOf(cellIn(row, 'Wild Card')) ?? isSet('Wild Card'))) sheet.wildCard = true;
}

export function readSheet(page: Page, row: Row, table: Table): void {
  const { columns } = table;
  const cell = (column: string): string => cellIn(row, column);
  const cells = Object.fromEntries(columns.map((column) => [column, cell(column)]));
  const sr5 = isSr5(columns);
  const alias = isNo(cell('Alias')) || cell('Alias') === '?' ? '' : cell('Alias');
  const isLabel = table.hasCorner && columns[0] === 'Name' && ROW_LABEL.test(cell('Name'));
  const name = alias || (isLabel ? '' : cell('Name')) || cell('Node');
  const { node, isTitled } = page;
  const sheet = page.open(kindOf(cell, table, sr5), name, sr5 ? { edition: 'SR5' } : {});
  if (!name && !isTitled && !columns.some(isKey) && !columns.every(isKnown))
    sheet.doubts.push('It has no name, since no column is headed Name.');
  if (sheet.kind === 'ic') sheet.type = icTypes.term(name);
  if (!sr5)
    sheet.edition = columns.some((each) => each !== 'Firewall' && SR4_DEVICE.includes(each)) ? 'SR4' : undefined;
  if (table.kind === 'device' && !cell('IC')) page.slave(sheet, node);
  readTicks(sheet, row);
  const count = countOf(row);
  // Known IC needs no more than its name, and neither does what stands under Node.
  const needsMore = sheet.kind === 'character' ? name : cell('Name') && !sheet.type;
  if (!fillsOneCell(row)) page.sides.takeFullerRow();
  else if (name) page.sides.takeNameAlone(needsMore && columns.filter(Boolean).length > 1 ? sheet : undefined);
  else page.sides.takeOtherLine();
  if (sheet.kind !== 'node' && name) page.sides.give(sheet, { ...cells, Count: count });

  const rest = row.filter(([, words]) => words !== name);
  fill(page, sheet, rest, table);
  table.sheet = sheet;
  sheet.count = count;
}
