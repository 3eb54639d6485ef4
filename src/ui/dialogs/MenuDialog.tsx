import type { ReactElement } from 'react';
import { useRuleset } from '../../store/hooks';
import { openPalette } from '../dashboard/commands';
import { Dialog } from '../kit/Dialog';
import { closeDialog } from '../kit/dialogs';
import { OfflineStatus } from '../offline/OfflineStatus';
import { usePanels } from '../rulesets/panels';
import { MENU } from './menu';

export function MenuDialog(): ReactElement {
  const { menu = [] } = usePanels(useRuleset().id) ?? {};
  return (
    <Dialog title="Menu" width="narrow">
      <div className="grid gap-1">
        {[...MENU, ...menu, ['Command palette', openPalette] as const].map(([label, run]) => (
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
