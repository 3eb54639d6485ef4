import { dequal } from 'dequal/lite';
import { memo, type ReactElement } from 'react';
import type { PublicRow } from '../../table/players-view';
import { Badge } from '../kit/Badge';
import { Boxes, monitorText } from '../kit/Boxes';
import { CutName } from '../kit/CutName';
import { Glyph } from '../kit/Glyph';
import { Tags } from '../kit/Tags';

const LOOKS = {
  acting: 'border-l-accent bg-accent/15',
  next: 'border-l-edge bg-raised',
  waiting: 'border-l-transparent',
  done: 'border-l-transparent text-dim',
  out: 'border-l-transparent text-dim',
};

/** Sized in em, so that it scales with the screen. */
export const BoardRow = memo(function BoardRow({ row }: { row: PublicRow }): ReactElement {
  const { name, glyph, enemy, badge, card, place, awaited, monitors, condition, states } = row;
  return (
    <li
      aria-current={place === 'acting' || undefined}
      className={`flex min-h-[2.45em] items-center gap-[0.45em] border-b border-l-[0.25em] pr-[0.6em] pl-[0.3em] ${LOOKS[place]}`}
    >
      <span className={`w-[1.8em] shrink-0 text-center font-display font-semibold ${awaited ? 'text-warn' : ''}`}>
        <Badge badge={badge} card={card} awaited={awaited} />
      </span>
      <Glyph name={glyph} className={`shrink-0 ${enemy ? 'text-danger' : 'text-accent'}`} />
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-[0.5em] py-[0.18em] leading-tight">
        <CutName
          name={name}
          className={`font-display text-[1.15em] font-semibold ${place === 'out' ? 'line-through' : ''}`}
        />
        <span className="flex min-w-0 flex-wrap gap-[0.3em] text-[0.62em]">
          <Tags states={states} />
        </span>
      </span>
      {condition && (
        <span className={`text-[0.8em] ${condition === 'Unharmed' ? 'text-dim' : 'text-warn'}`}>{condition}</span>
      )}
      <span className="flex max-w-[56%] shrink-0 flex-wrap justify-end gap-x-[0.45em] gap-y-[0.15em] py-[0.1em] empty:hidden">
        {monitors.map((monitor) => (
          <span
            // Rows have no ids and are keyed by place. Boxes that passed to another icon would flash as if it were hit.
            key={`${name} ${monitor.track}`}
            role="img"
            aria-label={`${name} ${monitor.label}: ${monitorText(monitor)}`}
            className="flex shrink-0 flex-col items-center gap-[0.12em] [--box:0.44em]"
          >
            <Boxes monitor={monitor} />
            <span className="text-[0.45em] leading-none text-dim">{monitor.label}</span>
          </span>
        ))}
      </span>
    </li>
  );
}, dequal);
