import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { boxesText, type Monitor } from '../../engine/ruleset';
import { painted } from '../../store/after-paint';

/** A box is 8 units wide, with 2 between. */
const PITCH = 10;
const SHAPES = { boxes: 'm.5.5h7v7h-7z', points: 'm.5 4a3.500 3.500 0 107 0a3.500 3.500 0 10-7 0' };

/** Flashes an element once a change has been painted. It is brief, since every frame of it is painted afresh. */
function useFlash(value: number): RefObject<SVGPathElement | null> {
  const element = useRef<SVGPathElement>(null);
  const before = useRef(value);
  useEffect(() => {
    if (before.current === value) return;
    before.current = value;
    void painted().then(() => {
      if (!matchMedia('(prefers-reduced-motion)').matches)
        element.current?.animate({ fill: 'var(--ink)' }, { duration: 120, easing: 'steps(2)', direction: 'reverse' });
    });
  }, [value]);
  return element;
}

/**
 * A monitor as on the paper sheet, turned on its side: each column of three is one step of wound modifier.
 * A box is `--box` wide. Points show as filled while they are left to spend.
 */
export function Boxes({ monitor: { capacity, filled, style, tone } }: { monitor: Monitor }): ReactElement {
  const drawn = Math.max(1, capacity, filled);
  const rows = Math.min(3, drawn);
  const [width, height] = [Math.ceil(drawn / rows) * PITCH - 2, rows * PITCH - 2];
  const marked = style === 'points' ? capacity - filled : filled;
  const flashing = useFlash(marked);
  // One path for many boxes: an element for each would be most of the page.
  const path = (from: number, to: number): string =>
    Array.from(
      { length: to - from },
      (_, step) => `M${Math.floor((from + step) / rows) * PITCH} ${((from + step) % rows) * PITCH}${SHAPES[style]}`,
    ).join('');
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: `calc(var(--box) * ${width / 8})`, aspectRatio: width / height }}
      data-tone={tone}
      className="boxes"
      aria-hidden
    >
      <path d={path(marked, capacity)} />
      {marked > 0 && <path ref={flashing} className="filled" d={path(0, Math.min(marked, capacity))} />}
      {marked > capacity && <path className="overflow" d={path(capacity, marked)} />}
    </svg>
  );
}

export function monitorText(monitor: Monitor): string {
  const { capacity, filled, style } = monitor;
  return style === 'points' ? `${capacity - filled} of ${capacity} left` : boxesText(monitor);
}
