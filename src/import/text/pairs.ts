import { ASDF, SKILLS, SKILL_GROUPS, type Program, type Sheet } from '../sheet';
import { tidy } from './lines';
import { labels, sr4Programs } from './vocabulary';

/** A labelled number. */
export interface Pair {
  label: string;
  value: number;
  /** What follows it in brackets: an augmented rating, a specialisation or a dice pool, by the sort of label. */
  aside: string;
  /** From "9 + 2d6". */
  dice?: number;
  /** It is written "Firewall -1", where the dash may be a minus. */
  signed?: boolean;
  /** As Savage Worlds writes it, if it was written so: "d12+1". */
  die?: string;
  /** What follows a die that is no trait with it: the "+2" of "d10+2". */
  dropped?: string;
}

export interface Scanned {
  /** The words before the first pair. */
  lead: string;
  pairs: Pair[];
  /** Whatever lies between and after them. */
  rest: string[];
}

const ASIDE = String.raw`[(\[]([^()[\]]{1,60})[)\]]`;
/** Chummer's text sheet spells a skill out as "Base: 4 + Karma: 1 = 5 Pool: 11". */
const SPELT_OUT = String.raw`(?: ?base: ?\d+ ?\+ ?karma: ?\d+)?`;
export const DIE_BONUS = String.raw`((?<=\bd\d{1,2}) ?[+-] ?\d\b)?`;
/** Savage Worlds goes on past d12 with "d12+1", and an unskilled roll is "d4-2". */
const TRAITS: Record<string, number> = { '4-2': 0, '12+1': 13, '12+2': 14, '12+3': 15, '12+4': 16 };
/** A cell in a spreadsheet's scientific format is saved as "1.20E+01". */
const EXPONENT = String.raw`e[+-]?\d+`;
const VALUE = String.raw`(\d+(?:\.\d+)?(?:${EXPONENT})?)(?![./d]?\d|,\d{3}|${EXPONENT})${DIE_BONUS}(?: ?${ASIDE})?(?: ?\+ ?(?:\d ?d6 ?\((?=\d ?d6\)))?(\d?) ?d6(?:(?<=\(\d ?d6)\))?)?(?: pool: ?\d+(?: \(\d+\))?)?`;
const PAIR = new RegExp(
  String.raw`(${labels.pattern})(?: ?\([\p{L} ,]{1,40}\))?${SPELT_OUT} ?(?:[:=|-] ?|[,;])?(?:\(?rating |r|(d)|\((?=\d+\)))?${VALUE}`,
  'giu',
);
const HAS_PAIR = new RegExp(String.raw`${labels.pattern} ?[:=-]? ?\d`, 'iu');

/** "Initiative 2d6+9", which is read as "Initiative 9+2d6". After another word, as in "IC init", it is left as it is. */
const DICE_FIRST =
  /(?<![a-z] ?)((?:matrix |base )?ini(?:t|tiative)?(?: score)? ?[:=-]? ?)((?:[1-5] ?)?d6) ?\+ ?(\d+)\b(?! ?(?:[+/*x×(]|d6|- ?\d)|\.\d)/gi;

/** Beside Evasion and Masking, Bod is an SR2 persona program. */
export function isPersonaBod(label: string, beside: string): boolean {
  return /^bod$/i.test(label) && /evasion|masking/i.test(beside);
}

/** Reads `Name 4`, `Name-4` and `Name: 4` wherever they stand. The words `near` the line tell what Bod means. */
export function scan(written: string, near: string = ''): Scanned {
  const pairs: Pair[] = [];
  const between: string[] = [];
  if (!/\d/.test(written)) return { lead: tidy(written), pairs, rest: [] };
  const line = written.replace(DICE_FIRST, '$1$3+$2');
  let end = 0;
  PAIR.lastIndex = 0;
  for (let found = PAIR.exec(line); found; found = PAIR.exec(line)) {
    const [whole, label = '', die, value, bonus = '', aside = '', dice] = found;
    const opens = whole.search(/[([][^()[\]]*[)\]]$/);
    // In "Security System 2 (Firewall 4, …)" the first pair is part of the name.
    const holdsPairs = HAS_PAIR.test(aside) && opens > 0;
    if (holdsPairs) PAIR.lastIndex = found.index + opens;
    if (holdsPairs && pairs.length === 0 && labels.term(label) === 'System') continue;
    between.push(line.slice(end, found.index));
    end = PAIR.lastIndex;
    const trait = TRAITS[`${value}${bonus}`.replaceAll(' ', '')];
    const pair = {
      label: isPersonaBod(label, `${line} ${near}`) ? 'Bod' : (labels.term(label) ?? label),
      value: trait ?? Number(value),
      ...(die && !/init|dice/i.test(label) && { die: `d${value}${bonus.replaceAll(' ', '')}` }),
      ...(bonus && trait === undefined && { dropped: bonus }),
      aside: holdsPairs ? '' : aside,
    };
    pairs.push({
      ...pair,
      ...(dice !== undefined && { dice: Number(dice || 1) }),
      ...(/^[^\d(]* -\d/.test(whole) && { signed: true }),
    });
  }
  const [lead = '', ...rest] = [...between, line.slice(end)].map(tidy);
  return { lead, pairs, rest: rest.filter((words) => /[\p{L}\p{N}]/u.test(words) && !/^and$/i.test(words)) };
}

export type Sort = 'device' | 'program' | 'skill' | 'rating' | 'person';

/** An attribute or a skill, which only a character has. */
export const isPersonal = (label: string): boolean => ['person', 'skill'].includes(sortOf(label, false));

export const asProgram = ({ label, value, die }: Pair): Program => ({
  name: label,
  rating: value,
  ...(die && { die }),
});

const NAMESAKES: Record<string, string> = { Armor: 'Worn armor', Stealth: 'Stealth skill' };
const FIGHTERS_NAMESAKES: Record<string, string> = { Attack: 'Attack pool', ...NAMESAKES };

/** Beside one of these, Attack is a dice pool too. */
export const isDefence = (words: string): boolean => /^(defen[cs]e|dodge|soak)\b/i.test(words);

/** Where no other program and no device stands near, a character's Armor is a jacket and Stealth a skill. */
export function inPerson(label: string, beside: string[]): string {
  if (!FIGHTERS_NAMESAKES[label]) return label;
  const namesakes = beside.some(isDefence) ? FIGHTERS_NAMESAKES : NAMESAKES;
  const isWired = beside.some((each) => !namesakes[each] && ['program', 'device'].includes(sortOf(each, false)));
  return isWired ? label : (namesakes[label] ?? label);
}

/** Gives back the programs of a fighter who turns out to be a hacker, which only the whole sheet can tell. */
export function settlePrograms(sheet: Sheet): void {
  const { ratings, dice = {} } = sheet;
  if (!('Attack pool' in ratings && ('Hacking' in ratings || 'Cybercombat' in ratings))) return;
  for (const [label, namesake] of Object.entries(FIGHTERS_NAMESAKES)) {
    const value = ratings[namesake];
    if (value !== undefined) sheet.programs.push(asProgram({ label, value, aside: '', die: dice[namesake] }));
    delete ratings[namesake];
    delete dice[namesake];
  }
}

const DEVICE = [...ASDF, 'Response', 'System', 'Signal', 'MPCP', 'Hardening', 'Response Increase'];

/** Attack is a program in SR4 and an attribute in SR5. */
export function sortOf(label: string, sr5: boolean): Sort {
  if (label === 'Rating') return 'rating';
  if (DEVICE.includes(label) && (sr5 || label !== 'Attack')) return 'device';
  if (sr4Programs.term(label)) return 'program';
  return SKILLS.includes(label) || label in SKILL_GROUPS ? 'skill' : 'person';
}
