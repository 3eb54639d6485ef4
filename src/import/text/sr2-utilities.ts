import type { Sheet } from '../sheet';
import { tidy } from './lines';
import { Vocabulary } from './vocabulary';

/** These are no labels elsewhere, where a Shield is carried and Smoke is a grenade or a name. */
const utilities = new Vocabulary(['Evaluate', 'Mirrors|Mirror', 'Restore', 'Shield', 'Slow', 'Smoke']);
const RATED = new RegExp(
  String.raw`(${utilities.pattern}) ?[:=(-]? ?(?:rating |r)?(\d+)\b(?:(?<=\([^()]{1,9})\))?[,;]? ?`,
  'giu',
);
const LIST = /^(?:\w+ )?(?:utilities|programs): ?/i;

/** Gives a decker the utilities that only SR2 has, and returns the rest of the line, which is empty if they were all. */
export function takeUtilities(sheet: Sheet | undefined, line: string): string {
  if (sheet?.kind !== 'character') return line;
  const hasDeck = 'MPCP' in (sheet.devices[0]?.ratings ?? {});
  const isListed = LIST.test(line)
    ? hasDeck || 'Quickness' in sheet.ratings || /utilities/i.test(line)
    : hasDeck && !/^[\p{L} ]+: ?\p{L}/u.test(line);
  if (!isListed) return line;
  const rest = line.replace(RATED, (_, name: string, rating: string) => {
    sheet.programs.push({ name: utilities.term(name) ?? name, rating: Number(rating) });
    return '';
  });
  return rest === line || tidy(rest.replace(LIST, '')) ? rest : '';
}
