/** Savage Worlds' mark of a main character, in full and for short. */
const [FULL, SHORT] = ['Wild Card', 'WC'];
const SPELT = FULL.replace(' ', ' ?');
const RANK = new RegExp(String.raw`^[([]?(?:(${SPELT}|${SHORT})|extra)[)\]]?$`, 'i');
const MENTION = new RegExp(String.raw`\b${SPELT}\b|[([]${SHORT}[)\]]`, 'i');

/** As an entry of a `Vocabulary`. */
export const WILD_CARD = `${FULL}|${SHORT}`;

/** True for a Wild Card and false for an Extra, if the words say that and nothing else. */
export function rankOf(words: string): boolean | undefined {
  const rank = RANK.exec(words);
  return rank ? Boolean(rank[1]) : undefined;
}

/** Where no rank is expected, the bare letters may be anything, and so need brackets. */
export const mentionsWildCard = (words: string): boolean => MENTION.test(words);
