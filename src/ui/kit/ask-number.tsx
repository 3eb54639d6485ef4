import { openDialog } from './dialogs';
import { later } from './later';
import type { NumberAsk } from './NumberPad';

const NumberDialog = later(() => import('./NumberPad'), 'NumberDialog');

export function askNumber(title: string, ask: NumberAsk): void {
  openDialog(<NumberDialog title={title} {...ask} />);
}
