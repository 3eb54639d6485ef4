/** To one decimal place, without calling the unlikely impossible or the likely sure. */
export function percent(chance: number): string {
  const text = (chance * 100).toFixed(1);
  if (Number(text) === 0) return chance > 1e-12 ? '<0.1%' : '0.0%';
  return text === '100.0' && chance < 1 - 1e-9 ? '>99.9%' : `${text}%`;
}
