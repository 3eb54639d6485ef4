import { choiceOf } from '../../engine/context';
import { boxes, oldestFirst, type Id } from '../../engine/encounter';
import type { Choice } from '../../engine/procedure';
import { enter, LINK, PRESENCE, relate, relation, targetsOf } from '../../engine/relations';
import { unhinderedFirst } from '../common/targets';
import { isDecker, RELATION, type MatrixIcon, type ParadigmEncounter, type SystemNode } from './stats';

export function isCrashed(encounter: ParadigmEncounter, { id, stats }: SystemNode): boolean {
  return boxes(encounter, id, 'system') >= stats.rating;
}

export function standsIn(encounter: ParadigmEncounter, icon: Id, node: Id): boolean {
  return relation(encounter, PRESENCE, icon, node) > 0;
}

export function owns(encounter: ParadigmEncounter, icon: Id, node: Id): boolean {
  return relation(encounter, RELATION.owns, icon, node) > 0;
}

export function hasHacked(encounter: ParadigmEncounter, icon: Id, node: Id): boolean {
  return relation(encounter, RELATION.hacked, icon, node) > 0;
}

/** The opposition is at home in every system; the players' side only in those that it owns. */
export function isAuthorized(encounter: ParadigmEncounter, icon: MatrixIcon, node: Id): boolean {
  return icon.side === 'enemy' || owns(encounter, icon.id, node);
}

export function mayLogOn(encounter: ParadigmEncounter, icon: MatrixIcon, { id, stats }: SystemNode): boolean {
  return stats.public || isAuthorized(encounter, icon, id) || hasHacked(encounter, icon.id, id);
}

/** The nodes that an icon stands in, and those linked to them. */
export function nearNodes(encounter: ParadigmEncounter, icon: Id): Set<Id> {
  const own = targetsOf(encounter, PRESENCE, icon);
  return new Set([...own, ...own.flatMap((node) => targetsOf(encounter, LINK, node))]);
}

/** A decker stays in every system entered; an agent or sprite moves. */
export function arrive(encounter: ParadigmEncounter, icon: MatrixIcon, node: Id): void {
  enter(encounter, icon.id, node, !isDecker(icon));
}

export function breakIn(encounter: ParadigmEncounter, icon: MatrixIcon, node: Id): void {
  relate(encounter, RELATION.hacked, icon.id, node);
  arrive(encounter, icon, node);
}

/** A system that the players go for is no longer hidden from them, even if it holds. */
export function showTarget(node: SystemNode, by: MatrixIcon): void {
  if (node.visibility === 'hidden' && by.side !== 'enemy' && by.visibility !== 'hidden') node.visibility = 'known';
}

export const OUT_OF_REACH = 'Out of reach';

/** Every system, the near ones first and the public ones last, each with the reason why it is no fair target. */
export function systemChoices(
  encounter: ParadigmEncounter,
  icon: MatrixIcon,
  unfit: (node: SystemNode) => string | null,
): Choice[] {
  const near = nearNodes(encounter, icon.id);
  const inReach = ({ id, stats }: SystemNode): boolean => near.has(id) || stats.wireless || icon.side === 'enemy';
  const rank = ({ id, stats }: SystemNode): number => (stats.public ? 2 : near.has(id) ? 0 : 1);
  return unhinderedFirst(
    oldestFirst(encounter.nodes)
      .sort((first, second) => rank(first) - rank(second))
      .map((node) => choiceOf(node, inReach(node) ? unfit(node) : OUT_OF_REACH)),
  );
}
