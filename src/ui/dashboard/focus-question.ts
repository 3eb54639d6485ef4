import { useEffect } from 'react';
import { promptOf } from '../../engine/commands';
import { painted } from '../../store/after-paint';
import { useDerived } from '../../store/hooks';
import { shownFace } from './clear-of-dock';

function focusQuestion(): void {
  if (document.activeElement?.matches('body, [aria-hidden] *'))
    shownFace()?.querySelector<HTMLElement>('[data-question]')?.focus({ preventScroll: true });
}

/** The button that was pressed has gone, so the keyboard and the screen reader start again from the new question. */
export function useFocusOnQuestion(): void {
  const key = useDerived((encounter) => promptOf(encounter)?.key);
  useEffect(() => {
    // A face that was built for a key is inert until after the first paint.
    if (key !== undefined) void painted().then(painted).then(focusQuestion);
  }, [key]);
}
