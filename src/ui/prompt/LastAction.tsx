import type { ReactElement } from 'react';
import { useFromSession } from '../../store/hooks';
import { gives } from '../../store/session';
import { rowsOf } from '../order/rows';
import { Rolls } from './Rolls';

function LastResult(): ReactElement {
  const told = useFromSession(({ log, logStart, history: { past, present } }) =>
    log
      .slice(Math.max(0, (past.at(-1)?.logEnd ?? present.logEnd) - logStart), Math.max(0, present.logEnd - logStart))
      .filter(({ text, workings }) => !workings.some(({ roll }) => roll && text.startsWith(roll.title)))
      .slice(-4)
      .map(({ text }) => text)
      .join(' '),
  );
  return <p className="line-clamp-2 min-w-48 flex-1 basis-48 px-1 leading-tight">{told}</p>;
}

/** Offered once a whole side is out of the fight. */
function EndCombat(): ReactElement | null {
  const isOver = useFromSession((session) => {
    const { icons, combatSince } = session.history.present.encounter;
    const rows = rowsOf(session);
    const isBeaten = (enemy: boolean): boolean => {
      const side = rows.filter(({ id }) => (icons[id]?.side === 'enemy') === enemy);
      return side.length > 0 && side.every(({ status }) => status === 'out');
    };
    return combatSince !== null && (isBeaten(true) || isBeaten(false));
  });
  return isOver ? (
    <button className="btn border-accent" {...gives({ type: 'end-combat' })}>
      End combat
    </button>
  ) : null;
}

export function LastAction(): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-1">
      <Rolls />
      <LastResult />
      <EndCombat />
    </div>
  );
}
