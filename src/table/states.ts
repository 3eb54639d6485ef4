import type { Encounter, Icon } from '../engine/encounter';
import { nodesOf } from '../engine/relations';
import type { Ruleset, State } from '../engine/ruleset';
import { isAway } from '../rulesets/common/modes';

/** An icon's states, for a screen or a page that leaves out its caption, and with it the mode. */
export function statesAlone(ruleset: Ruleset, encounter: Encounter, icon: Icon): State[] {
  const { states } = ruleset.summary(encounter, icon);
  return isAway(icon.stats) ? [...states, { label: 'Offline', tone: 'plain' }] : states;
}

/** Whether a decker has been dumped or has jacked out. */
export function hasLeft(ruleset: Ruleset, encounter: Encounter, icon: Icon): boolean {
  if (isAway(icon.stats)) return true;
  return nodesOf(encounter, icon.id).length === 0 && ruleset.summary(encounter, icon).states.some(({ away }) => away);
}
