import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

const PaperDialog = later(() => import('./PaperDialog'), 'PaperDialog');

export function openPaper(): void {
  openDialog(<PaperDialog />);
}
