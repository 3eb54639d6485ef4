import { clamp } from '../../engine/terms';
import { hostStats, icStats, meatStats, personaStats } from '../../rulesets/savage/stats';
import { DIE_TYPES, stepped, traitText, UNSKILLED, type Trait } from '../../rulesets/savage/traits';
import type { Fitter, Fitting } from '../fitting';
import type { Sheet } from '../sheet';
import { mentionsWildCard } from '../text/ranks';

const TRAITS = ['Agility', 'Smarts', 'Spirit', 'Strength', 'Vigor', 'Hacking'];

function isDie({ edition }: Sheet, read: number, mayPassD12: boolean = true): boolean {
  return !edition && (DIE_TYPES.includes(read) || (mayPassD12 && read > 12 && stepped(read, 0) === read));
}

/** A trait written as a die is kept. These rules convert nothing, so a Shadowrun rating gives only a rough die. */
function trait(fitting: Fitting, ...labels: string[]): Trait | undefined {
  const written = labels.find((label) => label in fitting.ratings);
  const read = fitting.take(...labels);
  if (read === undefined) return void fitting.doubts.push(`${labels[0]} is not given: check its die.`);
  if (isDie(fitting.sheet, read, [labels[0], 'Rating'].includes(written))) return read;
  const die = read === 0 && labels[0] === 'Hacking' ? UNSKILLED : 2 * clamp(Math.ceil((read || 0) / 2) + 1, 2, 6);
  const asDie = fitting.sheet.dice?.[written ?? ''];
  if (!asDie || die !== read)
    fitting.doubts.push(`${written} ${asDie ?? read} was taken as ${labels[0]} ${traitText(die)}.`);
  return die;
}

export const fitter: Fitter = {
  dieOf: (sheet, label, value) => (TRAITS.includes(label) && isDie(sheet, value) ? traitText(value) : undefined),
  stats(fitting) {
    const { sheet, meat, mode } = fitting;
    if (sheet.kind === 'node') return fitting.fill(hostStats);
    const wildCard = sheet.wildCard ?? mentionsWildCard(sheet.name);
    if (sheet.kind !== 'character') {
      const given = (label: string): Trait | undefined =>
        label in fitting.ratings ? trait(fitting, label) : undefined;
      return fitting.fill(icStats, {
        wildCard,
        skills: { hacking: trait(fitting, 'Hacking', 'Rating') },
        persona: { strength: given('Strength'), vigor: given('Vigor') },
        spirit: given('Spirit'),
      });
    }
    const body = {
      vigor: trait(fitting, 'Vigor', 'Body'),
      spirit: trait(fitting, 'Spirit', 'Willpower'),
      parry: fitting.take('Parry'),
      toughness: fitting.take('Toughness'),
    };
    if (meat) return fitting.fill(meatStats, { wildCard, body, draws: 1 });
    fitting.doubts.push('The persona’s Strength, Vigor and other skills are not given: check their dice.');
    return fitting.fill(personaStats, {
      wildCard,
      mode,
      body,
      draws: 1,
      skills: { hacking: trait(fitting, 'Hacking') },
    });
  },
};
