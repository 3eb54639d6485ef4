import { Lookalikes } from '../table/lookalikes';
import { throughReload } from './through-reload';

/** One for the GM's tab, so that the boards, the phones and the GM all have the same numbers. */
export const lookalikes: Lookalikes = new Lookalikes(throughReload('hotsim-lookalikes', () => lookalikes.given()));
