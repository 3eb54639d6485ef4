import type { Edit } from '../engine/commands';
import { oldestFirst, type Encounter, type Icon, type Id, type MatrixNode, type Modifier } from '../engine/encounter';
import type { Field } from '../engine/fields';
import { extract } from '../engine/extract';
import { type Fragment } from '../engine/fragment';
import type { Handbook } from '../engine/handbook';
import { newEncounter } from '../engine/new-encounter';
import { reduce } from '../engine/reducer';
import { iconsIn, LINK, relation, targetsOf, WOKEN } from '../engine/relations';
import { kindOf, meatKind, type Ruleset } from '../engine/ruleset';
import { inModeOf, isAway } from '../rulesets/common/modes';

export function afterEdit(ruleset: Ruleset, encounter: Encounter, edit: Edit): Encounter {
  return { ...reduce(ruleset, encounter, edit).encounter, procedure: null, news: [] };
}

/** The library keeps each thing as a small encounter, which is validated and migrated like any other. */
export function encounterOf(ruleset: Ruleset, title: string, fragment: Fragment, seed: number = 1): Encounter {
  return afterEdit(ruleset, newEncounter(ruleset, title, seed), { type: 'insert', fragment });
}

function withoutFleeting({ form, fleeting, initial }: Field, value: unknown): unknown {
  if (fleeting) return initial;
  if (form.type === 'list') return (value as unknown[]).map((item) => withoutFleeting(form.item, item));
  if (form.type !== 'group') return value;
  const parts = value as Record<string, unknown>;
  return Object.fromEntries(Object.entries(form.fields).map(([key, part]) => [key, withoutFleeting(part, parts[key])]));
}

/** An icon or node without what belonged to the run that it was in. */
export function rested<Thing extends Icon | MatrixNode>(ruleset: Ruleset, thing: Thing): Thing {
  const field = kindOf('side' in thing ? ruleset.iconKinds : ruleset.nodeKinds, thing.stats).stats;
  const stats = isAway(thing.stats) ? inModeOf(field.initial, thing.stats) : thing.stats;
  return { ...thing, stats: withoutFleeting(field, stats) };
}

/** These nodes with the opposition that stands in them. */
export function withOccupants(encounter: Encounter, nodes: Id[]): Id[] {
  const icons = nodes.flatMap((node) => iconsIn(encounter, node)).filter(({ side }) => side === 'enemy');
  return [...nodes, ...new Set(icons.map(({ id }) => id))];
}

/** Every node that links lead to from this one. */
export function systemAround(encounter: Encounter, node: Id): Id[] {
  const reached = new Set([node]);
  for (const each of reached) for (const next of targetsOf(encounter, LINK, each)) reached.add(next);
  return [...reached];
}

/** A copy that the players have not met, and that nothing has happened to. */
export function unmetNode(ruleset: Ruleset, node: MatrixNode): MatrixNode {
  return { ...rested(ruleset, node), visibility: 'hidden' };
}

/** The same of an icon, which is no member of the party. */
export function unmetIcon(ruleset: Ruleset, encounter: Encounter, played: Icon, handbook?: Handbook): Icon {
  const { member, ...own } = played;
  const startsHidden = own.side === 'enemy' && own.stats.kind !== meatKind(ruleset);
  const icon = { ...rested(ruleset, own), visibility: startsHidden ? 'hidden' : own.visibility };
  return handbook?.asPrepared?.(encounter, icon) ?? icon;
}

/** The modifiers that are part of these nodes' design: the GM's own, with no end set. */
export function modifiersOfNodes({ modifiers, clocks }: Encounter, nodes: MatrixNode[]): Modifier[] {
  const ids = new Set<Id | null>(nodes.map(({ id }) => id));
  return Object.entries(modifiers).flatMap(([key, modifier]) =>
    /^m\d+$/.test(key) && !clocks[key] && ids.has(modifier.on) ? [modifier] : [],
  );
}

/** The handbook is needed only for an encounter that has been played. */
export function templateOf(
  ruleset: Ruleset,
  encounter: Encounter,
  ids: Id[],
  title: string,
  handbook?: Handbook,
): Encounter {
  const { nodes, icons, relations } = extract(encounter, ids) as { nodes: MatrixNode[]; icons: Icon[] } & Fragment;
  return encounterOf(ruleset, title, {
    nodes: nodes.map((node) => unmetNode(ruleset, node)),
    icons: icons.map((played) => {
      const icon = unmetIcon(ruleset, encounter, played, handbook);
      return { ...icon, dormant: icon.dormant || relation(encounter, WOKEN, played.id, played.id) > 0 };
    }),
    relations,
    modifiers: modifiersOfNodes(encounter, nodes),
  });
}

/** What a template holds, under ids that no encounter has: a link to "n1" must mean the map's, never the template's. */
export function contentsOf({ nodes, icons, relations, modifiers }: Encounter): Fragment {
  const own = (id: Id): Id => `kept-${id}`;
  const rekeyed = <Item>(records: Record<Id, Item>, change: (item: Item) => Item): Record<Id, Item> =>
    Object.fromEntries(Object.entries(records).map(([id, item]) => [own(id), change(item)]));
  return {
    nodes: oldestFirst(nodes).map((node) => ({ ...node, id: own(node.id) })),
    icons: oldestFirst(icons).map((icon) => ({ ...icon, id: own(icon.id) })),
    relations: Object.fromEntries(
      Object.entries(relations).map(([kind, sources]) => [
        kind,
        rekeyed(sources, (targets) => rekeyed(targets, Number)),
      ]),
    ),
    modifiers: Object.values(modifiers).map((modifier) => ({ ...modifier, on: modifier.on && own(modifier.on) })),
  };
}
