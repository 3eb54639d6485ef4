import { CopyPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { reporting } from '../../../store/notices';
import type { Panels } from '../panels';

function copy(): Promise<void> {
  return reporting('The encounter could not be copied.', async () => {
    const { copyToParadigm } = await import('../paradigm/copy-from-sr4');
    await copyToParadigm();
  });
}

function MapTools(): ReactElement {
  return (
    <button
      className="btn ml-auto text-dim"
      title="Open a copy of this encounter under the New Matrix Paradigm. This one stays as it is."
      onClick={() => void copy()}
    >
      <CopyPlus size={14} aria-hidden /> Copy to Paradigm
    </button>
  );
}

export const panels: Panels = { MapTools };
