import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { openDialog } from '../../kit/dialogs';
import { later } from '../../kit/later';

const GenerateDialog = later(() => import('./GenerateDialog'), 'GenerateDialog');

export const openGenerator = (): void => openDialog(<GenerateDialog />);

export function GenerateButton({ leading }: { leading: boolean }): ReactElement {
  return (
    <button className={`btn text-xs ${leading ? 'btn-accent' : ''}`} onClick={openGenerator}>
      <Dices size={15} aria-hidden /> Generate
    </button>
  );
}
