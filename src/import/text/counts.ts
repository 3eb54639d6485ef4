import type { Sheet } from '../sheet';
import { titledSide } from './titles';

/** "Guard x4", "Guard (4x)" and "Guard x4 (lobby)". */
const TIMES = /^(.+?) \(?(?:[x×] ?(\d+)|(\d+)[x×])\)?( \(.*\))?$/i;
/** "Guards (4)", "Guards: 4" and "Guards 1-4". */
const NUMBER = /^(\D+?)(?:: ?| ?\(| 1-)(\d+)\)?$/;

interface Counted {
  name: string;
  count: string;
}

/** "4x Guard" as "Guard x4". */
export function countLast(words: string): string {
  return words.replace(/^(\d+)\s*[x×]\s+(.+)/i, '$2 x$1');
}

export function timesIn(words: string): Counted | undefined {
  const [, name, after, before = '', remark = ''] = TIMES.exec(countLast(words)) ?? [];
  return name ? { name: name + remark, count: after ?? before } : undefined;
}

/** A name with a bare number, which may be a count: "Guards (4)", "Guards: 4" or "4 Guards". */
function numberIn(words: string): Counted | undefined {
  const [, name, count = ''] = NUMBER.exec(words.replace(/^(\d+) (\D+)$/, '$2: $1')) ?? [];
  return name ? { name, count } : undefined;
}

/** The same, where the name is a word for the opposition. */
export function groupIn(words: string): Counted | undefined {
  const found = numberIn(words);
  return found && titledSide(found.name) === 'enemy' ? found : undefined;
}

/** What to tell the GM of any other name with such a number: "4 Hellhounds" may be four, but "9 Lives" is a runner. */
export function countDoubt(name: string): string | undefined {
  const count = Number(numberIn(name)?.count);
  return count > 1
    ? `“${name}” was taken as one name. For ${count} of them, write x${count} after the name.`
    : undefined;
}

/** The count that a name plainly holds. "Nexus X2" is a model of node. */
export function countIn({ name, kind }: Pick<Sheet, 'name' | 'kind'>): Counted | undefined {
  if (kind === 'node') return /\bX ?\d|\dX\b/.test(name) ? undefined : timesIn(name);
  return timesIn(name) ?? groupIn(name);
}
