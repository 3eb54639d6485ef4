import type { Encounter, Icon } from '../engine/encounter';
import type { Ruleset, State } from '../engine/ruleset';
import { isAway } from '../rulesets/common/modes';

/** An icon's states, for a screen or a page that leaves out its caption, and with it the mode. */
export function statesAlone(ruleset: Ruleset, encounter: Encounter, icon: Icon): State[] {
  const { states } = ruleset.summary(encounter, icon);
  return isAway(icon.stats) ? [...states, { label: 'Offline', tone: 'plain' }] : states;
}
