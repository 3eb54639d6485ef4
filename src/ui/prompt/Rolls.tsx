import type { ReactElement } from 'react';
import { canAmend } from '../../engine/history';
import type { Roll } from '../../engine/procedure';
import { useFromSession } from '../../store/hooks';
import { openDialog } from '../kit/dialogs';
import { Faces } from '../kit/Faces';
import { later } from '../kit/later';

const MOST_SHOWN = 6;

const AmendDialog = later(() => import('./AmendDialog'), 'AmendDialog');

/** The rolls of the latest action. A tap overtypes or rerolls one, or spends Edge on it after the fact. */
export function Rolls(): ReactElement {
  const rolls = useFromSession(({ history }) => {
    const { procedure } = history.present.encounter;
    const keys = [...(canAmend(history) ? (procedure?.rolled ?? []) : []), ...(procedure?.rolling ?? [])];
    return keys.slice(-MOST_SHOWN).map((key) => procedure?.answers.rolls[key] as Roll);
  });
  return (
    <>
      {rolls.map(({ request, result, faces }) => {
        const who = request.title.replace(/ with [^:]*$/, '');
        return (
          <button
            key={request.key}
            aria-label={`Change roll: ${request.title}`}
            aria-description={result}
            className="btn flex-col items-start gap-0.5 bg-transparent px-2 py-0.5 text-xs leading-tight"
            onClick={() => openDialog(<AmendDialog rollKey={request.key} />)}
          >
            <span className="text-dim">
              {who} <b className="text-ink">{result}</b>
            </span>
            {faces.length > 0 && <Faces faces={faces} />}
          </button>
        );
      })}
    </>
  );
}
