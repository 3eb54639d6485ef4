import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { openDialog } from '../../kit/dialogs';
import { later } from '../../kit/later';

const GenerateDialog = later(() => import('./GenerateDialog'), 'GenerateDialog');

export function GenerateButton(): ReactElement {
  return (
    <button className="btn text-xs" onClick={() => openDialog(<GenerateDialog />)}>
      <Dices size={15} aria-hidden /> Generate
    </button>
  );
}
