import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

const BackupsDialog = later(() => import('./BackupsDialog'), 'BackupsDialog');

export const openBackups = (): void => openDialog(<BackupsDialog />);
