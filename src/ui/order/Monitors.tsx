import { memo, type ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import type { Monitor } from '../../engine/ruleset';
import { dispatch } from '../../store/session';
import { MonitorSlider } from './MonitorSlider';

/** The monitors of an icon or node, on the GM's own screen. */
export const Monitors = memo(function Monitors({
  id,
  name,
  monitors,
}: {
  id: Id;
  name: string;
  monitors: Monitor[];
}): ReactElement[] {
  return monitors.map((monitor) => (
    <MonitorSlider
      key={monitor.track}
      owner={name}
      monitor={monitor}
      onFill={(boxes) => dispatch({ type: 'fill', owner: id, track: monitor.track, boxes })}
    />
  ));
});
