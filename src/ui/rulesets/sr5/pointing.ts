import type { PointerEvent } from 'react';
import { clamp } from '../../../engine/terms';
import { COLUMNS, ROWS, type Point } from '../../../rulesets/sr5/plan';
import type { Gesture } from './tools';

const FINGER_PX = 22;
const MOUSE_PX = 10;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function onSheet({ x, y }: Point): Point {
  return { x: clamp(x, 0, COLUMNS), y: clamp(y, 0, ROWS) };
}

export function cellAt({ x, y }: Point): Point {
  return { x: clamp(Math.floor(x), 0, COLUMNS - 1), y: clamp(Math.floor(y), 0, ROWS - 1) };
}

/** Where a pointer is, in cells. */
export function pointIn(sheet: DOMRect, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  return onSheet({
    x: ((clientX - sheet.left) / sheet.width) * COLUMNS,
    y: ((clientY - sheet.top) / sheet.height) * ROWS,
  });
}

/** The gesture that begins where a pointer goes down. */
export function touchIn(sheet: DOMRect, event: PointerEvent): Gesture {
  const start = pointIn(sheet, event);
  return { start, end: start, reach: ((event.pointerType === 'mouse' ? MOUSE_PX : FINGER_PX) * COLUMNS) / sheet.width };
}
