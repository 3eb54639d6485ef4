import { useEffect, useState, type ReactElement } from 'react';
import { runShortcut, UNDO_SHORTCUTS } from '../dashboard/shortcuts';
import { Dialog, type DialogProps } from '../kit/Dialog';
import { useDialogs } from '../kit/dialogs';

/**
 * A dialog that edits the open encounter, so Ctrl+Z is the encounter's unless something is being typed. The browser's
 * own would go back to the last field that was typed in, and change it again.
 */
export function FormDialog(props: DialogProps): ReactElement {
  const [depth] = useState(() => useDialogs.getState().stack.length);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isOnTop = useDialogs.getState().stack.length === depth;
      const isTyping = document.activeElement?.matches('[data-draft]');
      if (isOnTop && !isTyping && (event.ctrlKey || event.metaKey)) runShortcut(event, UNDO_SHORTCUTS);
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [depth]);
  return <Dialog {...props} />;
}
