import type { ReactElement } from 'react';
import { create } from 'zustand';

export const useDialogs = create<{ stack: ReactElement[] }>(() => ({ stack: [] }));

/** Shows a `<Dialog>` above any that is open. */
export function openDialog(dialog: ReactElement): void {
  useDialogs.setState(({ stack }) => ({ stack: [...stack, dialog] }));
}

export function closeDialog(): void {
  useDialogs.setState(({ stack }) => ({ stack: stack.slice(0, -1) }));
}

export function closeAllDialogs(): void {
  useDialogs.setState({ stack: [] });
}
