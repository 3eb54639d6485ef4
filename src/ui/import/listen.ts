import { reporting } from '../../store/notices';
import { useWriterLock } from '../../store/writer-lock';
import { useDialogs } from '../kit/dialogs';

export function importFiles(files: File[]): void {
  void reporting('Nothing was imported.', async () => (await import('./intake')).takeFiles(files));
}

export function pasted(text: string): File {
  return new File([text], 'The pasted text');
}

/** Imports whatever is dropped on the GM's screens, or pasted outside a field, while this tab is the one that writes. */
export function listenForImports(): void {
  const take = (files: File[]): void => void (useWriterLock.getState().held && importFiles(files));
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener('paste', ({ clipboardData, target }) => {
    if (useDialogs.getState().stack.length > 0 || (target as Element).matches?.('input, textarea')) return;
    // A spreadsheet puts a picture of its cells on the clipboard too.
    const text = clipboardData?.getData('text/plain');
    take(text ? [pasted(text)] : [...(clipboardData?.files ?? [])]);
  });
}
