import { LONGEST_NAME } from '../../engine/fields';
import { copyName } from '../../engine/fragment';
import { MOST_COPIES } from '../quick-line';
import { programNames, type Sheet } from '../sheet';
import { countDoubt, countIn } from './counts';
import type { Page } from './page';
import { nodeTypes } from './vocabulary';

/** What has taken the place of each sheet that was written. */
export type Copies = Map<Sheet, Sheet[]>;

const LONGEST_NUMBER = ' #5000'.length;

function takeCountFromName(sheet: Sheet): void {
  const [, count, plural = ''] = /^(\d+) (.+s)$/.exec(sheet.name) ?? [];
  const type = sheet.kind === 'node' && nodeTypes.term(plural);
  const written = sheet.name;
  Object.assign(sheet, type ? { name: type, count } : countIn(sheet));
  if (sheet.count && / X \d+$/.test(written))
    sheet.doubts.push(
      `“${written}” was taken as ${sheet.count} of ${sheet.name}. If that is one name, leave out the copies.`,
    );
  const doubt = sheet.kind !== 'node' && countDoubt(sheet.name);
  if (doubt) sheet.doubts.push(doubt);
}

/** A name for each of those that the sheet stands for. */
function namesOf(sheet: Sheet): string[] {
  if (sheet.names) return sheet.names;
  if (!sheet.count) takeCountFromName(sheet);
  const copies = Number(sheet.count || 1);
  if (!Number.isInteger(copies) || copies < 1 || copies > MOST_COPIES)
    sheet.doubts.push(`The count “${sheet.count}” is not from 1 to ${MOST_COPIES}, so there is one.`);
  else if (copies > 1) return Array<string>(copies).fill(sheet.name);
  return [sheet.name];
}

/** Call it when every line is read, so that a copy has all that its original has: of a node, its icons too. */
export function makeCopies(page: Page): Copies {
  const copies: Copies = new Map();
  for (const sheet of page.sheets.splice(0)) {
    const names = namesOf(sheet);
    // Each copy is fitted anew, so a program that is listed over and over must not be.
    sheet.programs = [...new Map(sheet.programs.map((each) => [programNames([each]), each])).values()];
    const copy = (name: string, within: Sheet | undefined): Sheet =>
      page.add({ ...sheet, name, within, after: [], type: (sheet.names && nodeTypes.find(name)) || sheet.type });
    const places = (sheet.within && copies.get(sheet.within)) ?? [undefined];
    const made = places.flatMap((within) => names.map((name) => copy(name, within)));
    for (const from of sheet.after) page.join(copies.get(from) ?? [], made);
    copies.set(sheet, made);
  }
  for (const areNodes of [true, false])
    numberNamesakes(page.sheets.filter(({ kind }) => (kind === 'node') === areNodes));
  return copies;
}

/** Those that share a name are numbered from 1, around the names that the GM has written. */
function numberNamesakes(sheets: Sheet[]): void {
  const byName = new Map<string, Sheet[]>();
  for (const sheet of sheets) if (!byName.get(sheet.name)?.push(sheet)) byName.set(sheet.name, [sheet]);
  for (const [name, namesakes] of byName) {
    if (namesakes.length === 1) continue;
    let number = 0;
    for (const sheet of namesakes) {
      do sheet.name = copyName(name.slice(0, LONGEST_NAME - LONGEST_NUMBER), sheet.kind, ++number);
      while (byName.has(sheet.name));
    }
  }
}
