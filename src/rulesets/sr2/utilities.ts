import type { Decker, Utility, UtilityName } from './stats';

const SIZE: Record<UtilityName, number> = {
  Attack: 2,
  Slow: 4,
  Medic: 4,
  Mirrors: 3,
  Restore: 3,
  Shield: 4,
  Smoke: 2,
  Analyze: 3,
  Browse: 1,
  Decrypt: 2,
  Evaluate: 2,
  Deception: 2,
  Relocate: 2,
  Sleaze: 3,
};
const STAGED_SIZE = { L: 0, M: 2, S: 3, D: 5 };

/** In Mp. */
export function sizeOf({ attack }: Decker, { name, rating }: Utility): number {
  const sized = rating + (name === 'Attack' ? STAGED_SIZE[attack.staging] : 0);
  return sized * sized * SIZE[name];
}

export function activeMp(decker: Decker): number {
  return decker.utilities.reduce((sum, each) => sum + (each.memory === 'Active' ? sizeOf(decker, each) : 0), 0);
}

/** Storage keeps a copy of every utility, and the files that have been downloaded. */
export function storedMp(decker: Decker): number {
  return (
    decker.utilities.reduce((sum, each) => sum + sizeOf(decker, each), 0) +
    decker.downloads.reduce((sum, { size }) => sum + size, 0)
  );
}

/** The best copy in active memory. */
export function loaded({ utilities }: Decker, name: UtilityName): Utility | undefined {
  let best: Utility | undefined;
  for (const each of utilities) {
    if (each.name === name && each.memory === 'Active' && (!best || each.rating - each.worn > best.rating - best.worn))
      best = each;
  }
  return best;
}

/** 0 unless it is in active memory. */
export function utilityRating(decker: Decker, name: UtilityName): number {
  const found = loaded(decker, name);
  return found ? Math.max(0, found.rating - found.worn) : 0;
}

export function usable<Name extends UtilityName>(decker: Decker, names: readonly Name[]): Name[] {
  return names.filter((name) => utilityRating(decker, name) > 0);
}

export function owns({ utilities }: Decker, names: readonly UtilityName[]): boolean {
  return utilities.some(({ name }) => names.includes(name));
}
