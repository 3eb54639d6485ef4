import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Id } from '../../engine/encounter';
import { lookalikes } from '../../store/lookalikes';
import { trailing } from '../../store/trailing';
import { NumberMark } from './NumberMark';

export function BoardNumber({ id, className }: { id: Id; className?: string }): ReactElement {
  const number = useStore(trailing, ({ session }) => session && lookalikes.numberOf(session, id));
  return <NumberMark number={number} className={className} />;
}
