import type { ReactElement } from 'react';
import type { Reply } from '../../engine/commands';
import { canAmend } from '../../engine/history';
import type { Roll } from '../../engine/procedure';
import { useDerived, useFromSession } from '../../store/hooks';
import { currentSession, dispatch } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { closeDialog, openDialog } from '../kit/dialogs';
import { Faces } from '../kit/Faces';
import { PromptForm } from './PromptForm';

const MOST_SHOWN = 6;

function AmendDialog({ rollKey }: { rollKey: string }): ReactElement | null {
  const roll = useDerived(({ procedure }) => procedure?.answers.rolls[rollKey]);
  if (!roll) return null;
  const amend = (reply: Reply): void => {
    dispatch(reply);
    if (reply.type === 'roll' || currentSession().history.present.encounter.procedure?.prompt) closeDialog();
  };
  return (
    <Dialog title={roll.request.title} width="wide">
      <p className="mb-3 flex flex-wrap items-center gap-2">
        <b className="font-display text-lg">{roll.result}</b> <Faces faces={roll.faces} />
        <span className="text-dim">
          Change anything here, and the action is played again with the other rolls kept.
        </span>
      </p>
      <PromptForm prompt={roll.request} appLabel="Reroll" onReply={amend} />
    </Dialog>
  );
}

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
