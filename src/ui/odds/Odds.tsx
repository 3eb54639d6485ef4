import { useEffect, useState, type ReactElement } from 'react';
import type { Odds as Figures } from '../../analysis/odds';
import { likeliest } from '../../analysis/quiet-context';
import type { Encounter, Id } from '../../engine/encounter';
import type { Ruleset } from '../../engine/ruleset';
import { targetName } from '../../engine/tactics';
import { painted } from '../../store/after-paint';
import { useRuleset } from '../../store/hooks';
import { causeOf } from '../../store/notices';
import { useSession } from '../../store/session';
import { useTactics } from '../forecast/use-tactics';
import { askOdds, warmUp } from '../forecast/workers';
import { Columns } from './Columns';
import { chartsOf, linesOf } from './lines';
import { average, percent } from './percent';

/** Past this many records, copying the encounter to the worker waits until the prompt has been painted. */
const LARGE = 150;

/** Whom the odds are against. At a choice they are those of its likeliest answer, so most choices have none. */
function subjectOf({ procedure }: Encounter): { target: Id | null; caption: string } | null {
  const prompt = procedure?.prompt;
  if (!procedure || !prompt) return null;
  if (prompt.type === 'roll') return { target: procedure.target, caption: '' };
  const choice = likeliest(prompt.choices);
  if (!choice || choice.hindrance) return null;
  if (prompt.key.endsWith('/target')) return { target: choice.value, caption: `if ${choice.label}` };
  return procedure.target === null ? null : { target: procedure.target, caption: `if ${choice.label}` };
}

/** The odds of this very state, or why there are none; null while they are being worked out. */
function useOdds(encounter: Encounter | null): Figures | string | null {
  const [answer, setAnswer] = useState<{ of: Encounter; odds: Figures | string } | null>(null);
  useEffect(() => {
    if (!encounter) return;
    const stop = new AbortController();
    const ask = (): void =>
      void askOdds(encounter, stop.signal)
        .catch((error: unknown) => `The odds could not be worked out. ${causeOf(error)}`)
        .then((odds) => stop.signal.aborted || setAnswer({ of: encounter, odds }));
    if (encounter.nextId < LARGE) ask();
    else void painted().then(ask);
    return () => stop.abort();
  }, [encounter]);
  return answer?.of === encounter ? answer.odds : null;
}

interface Shown {
  ruleset: Ruleset;
  encounter: Encounter;
  odds: Figures;
  target: Id | null;
  glitchName: string | undefined;
}

function Chances({ ruleset, encounter, odds, target, glitchName }: Shown): ReactElement {
  const lines = linesOf(encounter, odds, target, glitchName);
  const charts = chartsOf(ruleset, encounter, odds, target);
  if (lines.length + charts.length === 0) return <p className="text-dim">No hit, harm or alarm hangs on it.</p>;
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
              {odds.samples ? '≈' : ''}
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
            <p className="flex justify-between gap-1 text-[10px] leading-3 text-dim">
              <span className="truncate">{`${label} ${whom}`}</span>{' '}
              <span className="shrink-0">
                avg <b className="font-semibold text-ink">{average(mean)}</b>
              </span>
            </p>{' '}
            <Columns
              fromNone
              label={`${whom} ${label} boxes: ${chances.map((chance, taken) => `${taken} at ${percent(chance)}`).join(', ')}`.trim()}
              heights={chances}
              ends={[0, chances.length - 1]}
            />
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
  const encounter = useSession(({ session }) => {
    const present = session?.history.present.encounter;
    return present?.procedure?.prompt ? present : null;
  });
  const subject = encounter && subjectOf(encounter);
  const odds = useOdds(subject && encounter);
  useEffect(() => warmUp(ruleset.id), [ruleset.id]);
  if (!encounter) return null;

  const figures = typeof odds === 'object' ? odds : null;
  return (
    <section
      aria-label="Odds"
      aria-busy={subject !== null && odds === null}
      className="flex h-[139px] w-64 shrink-0 flex-col overflow-hidden border-l py-1.5 pl-3 text-xs max-lg:portrait:h-20 max-lg:portrait:w-auto max-lg:portrait:border-b max-lg:portrait:border-l-0"
    >
      <div className="flex items-baseline gap-1.5 pb-0.5">
        <h2 className="heading">Odds</h2>{' '}
        <span className="min-w-0 flex-1 truncate text-dim">
          {subject?.caption || targetName(tactics, encounter, subject?.target ?? '')}
        </span>{' '}
        {figures && (
          <span className={`shrink-0 text-[10px] ${figures.samples ? 'text-warn' : 'text-dim'}`}>
            {figures.samples ? `sampled from ${figures.samples.toLocaleString('en')} tries` : 'exact'}
          </span>
        )}
      </div>
      {!subject && <p className="text-dim">They show once the choice is made.</p>}
      {typeof odds === 'string' && <p className="text-danger">{odds}</p>}
      {subject && figures && (
        <Chances
          ruleset={ruleset}
          encounter={encounter}
          odds={figures}
          target={subject.target}
          glitchName={tactics?.glitchName}
        />
      )}
    </section>
  );
}
