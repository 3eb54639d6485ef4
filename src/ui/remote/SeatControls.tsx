import type { ReactElement } from 'react';
import type { BoardPicture } from '../../table/board-channel';
import type { PlayersView, PublicRow } from '../../table/players-view';
import type { SeatView } from '../../table/seat';
import { BoardRow } from '../board/BoardRow';
import { RemoteMonitor } from './RemoteMonitor';
import { RemotePrompt } from './RemotePrompt';
import { Situation } from './Situation';

const CUES: Partial<Record<PublicRow['place'], string>> = { acting: 'Your turn', next: 'You are next' };

function Character({ name, monitors, cue }: SeatView['characters'][number] & { cue?: string }): ReactElement {
  return (
    <section aria-label={name} className="flex flex-wrap items-center gap-x-1 border-b bg-panel px-3 py-2">
      <div className="flex min-w-0 grow basis-full items-baseline justify-between gap-x-3 sm:basis-0 sm:flex-col">
        <h2 className="max-w-full truncate font-display text-xl font-semibold text-accent">{name}</h2>
        <p aria-live="polite" className="shrink-0 font-semibold">
          {cue}
        </p>
      </div>
      <div className="own-monitors flex flex-wrap">
        {monitors.map(({ monitor, ticket }) => (
          <RemoteMonitor
            key={monitor.track}
            owner={{ id: '', name }}
            monitor={monitor}
            ticket={ticket}
            findIn={({ seat }) =>
              seat?.characters
                .find((each) => each.name === name)
                ?.monitors.find((each) => each.monitor.track === monitor.track)
            }
          />
        ))}
      </div>
    </section>
  );
}

function Fight({ picture: { alert, rows, clocks, news } }: { picture: PlayersView }): ReactElement {
  return (
    <>
      <div className="space-y-1 border-b px-3 py-2">
        <Situation alert={alert} clocks={clocks} />
        <div role="log" className="text-dim *:last:text-ink">
          {news.slice(-3).map(({ text }, index) => (
            <p key={index}>{text}</p>
          ))}
        </div>
      </div>
      <ol aria-label="Initiative order" className="seat-order text-base">
        {rows.map((row, index) => (
          <BoardRow key={index} row={row} />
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
  const cueFor = (character: string): string | undefined =>
    CUES[picture?.rows.find((row) => row.name === character && !row.enemy)?.place ?? 'waiting'];
  return (
    <>
      <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto -outline-offset-2">
        {characters.map((character, index) => (
          <Character key={`${index} ${character.name}`} {...character} cue={cueFor(character.name)} />
        ))}
        {characters.length === 0 && (
          <p className="border-b bg-panel p-3">
            Tell the GM that you are <b className="text-accent">{name}</b>, and which character is yours.
          </p>
        )}
        {picture && <Fight picture={picture} />}
      </div>
      {roll && (
        <div className="max-h-full overflow-y-auto border-t border-accent bg-panel p-3">
          <RemotePrompt
            prompt={{ ...roll, key: roll.padKey }}
            ticket={roll.key}
            ruling={false}
            note={roll.unmodified ? 'Tap what the dice show, before modifiers.' : undefined}
          />
        </div>
      )}
    </>
  );
}
