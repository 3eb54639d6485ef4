import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { COLUMNS, type Element as PlanElement } from '../../../rulesets/sr5/plan';
import { elbowRoom, type Box } from './elbow-room';
import { pinnedAt } from './PlanDrawing';
import type { Caption } from './scene';

function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** Words keep their size on a small plan, so only the page can tell which of them collide. */
function makeRoom(plan: Element, labels: HTMLElement[], elements: readonly PlanElement[]): void {
  for (const label of labels) label.style.translate = '';
  const { x, y, width, height } = boxOf(plan);
  const cell = width / COLUMNS;
  const around = (left: number, top: number, right: number, bottom: number, margin: number): Box => ({
    x: x + left - margin,
    y: y + top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  });
  const doors = elements
    .filter(({ kind }) => kind === 'door')
    .map(({ from, to }) =>
      around(
        Math.min(from.x, to.x) * cell,
        Math.min(from.y, to.y) * cell,
        Math.max(from.x, to.x) * cell,
        Math.max(from.y, to.y) * cell,
        cell / 5,
      ),
    );
  const pieces = [...plan.querySelectorAll('button > *')].map(boxOf);
  const moves = elbowRoom(labels.map(boxOf), [...doors, ...pieces], around(0, 0, width, height, cell / 2));
  moves.forEach((move, index) => labels[index]?.style.setProperty('translate', `${move.x}px ${move.y}px`));
}

interface Props {
  captions: Caption[];
  elements: readonly PlanElement[];
}

export const Captions = memo(function Captions({ captions, elements }: Props): ReactElement {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const plan = layer.current?.closest('.plan');
    const labels = [...(layer.current?.querySelectorAll('p') ?? [])];
    if (!plan || labels.length === 0) return;
    // It also reports once at the start, after the layout that the frame needs anyway and before its paint.
    const sizes = new ResizeObserver(() => makeRoom(plan, labels, elements));
    for (const each of [plan, ...labels]) sizes.observe(each);
    return () => sizes.disconnect();
  }, [captions, elements]);
  return (
    <div ref={layer}>
      {captions.map(({ id, at, name, states }) => (
        <p
          key={id}
          className="plan-pin plan-caption pointer-events-none grid justify-items-center text-[10px]"
          style={pinnedAt(at)}
        >
          <span className="plan-name text-dim">{name}</span>
          {states.length > 0 && <b className="plan-name max-w-none! text-warn"> {states.join(', ')}</b>}
        </p>
      ))}
    </div>
  );
});
