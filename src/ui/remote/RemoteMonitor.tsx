import { useRef, useState, type ReactElement } from 'react';
import type { Id } from '../../engine/encounter';
import type { Monitor } from '../../engine/ruleset';
import { ask, useDevice } from '../../store/device';
import type { DeviceView } from '../../table/guest';
import { MonitorSlider } from '../order/MonitorSlider';

interface Props {
  /** A seat knows no ids: its ticket says whose monitor it is. */
  owner: { id: Id; name: string };
  monitor: Monitor;
  /** A seat's, which it was drawn with. A GM remote asks with the newest. */
  ticket?: string;
  /** This monitor in a view, and the ticket that covers it there. */
  findIn(view: DeviceView): { monitor?: Monitor; ticket?: string } | undefined;
}

/** A ticket serves once, so arrow keys that come before the table's answer are added up, and sent after it. */
export function RemoteMonitor({ owner, monitor, ticket: drawnWith, findIn }: Props): ReactElement {
  const [ahead, setAhead] = useState<number | null>(null);
  const wanted = useRef<number | null>(null);
  const want = (boxes: number | null): void => setAhead((wanted.current = boxes));
  const newest = (): ReturnType<Props['findIn']> => {
    const { view, live } = useDevice.getState();
    return live && view ? findIn(view) : undefined;
  };

  const send = (ticket: string | undefined, was: number, boxes: number): void => {
    if (ticket) ask(ticket, { type: 'fill', owner: owner.id, track: monitor.track, was, boxes });
    // A pad that has stood open may hold a lapsed ticket, whose refusal brings no new view.
    if (!ticket || ticket !== newest()?.ticket) return want(null);
    want(boxes);
    const stop = useDevice.subscribe(() => {
      const now = newest();
      if (now?.ticket === ticket) return;
      stop();
      // At any other count it was refused, or someone else has marked it too.
      if (now?.monitor?.filled === boxes && wanted.current !== null && wanted.current !== boxes)
        send(now.ticket, boxes, wanted.current);
      else want(null);
    });
  };
  const shown = ahead ?? monitor.filled;
  const fill = (boxes: number): void =>
    wanted.current === null ? send(drawnWith ?? newest()?.ticket, shown, boxes) : want(boxes);
  return <MonitorSlider owner={owner.name} monitor={{ ...monitor, filled: shown }} onFill={fill} />;
}
