import { Fragment, useEffect, useRef, useState, type ReactElement } from 'react';
import {
  asOneEdit,
  balance,
  isWithin,
  RISKS,
  riskIn,
  type Proposal,
  type Risk,
  type Simulator,
  type Situation,
} from '../../analysis/balance';
import { estimateOf } from '../../analysis/statistics';
import type { Tally } from '../../analysis/tally';
import { thingOf } from '../../engine/encounter';
import { causeOf } from '../../store/notices';
import { dispatch } from '../../store/session';
import { EVENT_NAMES } from '../odds/lines';
import { interval, percent } from '../odds/percent';
import { Part } from './Charts';
import { ahead, playFights } from './workers';

const COMPARED = ['crash', 'knockout', 'death'] as const;

/** A question belongs to the situation that it was asked of, and lapses when that changes. */
interface Question {
  situation: Situation;
  risk: Risk;
  seed: number;
}

const band = ({ low, high }: Risk): string => `${Math.round(100 * low)}–${Math.round(100 * high)}%`;

function useProposal(question: Question | null): Proposal | string | null {
  const [answer, setAnswer] = useState<{ to: Question; proposal: Proposal | string } | null>(null);
  useEffect(() => {
    if (!question) return;
    const stop = new AbortController();
    const { situation, risk, seed } = question;
    const simulator: Simulator = (scene, [...dice]) =>
      playFights(scene, dice.length, (fights) => dice.splice(0, fights), stop.signal);
    void ahead(balance(situation, risk, seed, simulator))
      .catch((error: unknown) => `No ratings could be worked out. ${causeOf(error)}`)
      .then((proposal) => stop.signal.aborted || setAnswer({ to: question, proposal }));
    return () => stop.abort();
  }, [question]);
  return answer?.to === question ? answer.proposal : null;
}

function Comparison({ before, after }: { before: Tally; after: Tally }): ReactElement {
  const row = (name: string, tally: Tally): ReactElement => (
    <tr>
      <th scope="row" className="text-left font-normal text-dim">
        {name}
      </th>
      <td className="font-semibold">{percent(riskIn(tally).chance)}</td>
      {COMPARED.map((outcome) => (
        <td key={outcome}>{percent(estimateOf(tally, outcome).chance)}</td>
      ))}
    </tr>
  );
  return (
    <table aria-label="Before and after" className="w-full text-right text-xs">
      <thead className="text-dim">
        <tr>
          <td />
          {['Failure', ...COMPARED.map((outcome) => EVENT_NAMES[outcome])].map((name) => (
            <th key={name} scope="col" className="pl-1 font-normal whitespace-nowrap">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row('Before', before)}
        {row('After', after)}
      </tbody>
    </table>
  );
}

function Proposed({
  question: { situation, risk },
  proposal: { changes, after, inBand },
  before,
}: {
  question: Question;
  proposal: Proposal;
  before: Tally;
}): ReactElement {
  if (changes.length === 0) {
    return (
      <p>
        {inBand ? 'It is in that band as it stands' : 'No ratings inside the design limits come nearer'}: the party
        fails {percent(riskIn(before).chance)} of the time.
      </p>
    );
  }
  return (
    <>
      {isWithin(riskIn(before, 0), risk) && (
        <p className="text-xs text-dim">It is in that band as it stands, but near the edge.</p>
      )}
      {!inBand && (
        <p className="text-xs text-warn">No ratings inside the design limits give {band(risk)}. These come nearest.</p>
      )}
      <Comparison before={before} after={after} />
      <div className="flex items-start justify-between gap-3">
        <ul aria-label="Proposed ratings" className="text-xs wrap-anywhere">
          {[...new Set(changes.map(({ id }) => id))].map((id) => (
            <li key={id}>
              <b className="font-semibold">{thingOf(situation.encounter, id)?.name}</b>{' '}
              <span className="text-dim">
                {changes
                  .filter((change) => change.id === id && change.label)
                  .map(({ label, from, to }, at) => (
                    <Fragment key={at}>
                      {at > 0 && ', '}
                      <span className="whitespace-nowrap">{`${label} ${from} → ${to}`}</span>
                    </Fragment>
                  ))}
              </span>
            </li>
          ))}
        </ul>
        <button className="btn btn-accent" onClick={() => dispatch(asOneEdit(changes, risk))}>
          Apply
        </button>
      </div>
      <p className="text-[11px] text-dim">
        Tried {after.fights.toLocaleString('en')} times: the risk is {interval(riskIn(after))}%.
      </p>
    </>
  );
}

/** `before` is the forecast beside it, so that the two never disagree. */
export function Balance({
  situation,
  seed,
  before,
}: {
  situation: Situation;
  seed: number;
  before: Tally;
}): ReactElement {
  const [asked, setAsked] = useState<Question | null>(null);
  const question = asked?.situation === situation && asked.seed === seed ? asked : null;
  const proposal = useProposal(question);
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (proposal) answer.current?.scrollIntoView({ block: 'nearest' });
  }, [proposal]);
  return (
    <Part title="Balance" note="the risk that the party fails">
      <div className="flex gap-0.5">
        {RISKS.map((risk) => (
          <button
            key={risk.name}
            aria-label={risk.name}
            aria-description={band(risk)}
            aria-pressed={question?.risk === risk}
            className="btn min-h-11 flex-auto flex-col gap-0 px-0.5 text-xs leading-tight @4xl:min-h-16 @4xl:text-sm"
            onClick={() => setAsked(question?.risk === risk ? null : { situation, risk, seed })}
          >
            {risk.name} <span className="text-[10px] font-normal text-dim">{band(risk)}</span>
          </button>
        ))}
      </div>
      <div
        ref={answer}
        aria-live="polite"
        aria-busy={question ? proposal === null : undefined}
        className="scroll-m-4 space-y-1.5"
      >
        {!question && <p className="text-xs text-dim">Pick a risk to get the IC ratings that give it.</p>}
        {question && proposal === null && <p className="text-xs text-dim">Trying ratings…</p>}
        {typeof proposal === 'string' && <p className="text-xs text-danger">{proposal}</p>}
        {question && proposal && typeof proposal === 'object' && (
          <Proposed question={question} proposal={proposal} before={before} />
        )}
      </div>
    </Part>
  );
}
