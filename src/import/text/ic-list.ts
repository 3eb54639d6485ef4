import { DORMANT, readIc, startsWithIc } from './ic';
import { bulletDepth, plain } from './lines';
import { LIST_LABEL } from './owner';
import type { Page } from './page';
import { scan } from './pairs';
import { sr4Programs } from './vocabulary';

/** IC of no known type, with its rating: "Hound 3" or "2 Mastiff 4 (dormant)". */
function isProduct(words: string): boolean {
  const isRated = /^(\d+ ?x? )?\p{L}[\p{L} ]{0,30}[ -]\d+( x\d+)?( \(.*\))?\.?$/iu.test(words);
  // These two programs give their names to the IC that runs them.
  const isRating = scan(words).pairs.some(({ label }) => label !== 'Black Hammer' && label !== 'Blackout');
  return isRated && !isRating && !/\b(node|host|load|floor|level|room)\b/i.test(words);
}

/** "Attack 4" or "Rating 4". These are IC only in a list of IC, and anywhere else the node's own. */
function isUnnamed(page: Page, item: string): boolean {
  const { lead, pairs } = scan(item);
  const fits = pairs.every(({ label }) => sr4Programs.term(label) || (label === 'Rating' && pairs.length === 1));
  return fits && pairs.length > 0 && !lead && !page.hasHeading && page.node?.edition !== 'SR5';
}

function isDormant(page: Page, section: string): boolean {
  return DORMANT.test(section) || page.node?.edition === 'SR5';
}

/** Ratings or programs, with no name of their own. */
function isStats(line: string): boolean {
  const { lead, pairs } = scan(line);
  return pairs.some(({ label }) => label !== 'Rating') && LIST_LABEL.test(lead);
}

/** Call it before a line is read. An item has the lines indented under it and, if it is a bare rating, the stats below. */
export function followIcList(page: Page, line: string, depth: number): void {
  const { icList: list } = page;
  if (!list?.last || !page.isUnderIc) return;
  const inward = depth - (list.depth ?? depth);
  if (inward < 0 || (inward === 0 && !(list.last.name === 'IC' && isStats(line)))) list.last = undefined;
  page.current = list.last ?? page.node;
}

/** A bare name in a bulleted list, with a rating or programs indented under it. Other stats are a spider's or a node's. */
function headsStats(item: string, depth: number, next: string): boolean {
  if (depth === 0 || bulletDepth(next) <= depth || !/^[\p{L} ]{1,30}$/u.test(item)) return false;
  const { lead, pairs } = scan(plain(next));
  return (
    pairs.length > 0 &&
    pairs.every(({ label }) => label === 'Rating' || sr4Programs.term(label)) &&
    LIST_LABEL.test(lead)
  );
}

function itemLine(page: Page, line: string, depth: number, next: string): boolean {
  const { icList: list } = page;
  const [, number, item = line] = /^(\d+)[.)] (.*)/.exec(line) ?? [];
  // The nodes may be numbered too, so a number stands for a bullet only where it goes on with this list.
  const isNumbered = list !== undefined && Number(number) === (list.numbered ?? 0) + 1;
  if (!page.isUnderIc || (list?.last && isStats(item))) return false;
  const isListed = list && depth === (list.depth ?? depth) && (isUnnamed(page, item) || headsStats(item, depth, next));
  if (!startsWithIc(item) && !((depth > 0 || isNumbered) && isProduct(item)) && !isListed) return false;
  const last = readIc(page, item, { dormant: isDormant(page, page.section) });
  if (list) page.icList = { depth: list.depth ?? depth, last, numbered: isNumbered ? Number(number) : list.numbered };
  return true;
}

/** "IC: …", "Dormant IC:" and "Spiders: …", with the list on the same line or on those below. */
export function icLine(page: Page, line: string, depth: number, next: string): boolean {
  const [, state = '', what, list = ''] =
    /^(active |dormant |inactive )?(ice?|ic tray|spiders?)(?: ?[:=] ?| - |$)(.*)$/i.exec(
      line.replace(/^(ice?) \((active|dormant|inactive)\)/i, '$2 $1'),
    ) ?? [];
  // A runner may be called Ice.
  if (scan(list).pairs.some(({ label }) => label === 'Body')) return false;
  if (what && /^spider/i.test(what)) {
    if (!list || !page.node || scan(list).pairs.length > 0) return false;
    page.node.notes.push(line);
    // After a count, a plain final s is a plural: "2 Night clerks".
    readIc(page, list.replace(/^(\d+ \D+?[^eisu])s(?= on call|\.?$| \()/i, '$1'), { kind: 'character' });
  } else if (what && (list || page.node)) {
    page.section = `${state.toLowerCase()}ic`;
    page.icList = list ? undefined : {};
    readIc(page, list, { dormant: isDormant(page, state) });
  } else if (!itemLine(page, line, depth, next)) return false;
  page.forgetHeading();
  return true;
}

/** What to tell of a skipped line in a list of IC. With no bullet, "Hound 4" could as well be "Paydata 4" or "SPU 2". */
export function doubtOfUnmarked(page: Page, line: string): string | undefined {
  return page.icList && !page.icList.depth && page.isUnderIc && isProduct(line)
    ? `“${line}” was not read. If it is IC, give it a bullet.`
    : undefined;
}
