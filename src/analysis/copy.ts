/** A deep copy of plain JSON, several times quicker than `structuredClone`: a forecast makes one for every fight. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const twin = { ...value };
  for (const key in twin) if (typeof twin[key] === 'object') twin[key] = copy(twin[key]);
  return twin;
}
