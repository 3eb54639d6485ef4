import type { ReactElement } from 'react';
import { useFromSession } from '../../store/hooks';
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

export function LastAction(): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-1">
      <Rolls />
      <LastResult />
    </div>
  );
}
