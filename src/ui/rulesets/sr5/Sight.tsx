import { memo, type ReactElement } from 'react';
import { count } from '../../../dice/dice';
import { signed } from '../../../engine/terms';
import { diceLost, penaltyOf } from '../../../rulesets/sr5/geometry';
import { along, type Point } from '../../../rulesets/sr5/plan';
import { Layer, pathOf, pinnedAt } from './PlanDrawing';
import type { Sighting } from './scene';

export function sightText({ line: { crossed }, from, to, pierced }: Sighting): string {
  const through = crossed.map(({ element }) => `${element.name} (${signed(-penaltyOf(element))})`).join(', ');
  if (crossed.length === 0) return `${from} to ${to}: clear`;
  return `${from} to ${to}: ${pierced ? 'three marks, no penalty' : `−${count(diceLost(crossed), 'die', 'dice')}, through ${through}`}`;
}

export function Sight({ sighting: { line, pierced } }: { sighting: Sighting }): ReactElement {
  const { start, end } = line;
  const crossed = pierced ? [] : line.crossed;
  return (
    <>
      <Layer>
        <path d={pathOf(start, end)} stroke={crossed.length > 0 ? 'var(--warn)' : 'var(--accent)'} strokeWidth={0.09} />
      </Layer>
      {crossed.map(({ element, share }, index) => (
        <b
          key={index}
          aria-hidden
          className="plan-pin pointer-events-none rounded-full border border-warn bg-panel px-1 font-display text-xs text-warn"
          style={pinnedAt(along({ from: start, to: end }, share))}
        >
          {signed(-penaltyOf(element))}
        </b>
      ))}
    </>
  );
}

/** Shades the cells that the dragged icon can walk to. */
export const Reach = memo(function Reach({ cells }: { cells: readonly Point[] }): ReactElement {
  return (
    <Layer>
      <path d={cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')} fill="var(--accent)" fillOpacity={0.12} />
    </Layer>
  );
});
