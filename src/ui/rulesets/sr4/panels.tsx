import { reporting } from '../../../store/notices';
import type { Panels } from '../panels';

function copy(): Promise<void> {
  return reporting('The encounter could not be copied.', async () => {
    const { copyToParadigm } = await import('../paradigm/copy-from-sr4');
    await copyToParadigm();
  });
}

export const panels: Panels = { menu: [['Copy to Paradigm', () => void copy()]] };
