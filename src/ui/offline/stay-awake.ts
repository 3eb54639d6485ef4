/** Keeps the screen on, except on Home. The browser lets go whenever the page is hidden. */
export function stayAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const follow = (): void => {
    void lock?.then((held) => held?.release());
    const wanted = !document.hidden && /^#\/./.test(location.hash);
    // It is refused when the battery is low, for one.
    lock = wanted ? navigator.wakeLock.request().catch(() => undefined) : undefined;
  };
  document.addEventListener('visibilitychange', follow);
  window.addEventListener('hashchange', follow);
  follow();
}
