import { memo, type ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import type { Monitor } from '../../engine/ruleset';
import { dispatch, foresee, type Order } from '../../store/session';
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
  const fill = (track: string, boxes: number): Order => ({ type: 'fill', owner: id, track, boxes });
  return monitors.map((monitor) => (
    <MonitorSlider
      key={monitor.track}
      owner={name}
      monitor={monitor}
      onPress={(boxes) => foresee(fill(monitor.track, boxes))}
      onFill={(boxes) => dispatch(fill(monitor.track, boxes))}
    />
  ));
});
