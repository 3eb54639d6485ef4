/** Has this tab keep a value as it is left. Returns the one from before the last reload, if there is one. */
export function throughReload<Value>(key: string, now: () => Value): Value | undefined {
  try {
    const storage = sessionStorage;
    window.addEventListener('pagehide', () => storage.setItem(key, JSON.stringify(now())));
    return (JSON.parse(storage.getItem(key) ?? 'null') as Value | null) ?? undefined;
  } catch {
    // Site data is blocked, so no encounter outlasts a reload either.
    return undefined;
  }
}
