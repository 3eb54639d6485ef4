import type { ReactElement } from 'react';
import { reporting } from '../../../store/notices';
import type { Panels } from '../panels';

function copy(): Promise<void> {
  return reporting('The encounter could not be copied.', async () => {
    const { copyToParadigm } = await import('../paradigm/copy-from-sr4');
    await copyToParadigm();
  });
}

function MenuItems(): ReactElement {
  return (
    <button
      className="btn min-h-11 justify-start"
      title="Open a copy of this encounter under the New Matrix Paradigm. This one stays as it is."
      onClick={() => void copy()}
    >
      Copy to Paradigm
    </button>
  );
}

export const panels: Panels = { MenuItems };
