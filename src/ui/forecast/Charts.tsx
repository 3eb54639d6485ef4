import type { ReactElement, ReactNode } from 'react';
import { estimateOf, spreadOf, type Estimate } from '../../analysis/statistics';
import { FATES, type Outcome, type Tally } from '../../analysis/tally';
import type { Tone } from '../../engine/ruleset';
import { Columns } from '../odds/Columns';
import { EVENT_NAMES } from '../odds/lines';
import { average, interval, percent } from '../odds/percent';

const SHOWN_OUTCOMES = ['success', ...FATES] as const satisfies Outcome[];

const TONES: Record<(typeof SHOWN_OUTCOMES)[number], Tone> = {
  success: 'calm',
  crash: 'accent',
  knockout: 'danger',
  death: 'danger',
  trace: 'warn',
  alarm: 'warn',
};
const LEAST_COLUMNS = 6;
const MOST_COLUMNS = 24;
const MOST_OPPONENTS = 6;

export function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div
      role="group"
      aria-label={title}
      className="flex min-w-0 flex-col gap-1.5 rounded border bg-panel px-3 py-2 @4xl:gap-3 @4xl:p-4"
    >
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="heading shrink-0">{title}</h3> <span className="truncate text-[11px] text-dim">{note}</span>
      </div>
      {children}
    </div>
  );
}

function Bar({ share, within }: { share: number; within?: Estimate }): ReactElement {
  return (
    <span aria-hidden className="relative h-2.5 min-w-6 flex-1 rounded-sm bg-raised @4xl:h-4">
      <i className="absolute inset-y-0 rounded-sm bg-tone" style={{ width: `${100 * share}%` }} />
      {within && within.chance > 0 && (
        <i
          className="absolute -inset-y-0.5 border-x border-ink"
          style={{ left: `${100 * within.low}%`, right: `${100 - 100 * within.high}%` }}
        />
      )}
    </span>
  );
}

interface ChancesProps {
  tally: Tally;
  party: string;
  successIs?: string;
  givesUp?: string;
}

export function Chances({ tally, party, successIs, givesUp }: ChancesProps): ReactElement {
  const [left, undecided] = [estimateOf(tally, 'left').chance, estimateOf(tally, 'undecided').chance];
  return (
    <Part title="Chances" note={`${party} · 95% intervals`}>
      {successIs && <p className="text-xs text-pretty text-dim">{successIs}</p>}
      <ul className="flex grow flex-col justify-around gap-0.5">
        {SHOWN_OUTCOMES.map((outcome) => {
          const found = estimateOf(tally, outcome);
          return (
            <li key={outcome} data-tone={TONES[outcome]} className="flex items-center gap-2">
              <span className="w-[5.5em] shrink-0 whitespace-nowrap">{EVENT_NAMES[outcome]}</span>{' '}
              <Bar share={found.chance} within={found} />
              <b className="w-[3.7em] text-right font-display font-semibold">{percent(found.chance)}</b>{' '}
              <span className="w-15 text-right text-[11px] whitespace-nowrap text-dim">{interval(found)}</span>
            </li>
          );
        })}
      </ul>
      {left > 0 && (
        <p className="text-xs text-dim">
          {percent(left)} end in jacking out or being dumped. {givesUp}
        </p>
      )}
      {undecided > 0 && (
        <p className="text-xs text-warn">{percent(undecided)} end in a stalemate, which counts as no success.</p>
      )}
    </Part>
  );
}

function Histogram({ unit, counts }: { unit: string; counts: Map<number, number> }): ReactElement {
  const { mean, low, high, top: seen } = spreadOf(counts);
  const first = Math.min(...counts.keys());
  const top = Math.max(seen, first + LEAST_COLUMNS - 1);
  const width = Math.ceil((top - first + 1) / MOST_COLUMNS);
  const heights = new Array<number>(Math.floor((top - first) / width) + 1).fill(0);
  for (const [value, times] of counts) {
    const at = Math.floor((Math.min(value, top) - first) / width);
    heights[at] = (heights[at] ?? 0) + times;
  }
  return (
    <div data-tone="accent" className="flex min-h-28 min-w-0 flex-1 flex-col">
      <p>
        <b className="font-display text-base font-semibold">{mean.toFixed(1)}</b> {unit}
      </p>
      <p className="pb-1 text-[11px] text-dim">mostly {low === high ? low : `${low} to ${high}`}</p>
      <Columns label={`Chart of the number of ${unit}`} heights={heights} ends={[first, `${top}+`]} />
    </div>
  );
}

export function Length({ tally, turnName }: { tally: Tally; turnName: string }): ReactElement {
  return (
    <Part title="The table waits" note="on average">
      <div className="flex grow gap-4">
        <Histogram unit={`${turnName.toLowerCase()}s`} counts={tally.turns} />
        <Histogram unit="rolls" counts={tally.rolls} />
      </div>
      <p className="text-xs text-dim">
        The players make {(tally.playersRolls / tally.fights).toFixed(1)} of those rolls.
      </p>
    </Part>
  );
}

export function Harm({ tally: { damage, felled, fights } }: { tally: Tally }): ReactElement {
  const rows = [...new Set([...damage.keys(), ...felled.keys()])]
    .map((name) => ({ name, boxes: (damage.get(name) ?? 0) / fights, fells: (felled.get(name) ?? 0) / fights }))
    .sort(
      (first, second) =>
        second.boxes - first.boxes || second.fells - first.fells || first.name.localeCompare(second.name),
    );
  const most = Math.max(1, rows[0]?.boxes ?? 0);
  return (
    <Part title="Who does the harm" note="damage · takes one out">
      {rows.length === 0 && <p className="text-dim">Nobody hurts the party.</p>}
      <ul className="space-y-0.5 @4xl:space-y-2">
        {rows.slice(0, MOST_OPPONENTS).map(({ name, boxes, fells }) => (
          <li key={name} data-tone="danger" className="flex items-center gap-2">
            <span className="w-[9.5em] truncate">{name || 'Other causes'}</span> <Bar share={boxes / most} />
            <b className="w-8 text-right font-display font-semibold">{average(boxes)}</b>{' '}
            <span className="w-11 text-right text-[11px] text-dim">{percent(fells)}</span>
          </li>
        ))}
      </ul>
      {rows.length > MOST_OPPONENTS && <p className="text-xs text-dim">{rows.length - MOST_OPPONENTS} more do less.</p>}
    </Part>
  );
}
