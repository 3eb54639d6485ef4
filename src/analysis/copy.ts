/**
 * A deep copy of plain JSON, several times quicker than `structuredClone`: a forecast makes one for every fight.
 * The lists in `shared` are not copied.
 */
export function copy<Value>(value: Value, shared?: ReadonlySet<unknown>): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return shared?.has(value) ? value : (value.map((item) => copy(item, shared)) as Value);
  const twin = { ...value };
  for (const key in twin) if (typeof twin[key] === 'object') twin[key] = copy(twin[key], shared);
  return twin;
}

/** The rules run faster on this than on what a worker is sent: the parser interns the ids that they look records up by. */
export function reparsed<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
