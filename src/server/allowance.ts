/** A token bucket: the function that it returns says whether one more is allowed now. */
export function allowance(burst: number, perSecond: number): () => boolean {
  let [left, at] = [burst, performance.now()];
  return () => {
    const now = performance.now();
    [left, at] = [Math.min(burst, left + ((now - at) / 1000) * perSecond), now];
    if (left < 1) return false;
    left--;
    return true;
  };
}
