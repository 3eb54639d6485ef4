const ENDINGS = ['pointerdown', 'pointercancel', 'keydown', 'click', 'auxclick', 'contextmenu'];

/** Calls back when what was built for a held button is no longer wanted. Returns the way to stop. */
export function whenPressIsOver(forget: () => void): () => void {
  const listening = new AbortController();
  // The button itself has its click first.
  for (const type of ENDINGS)
    window.addEventListener(type, () => forget(), { capture: type !== 'click', signal: listening.signal });
  return () => listening.abort();
}
