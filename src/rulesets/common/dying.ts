import { cancelClock } from '../../engine/clocks';
import type { Encounter, Icon } from '../../engine/encounter';
import { bleeding, consciousness, startBleeding } from './body';

/** For a ruleset's `fate`: 1 for a body that is in overflow and has not been stabilized. */
export function dyingFate(encounter: Encounter, icon: Icon): number {
  return Number(consciousness(encounter, icon) === 'dying' && bleeding(icon.id) in encounter.clocks);
}

/** For a ruleset's `onEdited`: starts or stops the bleeding, if the party has written the icon's fate. */
export function takeUpFate(encounter: Encounter, icon: Icon): void {
  const tracks = encounter.monitors[icon.id];
  if (tracks?.fate === undefined) return;
  if (tracks.fate > 0 && consciousness(encounter, icon) === 'dying') startBleeding(encounter, icon);
  else cancelClock(encounter, bleeding(icon.id));
  delete tracks.fate;
}
