import { Unreadable } from '../../saves/format';
import type { Sheet } from '../sheet';
import { makeCopies } from './copies';
import { groupIn } from './counts';
import { refuseSideBySide, withWholeHeaders } from './headers';
import { settleHiding } from './hiding';
import { cribLine, ladderLine } from './ic';
import { doubtOfUnmarked, followIcList, icLine } from './ic-list';
import { bulletDepth, linesOf, LONGEST_LINE, plain, quotedRow, tidy, wrapsInto, type Joined } from './lines';
import { ARROW, chainLine, linksLine, makeLinks } from './links';
import { backToCharacter, conditionLine, doubtDamagedDevice } from './owner';
import { NODE_TITLE, Page } from './page';
import { scan, settlePrograms } from './pairs';
import { marksPlayer, readQuickRow } from './quick-rows';
import { gearLine, programsLine, ratingsLine } from './ratings-line';
import { orderIn, shorthandLine } from './shorthand';
import { spelledOut } from './spelling';
import { sr2NodeLine } from './sr2-nodes';
import { takeUtilities } from './sr2-utilities';
import { givesSide, readRow } from './rows';
import { tableAt, type Table } from './table';
import { upright } from './upright';

const SECTION =
  /^(personal data|attributes|derived attributes|(active |matrix )?skills|gear|(cyber)?programs|complex forms|comm?links?|cyberdecks?|devices)$/;
/** A vehicle has a Body and a jacket has Armor, so nothing under these headings is read. */
const OTHER_SECTION =
  /^(knowledge skills|languages|contacts|qualities|spells|powers|lifestyles?|cyberware|bioware|cyberware\/bioware|armou?r|weapons|vehicles|drones|martial arts|description|background|concept|notes)$/;
const LONGEST_TITLE = 80;

function sectionLine(page: Page, line: string): boolean {
  const title = tidy(line).toLowerCase();
  if (SECTION.test(title)) page.section = title;
  else if (OTHER_SECTION.test(title) && /^[=-]{2}/.test(line) && page.current?.kind === 'character')
    page.section = 'other';
  else return false;
  if (page.section === 'other') page.skip(line);
  if (page.current) page.forgetHeading();
  return true;
}

/** A player's own name is dropped. */
function labelledLine(page: Page, line: string): boolean {
  const [, label = '', words = ''] = /^([\p{L} ]{1,20}?)(?: ?[:=] ?| - )(.+)$/u.exec(line) ?? [];
  const { current } = page;
  if (/^name$/i.test(label)) [page.named, page.section] = [page.named ?? words, ''];
  else if (/^(alias|handle|street name)$/i.test(label)) [page.named, page.section] = [words, ''];
  else if (/^(imagery|looks|appearance|sculpting|icon)$/i.test(label) && current) current.looks = words;
  else return /^player( name)?$/i.test(label);
  return true;
}

/** "Gate (System 3, Firewall 3) -> Core (System 5, Firewall 6)", or the same with a semicolon and no link. */
function severalNodes(page: Page, line: string): boolean {
  const parts = line.split(ARROW).flatMap((part) => part.split(';'));
  const isNode = (part: string): boolean => {
    const { lead, pairs } = scan(part);
    return lead !== '' && pairs.some(({ label }) => label === 'Firewall' || label === 'Rating');
  };
  if (parts.length < 2 || page.current?.kind === 'character' || !parts.every(isNode)) return false;
  parts.forEach((part, place) => {
    const before = page.node;
    if (!ratingsLine(page, part.trim(), '')) page.skip(part.trim());
    else if (place > 0 && before && line.includes('->')) page.node?.after.push(before);
  });
  return true;
}

function skipLine(page: Page, line: string): void {
  page.sides.takeOtherLine();
  const isTitle = line.length <= LONGEST_TITLE && (!/: |\.$/.test(line) || / - /.test(line));
  if (isTitle || groupIn(line) || NODE_TITLE.test(line)) page.skipHeading(line, doubtOfUnmarked(page, line));
  else page.skip(line);
  if (page.current?.kind !== 'character') return;
  if (/hot.?sim/i.test(line)) page.current.hotSim = true;
  if (/data processing ?\+/i.test(line)) page.current.edition = 'SR5';
}

/** Joins what a line break in a quoted cell, or a page's width, has split. */
function wholeLine(lines: string[], from: number, inTable: boolean): Joined {
  const [row, parts] = quotedRow(lines, from);
  if (inTable || (parts > 1 && row.length <= LONGEST_LINE && tableAt(row))) return [row, parts];
  let [line = '', taken] = [lines[from], 1];
  for (let next = lines[from + 1]; next !== undefined && line.length < LONGEST_LINE; next = lines[from + ++taken]) {
    if (!wrapsInto(plain(line), next.trim()) || tableAt(line)) break;
    line = line.trimEnd().endsWith('-') ? line.trimEnd() + next.trim() : `${line}\n${next}`;
  }
  return [line, taken];
}

/** Attributes tell the edition more surely than a deck or a program does. In SR2, Int is Intelligence. */
function settleEdition(sheet: Sheet): void {
  const { Intuition, ...others } = sheet.ratings;
  if ('Vigor' in others || sheet.dice) sheet.edition = undefined;
  else if ('Quickness' in others) sheet.edition = 'SR2';
  if (sheet.edition === 'SR2' && Intuition !== undefined) sheet.ratings = { Intelligence: Intuition, ...others };
}

/** A node that has a link or holds something is no title. */
function keepNodesInUse(sheets: Sheet[]): void {
  const used = sheets.flatMap((sheet) => [sheet.within, ...sheet.after, sheet.after[0] && sheet]);
  for (const node of used) if (node?.mayBeTitle) node.mayBeTitle = false;
}

/** Reads stat blocks, tables and rosters, in any mix. Blank lines mean nothing, since pasting adds and drops them. */
export function readNotes(text: string): { sheets: Sheet[]; unread: string[] } {
  const page = new Page();
  const lines = upright(withWholeHeaders(linesOf(text)), page.unread);
  page.listsOpposition = lines.some(marksPlayer);
  let table: Table | undefined;
  let order: string[] | undefined;

  const readRatings = (whole: string, following: string): boolean => {
    backToCharacter(page, whole);
    const line = takeUtilities(page.current, whole);
    return (
      !line ||
      severalNodes(page, line) ||
      shorthandLine(page, line, order) ||
      programsLine(page, line) ||
      gearLine(page, line) ||
      ratingsLine(page, line, following)
    );
  };
  const readLine = (line: string, above: string, following: string[], depth: number): boolean =>
    sectionLine(page, line) ||
    labelledLine(page, line) ||
    (page.section !== 'other' &&
      (ladderLine(page, line) ||
        conditionLine(page, line, above) ||
        linksLine(page, line) ||
        sr2NodeLine(page, line) ||
        icLine(page, line, depth, following[0] ?? '') ||
        cribLine(page, line) ||
        readRatings(spelledOut(line), following.join(' ')) ||
        chainLine(page, line)));

  for (let place = 0; place < lines.length;) {
    const [raw, taken] = wholeLine(lines, place, table !== undefined && table.delimiter !== ' ');
    const above = plain(lines[place - 1] ?? '');
    place += taken;
    if (raw.length > LONGEST_LINE) {
      if (table && table.delimiter !== ' ' && readRow(page, table, raw)) page.forgetHeading();
      else page.skip(raw);
      continue;
    }
    const line = plain(raw);
    const depth = bulletDepth(raw);
    followIcList(page, line, depth);
    const header = tableAt(raw);
    if (header && !(table && givesSide(table, raw))) {
      refuseSideBySide(header);
      [table, page.section, order] = [header, '', orderIn(line) ?? order];
      page.sides.beginTable();
      if (header.title) page.sides.takeTitle(header.title);
    } else if (table && readRow(page, table, raw)) page.forgetHeading();
    else if (
      readLine(line, above, lines.slice(place, place + 3), depth) ||
      (!table && readQuickRow(page, raw, lines[place]))
    )
      table = undefined;
    else {
      order = orderIn(line) ?? order;
      skipLine(page, line);
    }
  }
  if (table && page.sheets.length === 0) throw new Unreadable('It has a header, but no row under it could be read.');
  if (page.named) page.skip(`Name: ${page.named}`);
  for (const settle of [settlePrograms, settleEdition, settleHiding, doubtDamagedDevice]) page.sheets.forEach(settle);
  makeLinks(page, makeCopies(page));
  keepNodesInUse(page.sheets);
  return { sheets: page.sheets, unread: page.unread };
}
