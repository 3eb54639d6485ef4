import { oldestFirst, type Encounter, type Id, type Relations, type Shape } from './encounter';
import type { Fragment } from './fragment';

/** These icons and nodes, with their monitors and the relations among them. */
export function extract<S extends Shape>(
  encounter: Encounter<S>,
  ids: readonly Id[],
): Required<Omit<Fragment<S>, 'links' | 'presence' | 'modifiers'>> {
  const inside = new Set(ids);
  const among = <Item>(records: Record<Id, Item>): Record<Id, Item> =>
    Object.fromEntries(Object.entries(records).filter(([id]) => inside.has(id)));
  const relations = Object.entries(encounter.relations).map(([kind, sources]) => [
    kind,
    Object.fromEntries(Object.entries(among(sources)).map(([from, targets]) => [from, among(targets)])),
  ]);
  return {
    nodes: oldestFirst(among(encounter.nodes)),
    icons: oldestFirst(among(encounter.icons)),
    relations: Object.fromEntries(relations) as Relations,
    monitors: among(encounter.monitors),
  };
}
