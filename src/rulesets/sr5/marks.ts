import type { Id } from '../../engine/encounter';
import { clearFrom, clearTo, relate, relation } from '../../engine/relations';
import { clamp } from '../../engine/terms';
import { belongsToHost, holderOf, together, type Rated } from './ratings';
import { isActor, isPersona, RELATION, type Sr5Encounter } from './stats';
import type { Target } from './target';

export const MOST_MARKS = 3;
const OWNER = 4;

/** Marks on a door are a relation of their own kind, from the holder to the door's host. */
export const DOOR_MARK = 'door:';

export function markKind({ element }: Target): string {
  return element ? DOOR_MARK + element.id : RELATION.mark;
}

export function owns(encounter: Sr5Encounter, actor: Rated, { thing }: Target): boolean {
  if (actor.id === thing.id) return true;
  if (!isActor(actor) || !belongsToHost(actor) || isPersona(thing)) return false;
  return !('side' in thing) || (thing.side === actor.side && together(encounter, actor.id, thing.id));
}

export function marksOn(encounter: Sr5Encounter, actor: Rated, target: Target): number {
  if (target.element && target.element.kind !== 'door') return 0;
  if (owns(encounter, actor, target)) return OWNER;
  return relation(encounter, markKind(target), holderOf(encounter, actor), target.thing.id);
}

export function setMarks(encounter: Sr5Encounter, holder: Id, target: Target, marks: number): void {
  if (holder !== target.thing.id)
    relate(encounter, markKind(target), holder, target.thing.id, clamp(marks, 0, MOST_MARKS));
}

/** Returns how many the holder then has. */
export function addMarks(encounter: Sr5Encounter, holder: Id, target: Target, added: number): number {
  const held = (): number => relation(encounter, markKind(target), holder, target.thing.id);
  setMarks(encounter, holder, target, held() + added);
  return held();
}

/** Those that it holds, and those on it. */
export function wipeMarks(encounter: Sr5Encounter, id: Id): void {
  clearTo(encounter, RELATION.mark, id);
  for (const kind of Object.keys(encounter.relations))
    if (kind === RELATION.mark || kind.startsWith(DOOR_MARK)) clearFrom(encounter, kind, id);
}
