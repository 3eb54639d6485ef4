// Every dashboard loads this for Quick add, so it must not bring in the rest of the importer.

import { countLast, groupIn } from './text/counts';

export interface QuickLine {
  name: string;
  initiative?: number;
  passes?: number;
  copies: number;
  player: boolean;
}

export const MOST_COPIES = 500;

/** Reads "Guard 8/1 x4", "4x Guard 8+1d6", "4 Guards 8/1" or "Brick 9/2 pc". */
export function parseQuickLine(line: string): QuickLine {
  const words = countLast(line.trim())
    .replace(/\s*\+\s*(\d*)d6\b/i, (_, dice: string) => `/${dice || 1}`)
    .replace(/\s*\/\s*/g, '/')
    .replace(/(\s|\d)[x×*]\s*(\d+)\b(?!\/)/gi, '$1 x$2')
    .split(/\s+/);
  const read: Omit<QuickLine, 'name'> = { copies: 1, player: false };
  for (; words.length > 1; words.pop()) {
    const last = words.at(-1)?.replace(/^\(|[),;.]+$/g, '') ?? '';
    const [, initiative, passes] = (read.initiative === undefined && /^(\d+)(?:\/(\d+))?$/.exec(last)) || [];
    if (/^([x×]\d+|\d+[x×])$/i.test(last)) read.copies = Number(last.replace(/\D/, ''));
    else if (/^(pc|player)$/i.test(last)) read.player = true;
    else if (/^(npc|enemy)$/i.test(last) && /\d/.test(words.at(-2) ?? '')) continue;
    else if (words.at(-1)?.startsWith('(') && groupIn(words.join(' '))) break;
    else if (initiative) Object.assign(read, { initiative: Number(initiative) }, passes && { passes: Number(passes) });
    else break;
  }
  const name = words.join(' ').replace(/[,;:]$/, '');
  const group = read.copies === 1 && groupIn(name);
  return group ? { ...read, name: group.name, copies: Number(group.count) } : { name, ...read };
}
