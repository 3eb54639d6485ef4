import type { CSSProperties, ReactElement } from 'react';
import type { Monitor } from '../../engine/ruleset';

/** A monitor's boxes, at the size set in `--box`. Points show as filled while they are left to spend. */
export function Boxes({ monitor }: { monitor: Monitor }): ReactElement {
  const { capacity, filled, style, tone } = monitor;
  const isFilled = (index: number): boolean => (style === 'points' ? index < capacity - filled : index < filled);
  return (
    <span
      className={`boxes ${style}`}
      style={{ '--rows': Math.min(3, capacity) } as CSSProperties}
      data-tone={tone}
      aria-hidden
    >
      {Array.from({ length: Math.max(capacity, filled) }, (_, index) => (
        <i key={index} className={`${isFilled(index) ? 'filled' : ''} ${index >= capacity ? 'overflow' : ''}`} />
      ))}
    </span>
  );
}

export function monitorText({ capacity, filled, style }: Monitor): string {
  return style === 'points' ? `${capacity - filled} of ${capacity} left` : `${filled} of ${capacity}`;
}
