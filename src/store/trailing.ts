import { createStore } from 'zustand';
import { afterPaint } from './after-paint';
import { useSession } from './session';

/** The session as it was at the last paint. */
export const trailing = createStore(() => ({ session: useSession.getState().session }));
export const catchUp = (): void => trailing.setState({ session: useSession.getState().session });
const catchUpSoon = afterPaint(catchUp);
useSession.subscribe(({ session }, before) => {
  if (session?.id !== before.session?.id) catchUp();
  else if (session !== before.session) catchUpSoon();
});
