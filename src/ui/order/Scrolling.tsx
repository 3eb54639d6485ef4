import { dequal } from 'dequal/lite';
import { useEffect, type Dispatch, type RefObject, type SetStateAction } from 'react';
import { flushSync } from 'react-dom';
import type { Id } from '../../engine/encounter';
import { afterPaint, painted } from '../../store/after-paint';

export type Span = [from: number, to: number];

interface Props {
  scroller: RefObject<HTMLElement | null>;
  isLong: boolean;
  actor: Id | undefined;
  place: number;
  onSpan: Dispatch<SetStateAction<Span>>;
}

/** Rows grow as they come into sight and are drawn, which can push the acting one out again. */
const SETTLING_FRAMES = 8;

function listed(scroller: Element | null): Element[] {
  return [...(scroller?.querySelectorAll('li:not([aria-hidden])') ?? [])];
}

/** The places of the rows in sight, and of one more on each side. */
function inSight(scroller: Element): Span {
  const { top, bottom } = scroller.getBoundingClientRect();
  const rows = listed(scroller);
  const firstBelow = (line: number): number => {
    const place = rows.findIndex((row) => row.getBoundingClientRect().top > line);
    return place < 0 ? rows.length : place;
  };
  return [Math.max(0, firstBelow(top) - 2), firstBelow(bottom) + 1];
}

/** The list takes the focus from a row that is about to lose its buttons, so that Tab goes on from the rows in sight. */
function takeFocusFromUndrawn(scroller: HTMLElement, [from, to]: Span): void {
  const place = listed(scroller).findIndex((row) => row.contains(document.activeElement));
  if (place < 0 || (place >= from && place < to)) return;
  scroller.tabIndex = -1;
  scroller.focus({ preventScroll: true });
}

/** Scrolls to the acting row as the turn passes, and tells a long order which of its rows to draw. */
export function Scrolling({ scroller, isLong, actor, place, onSpan }: Props): null {
  useEffect(() => {
    let isCurrent = true;
    async function follow(frames: number): Promise<void> {
      // The scroll margin keeps the next row in sight, so Next can be painted before the list has moved.
      await painted();
      if (!isCurrent || place < 0) return;
      const row = listed(scroller.current)[place];
      const isDrawn = row?.querySelector('button');
      row?.scrollIntoView({ block: 'nearest' });
      if (frames < SETTLING_FRAMES && (frames > 0 || !isDrawn)) await follow(frames + 1);
    }
    void follow(0);
    return () => void (isCurrent = false);
  }, [scroller, actor, place]);

  useEffect(() => {
    const element = scroller.current;
    if (!element || !isLong) return;
    const measure = afterPaint(() => {
      const span = inSight(element);
      takeFocusFromUndrawn(element, span);
      // Drawn later, the rows could be taken from under a Tab that came in between.
      flushSync(() => onSpan((before) => (dequal(before, span) ? before : span)));
    });
    const sizes = new ResizeObserver(measure);
    for (const box of [element, ...element.children]) sizes.observe(box);
    element.addEventListener('scroll', measure);
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller, isLong, onSpan]);

  return null;
}
