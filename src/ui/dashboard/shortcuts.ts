import { promptOf } from '../../engine/commands';
import { currentSession, dispatch } from '../../store/session';
import { select, useView } from '../../store/view';
import { isShortcutFor } from '../kit/shortcut';
import { missingInitiative } from '../order/rows';
import { dockActor, next, openActions, openPalette } from './commands';

function moreActions(): void {
  const { ruleset, history } = currentSession();
  openActions(dockActor(ruleset, history.present.encounter, useView.getState()));
}

function enterInitiative(): void {
  const order = missingInitiative(currentSession());
  if (order) dispatch(order);
}

function escape(): void {
  if (promptOf(currentSession().history.present.encounter)) dispatch({ type: 'cancel' });
  else select(null);
}

export const UNDO_SHORTCUTS = {
  'Ctrl+Z, U': () => dispatch({ type: 'undo' }),
  'Ctrl+Shift+Z, Ctrl+Y': () => dispatch({ type: 'redo' }),
};

export const SHORTCUTS = {
  N: next,
  ...UNDO_SHORTCUTS,
  Escape: escape,
  I: enterInitiative,
  M: moreActions,
  // It cannot wait for its button, or the letters typed after it would run the fight.
  'Ctrl+K, /': openPalette,
} satisfies Record<string, () => void>;

export function runShortcut(event: KeyboardEvent, shortcuts: Record<string, () => void>): void {
  const control = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}` : '';
  const pressed = control + (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const [, run] = Object.entries(shortcuts).find(([keys]) => keys.split(', ').includes(pressed)) ?? [];
  if (!run) return;
  event.preventDefault();
  run();
}

/** Returns the way to stop. */
export function listenFor(shortcuts: Record<string, () => void>): () => void {
  const onKey = (event: KeyboardEvent): void => void (isShortcutFor(event, null) && runShortcut(event, shortcuts));
  window.addEventListener('keydown', onKey);
  return () => window.removeEventListener('keydown', onKey);
}
