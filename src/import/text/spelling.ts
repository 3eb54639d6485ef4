import { labels, RATINGS, Vocabulary } from './vocabulary';

export const LETTERED_ATTRIBUTES = [
  'Body',
  'Agility',
  'Reaction',
  'Strength',
  'Charisma',
  'Intuition',
  'Logic',
  'Willpower',
  'Edge',
  'Magic',
];

/** What single letters stand for depends on their company. Each set needs all of its `signs`. */
const ALPHABETS = [
  { signs: ['Body', 'Willpower'], words: LETTERED_ATTRIBUTES },
  {
    signs: ['Attack', 'Data Processing', 'Firewall'],
    words: ['Attack', 'Sleaze', 'Data Processing', 'Firewall', 'Rating'],
  },
  { signs: ['Response', 'Firewall', 'Signal'], words: ['Response', 'System', 'Firewall'] },
  { signs: ['Response', 'Firewall', 'System'], words: ['Response', 'Signal', 'Firewall'], beside: 'System' },
];

/** Labels with their single letters spelt out: "A S D F", "B A R S C I L W" or "R S F Sig". Two S's stay as they are. */
export function spellLetters(written: string[]): string[] {
  const known = written.map((word) => labels.term(word) ?? word);
  for (const { signs, words, beside } of ALPHABETS) {
    const spelt = known.map((word) => words.find((each) => each.charAt(0) === word.toUpperCase()) ?? word);
    const isOnce = (label: string): boolean => spelt.indexOf(label) === spelt.lastIndexOf(label);
    if (signs.every((sign) => spelt.includes(sign)) && words.every(isOnce) && (!beside || known.includes(beside)))
      return spelt;
  }
  return written;
}

const ratings = new Vocabulary(RATINGS);
const SHORT = String.raw`(?<![\p{L}\d])(\p{L}{1,4}) ?[:=]? ?(?=\d)`;
const LETTER_RUN = new RegExp(String.raw`(?:${SHORT}\d{1,2}(?:\.\d+)?(?: ?\(\d+\))?(?: ?[,;/|] ?| )?){3,14}`, 'gu');
const LETTER = new RegExp(SHORT, 'gu');
const NUMBER_FIRST = new RegExp(String.raw`(\d{1,2}) (${ratings.pattern})`, 'giu');
const NUMBERS_FIRST = new RegExp(
  String.raw`(?<=^|[,;:(|/] ?| - )(?:${NUMBER_FIRST.source} ?){1,14}(?=$|[,;)|/]|\.$)`,
  'giu',
);
/** "Sys. 5", unless the number begins a sentence. */
const DOTTED = new RegExp(
  String.raw`(?<!\p{L})(\p{L}{2,4})\.(?=:? ?d?\d+ ?(?:$|[^\p{L}\d ]|${labels.pattern}))`,
  'giu',
);
const EMPHASISED = new RegExp(String.raw`([*_])(${labels.pattern}:?)\1`, 'giu');

function withLetters(run: string): string {
  const spelt = spellLetters([...run.matchAll(LETTER)].map(([, word = '']) => word));
  return run.replace(LETTER, (whole, word: string) => {
    const label = spelt.shift();
    return word.length === 1 && label !== word ? `${label} ` : whole;
  });
}

/** Puts the short ways of writing ratings into the usual one, `Label 4`. */
export function spelledOut(line: string): string {
  if (!/\d/.test(line)) return line;
  return line
    .replace(EMPHASISED, '$2')
    .replace(DOTTED, (whole, word: string) => (labels.term(word) ? word : whole))
    .replace(LETTER_RUN, withLetters)
    .replace(/(?<!matrix )\binit(?:iative)? ?\((?:matrix|vr)\)/gi, 'Matrix Initiative')
    .replace(NUMBERS_FIRST, (run) => run.replace(NUMBER_FIRST, '$2 $1'))
    .replace(/\b(host|node) \(?r(\d+)\b\)?/i, '$1 Rating $2')
    .replace(/^rating[ -](\d+) ([^:(]{0,40}\b(?:host|node))\b/i, '$2: Rating $1')
    .replace(/^rating[ -](\d+) ([^:(]{0,40}\b(?:ic|agent|sprite))\b/i, '$2 $1')
    .replace(/\b(init(?:iative)?:? ?\d+) ?\/ ?([1-5])\b(?!\/)/i, '$1, Passes $2')
    .replace(/\b(asdf|atts|array)(:? ?\(?\d+)[ ,]+(\d+)[ ,]+(\d+)[ ,]+(\d+)/i, '$1$2/$3/$4/$5');
}
