import { useDialogs } from './dialogs';

/** Whether a key press is meant for this element: it is in sight, and the key is for no field and no dialog above it. */
export function isShortcutFor(event: KeyboardEvent, element: Element | null): boolean {
  if (element?.closest('[aria-hidden]')) return false;
  const typing = event.target instanceof Element && event.target.matches('input, textarea, select');
  const topDialog = [...document.querySelectorAll('dialog[open]')].at(-1) ?? null;
  // A dialog that is still loading is not in the page yet.
  if (!topDialog && useDialogs.getState().stack.length > 0) return false;
  // A key that is held down would answer one prompt after another. Ctrl+Z may run on.
  if (event.repeat && !event.ctrlKey && !event.metaKey) return false;
  return !typing && !event.altKey && !event.defaultPrevented && topDialog === (element?.closest('dialog') ?? null);
}
