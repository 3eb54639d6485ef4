import { promptOf } from '../../engine/commands';
import { currentSession, dispatch } from '../../store/session';
import { select, toggleBlank, useView } from '../../store/view';
import { isShortcutFor } from '../kit/shortcut';
import { missingInitiative } from '../order/rows';
import { dockActor, next, openActions, openAdd, openHelp, openPalette, openTime } from './commands';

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

export const SHORTCUTS: { keys: string[]; does: string; run(): void }[] = [
  { keys: ['N'], does: 'Next', run: next },
  { keys: ['Ctrl+Z', 'U'], does: 'Undo', run: () => dispatch({ type: 'undo' }) },
  { keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], does: 'Redo', run: () => dispatch({ type: 'redo' }) },
  { keys: ['Escape'], does: 'Cancel the prompt, or select nothing', run: escape },
  { keys: ['I'], does: 'Enter the next missing initiative', run: enterInitiative },
  { keys: ['M'], does: 'More actions', run: moreActions },
  { keys: ['A'], does: 'Add an icon or a node', run: openAdd },
  { keys: ['Q'], does: 'Quick add', run: () => document.getElementById('quick-add')?.focus() },
  { keys: ['T'], does: 'Time and clocks', run: openTime },
  { keys: ['B'], does: 'Blank the board, or show it again', run: toggleBlank },
  { keys: ['Ctrl+K', '/'], does: 'Command palette', run: openPalette },
  { keys: ['?'], does: 'Help', run: openHelp },
];

export function onShortcut(event: KeyboardEvent): void {
  if (!isShortcutFor(event, null)) return;
  const control = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}` : '';
  const pressed = control + (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(pressed));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}
