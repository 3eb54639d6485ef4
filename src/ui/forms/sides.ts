import type { Side } from '../../engine/encounter';

export const SIDE_OPTIONS: { value: Side; label: string }[] = [
  { value: 'player', label: 'Player' },
  { value: 'ally', label: 'Ally' },
  { value: 'enemy', label: 'Enemy' },
];
