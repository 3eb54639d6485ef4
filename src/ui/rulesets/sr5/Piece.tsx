import { useRef, type KeyboardEvent, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { cellNumber, type Point } from '../../../rulesets/sr5/plan';
import { pinnedAt, type Pin } from './PlanDrawing';
import { ARROWS, cellAt, pointIn, touchIn } from './pointing';
import type { Gesture } from './tools';

interface Props {
  label: string;
  at: Point;
  /** Where it is drawn: beside its cell, in a crowd. */
  pin: Pin;
  className: string;
  children: ReactNode;
  /** With no touch, it was pressed by a key. */
  onTap(touch: Gesture | null): void;
  /** The cell that it is being dragged over, and null once it is let go. */
  onOver?(cell: Point | null): void;
  onDrop(cell: Point): void;
}

const DRAG_FROM_PX = 6;

/** Something that stands on the plan, moved by dragging or by the arrow keys. Nothing is changed until it is dropped. */
export function Piece({ label, at, pin, className, children, onTap, onOver, onDrop }: Props): ReactElement {
  const grab = useRef<{ x: number; y: number; sheet: DOMRect; over: Point | null }>(null);
  const dragged = useRef(false);
  const touch = useRef<Gesture>(null);
  const button = useRef<HTMLButtonElement>(null);
  // Straight to the page: a render for every move of the pointer would cost frames.
  const shift = (offset: string): void => button.current?.style.setProperty('translate', offset);

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    const sheet = event.currentTarget.closest('.plan')?.getBoundingClientRect();
    event.stopPropagation();
    if (!sheet || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grab.current = { x: event.clientX, y: event.clientY, sheet, over: null };
    touch.current = touchIn(sheet, event);
    dragged.current = false;
  };
  const onPointerMove = (event: PointerEvent): void => {
    const held = grab.current;
    if (!held) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    dragged.current ||= Math.hypot(x, y) > DRAG_FROM_PX;
    if (!dragged.current) return;
    shift(`${x}px ${y}px`);
    const cell = cellAt(pointIn(held.sheet, event));
    if (!held.over || cellNumber(cell) !== cellNumber(held.over)) onOver?.((held.over = cell));
    held.over = cell;
  };
  const dropOn = (cell: Point | null | undefined): void => {
    grab.current = null;
    shift('');
    onOver?.(null);
    if (cell && cellNumber(cell) !== cellNumber(at)) onDrop(cell);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    dragged.current = false;
    touch.current = null;
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    dropOn(cellAt({ x: at.x + step.x, y: at.y + step.y }));
  };
  return (
    <button
      ref={button}
      aria-label={`${label} on the plan`}
      aria-description={`Column ${at.x + 1}, row ${at.y + 1}. The arrow keys move it.`}
      className={`plan-pin flex size-control touch-none items-center justify-center rounded-full active:z-10 active:will-change-transform ${className}`}
      style={pinnedAt(pin)}
      onClick={() => dragged.current || onTap(touch.current)}
      onPointerUp={() => dropOn(grab.current?.over)}
      onPointerCancel={() => dropOn(null)}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    >
      {children}
    </button>
  );
}
