import { reporting } from '../../store/notices';
import { useDialogs } from '../kit/dialogs';

/** A string is pasted text. */
export function importFiles(files: File[] | string): void {
  void reporting('Nothing was imported.', () => import('./intake').then((intake) => intake.takeFiles(files)));
}

/** Imports whatever is dropped on the page, or pasted outside a field. Returns the way to stop. */
export function listenForImports(): () => void {
  document.ondragover = document.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') importFiles([...event.dataTransfer.files]);
  };
  document.onpaste = ({ clipboardData, target }) => {
    if (!clipboardData || useDialogs.getState().stack[0] || (target as Element).matches?.('input, textarea')) return;
    // A spreadsheet puts a picture of its cells on the clipboard too.
    importFiles(clipboardData.getData('text') || [...clipboardData.files]);
  };
  return () => (document.ondragover = document.ondrop = document.onpaste = null);
}
