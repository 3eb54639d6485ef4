import { Lookalikes, type Given } from '../table/lookalikes';
import { remembered } from './remembered';
import { useWriterLock } from './writer-lock';

/** One for the GM's tab, so that the boards, the phones and the GM all have the same numbers. */
export const lookalikes: Lookalikes = new Lookalikes(remembered<Given>('hotsim-lookalikes'));
// Another tab may have given numbers in the meantime.
useWriterLock.subscribe(() => lookalikes.forget());
