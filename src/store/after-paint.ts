/** Runs a job once for any number of calls, after the next frame has been painted. */
export function afterPaint(job: () => void): () => void {
  let waiting = false;
  const run = (): void => {
    if (!waiting) return;
    waiting = false;
    job();
  };
  // A hidden tab has no frames and slow timers, and a tab that is closing has neither.
  document.addEventListener('visibilitychange', run);
  window.addEventListener('pagehide', run);
  return () => {
    if (waiting) return;
    waiting = true;
    if (document.hidden) queueMicrotask(run);
    else requestAnimationFrame(() => setTimeout(run, 1));
  };
}

export function painted(): Promise<void> {
  return new Promise((resolve) => afterPaint(resolve)());
}
