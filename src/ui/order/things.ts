import type { Icon, Id, Visibility } from '../../engine/encounter';
import type { Tone } from '../../engine/ruleset';
import type { Order } from '../../store/session';

export function sideTone({ side }: Pick<Icon, 'side'>): Tone {
  return side === 'enemy' ? 'danger' : 'accent';
}

export function visibilityOrder(id: Id, name: string, visibility: Visibility): Order {
  return {
    type: 'set',
    id,
    path: ['visibility'],
    value: visibility,
    label: `${visibility === 'hidden' ? 'Hide' : 'Reveal'} ${name}`,
  };
}
