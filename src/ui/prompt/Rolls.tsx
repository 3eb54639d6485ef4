import type { ReactElement } from 'react';
import { latestRolls } from '../../engine/latest-rolls';
import { useFromSession } from '../../store/hooks';
import { openDialog } from '../kit/dialogs';
import { later } from '../kit/later';
import { RollChip } from './RollChip';

const AmendDialog = later(() => import('./AmendDialog'), 'AmendDialog');

/** The rolls of the latest action. A tap overtypes or rerolls one, or spends Edge on it after the fact. */
export function Rolls(): ReactElement {
  const rolls = useFromSession(({ history }) => latestRolls(history));
  return (
    <>
      {rolls.map((roll) => (
        <RollChip
          key={roll.request.key}
          roll={roll}
          onOpen={() => openDialog(<AmendDialog rollKey={roll.request.key} />)}
        />
      ))}
    </>
  );
}
