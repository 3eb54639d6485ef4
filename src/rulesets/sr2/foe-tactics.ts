import { targetDice } from '../../dice/target-number';
import { boxes, type Id } from '../../engine/encounter';
import { relation } from '../../engine/relations';
import type { Plan, Style } from '../../engine/tactics';
import { total } from '../../engine/terms';
import { targetTerms } from './attack';
import { BOXES, woundTerms } from './condition';
import { stagedBoxes } from './damage';
import { isNeedless } from './defense-utilities';
import { isExecuted } from './execution';
import { cannotMask, worksOn, type Mask } from './masking';
import { COMBAT_IC, has } from './programs';
import { icRating, poolTerms } from './ratings';
import { isHostile, tries } from './stance';
import { isDecker, isIc } from './stats';
import type { DeckerIcon, IcIcon, MatrixIcon, Sr2Encounter, Sr2Node } from './stats';
import { mpcpTerms } from './system-load';
import { codeValue } from './systems';
import { isTracing } from './trace';
import { usable, utilityRating } from './utilities';

/** By then the retries have added 6 to the target number. */
const MOST_TRIES = 3;
/** Nobody starts a fight that would take more than this, on average. */
export const MOST_ATTACKS = 40;

export function karmaOn(test: string, { luck }: Style): Plan['picks'] {
  return luck === 'freely' ? { [`${test}.karma`]: 'reroll 1' } : {};
}

export function isWorthTrying(encounter: Sr2Encounter, decker: DeckerIcon, what: string, object: { id: Id }): boolean {
  return relation(encounter, tries(what), decker.id, object.id) < MOST_TRIES;
}

const boxesByAttack = new Map<string, number>();

/** Against a high System Rating and Security Code, an attack can go on for hours without a scratch. */
function isHopeless(encounter: Sr2Encounter, decker: DeckerIcon, foe: MatrixIcon, here: Sr2Node): boolean {
  const { stats } = decker;
  const rating = utilityRating(stats, 'Attack');
  const attack = {
    dice: rating + Math.min(rating, total(poolTerms(decker))),
    target: Math.max(
      2,
      total([...targetTerms(encounter, decker, 'Attack', foe, here), ...woundTerms(encounter, decker, 1)]),
    ),
  };
  const resistance = {
    dice: total(isIc(foe) ? icRating(encounter, foe) : mpcpTerms(encounter, foe)),
    target: Math.max(2, stats.attributes.computer),
  };
  const code = codeValue(here.stats);
  const key = `${attack.dice} ${attack.target} ${resistance.dice} ${resistance.target} ${code} ${stats.attack.staging} ${encounter.settings.stagingMultiplies}`;
  let expected = boxesByAttack.get(key);
  if (expected === undefined) {
    expected = 0;
    for (const mine of targetDice.outcomes(attack)) {
      for (const theirs of targetDice.outcomes(resistance)) {
        expected +=
          mine.chance *
          theirs.chance *
          stagedBoxes(encounter, stats.attack.staging, mine.outcome.successes - theirs.outcome.successes - code);
      }
    }
    boxesByAttack.set(key, expected);
  }
  return expected * MOST_ATTACKS < BOXES - boxes(encounter, foe.id, 'matrix');
}

export function mask(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  ic: IcIcon,
  wanted: Mask[],
  style: Style,
): Plan | null {
  const name = usable(decker.stats, wanted).find(
    (each) =>
      worksOn(ic, each) && !cannotMask(encounter, decker, ic, each) && isWorthTrying(encounter, decker, each, ic),
  );
  return name ? { action: name, picks: { target: ic.id, ...karmaOn('masking', style) } } : null;
}

export function decrypt(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  ic: IcIcon,
  here: Sr2Node,
  style: Style,
): Plan | null {
  if (utilityRating(decker.stats, 'Decrypt') === 0) return null;
  if (isExecuted(encounter, decker, 'Decrypt'))
    return { action: 'Decrypt', picks: { target: ic.id, ...karmaOn('sensor', style) } };
  return isWorthTrying(encounter, decker, 'Decrypt', here)
    ? { action: 'Execute Sensor Utility', picks: { utility: 'Decrypt', ...karmaOn('execution', style) } }
    : null;
}

export function attack(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  foe: MatrixIcon,
  here: Sr2Node,
  style: Style,
): Plan | null {
  if (
    utilityRating(decker.stats, 'Attack') === 0 ||
    (decker.side !== 'enemy' && isHopeless(encounter, decker, foe, here))
  )
    return null;
  if (isExecuted(encounter, decker, 'Attack', foe))
    return { action: 'Attack', picks: { target: foe.id, ...karmaOn('attack', style) } };
  const object = isDecker(foe) ? foe : here;
  return isWorthTrying(encounter, decker, 'Attack', object)
    ? { action: 'Execute Utility', picks: { utility: 'Attack', target: object.id, ...karmaOn('execution', style) } }
    : null;
}

export function atContact({ stats }: DeckerIcon, plan: Plan | null): Plan | null {
  return plan && stats.range !== 'Contact' ? { action: 'Change Range', picks: { range: 'Contact' } } : plan;
}

/** Null if the decker has nothing left that could work on this foe. */
export function engage(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  foe: MatrixIcon,
  here: Sr2Node,
  style: Style,
): Plan | null {
  const masks: Mask[] = isTracing(encounter, foe, decker.id)
    ? ['Relocate']
    : style.goal === null
      ? []
      : ['Deception', 'Sleaze'];
  const plan = (isIc(foe) && mask(encounter, decker, foe, masks, style)) || attack(encounter, decker, foe, here, style);
  if (!plan) return null;
  const threatened = !isIc(foe) || (has(foe.stats, COMBAT_IC) && isHostile(encounter, foe, decker));
  const utility = threatened
    ? usable(decker.stats, ['Shield', 'Mirrors', 'Restore']).find((name) => !isNeedless(encounter, decker, name))
    : undefined;
  return atContact(decker, utility ? { action: 'Run Defense Utility', picks: { utility } } : plan);
}

export function engageFirst(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  foes: MatrixIcon[],
  here: Sr2Node,
  style: Style,
): Plan | null {
  for (const foe of foes) {
    const plan = engage(encounter, decker, foe, here, style);
    if (plan) return plan;
  }
  return null;
}
