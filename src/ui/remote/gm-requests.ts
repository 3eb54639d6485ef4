import { ask, useDevice } from '../../store/device';
import type { Request } from '../../table/messages';

/**
 * Asks with the newest ticket, for a control that is drawn from the newest view or whose request says what it saw.
 * A prompt keeps the ticket that it came with.
 */
export function askNow(request: Request): void {
  const ticket = useDevice.getState().view?.remote?.ticket;
  if (ticket) ask(ticket, request);
}
