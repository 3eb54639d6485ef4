import { newSheet, type Sheet } from '../sheet';
import { items, tidy } from './lines';
import type { Page } from './page';
import { asProgram, DIE_BONUS, scan } from './pairs';
import { icTypes, sr4Programs } from './vocabulary';

export const NO_IC = /^(none|no|no ic|nil|n\/a|-)?\.?$/i;
export const DORMANT = /(?<!not )\b(dormant|inactive|on call|in reserve|stored|arrives?|launches)\b/i;
/** An item in a list that only says when the one before it comes: "on call", "arrives in 3 turns". */
const WHEN = new RegExp(String.raw`^${DORMANT.source}(\.?$| (in|after|on|if|when|at|until)\b)`, 'i');
const ALL_DORMANT = new RegExp(String.raw`\((all|both) ${DORMANT.source}\)\.? ?$`, 'i');
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];
const SHADE = /^(?:white|gr[ae]y)(?: ice?)?:? |^ice? ?[:-] ?|^black ice?: (?=black)/i;
/** Where one IC follows another with no comma: "Patrol / Killer", "Killer and Track", "Barrier-4 Killer-3". */
const NEXT_IC = new RegExp(
  String.raw`(?<!\([^()]{0,60})(?: ?(?:/|-?>) ?| (?:and|&|then) |(?<=[\d)])(?<!^\d+) )(?=${icTypes.pattern}(?: ice?)?(?: ?[-(/>]| \d| and | & | then |\.?$))|(?<=\d) (?:and|&) (?=[\p{L} ]{1,30}\d+\.?$)`,
  'iu',
);
const TYPE_FIRST = new RegExp(`^(?:\\d+ ?x? )?${icTypes.pattern}(?: ic)?(?= ?[\\d(.,;:-]|$)`, 'iu');
const BEFORE_RATING = String.raw` ?[:-]? ?\(?(?:rating |(?<!\p{L})[rd])?`;
/** A number is part of the name in "K9" and "Mk2", and wherever the rating follows it: "HK-47 5". */
const IN_NAME = String.raw`(?<=[\d.]|(?<!\p{L})(?!ic|[rd]\d)\p{L}{1,2})|[\d.]+ (?:\d+(?:\.?$| \(| w| x)|\(?rating \d)`;
const ITEM = new RegExp(
  String.raw`^(.+?)(?: ?\(([LMSD])\))?(?:${BEFORE_RATING}(?!${IN_NAME})(\d+)\b(?!x)${DIE_BONUS}|(?= \(| w/| with | on call| x ?\d|\. )|$)(.*)$`,
  'iu',
);

export function startsWithIc(words: string): boolean {
  return TYPE_FIRST.test(words.replace(SHADE, ''));
}

/** Puts an item's count first and its rating after its name. */
function inUsualOrder(item: string): string {
  return item
    .replace(SHADE, '')
    .replace(/^\p{L}+(?= )/u, (word) => String(COUNTS.indexOf(word.toLowerCase()) + 1 || word))
    .replace(/^(\d+ ?x? )?(?:rating[ -]|r)(\d+) (?!x\d)(\p{L}[\p{L} ]*?)(?= x ?\d| ?[(.]|$)/iu, '$1$3 $2')
    .replace(/^((?:\d+ ?x? )?)(?:pilot|rating):? (?=\d)/i, '$1IC ')
    .replace(/^(\D+?)[ -]?(\d+) ?(?:([LMSD])\b|\((?=light|moderate|serious|deadly|.\))([LMSD])\w*\))/i, '$1 ($3$4) $2');
}

/** Reads "3 Brightwater Mastiff 4 w/ kennel icons (dormant)": a count, a name, a rating and remarks. */
function readItem(page: Page, item: string, given: Partial<Sheet>): Sheet | undefined {
  const [, before, body = ''] = /^(?:(\d+) ?[x×]? )?(.*)$/i.exec(inUsualOrder(item)) ?? [];
  const [, name = '', damage = '', rating, bonus, tail = ''] = ITEM.exec(body) ?? [];
  if (!/\p{L}/u.test(name)) return void page.skip(item);
  const type = icTypes.term(name) ?? icTypes.term(name.replace(/ ics?$/i, ''));
  const looks = /(?:appears|looks) (?:as|like) ([^.]+)|(?:w\/|with) ?([^().]*icons?)/i.exec(tail);
  const { lead, pairs, rest } = scan(tail.replace(/\bload:? ?\d+|[x×] ?\d+/gi, ''));
  const programs = pairs.filter(({ label }) => sr4Programs.term(label));
  const hasOtherNumbers = programs.length < pairs.length || /\d/.test([lead, ...rest].join());
  const sheet = page.add(
    newSheet('ic', type ?? tidy(name), {
      type,
      edition: page.node?.edition,
      within: page.node,
      ...given,
      ...(DORMANT.test(tail) && { dormant: true }),
      ...(damage && { staging: damage.toUpperCase() }),
      ratings: rating && !bonus ? { Rating: Number(rating) } : {},
      programs: programs.map(asProgram),
      count: before ?? /(?:^|[ (])[x×] ?(\d+)\b/i.exec(tail)?.[1],
      looks: tidy(looks?.[1] ?? looks?.[2] ?? ''),
      [hasOtherNumbers ? 'unread' : 'notes']: tidy(tail) ? [item] : [],
    }),
  );
  if (sheet.kind === 'character') page.expectSpider(sheet);
  if (bonus) for (const pair of scan(`Rating d${rating}${bonus}`).pairs) page.rate(sheet, pair, false);
  return sheet;
}

/** The items of a list, each with what follows about its coming in brackets. */
function itemsWithTimes(list: string, unnamed: string): string[] {
  const found: string[] = [];
  for (const item of items(list)) found.push(WHEN.test(item) ? `${found.pop() ?? unnamed} (${tidy(item)})` : item);
  return found;
}

/** Reads a list of IC, or with `given.kind` of something else, into the node that the page is at. Gives the last. */
export function readIc(page: Page, list: string, given: Partial<Sheet> = {}): Sheet | undefined {
  let last: Sheet | undefined;
  // A description may hold commas of its own.
  const [names = '', description = ''] = list.split(/(?=\b(?:appears|looks) (?:as|like)\b)/i);
  const pieces = itemsWithTimes(names, given.kind === 'character' ? 'Spider' : 'IC').flatMap((piece) =>
    inUsualOrder(piece).split(NEXT_IC),
  );
  if (description) pieces.push(`${pieces.pop() ?? ''} ${description}`);
  for (const piece of pieces.filter((each) => !NO_IC.test(each))) {
    const { lead, pairs } = scan(piece);
    const isProgram = !lead && pairs[0] && sr4Programs.term(pairs[0].label) && !last?.type;
    // After a product's name, "Track 4" is more IC; after a bare rating, it is that IC's program.
    if (isProgram && last && (last.programs.length > 0 || last.name === 'IC'))
      for (const pair of pairs) page.rate(last, pair, false);
    else last = readItem(page, piece, ALL_DORMANT.test(names) ? { ...given, dormant: true } : given);
  }
  return last;
}

/** An SR5 alert ladder. The steps are the GM's to call, so they are kept as the host's notes. */
export function ladderLine(page: Page, line: string): boolean {
  if (!/^(?:(?:os|overwatch(?: score)?):? ?\d+ ?[-+]|level \d+ ic:?$)/i.test(line)) return false;
  const host = page.node?.edition === 'SR5' ? page.node : page.open('node', '', { edition: 'SR5' });
  host.notes.push(line);
  page.section = 'ladder ic';
  return true;
}

/** One build on a crib sheet: "5 - Analyze 4 (9), Armor 4, Defense 9 = 4.40 (19500)". */
export function cribLine(page: Page, line: string): boolean {
  const [, rating, build = ''] = /^(\d{1,2}) ?[:-] ?(.+)$/.exec(line) ?? [];
  const { lead, pairs } = scan(build);
  if (lead || !pairs[0] || !pairs.every(({ label }) => sr4Programs.term(label))) return false;
  const family = page.hasHeading || page.current?.kind !== 'ic' ? '' : page.current.name.replace(/ \d+$/, '');
  const sheet = page.open('ic', family, { edition: 'SR4', ratings: { Rating: Number(rating) } });
  sheet.name += ` ${rating}`;
  sheet.programs = pairs.map(asProgram);
  sheet.notes.push(line);
  sheet.doubts.push(`The leading ${rating} was taken as its rating, and numbers in brackets as dice pools.`);
  return true;
}
