import { notify } from '../../store/notices';
import { showStage } from '../../store/show-stage';
import { toggleBlank, useView } from '../../store/view';
import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';

// The buttons for these come with the rest of the dashboard, and so do their keys.
const AddDialog = later(() => import('../dialogs/AddDialog'), 'AddDialog');
const TimeDialog = later(() => import('../dialogs/TimeDialog'), 'TimeDialog');
const HelpDialog = later(() => import('../dialogs/HelpDialog'), 'HelpDialog');
const MenuDialog = later(() => import('../dialogs/MenuDialog'), 'MenuDialog');
const PairingDialog = later(() => import('../pairing/PairingDialog'), 'PairingDialog');

export const openAdd = (): void => openDialog(<AddDialog />);
export const openTime = (): void => openDialog(<TimeDialog />);
export const openHelp = (): void => openDialog(<HelpDialog />);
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

export const TOOL_SHORTCUTS = {
  A: openAdd,
  Q: () => document.getElementById('quick-add')?.focus(),
  T: openTime,
  B: toggleBlank,
  '?': openHelp,
} satisfies Record<string, () => void>;
