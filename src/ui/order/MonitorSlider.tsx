import type { KeyboardEvent, ReactElement } from 'react';
import type { Monitor } from '../../engine/ruleset';
import { Boxes, monitorText } from '../kit/Boxes';
import { openDialog, readyDialog } from '../kit/dialogs';
import { later } from '../kit/later';

interface Props {
  owner: string;
  monitor: Monitor;
  /** The key for this many boxes has gone down. */
  onPress?(boxes: number): void;
  onFill(boxes: number): void;
}

const MonitorDialog = later(() => import('./MonitorDialog'), 'MonitorDialog');

export function MonitorSlider({ owner, monitor, onPress, onFill }: Props): ReactElement {
  const { label, filled } = monitor;
  const name = `${owner} ${label}`;
  const highest = monitor.capacity + (monitor.overflow ?? 0);
  const pad = <MonitorDialog name={name} monitor={monitor} onPress={onPress} onFill={onFill} />;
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
    if (wanted === undefined) openDialog(pad);
    else if (wanted !== filled && wanted >= 0 && wanted <= highest) onFill(wanted);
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
      onPointerDown={() => readyDialog(pad)}
      onClick={() => openDialog(pad)}
      onKeyDown={onKeyDown}
    >
      <Boxes monitor={monitor} />
      <span className="text-[9px] leading-none text-dim">{label}</span>
    </div>
  );
}
