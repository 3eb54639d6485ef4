import { asOneRoll } from '../../engine/context';
import { boxes, setBoxes } from '../../engine/encounter';
import type { IconAction, TableAction } from '../../engine/ruleset';
import {
  isWildCard,
  MOST_BENNIES_WON,
  type Savage,
  type SavageContext,
  type SavageEncounter,
  type SavageIcon,
} from './stats';

export const BENNIES = 'bennies';
const MOST_REROLLS = 3;

/** The length of the icon's own track. */
export function bennyCapacity(icon: SavageIcon): number {
  return isWildCard(icon) ? (icon.side === 'player' ? 3 : 2) + icon.stats.luck + icon.stats.won : 0;
}

function ownBennies(encounter: SavageEncounter, icon: SavageIcon): number {
  return Math.max(0, bennyCapacity(icon) - boxes(encounter, icon.id, BENNIES));
}

function isPlayerCharacter({ side, stats }: SavageIcon): boolean {
  return side === 'player' && stats.kind !== 'ic';
}

/** It goes through every icon, so give it `ctx.peek()`. */
export function gmBennies({ icons, world }: SavageEncounter): number {
  let pool = world.gmBennies;
  for (const id in icons) if (isPlayerCharacter(icons[id] as SavageIcon)) pool++;
  return Math.max(0, pool);
}

/** The opposition, Extras too, can draw on the GM's pool once its own are gone. */
export function benniesFor(encounter: SavageEncounter, icon: SavageIcon): number {
  return ownBennies(encounter, icon) + (icon.side === 'enemy' ? gmBennies(encounter) : 0);
}

export function noBenny(encounter: SavageEncounter, icon: SavageIcon): string | null {
  return benniesFor(encounter, icon) > 0 ? null : 'No Benny is left.';
}

/** Says whether there was one to spend. */
export function spendBenny(ctx: SavageContext, icon: SavageIcon, purpose: string): boolean {
  const { encounter } = ctx;
  if (ownBennies(encounter, icon) > 0) {
    setBoxes(encounter, icon.id, BENNIES, boxes(encounter, icon.id, BENNIES) + 1);
    ctx.log`${icon} spends a Benny to ${purpose}.`;
  } else if (benniesFor(ctx.peek(), icon) > 0) {
    encounter.world.gmBennies--;
    ctx.log`${icon} spends one of the GM’s Bennies to ${purpose}.`;
  } else return false;
  return true;
}

function gainBenny(encounter: SavageEncounter, icon: SavageIcon): void {
  const spent = boxes(encounter, icon.id, BENNIES);
  if (spent > 0) setBoxes(encounter, icon.id, BENNIES, spent - 1);
  else icon.stats.won = Math.min(MOST_BENNIES_WON, icon.stats.won + 1);
}

/** A Joker's Bennies: one for every player, or one for the GM's pool and each enemy Wild Card in the fight. */
export function payJoker(ctx: SavageContext, to: 'players' | 'gm'): void {
  const { encounter } = ctx;
  for (const icon of Object.values(ctx.peek().icons)) {
    const gains =
      to === 'players' ? isPlayerCharacter(icon) : icon.side === 'enemy' && isWildCard(icon) && !icon.dormant;
    if (gains) gainBenny(encounter, encounter.icons[icon.id] as SavageIcon);
  }
  if (to === 'gm') encounter.world.gmBennies++;
}

/**
 * How many Bennies go on rolling again. It is an option on the first roll, so it can be raised after the dice are seen,
 * and on each reroll, with the Bennies `spent` so far, so that one can be called off.
 */
export function rerollsWanted(ctx: SavageContext, key: string, by: SavageIcon, spent: number = 0): number {
  return ctx.option<number>(`${key}.rerolls`, {
    label: 'Benny rerolls',
    by,
    initial: 0,
    values: () =>
      Array.from({ length: Math.min(MOST_REROLLS, benniesFor(ctx.peek(), by) + spent) + 1 }, (_, value) => ({
        value,
        label: value === 0 ? 'None' : String(value),
      })),
  });
}

/**
 * The best of a throw and its rerolls, a Benny each. A throw that gives null ends them, and stands.
 * `effectOf` is all that the rules make of a throw, and never falls as the throw rises.
 */
export function bestOf<Shown extends number | null>(
  ctx: SavageContext,
  by: SavageIcon,
  rerolls: number,
  purpose: string,
  throwOnce: (again: number, best: number) => Shown,
  effectOf: (shown: number) => number | null,
): Shown {
  const throwAll = (): Shown => {
    if (rerolls === 0) return throwOnce(0, 0);
    const best = bestOf(ctx, by, rerolls - 1, purpose, throwOnce, effectOf);
    if (best === null || !spendBenny(ctx, by, purpose)) return best;
    const shown = throwOnce(rerolls, best);
    return shown === null || shown > best ? shown : best;
  };
  return asOneRoll(ctx, throwAll, (shown) => shown !== null && effectOf(shown));
}

export const awardBenny: IconAction<Savage> = {
  name: 'Award Benny',
  offered: (_encounter, icon) => isWildCard(icon),
  run(ctx, icon) {
    gainBenny(ctx.encounter, icon);
    if (icon.side === 'enemy') ctx.log`${icon} gains a Benny.`;
    else ctx.announce`${icon} gains a Benny.`;
  },
};

export const refreshBennies: TableAction<Savage> = {
  name: 'Refresh Bennies',
  run(ctx) {
    const { encounter } = ctx;
    for (const { id } of Object.values(ctx.peek().icons).filter(isWildCard)) {
      setBoxes(encounter, id, BENNIES, 0);
      (encounter.icons[id] as SavageIcon).stats.won = 0;
    }
    encounter.world.gmBennies = 0;
    ctx.announce`Bennies are refreshed.`;
  },
};
