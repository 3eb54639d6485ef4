import { memo, useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { afterPaint, painted } from '../../store/after-paint';
import { SessionSource, useFromSession } from '../../store/hooks';
import { trailing } from '../../store/trailing';
import { Guard } from '../kit/Guard';
import { afterFirstPaint } from '../kit/later';
import { OrderRow } from './OrderRow';
import { rowsOf } from './rows';

const QuickAdd = afterFirstPaint(() => import('./QuickAdd'), 'QuickAdd');

const MOST_ALL_DRAWN = 30;
const LEAST_ROW_PX = 48;

/** Rows that are out of sight: only their names, and a frame late. */
const OutOfSight = memo(function OutOfSight({ from, to }: { from: number; to?: number }): ReactElement[] {
  const names = useFromSession((session) =>
    rowsOf(session)
      .slice(from, to)
      .map(({ id, status }) => ({
        name: session.history.present.encounter.icons[id]?.name,
        acting: status === 'acting',
      })),
  );
  return names.map(({ name, acting }, place) => (
    <li
      key={from + place}
      aria-current={acting || undefined}
      className="h-12 scroll-my-12 whitespace-nowrap text-transparent"
    >
      {name}
    </li>
  ));
});

/** The places of the rows in sight, and of one more on each side. */
function inSight({ scrollTop, clientHeight, firstElementChild: list }: Element): [from: number, to: number] {
  const rows = [...(list?.children ?? [])] as HTMLElement[];
  const firstBelow = (top: number): number => {
    const place = rows.findIndex(({ offsetTop }) => offsetTop > top);
    return place < 0 ? rows.length : place;
  };
  return [Math.max(0, firstBelow(scrollTop) - 2), firstBelow(scrollTop + clientHeight) + 1];
}

function Rows(): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(Math.ceil(innerHeight / LEAST_ROW_PX));
  const { drawn, isLong, actor, place } = useFromSession(
    useCallback(
      (session) => {
        const rows = rowsOf(session);
        const isLong = rows.length > MOST_ALL_DRAWN;
        const place = rows.findIndex(({ status }) => status === 'acting');
        return { drawn: isLong ? rows.slice(from, to) : rows, isLong, actor: rows[place]?.id, place };
      },
      [from, to],
    ),
  );

  useEffect(() => {
    // The scroll margin keeps the next row in sight, so Next can be painted before the list has moved.
    void painted().then(() =>
      scroller.current?.firstElementChild?.children[place]?.scrollIntoView({ block: 'nearest' }),
    );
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
      <ol aria-label="Initiative order">
        <SessionSource value={trailing}>{isLong && <OutOfSight from={0} to={from} />}</SessionSource>
        {drawn.map((row) => (
          <OrderRow key={row.id} {...row} />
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
