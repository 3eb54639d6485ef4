import type { ReactElement } from 'react';
import { ask } from '../../store/device';
import type { BoardPicture } from '../../table/board-channel';
import type { PlayersView } from '../../table/players-view';
import type { SeatView } from '../../table/seat';
import { BoardRow } from '../board/BoardRow';
import { MonitorSlider } from '../order/MonitorSlider';
import { RemotePrompt } from './RemotePrompt';

const MOST_ROWS = 60;

function Character({ name, monitors }: SeatView['characters'][number]): ReactElement {
  return (
    <section aria-label={name} className="flex flex-wrap items-center gap-x-1 border-b bg-panel px-3 py-2">
      <h2 className="min-w-20 flex-1 truncate font-display text-xl font-semibold text-accent">{name}</h2>
      <div className="flex flex-wrap">
        {monitors.map(({ monitor, ticket }) => (
          <MonitorSlider
            key={monitor.track}
            owner={name}
            monitor={monitor}
            onFill={(boxes) => ask(ticket, { type: 'fill', owner: '', track: '', was: monitor.filled, boxes })}
          />
        ))}
      </div>
    </section>
  );
}

function Fight({ picture: { alert, rows, clocks, news } }: { picture: PlayersView }): ReactElement {
  const first = Math.max(0, Math.min(rows.findIndex(({ place }) => place === 'acting') - 5, rows.length - MOST_ROWS));
  return (
    <>
      <div className="space-y-1 border-b px-3 py-2">
        <p className="flex flex-wrap items-center gap-x-3">
          <span className="tag" data-tone={alert.tone}>
            {alert.label}
          </span>
          {clocks.map(({ label, left }, index) => (
            <span key={index}>
              {label} <b className="text-warn">{left}</b>
            </span>
          ))}
        </p>
        <div role="log" className="text-dim *:last:text-ink">
          {news.slice(-3).map(({ text }, index) => (
            <p key={index}>{text}</p>
          ))}
        </div>
      </div>
      <ol aria-label="Initiative order" className="text-base">
        {rows.slice(first, first + MOST_ROWS).map((row, index) => (
          <BoardRow key={first + index} row={row} />
        ))}
      </ol>
    </>
  );
}

export function SeatControls({
  name,
  seat,
  picture,
}: {
  name: string;
  seat: SeatView;
  picture: BoardPicture;
}): ReactElement {
  const { characters, roll } = seat;
  return (
    <>
      <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto -outline-offset-2">
        {characters.map((character, index) => (
          <Character key={index} {...character} />
        ))}
        {characters.length === 0 && (
          <p className="border-b bg-panel p-3">
            Tell the GM that you are <b className="text-accent">{name}</b>, and which character is yours.
          </p>
        )}
        {picture && <Fight picture={picture} />}
      </div>
      {roll && (
        <div className="max-h-[75%] overflow-y-auto border-t border-accent bg-panel p-3">
          <RemotePrompt prompt={roll} ticket={roll.key} ruling={false} />
        </div>
      )}
    </>
  );
}
