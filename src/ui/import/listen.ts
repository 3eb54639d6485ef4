import { reporting } from '../../store/notices';
import { useDialogs } from '../kit/dialogs';

export function importFiles(files: File[]): void {
  void reporting('Nothing was imported.', async () => (await import('./intake')).takeFiles(files));
}

export function pasted(text: string): File {
  return new File([text], 'The pasted text');
}

/** Imports whatever is dropped on the page, or pasted outside a field. Returns the way to stop. */
export function listenForImports(): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault(), { signal });
  addEventListener(
    'drop',
    (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      importFiles([...(event.dataTransfer?.files ?? [])]);
    },
    { signal },
  );
  addEventListener(
    'paste',
    ({ clipboardData, target }) => {
      if (useDialogs.getState().stack.length > 0 || (target as Element).matches?.('input, textarea')) return;
      // A spreadsheet puts a picture of its cells on the clipboard too.
      const text = clipboardData?.getData('text/plain');
      importFiles(text ? [pasted(text)] : [...(clipboardData?.files ?? [])]);
    },
    { signal },
  );
  return () => stop.abort();
}
