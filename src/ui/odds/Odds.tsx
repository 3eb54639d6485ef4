import type { ReactElement } from 'react';
import { targetName } from '../../engine/tactics';
import { useDerived, useRuleset } from '../../store/hooks';
import { useTactics } from '../forecast/use-tactics';
import { Columns } from './Columns';
import { chartsOf, linesOf, type DamageChart, type Line } from './lines';
import { average, percent } from './percent';
import { subjectOf, useOdds } from './use-odds';

interface Shown {
  lines: Line[];
  charts: DamageChart[];
  isSampled: boolean;
}

function Chances({ lines, charts, isSampled }: Shown): ReactElement {
  return (
    <div className="flex min-h-0 flex-1 gap-3">
      <ul
        className={`min-w-0 flex-1 content-start gap-x-5 max-lg:portrait:grid max-lg:portrait:auto-cols-[minmax(0,max-content)] max-lg:portrait:grid-flow-col max-lg:portrait:grid-rows-3 ${lines.length > 5 ? 'leading-[15px]' : 'leading-5 max-lg:portrait:leading-4'}`}
      >
        {lines.map(({ key, label, whom, chance, grave }) => (
          <li key={key} className="flex items-baseline justify-between gap-1 max-lg:portrait:gap-3">
            <span className="truncate">
              {label}
              {whom && <span className="text-[10px] text-dim"> {whom}</span>}
            </span>{' '}
            <b className={`font-display text-sm leading-[inherit] font-semibold ${grave ? 'text-danger' : ''}`}>
              {isSampled ? '≈' : ''}
              {percent(chance)}
            </b>
          </li>
        ))}
      </ul>
      <div className="flex shrink-0 flex-col gap-1 empty:hidden max-lg:portrait:flex-row max-lg:portrait:gap-3">
        {charts.map(({ key, label, whom, tone, mean, chances }) => (
          <div
            key={key}
            data-tone={tone}
            className="flex min-h-0 w-24 flex-1 flex-col max-lg:portrait:w-32 max-lg:portrait:flex-none"
          >
            <p className="line-clamp-2 shrink-0 text-[10px] leading-3 break-words text-dim">
              {whom ? `${label} · ${whom}` : label}
            </p>{' '}
            <Columns
              fromNone
              label={`${whom} ${label} boxes: ${chances.map((chance, taken) => `${taken} at ${percent(chance)}`).join(', ')}; average ${average(mean)}`.trim()}
              heights={chances}
              ends={[0, chances.length - 1]}
            >
              <span>
                avg <b className="font-semibold text-ink">{average(mean)}</b>
              </span>
            </Columns>
          </div>
        ))}
      </div>
    </div>
  );
}

/** Its size is fixed, so that nothing it shows can move the prompt. */
export function Odds(): ReactElement | null {
  const ruleset = useRuleset();
  const tactics = useTactics();
  const encounter = useDerived((present) => (present.procedure?.prompt ? present : null));
  const subject = encounter && subjectOf(encounter);
  const odds = useOdds(subject && encounter);

  if (!encounter) return null;

  const figures = subject && typeof odds === 'object' ? odds : null;
  const target = subject?.target ?? null;
  const lines = figures ? linesOf(encounter, figures, target, tactics?.glitchName) : [];
  const charts = figures ? chartsOf(ruleset, encounter, figures, target) : [];
  const isEmpty = figures !== null && lines.length + charts.length === 0;
  // That nothing comes of the first answer, such as 1 damage, says nothing of the others.
  const isOpen = isEmpty && encounter.procedure?.prompt?.type === 'choice';
  return (
    <section
      aria-label="Odds"
      aria-busy={subject !== null && odds === null}
      className="flex h-[139px] w-64 shrink-0 flex-col overflow-hidden border-l py-1.5 pl-3 text-xs max-lg:portrait:h-20 max-lg:portrait:w-auto max-lg:portrait:border-b max-lg:portrait:border-l-0"
    >
      <div className="flex items-baseline gap-1.5 pb-0.5">
        <h2 className="heading">Odds</h2>{' '}
        <span className="min-w-0 flex-1 truncate text-dim">
          {(!isOpen && subject?.caption) || targetName(tactics, encounter, target ?? '')}
        </span>{' '}
        {figures && !isOpen && (
          <span className={`shrink-0 text-[10px] ${figures.samples ? 'text-warn' : 'text-dim'}`}>
            {figures.samples ? `sampled from ${figures.samples.toLocaleString('en')} tries` : 'exact'}
          </span>
        )}
      </div>
      {!subject && <p className="text-dim">They show once the choice is made.</p>}
      {typeof odds === 'string' && <p className="text-danger">{odds}</p>}
      {isEmpty && (
        <p className="text-dim">{isOpen ? 'They depend on the answers.' : 'No hit, harm or alarm hangs on it.'}</p>
      )}
      {figures && !isEmpty && <Chances lines={lines} charts={charts} isSampled={Boolean(figures.samples)} />}
    </section>
  );
}
