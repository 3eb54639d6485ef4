import { Dices, Lock, LockOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { reroll } from '../../../rulesets/sr2/generator/reroll';
import { dispatch } from '../../../store/session';
import { IconButton } from '../../kit/IconButton';
import { freshSeed } from './seed';
import { currentEncounter } from './use-reviews';

export function rerollNodes(ids: Id[]): void {
  dispatch(reroll(currentEncounter(), ids, freshSeed()));
}

export function RerollControls({ id, name, locked }: { id: Id; name: string; locked: boolean }): ReactElement {
  const toggle = (): void =>
    void dispatch({
      type: 'set',
      id,
      path: ['stats', 'locked'],
      value: !locked,
      label: `${locked ? 'Unlock' : 'Lock'} ${name}`,
    });
  return (
    <span className="inline-flex">
      <IconButton icon={locked ? Lock : LockOpen} label={`Lock ${name}`} aria-pressed={locked} onClick={toggle} />
      <IconButton icon={Dices} label={`Reroll ${name}`} disabled={locked} onClick={() => rerollNodes([id])} />
    </span>
  );
}
