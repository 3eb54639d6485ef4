import type { Encounter, Icon } from '../engine/encounter';
import type { Frame } from '../engine/history';
import { PRESENCE, targetsOf } from '../engine/relations';
import type { Ruleset } from '../engine/ruleset';
import { inModeOf, isAway } from '../rulesets/common/modes';
import { hasLeft } from '../table/states';

export function enemiesWhoLeft(ruleset: Ruleset, encounter: Encounter): Icon[] {
  return Object.values(encounter.icons).filter((icon) => icon.side === 'enemy' && hasLeft(ruleset, encounter, icon));
}

/** The last of these undo steps that does not show the decker gone. */
function lastOnline(ruleset: Ruleset, { id }: Icon, past: readonly Frame[]): Encounter | undefined {
  try {
    const isThere = ({ encounter }: Frame): boolean => {
      const then = encounter.icons[id];
      return !then || !hasLeft(ruleset, encounter, then);
    };
    return past.findLast(isThere)?.encounter;
  } catch {
    // A damaged undo step tells nothing.
    return undefined;
  }
}

/** A decker who is offline just now, in the mode that they last used in these undo steps. */
export function inLastMode(ruleset: Ruleset, icon: Icon, past: readonly Frame[]): Icon {
  const online = isAway(icon.stats) && lastOnline(ruleset, icon, past)?.icons[icon.id];
  return online ? { ...icon, stats: inModeOf(online.stats, icon.stats) } : icon;
}

/** For a template: each enemy decker who has left is back where these undo steps last show them. */
export function withPostsManned(ruleset: Ruleset, encounter: Encounter, past: readonly Frame[]): Encounter {
  const icons = { ...encounter.icons };
  const presence = { ...encounter.relations[PRESENCE] };
  for (const icon of enemiesWhoLeft(ruleset, encounter)) {
    const then = lastOnline(ruleset, icon, past);
    const nodes = then ? targetsOf(then, PRESENCE, icon.id).filter((node) => encounter.nodes[node]) : [];
    if (nodes.length === 0) continue;
    icons[icon.id] = inLastMode(ruleset, icon, past);
    presence[icon.id] = Object.fromEntries(nodes.map((node) => [node, 1]));
  }
  return { ...encounter, icons, relations: { ...encounter.relations, [PRESENCE]: Object.freeze(presence) } };
}
