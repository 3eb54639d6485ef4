import { unseen, type LinePart } from '../../engine/log';
import type { SavageIcon, SavageNode } from './stats';

/** The players hear how their own attempt went even if its target is hidden. An enemy's must not give the target away. */
export function triedBy({ side }: SavageIcon, target: SavageIcon | SavageNode): LinePart {
  return side === 'enemy' ? target : unseen(target);
}
