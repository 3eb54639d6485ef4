import { dequal } from 'dequal/lite';
import { memo, type ReactElement } from 'react';
import { count } from '../../../dice/dice';
import { middleOf } from '../../../rulesets/sr5/plan';
import type { PlayersPlan } from '../../../rulesets/sr5/players-plan';
import type { PlayersView } from '../../../table/players-view';
import { Glyph, GLYPH_PATHS } from '../../kit/Glyph';
import { Layer, pinnedAt, PlanSheet, Sculpting, spread, Trays } from './PlanDrawing';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

const Drawing = memo(function Drawing({ plan }: { plan: PlayersPlan }): ReactElement {
  const { host, conditions, shapes, tokens, bearings, tracked, departed } = plan;
  const placed = spread(tokens);
  const notes = [
    ...conditions,
    ...bearings.map(({ name, eighth }) => `${name ?? 'A marked icon'} is to the ${COMPASS[eighth]}`),
    ...(tracked.length > 0 ? [`Out of sight: ${tracked.join(', ')}`] : []),
    ...(departed > 0 ? [`${count(departed, 'marked icon is', 'marked icons are')} not in the host`] : []),
  ];
  return (
    <figure aria-label={`Inside ${host}`} className="flex size-full flex-col">
      <PlanSheet room="min-h-0 flex-1 [--icon-height:2.4em]">
        <Sculpting shapes={shapes} />
        <Layer>
          {bearings.map(({ from, eighth }, index) => (
            <path
              key={index}
              d="M1 0H3.2M2.4 -0.7L3.2 0L2.4 0.7"
              transform={`translate(${middleOf(from).x} ${middleOf(from).y}) rotate(${eighth * 45})`}
              stroke="var(--danger)"
              strokeWidth={0.3}
              strokeLinejoin="round"
            />
          ))}
        </Layer>
        <Trays pins={placed.map(({ pin }) => pin)} />
        {placed.map(({ name, glyph, enemy, outline, pin, more }, index) => (
          <div
            key={index}
            role="img"
            aria-label={outline ? `Outline of ${name}` : name}
            data-tone={enemy ? 'danger' : 'accent'}
            className="plan-pin text-tone"
            style={pinnedAt(pin)}
          >
            {outline ? (
              <svg viewBox="0 0 24 24" className="size-[1.4em]" fill="none" stroke="currentColor" strokeWidth={1.6}>
                <path d={GLYPH_PATHS[glyph]} strokeDasharray="3 2.5" />
              </svg>
            ) : (
              <Glyph name={glyph} className="size-[1.4em]" />
            )}
            <span
              className={`plan-name absolute top-full left-1/2 text-[0.75em] font-semibold ${outline ? 'text-dim italic' : 'text-ink'}`}
            >
              {name} {more > 0 && `+${more}`}
            </span>
          </div>
        ))}
      </PlanSheet>
      <figcaption className="line-clamp-2 text-center text-[0.75em] text-dim">
        <b className="font-display text-ink">{host}</b> {notes.map((note) => ` · ${note}`)}
      </figcaption>
    </figure>
  );
}, dequal);

export function BoardPlan({ view }: { view: PlayersView }): ReactElement {
  return <Drawing plan={view.extra as PlayersPlan} />;
}
