import { dequal } from 'dequal/lite';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import type { RemoteThing } from '../../table/gm-remote';
import { NumberMark } from '../board/NumberMark';
import { Badge } from '../kit/Badge';
import { CutName } from '../kit/CutName';
import { IconButton } from '../kit/IconButton';
import { Eye } from '../kit/pictures';
import { Tags } from '../kit/Tags';
import { askNow } from './gm-requests';
import { RemoteMonitor } from './RemoteMonitor';

interface Props {
  thing: RemoteThing;
  /** Null out of combat. */
  initiativeAction: string | null;
}

export const GmRow = memo(function GmRow({ thing, initiativeAction }: Props): ReactElement {
  const { id, name, visibility, caption, states, monitors, nodes, number, row } = thing;
  const acting = row?.status === 'acting';
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (acting) element.current?.scrollIntoView({ block: 'nearest' });
  }, [acting]);
  const look = row?.status === 'out' ? 'text-dim line-through' : row?.status === 'done' ? 'text-dim' : '';
  return (
    <li
      ref={element}
      aria-current={acting || undefined}
      className={`flex flex-wrap items-center gap-x-1 gap-y-0.5 border-b border-l-4 py-1 pr-2 pl-1 contain-content ${acting ? 'border-l-accent bg-accent/10' : 'border-l-transparent'}`}
    >
      {row && (
        <button
          aria-label={`${name} initiative`}
          aria-description={row.awaited ? 'Not yet entered' : row.badge}
          disabled={initiativeAction === null}
          className={`size-11 -outline-offset-2 rounded border font-display text-lg font-semibold ${row.awaited ? 'border-dashed border-warn text-warn' : 'border-transparent'}`}
          onClick={() => askNow({ type: 'act', action: initiativeAction ?? '', actor: id })}
        >
          <Badge {...row} />
        </button>
      )}
      <button
        aria-label={`Act as ${name}`}
        className="min-h-control min-w-24 flex-1 basis-24 px-1 text-left leading-tight"
        onClick={() => askNow({ type: 'act-as', actor: id })}
      >
        <span className="flex items-center gap-1.5">
          <CutName name={name} className={`text-base font-semibold ${look}`} />
          <NumberMark number={number} className="shrink-0" />
        </span>
        <span className="block truncate text-xs text-dim">
          {[visibility === 'hidden' && 'Hidden', caption].filter(Boolean).join(' · ')}
        </span>
        {nodes.length > 0 && <span className="line-clamp-2 text-xs wrap-anywhere">In {nodes.join(', ')}</span>}
        <span className="flex flex-wrap gap-1 text-xs">
          <Tags states={states} />
        </span>
      </button>
      {visibility === 'hidden' && (
        <IconButton
          icon={Eye}
          label={`Reveal ${name}`}
          onClick={() => askNow({ type: 'show', id, visibility: 'seen' })}
        />
      )}
      <div className="ml-auto flex flex-wrap justify-end">
        {monitors.map((monitor) => (
          <RemoteMonitor
            key={monitor.track}
            owner={thing}
            monitor={monitor}
            findIn={({ remote }) => {
              const listed = remote && [...remote.order, ...remote.others].find((each) => each.id === id);
              return { monitor: listed?.monitors.find(({ track }) => track === monitor.track), ticket: remote?.ticket };
            }}
          />
        ))}
      </div>
    </li>
  );
}, dequal);
