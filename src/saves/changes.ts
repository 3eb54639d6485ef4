import { dequal } from 'dequal/lite';
import { LONGEST_TEXT } from '../engine/fields';

type Parts = Map<string, unknown>;

/** A list's items go by name, since programs come and go in the middle of it. */
function partsOf(value: object): Parts {
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const counts = new Map<unknown, number>();
  return new Map(
    value.map((item: { name?: string }) => {
      counts.set(item.name, (counts.get(item.name) ?? 0) + 1);
      return [`${counts.get(item.name)} ${item.name}`, item];
    }),
  );
}

const hasParts = (value: unknown): value is { kind?: string } => typeof value === 'object' && value !== null;

/** `base`, with whatever differs between `before` and `after` as it is in `after`. */
export function merged<Value>(base: Value, before: Value, after: Value): Value {
  if (dequal(before, after)) return base;
  if (dequal(base, before) || !hasParts(before) || !hasParts(after) || before.kind !== after.kind) return after;
  // What has been removed, or has become another kind of thing, has no place for the change.
  if (!hasParts(base) || base.kind !== before.kind) return base;
  const [own, was, now] = [partsOf(base), partsOf(before), partsOf(after)];
  const parts = [...new Set([...own.keys(), ...now.keys()])]
    .map((key) => [key, merged(own.get(key), was.get(key), now.get(key))])
    .filter(([, part]) => part !== undefined);
  return (Array.isArray(base) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Value;
}

/** The same for a character, whose notes go line by line: an injury in one encounter must not wipe out another's. */
export function mergedSheet<Sheet extends { notes: string }>(base: Sheet, before: Sheet, after: Sheet): Sheet {
  const linesOf = ({ notes }: Sheet): { name: string }[] => (notes ? notes.split('\n').map((name) => ({ name })) : []);
  const lines = merged(linesOf(base), linesOf(before), linesOf(after)).map(({ name }) => name);
  return { ...merged(base, before, after), notes: lines.join('\n').slice(0, LONGEST_TEXT) };
}
