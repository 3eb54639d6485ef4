import type { ReactElement, ReactNode } from 'react';
import { SessionSource } from '../../store/hooks';
import { catchUp, trailing } from '../../store/trailing';

/** What is inside shows a change one frame after the order and the dock, and so never holds them up. */
export function Behind({ children }: { children: ReactNode }): ReactElement {
  return <SessionSource value={trailing}>{children}</SessionSource>;
}

/**
 * The same for a panel.
 * A change that is made from inside shows at once, or what was dragged or ticked would flick back for that frame.
 */
export function Trailing({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      className="contents"
      onClick={catchUp}
      onPointerUp={catchUp}
      onKeyDown={catchUp}
      onChange={catchUp}
      onBlur={catchUp}
    >
      <Behind>{children}</Behind>
    </div>
  );
}
