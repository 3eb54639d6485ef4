import { memo, useCallback, useState, type ReactElement } from 'react';
import type { Id, Visibility } from '../../engine/encounter';
import { modifierStates } from '../../engine/modifiers';
import {
  kindOf,
  type Glyph as GlyphName,
  type Monitor,
  type OrderRow as Row,
  type Summary,
  type Tone,
} from '../../engine/ruleset';
import { SessionSource, useFromSession, type Source } from '../../store/hooks';
import { builtIn, gives, useSession, type Session } from '../../store/session';
import { select, useView } from '../../store/view';
import { fromRest } from '../dashboard/from-rest';
import { Badge } from '../kit/Badge';
import { CutName } from '../kit/CutName';
import { Glyph } from '../kit/Glyph';
import { Guard } from '../kit/Guard';
import { IconButton } from '../kit/IconButton';
import { Eye } from '../kit/pictures';
import { Tags } from '../kit/Tags';
import { usePainted } from '../kit/use-painted';
import type { Slot } from './line-up';
import { Monitors } from './Monitors';
import { sideTone, visibilityOrder } from './things';

const BoardNumber = fromRest('BoardNumber');

interface Shown extends Summary {
  name: string;
  visibility: Visibility;
  tone: Tone;
  glyph: GlyphName;
  monitors: Monitor[];
  actions: string[];
  /** The action that enters its initiative; null out of combat. */
  initiative: string | null;
}

function rowOf({ ruleset, history }: Session, id: Id): Shown | null {
  const { encounter } = history.present;
  const icon = encounter.icons[id];
  if (!icon) return null;
  const { caption, place, states } = ruleset.summary(encounter, icon);
  return {
    name: icon.name,
    visibility: icon.visibility,
    tone: sideTone(icon),
    glyph: kindOf(ruleset.iconKinds, icon.stats).glyph,
    caption,
    place,
    states: [...states, ...modifierStates(encounter, id)],
    monitors: ruleset.monitors(encounter, id),
    actions: ruleset.iconActions
      .filter((action) => action.onRow?.(encounter, icon) && action.offered?.(encounter, icon) !== false)
      .map(({ name }) => name),
    initiative: encounter.combatSince === null ? null : ruleset.order.initiativeAction,
  };
}

function Score(row: Row & Pick<Shown, 'name' | 'initiative'>): ReactElement {
  const { id, badge, awaited, passes = 0, name, initiative } = row;
  return (
    <button
      aria-label={`${name} initiative`}
      aria-description={awaited ? 'Not yet entered' : badge}
      disabled={initiative === null}
      className={`flex h-11 w-11 shrink-0 flex-col items-center justify-center gap-0.5 rounded border font-display text-lg leading-none font-semibold ${awaited ? 'border-dashed border-warn text-warn' : 'border-transparent enabled:hover:border-edge'} ${row.status === 'done' ? 'text-dim' : ''}`}
      {...gives({ type: 'act', action: initiative ?? '', actor: id })}
    >
      <Badge {...row} />
      {passes > 0 && (
        <span className="flex gap-0.5" aria-hidden>
          {Array.from({ length: Math.min(passes, 6) }, (_, pass) => (
            <i key={pass} className="size-1 rounded-full bg-dim" />
          ))}
        </span>
      )}
    </button>
  );
}

const RowBody = memo(function RowBody(row: Row): ReactElement | null {
  const { id, status } = row;
  const shown = useFromSession(useCallback((session) => rowOf(session, id), [id]));
  if (!shown) return null;
  const { name, visibility, tone, glyph, caption, place, states, monitors, actions, initiative } = shown;
  const hidden = visibility === 'hidden';
  const resting = status === 'done' || status === 'out';
  return (
    <>
      <Score {...row} name={name} initiative={initiative} />
      <div className="flex min-w-0 flex-1 flex-wrap items-center justify-end gap-x-0.5">
        <button
          className="min-h-control min-w-20 flex-1 basis-20 rounded text-left leading-tight"
          aria-label={`Inspect ${name}`}
          onClick={() => select(id)}
        >
          <span
            className={`flex items-center gap-1.5 font-semibold ${resting ? 'text-dim' : ''} ${status === 'out' ? 'line-through' : ''} ${hidden ? 'italic' : ''}`}
          >
            <Glyph name={glyph} data-tone={resting ? 'plain' : tone} className="shrink-0 text-tone" />
            <CutName name={name} className="*:last:pr-0.5" />
            {visibility === 'seen' && (
              <Guard name="Its number">
                <BoardNumber id={id} className="shrink-0" />
              </Guard>
            )}
          </span>
          <span className="block truncate text-[11px] text-dim">
            {[hidden && 'Hidden', caption, place].filter(Boolean).join(' · ')}
          </span>
        </button>
        {hidden && <IconButton icon={Eye} label={`Reveal ${name}`} {...gives(visibilityOrder(id, name, 'seen'))} />}
        <div className="flex flex-wrap justify-end">
          <Monitors id={id} name={name} monitors={monitors} />
        </div>
        {states.length + actions.length > 0 && (
          <div className="flex w-full flex-wrap items-center gap-1 pb-1 text-[11px]">
            <Tags states={states} />
            {actions.map((action) => (
              <button
                key={action}
                className="btn px-2"
                aria-label={`${action}: ${name}`}
                {...gives({ type: 'act', action, actor: id })}
              >
                {action}
              </button>
            ))}
          </div>
        )}
      </div>
    </>
  );
});

/** Until its slot falls due, a row reads the session that is foreseen. */
function sourceOf(due: number): Source {
  return {
    ...useSession,
    getState() {
      const sessions = useSession.getState();
      return due > (sessions.cameTrue ?? 0) ? { session: builtIn(sessions) ?? null } : sessions;
    },
  };
}

export const OrderRow = memo(function OrderRow({ due, waiting, ...row }: Row & Omit<Slot, 'row'>): ReactElement {
  const [source] = useState(() => sourceOf(due));
  const acting = row.status === 'acting';
  const selected = useView((view) => view.selected === row.id);
  // A row that waits for a key must be out of Tab's reach. Waking it restyles all of it, so that follows the paint.
  const asleep = useSession(({ foreseen }) => waiting && !foreseen?.held);
  const wasAsleep = usePainted(asleep);

  const look = acting ? 'border-l-accent bg-accent/10' : selected ? 'border-l-edge bg-raised' : 'border-l-transparent';
  return (
    <li
      aria-current={(acting && !waiting) || undefined}
      aria-hidden={waiting || undefined}
      inert={asleep || wasAsleep}
      className={`flex scroll-my-12 items-center gap-1 border-l-[3px] pr-1.5 pl-0.5 contain-content ${waiting ? 'h-0' : 'min-h-12 border-b py-px'} ${look}`}
    >
      <SessionSource value={source}>
        <RowBody {...row} />
      </SessionSource>
    </li>
  );
});
