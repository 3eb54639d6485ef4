import { useCallback, useRef, useState, type ReactElement } from 'react';
import type { OrderRow as Row } from '../../engine/ruleset';
import { useFromSession } from '../../store/hooks';
import { builtIn, useSession, type Session } from '../../store/session';
import { fromRest } from '../dashboard/from-rest';
import { Guard } from '../kit/Guard';
import { newLineUp } from './line-up';
import { OrderRow } from './OrderRow';
import { rowsOf } from './rows';
import type { Span } from './Scrolling';

const QuickAdd = fromRest('QuickAdd');
const Scrolling = fromRest('Scrolling');
const OutOfSight = fromRest('OutOfSight');

const MOST_ALL_DRAWN = 30;
const LEAST_ROW_PX = 48;

function drawnOf(session: Session, from: number, to: number): Row[] {
  const rows = rowsOf(session);
  return rows.length > MOST_ALL_DRAWN ? rows.slice(from, to) : rows;
}

function Rows(): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [[from, to], setDrawn] = useState<Span>([0, Math.ceil(innerHeight / LEAST_ROW_PX)]);
  const { drawn, isLong, actor, place } = useFromSession(
    useCallback(
      (session) => {
        const rows = rowsOf(session);
        const place = rows.findIndex(({ status }) => status === 'acting');
        return {
          drawn: drawnOf(session, from, to),
          isLong: rows.length > MOST_ALL_DRAWN,
          actor: rows[place]?.id,
          place,
        };
      },
      [from, to],
    ),
  );
  const reordered = useSession((sessions) => {
    const session = builtIn(sessions);
    return session && drawnOf(session, from, to).some(({ id }, index) => id !== drawn[index]?.id) ? session : null;
  });
  const [lineUp] = useState(newLineUp);
  const slots = lineUp(drawn, reordered ? drawnOf(reordered, from, to) : [], useSession.getState().cameTrue ?? 0);

  return (
    <div ref={scroller} className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto">
      <ol role="list" aria-label="Initiative order">
        {isLong && (
          <Guard name="The rows above">
            <OutOfSight from={0} to={from} />
          </Guard>
        )}
        {slots.map(({ row, due, waiting }) => (
          <OrderRow key={`${row.id} ${due}`} {...row} due={due} waiting={waiting} />
        ))}
        {isLong && (
          <Guard name="The rows below">
            <OutOfSight from={to} />
          </Guard>
        )}
      </ol>
      <Guard name="Scrolling the order">
        <Scrolling scroller={scroller} isLong={isLong} actor={actor} place={place} onSpan={setDrawn} />
      </Guard>
      {!isLong && drawn.length === 0 && (
        <p className="p-4 text-dim">
          Nobody is here yet. Add a node, a decker and some IC, then press Next to begin the fight.
        </p>
      )}
    </div>
  );
}

export function Order(): ReactElement {
  return (
    <>
      <Rows />
      <div className="box-content flex min-h-control gap-1.5 border-t p-1.5">
        <Guard name="Adding">
          <QuickAdd />
        </Guard>
      </div>
    </>
  );
}
