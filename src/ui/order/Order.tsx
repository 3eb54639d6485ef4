import { memo, useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import type { OrderRow as Row } from '../../engine/ruleset';
import { afterPaint, painted } from '../../store/after-paint';
import { SessionSource, useFromSession } from '../../store/hooks';
import { foreseenIn, useSession, type Session } from '../../store/session';
import { trailing } from '../../store/trailing';
import { Guard } from '../kit/Guard';
import { afterFirstPaint } from '../kit/later';
import { newLineUp } from './line-up';
import { OrderRow } from './OrderRow';
import { rowsOf } from './rows';

const QuickAdd = afterFirstPaint(() => import('./QuickAdd'), 'QuickAdd');

const MOST_ALL_DRAWN = 30;
const LEAST_ROW_PX = 48;

/** Rows that are out of sight: only their names, a frame late, and in one box that is neither painted nor walked. */
const OutOfSight = memo(function OutOfSight({ from, to }: { from: number; to?: number }): ReactElement {
  const names = useFromSession((session) =>
    rowsOf(session)
      .slice(from, to)
      .map(({ id, status }) => ({
        name: session.history.present.encounter.icons[id]?.name,
        acting: status === 'acting',
      })),
  );
  return (
    <div role="none" className="opacity-0 contain-content">
      {names.map(({ name, acting }, place) => (
        <li key={from + place} aria-current={acting || undefined} className="h-12 scroll-my-12 whitespace-nowrap">
          {' '}
          {name}{' '}
        </li>
      ))}
    </div>
  );
});

function listed(scroller: Element | null): HTMLElement[] {
  return [...(scroller?.querySelectorAll<HTMLElement>('li:not([aria-hidden])') ?? [])];
}

function drawnOf(session: Session, from: number, to: number): Row[] {
  const rows = rowsOf(session);
  return rows.length > MOST_ALL_DRAWN ? rows.slice(from, to) : rows;
}

/** The places of the rows in sight, and of one more on each side. */
function inSight(scroller: Element): [from: number, to: number] {
  const { top, bottom } = scroller.getBoundingClientRect();
  const rows = listed(scroller);
  const firstBelow = (line: number): number => {
    const place = rows.findIndex((row) => row.getBoundingClientRect().top > line);
    return place < 0 ? rows.length : place;
  };
  return [Math.max(0, firstBelow(top) - 2), firstBelow(bottom) + 1];
}

function Rows(): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(Math.ceil(innerHeight / LEAST_ROW_PX));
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
    const { session } = foreseenIn(sessions) ?? {};
    return session && drawnOf(session, from, to).some(({ id }, index) => id !== drawn[index]?.id) ? session : null;
  });
  const [lineUp] = useState(newLineUp);
  const slots = lineUp(drawn, reordered ? drawnOf(reordered, from, to) : [], useSession.getState().cameTrue ?? 0);

  useEffect(() => {
    // The scroll margin keeps the next row in sight, so Next can be painted before the list has moved.
    void painted().then(() => listed(scroller.current)[place]?.scrollIntoView({ block: 'nearest' }));
  }, [actor, place]);

  useEffect(() => {
    const element = scroller.current;
    if (!element || !isLong) return;
    const follow = afterPaint(() => {
      const [first, last] = inSight(element);
      setFrom(first);
      setTo(last);
    });
    const sizes = new ResizeObserver(follow);
    for (const box of [element, ...element.children]) sizes.observe(box);
    element.addEventListener('scroll', follow);
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', follow);
    };
  }, [isLong]);

  return (
    <div ref={scroller} className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto">
      <ol role="list" aria-label="Initiative order">
        <SessionSource value={trailing}>{isLong && <OutOfSight from={0} to={from} />}</SessionSource>
        {slots.map(({ row, due, waiting }) => (
          <OrderRow key={`${row.id} ${due}`} {...row} due={due} waiting={waiting} />
        ))}
        <SessionSource value={trailing}>{isLong && <OutOfSight from={to} />}</SessionSource>
      </ol>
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
