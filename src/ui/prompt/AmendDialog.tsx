import { useEffect, type ReactElement } from 'react';
import type { Reply } from '../../engine/commands';
import { latestRolls } from '../../engine/latest-rolls';
import { useFromSession } from '../../store/hooks';
import { currentSession, dispatch } from '../../store/session';
import { Dialog } from '../kit/Dialog';
import { closeAllDialogs, closeDialog } from '../kit/dialogs';
import { Faces } from '../kit/Faces';
import { PromptForm } from './PromptForm';

export function AmendDialog({ rollKey }: { rollKey: string }): ReactElement | null {
  const roll = useFromSession(({ history }) => latestRolls(history).find(({ request }) => request.key === rollKey));
  // The roll may be called off, or the table move on. A later roll can have the same key.
  useEffect(() => (roll ? undefined : closeAllDialogs()), [roll]);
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
