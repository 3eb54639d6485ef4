import { cardOf } from '../rulesets/cards';
import { entriesOf, loadTarget, type Entry, type Target } from './entries';
import type { Sheet } from './sheet';

/** Ratings that only some rulesets have, the likeliest first. */
const TELLTALES: [label: string, rulesets: [string, ...string[]]][] = [
  ['Quickness', ['sr2']],
  ['Initiative dice', ['sr5', 'sr2']],
  ['Passes', ['sr4', 'paradigm']],
];

/** What one file holds for one ruleset. */
export interface Batch {
  source: string;
  sheets: Sheet[];
  target: Target;
  entries: Entry[];
  /** Nodes that the text leaves apart are joined up. */
  guessLinks: boolean;
}

/** All goes to the `open` encounter's ruleset. With none open, each edition goes to its own, and a plain roster to the `usual`. */
export function batchesOf(
  { source, sheets }: Pick<Batch, 'source' | 'sheets'>,
  open?: string,
  usual: string = 'sr4',
): Promise<Batch[]> {
  const first = sheets.find(({ edition }) => edition)?.edition;
  const suited = TELLTALES.find(([label]) =>
    sheets.some(({ ratings, isQuick }) => !isQuick && label in ratings),
  )?.[1] ?? [usual];
  const hasThings = sheets.some(({ kind }) => kind !== 'character');
  const isSavage = sheets.some(({ ratings, dice }) => dice || 'Vigor' in ratings || 'Toughness' in ratings);
  const unmarked = isSavage ? 'savage' : hasThings ? 'sr4' : suited.includes(usual) ? usual : suited[0];
  const rulesetOf = (sheet: Sheet): string =>
    open ?? cardOf(((sheet.within ?? sheet).edition ?? first)?.toLowerCase() ?? '')?.id ?? unmarked;
  const ids = [...new Set(sheets.map(rulesetOf))];
  return Promise.all(
    ids.map(async (id) => {
      const [target, own] = [await loadTarget(id), sheets.filter((sheet) => rulesetOf(sheet) === id)];
      return { source, sheets: own, target, entries: entriesOf(target, own), guessLinks: true };
    }),
  );
}
