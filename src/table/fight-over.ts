import type { Encounter, Icon } from '../engine/encounter';
import { lookUp, PRESENCE, targetsOf } from '../engine/relations';
import { meatKind, type OrderRow, type Ruleset } from '../engine/ruleset';
import { hasLeft } from './states';

/**
 * Whether a whole side is out of the fight, or the players' side has left the Matrix with no fight in the meat.
 * An enemy decker who is offline is taken to be far away.
 */
export function isFightOver(ruleset: Ruleset, encounter: Encounter, rows: OrderRow[]): boolean {
  if (encounter.combatSince === null) return false;
  const meat = meatKind(ruleset);
  const isInNode = ({ id }: Icon): boolean => targetsOf(encounter, PRESENCE, id).length > 0;
  const sideOf = (enemy: boolean): { isBeaten: boolean; standing: Icon[] } => {
    const all = rows.filter(({ id }) => (encounter.icons[id]?.side === 'enemy') === enemy);
    const ids = all.filter(({ status }) => status !== 'out').map(({ id }) => id);
    const standing = lookUp(encounter.icons, ids).filter((icon) => !enemy || !hasLeft(ruleset, encounter, icon));
    return { isBeaten: all.length > 0 && standing.length === 0, standing };
  };
  const [friends, enemies] = [sideOf(false), sideOf(true)];
  if (friends.isBeaten || enemies.isBeaten) return true;
  const deckers = friends.standing.filter(({ stats }) => stats.kind !== meat);
  const haveLeft = deckers.length > 0 && !deckers.some((icon) => isInNode(icon) && !hasLeft(ruleset, encounter, icon));
  return haveLeft && enemies.standing.length > 0 && enemies.standing.every(isInNode);
}
