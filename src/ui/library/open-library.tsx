import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

const LibraryDialog = later(() => import('./LibraryDialog'), 'LibraryDialog');

export function openLibrary(): void {
  openDialog(<LibraryDialog />);
}
