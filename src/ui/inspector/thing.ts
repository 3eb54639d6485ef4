import type { Path } from '../../engine/commands';
import { thingOf, type Icon, type Id, type MatrixNode } from '../../engine/encounter';
import { kindOf, type Kind } from '../../engine/ruleset';
import { useDerived, useRuleset } from '../../store/hooks';
import { currentSession, dispatch } from '../../store/session';

/** Reads a part of an icon or a node, so that an edit to another part renders nothing here. */
export function useFromThing<Value>(id: Id, read: (thing: Icon | MatrixNode) => Value): Value | undefined {
  return useDerived((encounter) => {
    const thing = thingOf(encounter, id);
    return thing && read(thing);
  });
}

export function useIsIcon(id: Id): boolean {
  return useDerived(({ icons }) => id in icons);
}

export function useKind(id: Id): Kind<{ kind: string }> | undefined {
  const { iconKinds, nodeKinds } = useRuleset();
  const kinds = useIsIcon(id) ? iconKinds : nodeKinds;
  const kind = useFromThing(id, ({ stats }) => stats.kind);
  return kind === undefined ? undefined : kindOf(kinds, { kind });
}

export function edit(id: Id, path: Path, value: unknown, label: string): void {
  const name = thingOf(currentSession().history.present.encounter, id)?.name;
  dispatch({ type: 'set', id, path, value, label: `Edit ${name}: ${label}` });
}
