import type { ReactElement } from 'react';
import type { Reply } from '../../engine/commands';
import { useDerived } from '../../store/hooks';
import { currentSession, dispatch } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { closeDialog } from '../kit/dialogs';
import { Faces } from '../kit/Faces';
import { PromptForm } from './PromptForm';

export function AmendDialog({ rollKey }: { rollKey: string }): ReactElement | null {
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
