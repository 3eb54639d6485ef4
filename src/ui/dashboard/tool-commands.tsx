import { notify } from '../../store/notices';
import { showStage } from '../../store/show-stage';
import { useView } from '../../store/view';
import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

// These have no key, so they need not load with the dashboard.
const MenuDialog = later(() => import('../dialogs/MenuDialog'), 'MenuDialog');
const PairingDialog = later(() => import('../pairing/PairingDialog'), 'PairingDialog');

export const openMenu = (): void => openDialog(<MenuDialog />);
export const openPairing = (): void => openDialog(<PairingDialog />);
export const openForecast = (): void => showStage('Forecast');

export function openBoard(): void {
  // Without an opener the board gets a process of its own, so its drawing never holds up the dashboard.
  window.open('#/board', '_blank', 'popup,noopener,width=1280,height=720');
  // The blank may be left over from another evening.
  if (useView.getState().boardBlank)
    notify({
      text: 'The board is blank.',
      action: { label: 'Show it', run: () => useView.setState({ boardBlank: false }) },
    });
}
