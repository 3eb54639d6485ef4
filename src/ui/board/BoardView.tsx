import { dequal } from 'dequal/lite';
import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { BoardPicture } from '../../table/board-channel';
import { nearPlayers, spanAround } from '../../table/in-sight';
import type { PlayersView, PublicRow } from '../../table/players-view';
import { CutName } from '../kit/CutName';
import { Guard } from '../kit/Guard';
import { MapDrawing } from '../map/MapDrawing';
import { usePanels } from '../rulesets/panels';
import './board.css';
import { BoardRow } from './BoardRow';

const MOST_ROWS = 10;
/** An order no longer than this has the news under it, which leaves the map its whole side. */
const FEW_ROWS = 6;
const MOST_NODES = 7;

/** With many rows, it follows the actor. */
function rowsInSight(rows: PublicRow[]): { first: number; shown: PublicRow[] } {
  const acting = rows.findIndex(({ place }) => place === 'acting');
  const [first, end] = spanAround(acting, rows.length, MOST_ROWS, 2);
  return { first, shown: rows.slice(first, end) };
}

/** With many nodes, it follows the players. */
const PlayersMap = memo(function PlayersMap({ nodes, links }: Pick<PlayersView, 'nodes' | 'links'>): ReactElement {
  const around = nearPlayers(nodes, ({ icons }) => icons.some(({ enemy }) => !enemy), MOST_NODES);
  return <MapDrawing nodes={nodes} links={links} around={around} />;
}, dequal);

function Scene({ view }: { view: PlayersView }): ReactElement {
  const { BoardPanel } = usePanels(view.ruleset) ?? {};
  return BoardPanel && view.extra !== null ? (
    <BoardPanel view={view} />
  ) : (
    <PlayersMap nodes={view.nodes} links={view.links} />
  );
}

function Spotlight({
  label,
  name,
  className,
}: {
  label: string;
  name: string | undefined;
  className: string;
}): ReactElement | null {
  if (!name) return null;
  return (
    <p className="flex min-w-0 items-baseline gap-[0.4em]">
      <span className="text-[0.7em] tracking-widest text-dim uppercase">{label}</span>
      <CutName name={name} className={`font-semibold ${className}`} />
    </p>
  );
}

function News({ news }: Pick<PlayersView, 'news'>): ReactElement {
  return (
    <div
      role="log"
      className="news h-[6.6em] shrink-0 overflow-hidden border-t bg-panel px-[0.9em] py-[0.5em] leading-snug"
    >
      {news.slice(-4).map(({ text }, index, lines) => (
        <p
          key={index}
          style={{ order: -index }}
          className={index === lines.length - 1 ? 'text-[1.15em] font-semibold' : 'text-[0.9em] text-dim'}
        >
          {text}
        </p>
      ))}
    </div>
  );
}

/** Rows with tags are taller, so the last may not fit: it rises into sight when it acts. */
function Order({ first, shown }: ReturnType<typeof rowsInSight>): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const order = list.current;
    const acting = order?.querySelector<HTMLElement>('[aria-current]');
    order?.scrollTo(0, acting ? acting.offsetTop + acting.offsetHeight - order.clientHeight : 0);
  }, [shown]);
  return (
    <ol ref={list} aria-label="Initiative order" className="relative min-h-0 flex-1 overflow-hidden">
      {shown.map((row, index) => (
        <BoardRow key={first + index} row={row} />
      ))}
    </ol>
  );
}

function Picture({ view }: { view: PlayersView }): ReactElement {
  const { title, turn, phase, alert, rows, rowsBelow, clocks, news } = view;
  const { first, shown } = rowsInSight(rows);
  const more = rows.length - first - shown.length + rowsBelow;
  const isShort = rows.length <= FEW_ROWS;
  const named = (place: PublicRow['place']): string | undefined => rows.find((row) => row.place === place)?.name;
  return (
    <div className="board">
      <div className="col-span-full flex flex-wrap items-center gap-x-[1.2em] border-b bg-panel px-[0.9em] py-[0.35em] font-display">
        <h1 className="truncate text-[1.4em] font-semibold">
          {turn || title} <span className="ml-[0.3em] text-dim">{phase}</span>
        </h1>
        <div className="spotlights flex min-w-[10em] flex-1 items-baseline gap-[1.2em]">
          <Spotlight label="Now" name={named('acting')} className="text-[2em] leading-tight text-accent" />
          <Spotlight label="Next" name={named('next')} className="text-[1.3em]" />
        </div>
        <p className="tag border-[0.08em] text-[1.15em]" data-tone={alert.tone}>
          {alert.label}
        </p>
      </div>
      <div className="flex min-h-0 flex-col overflow-hidden border-r bg-panel">
        <Order first={first} shown={shown} />
        {more > 0 && <p className="px-[1em] py-[0.3em] text-[0.7em] text-dim">and {more} more</p>}
        {isShort && <News news={news} />}
      </div>
      <div className="flex min-h-0 min-w-0 flex-col">
        <div className="grid-ground relative min-h-0 flex-1 overflow-hidden p-[0.5em]">
          <Guard name="The map">
            <Scene view={view} />
          </Guard>
        </div>
        <div className="flex flex-wrap gap-x-[1.2em] border-t px-[1em] py-[0.3em] text-[0.85em] empty:hidden">
          {clocks.slice(0, 4).map(({ label, left }, index) => (
            <p key={index}>
              {label} <b className="font-display text-warn">{left}</b>
            </p>
          ))}
        </div>
        {!isShort && <News news={news} />}
      </div>
    </div>
  );
}

/** The board, filling whatever holds it. It shows nothing but the picture that it is given. */
export function BoardView({ picture }: { picture: BoardPicture }): ReactElement {
  return (
    <div className="size-full bg-ground [container-type:size]">
      {picture ? (
        <Picture view={picture} />
      ) : (
        <h1 className="flex size-full items-center justify-center font-display text-[4cqh] tracking-[0.5em] text-dim">
          HOTSIM
        </h1>
      )}
    </div>
  );
}
