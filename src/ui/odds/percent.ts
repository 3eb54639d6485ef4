/** To one decimal place, without calling the unlikely impossible or the likely sure. */
export function percent(chance: number): string {
  const text = (chance * 100).toFixed(1);
  if (Number(text) === 0) return chance > 1e-12 ? '<0.1%' : '0.0%';
  return text === '100.0' && chance < 1 - 1e-9 ? '>99.9%' : `${text}%`;
}

/** In percentage points, rounded outward: what never came up in a sample may still be possible. */
export function interval({ low, high }: { low: number; high: number }): string {
  const points = (tenths: number): string => (tenths / 10).toFixed(1);
  return `${points(Math.floor(1000 * low))}–${points(Math.ceil(1000 * high))}`;
}

export function average(mean: number): string {
  return mean > 0 && mean < 0.05 ? '<0.1' : mean.toFixed(1);
}
