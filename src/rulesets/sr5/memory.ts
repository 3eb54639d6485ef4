const MOST_REMEMBERED = 50_000;

let memories = new WeakMap<object, Map<string | number, unknown>>();
let remembered = 0;

/**
 * Works something out once about an object that never changes, and shares the answer, which must not be changed either.
 * A forecast asks for the same sight lines and walks in every fight.
 */
export function remember<Value>(about: object, key: string | number, work: () => Value): Value {
  let value = memories.get(about)?.get(key) as Value | undefined;
  if (value !== undefined) return value;
  value = work();
  if (++remembered % MOST_REMEMBERED === 0) memories = new WeakMap();
  memories.set(about, (memories.get(about) ?? new Map()).set(key, value));
  return value;
}
