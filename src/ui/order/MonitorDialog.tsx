import type { ReactElement } from 'react';
import type { Monitor } from '../../engine/ruleset';
import { closeQuickDialog, QuickDialog } from '../kit/QuickDialog';
import { useTypedNumber } from '../kit/use-typed-number';

interface Props {
  name: string;
  monitor: Monitor;
  onPress?(boxes: number): void;
  onFill(boxes: number): void;
}

/** The monitor at a size for fingers. Each box says how much damage it would add. */
export function MonitorDialog({ name, monitor, onPress, onFill }: Props): ReactElement {
  const { capacity, overflow = 0, filled, style, tone } = monitor;
  const fill = (boxes: number): void => {
    closeQuickDialog();
    if (boxes !== filled) onFill(boxes);
  };
  const { element, typed } = useTypedNumber<HTMLDivElement>({
    accepts: (box) => box <= capacity + overflow,
    onNumber: fill,
  });
  return (
    <QuickDialog title={name} width="narrow">
      <div ref={element} data-tone={tone} className="space-y-2">
        <p className="text-dim">{style === 'points' ? 'Tap how many are spent.' : 'Tap the last box to be filled.'}</p>
        <div className="grid grid-cols-6 gap-1.5">
          {Array.from({ length: capacity + overflow }, (_, index) => index + 1).map((box) => (
            <button
              key={box}
              aria-label={String(box)}
              data-typed={typed === String(box) || undefined}
              data-autofocus={box === filled + 1 || undefined}
              className={`key h-14 min-w-11 ${box <= filled ? 'border-tone bg-tone text-ground' : ''} ${box > capacity ? 'border-dashed' : ''}`}
              onPointerDown={() => onPress?.(box)}
              onClick={() => fill(box)}
            >
              {box}
              {box > filled && <span className="mt-0.5 text-[11px] font-medium text-dim">+{box - filled}</span>}
            </button>
          ))}
        </div>
        <button className="btn w-full" aria-label="0" onClick={() => fill(0)}>
          0 · Clear all
        </button>
      </div>
    </QuickDialog>
  );
}
