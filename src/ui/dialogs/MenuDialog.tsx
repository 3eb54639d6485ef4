import type { ReactElement } from 'react';
import { openPalette } from '../dashboard/commands';
import { Dialog } from '../kit/Dialog';
import { closeDialog } from '../kit/dialogs';
import { OfflineStatus } from '../offline/OfflineStatus';
import { MENU } from './menu';

export function MenuDialog(): ReactElement {
  return (
    <Dialog title="Menu" width="narrow">
      <div className="grid gap-1">
        {[...MENU, ['Command palette', openPalette] as const].map(([label, run]) => (
          <button key={label} className="btn min-h-11 justify-start" onClick={() => (closeDialog(), run())}>
            {label}
          </button>
        ))}
        <div className="text-xs text-dim">
          <OfflineStatus />
        </div>
      </div>
    </Dialog>
  );
}
