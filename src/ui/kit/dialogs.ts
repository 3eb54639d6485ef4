import type { ReactElement } from 'react';
import { create } from 'zustand';

export const useDialogs = create<{ stack: ReactElement[]; ready?: ReactElement }>(() => ({ stack: [] }));

/** Shows a `<Dialog>` above any that is open. */
export function openDialog(dialog: ReactElement): void {
  useDialogs.setState(({ stack }) => ({ stack: [...stack, dialog], ready: undefined }));
}

/** Builds a `<QuickDialog>` off the screen while its button is held down. Given nothing, it drops the one built. */
export function readyDialog(ready?: ReactElement): void {
  useDialogs.setState({ ready });
}

export function closeDialog(): void {
  useDialogs.setState(({ stack }) => ({ stack: stack.slice(0, -1) }));
}

export function closeAllDialogs(): void {
  useDialogs.setState({ stack: [] });
}
