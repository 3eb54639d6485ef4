import type { KeyboardEvent, ReactElement } from 'react';
import type { Monitor } from '../../engine/ruleset';
import { Boxes, monitorText } from '../kit/Boxes';
import { Dialog } from '../kit/Dialog';
import { closeDialog, openDialog } from '../kit/dialogs';

interface Props {
  owner: string;
  monitor: Monitor;
  onFill(boxes: number): void;
}

function highest({ capacity, overflow = 0 }: Monitor): number {
  return capacity + overflow;
}

/** The monitor at a size for fingers. Each box says how much damage it would add. */
export function MonitorPad({ monitor, onFill }: Omit<Props, 'owner'>): ReactElement {
  const { capacity, filled, style, tone } = monitor;
  return (
    <div data-tone={tone} className="space-y-2">
      <p className="text-dim">{style === 'points' ? 'Tap how many are spent.' : 'Tap the last box to be filled.'}</p>
      <div className="grid grid-cols-6 gap-1.5">
        {Array.from({ length: highest(monitor) }, (_, index) => index + 1).map((box) => (
          <button
            key={box}
            aria-label={String(box)}
            data-autofocus={box === filled + 1 || undefined}
            className={`key h-14 min-w-11 ${box <= filled ? 'border-tone bg-tone text-ground' : ''} ${box > capacity ? 'border-dashed' : ''}`}
            onClick={() => onFill(box)}
          >
            {box}
            {box > filled && <span className="mt-0.5 text-[11px] font-medium text-dim">+{box - filled}</span>}
          </button>
        ))}
      </div>
      <button className="btn w-full" aria-label="0" onClick={() => onFill(0)}>
        0 · Clear all
      </button>
    </div>
  );
}

export function MonitorSlider({ owner, monitor, onFill }: Props): ReactElement {
  const { label, filled } = monitor;
  const name = `${owner} ${label}`;
  const openPad = (): void =>
    openDialog(
      <Dialog title={name} width="narrow">
        <MonitorPad monitor={monitor} onFill={(boxes) => (closeDialog(), onFill(boxes))} />
      </Dialog>,
    );
  const onKeyDown = (event: KeyboardEvent): void => {
    const [more, less] = [filled + 1, filled - 1];
    const wanted = {
      ArrowRight: more,
      ArrowUp: more,
      ArrowLeft: less,
      ArrowDown: less,
      Home: 0,
      End: monitor.capacity,
    }[event.key];
    if (wanted === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (wanted === undefined) openPad();
    else if (wanted !== filled && wanted >= 0 && wanted <= highest(monitor)) onFill(wanted);
  };
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={name}
      aria-valuemin={0}
      aria-valuemax={Math.max(filled, monitor.capacity)}
      aria-valuenow={filled}
      aria-valuetext={monitorText(monitor)}
      className="flex min-h-control min-w-control shrink-0 flex-col items-center justify-center gap-0.5 rounded px-1 py-0.5 [--box:8px] hover:bg-raised"
      onClick={openPad}
      onKeyDown={onKeyDown}
    >
      <Boxes monitor={monitor} />
      <span className="text-[9px] leading-none text-dim">{label}</span>
    </div>
  );
}
