import { Command, Menu, Presentation, TabletSmartphone } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { IconButton } from '../kit/IconButton';
import { Behind } from '../kit/Trailing';
import { openPalette } from './commands';
import { listenFor } from './shortcuts';
import { openBoard, openMenu, openPairing, TOOL_SHORTCUTS } from './tool-commands';
import { UndoRedo } from './UndoRedo';

/** The right end of the top bar. */
export function Tools(): ReactElement {
  useEffect(() => listenFor(TOOL_SHORTCUTS), []);
  return (
    <>
      <Behind>
        <UndoRedo />
      </Behind>
      <button aria-label="Open board" title="Open board" className="btn btn-quiet" onClick={openBoard}>
        <Presentation size={17} aria-hidden /> <span className="text-xs max-xl:hidden">Open board</span>
      </button>
      <IconButton icon={TabletSmartphone} label="Pair a device" onClick={openPairing} />
      <IconButton icon={Command} label="Command palette" className="max-xl:hidden" onClick={openPalette} />
      <IconButton icon={Menu} label="Menu" onClick={openMenu} />
    </>
  );
}
