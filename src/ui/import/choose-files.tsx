import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

const PasteDialog = later(() => import('./PasteDialog'), 'PasteDialog');

export function chooseFilesToImport(): void {
  openDialog(<PasteDialog />);
}
