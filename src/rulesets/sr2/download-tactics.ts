import type { Plan, Style } from '../../engine/tactics';
import { soundMpcp } from './condition';
import { attack, decrypt, isWorthTrying, karmaOn, mask } from './foe-tactics';
import { pickOf, scramblersOf, type Transfer } from './operations';
import { COMBAT_IC, has, hunts } from './programs';
import { filesIn } from './sensors';
import { isHostile, STANCE, stanceOf } from './stance';
import { isIc } from './stats';
import type { DataFile, DeckerIcon, MatrixIcon, Sr2Encounter, Sr2Node } from './stats';
import { loadOf } from './system-load';

export function transferOf({ clocks }: Sr2Encounter, { id }: DeckerIcon): Transfer | undefined {
  return clocks[`transfer:${id}`]?.step.args as Transfer | undefined;
}

/** The next step toward a transfer of this file; null if there is no way left. */
export function download(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  file: DataFile,
  here: Sr2Node,
  style: Style,
): Plan | null {
  const [scramble] = scramblersOf(encounter, decker, here, file);
  // An attack comes last, since one that fails costs the file.
  if (scramble)
    return (
      mask(encounter, decker, scramble, ['Deception'], style) ??
      decrypt(encounter, decker, scramble, here, style) ??
      attack(encounter, decker, scramble, here, style)
    );
  const { load, capacity, band } = loadOf(encounter, here);
  if (band === 'Slowdown') {
    // Two points of MPCP are one of load.
    const mpcp = soundMpcp(encounter, decker) - decker.stats.throttle - 2 * (load - 2 * capacity);
    return mpcp > 0 ? { action: 'Modify MPCP Value', picks: { mpcp: String(mpcp) } } : null;
  }
  const picks = { operation: 'Transfer', file: pickOf(file, filesIn(here)), ...karmaOn('operation', style) };
  return isWorthTrying(encounter, decker, 'Transfer', here) ? { action: 'Execute System Operation', picks } : null;
}

/** What a decker who must stay in the node cannot run from: all that can attack, and what has yet to see through them. */
export function isThreat(encounter: Sr2Encounter, decker: DeckerIcon, foe: MatrixIcon): boolean {
  return (
    !isIc(foe) ||
    (stanceOf(encounter, foe, decker) !== STANCE.fooled &&
      (has(foe.stats, COMBAT_IC) || (hunts(foe.stats) && !isHostile(encounter, foe, decker))))
  );
}
