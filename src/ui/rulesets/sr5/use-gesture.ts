import { useState, type ComponentProps, type KeyboardEvent, type PointerEvent } from 'react';
import { COLUMNS, ROWS, type Point } from '../../../rulesets/sr5/plan';
import { ARROWS, onSheet, pointIn, touchIn } from './pointing';
import type { Gesture } from './tools';

interface Gesturing {
  /** The stroke under way. */
  gesture: Gesture | null;
  /** Where the keyboard's pen is. */
  cursor: Point | null;
  handlers: ComponentProps<'div'>;
}

/** Strokes on the plan: by dragging, or with the arrow keys and Enter at each end. */
export function useGesture(onDone: (gesture: Gesture) => void): Gesturing {
  const [gesture, setGesture] = useState<Gesture | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);
  const pointOf = (event: PointerEvent): Point => pointIn(event.currentTarget.getBoundingClientRect(), event);
  const finish = (end: Point): void => {
    setGesture(null);
    if (gesture) onDone({ ...gesture, end });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    const [step, at] = [ARROWS[event.key], cursor ?? { x: COLUMNS / 2, y: ROWS / 2 }];
    const end = step ? onSheet({ x: at.x + step.x, y: at.y + step.y }) : at;
    if (step) setGesture(gesture && { ...gesture, end });
    else if (event.key === 'Escape' && gesture) setGesture(null);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (gesture) finish(end);
    else setGesture({ start: end, end, reach: 0.5 });
    setCursor(end);
    event.preventDefault();
    event.stopPropagation();
  };

  return {
    gesture,
    cursor,
    handlers: {
      onKeyDown,
      onBlur: () => setCursor(null),
      onPointerDown(event) {
        if (event.button !== 0 || !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setCursor(null);
        setGesture(touchIn(event.currentTarget.getBoundingClientRect(), event));
      },
      onPointerMove: (event) =>
        gesture && !cursor && event.isPrimary && setGesture({ ...gesture, end: pointOf(event) }),
      onPointerUp: (event) => event.isPrimary && finish(pointOf(event)),
      onPointerCancel: () => setGesture(null),
    },
  };
}
