const waiting = new Set<() => void>();

function runWaiting(): void {
  for (const go of waiting) go();
  waiting.clear();
}

/** Settles after the next frame has been painted. */
export function painted(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  if (waiting.size === 0) {
    requestAnimationFrame(() => setTimeout(runWaiting, 1));
    // A hidden tab has no frames and slow timers, and a tab that is closing has neither.
    document.addEventListener('visibilitychange', runWaiting);
    window.addEventListener('pagehide', runWaiting);
  }
  return new Promise((resolve) => waiting.add(resolve));
}

/** Runs a job once for any number of calls, after the next frame has been painted. */
export function afterPaint(job: () => void): () => void {
  let due: Promise<void> | null = null;
  return () => {
    due ??= painted().then(() => {
      due = null;
      job();
    });
  };
}
