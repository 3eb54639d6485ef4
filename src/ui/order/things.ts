import type { Encounter, Icon, Id, Visibility } from '../../engine/encounter';
import type { State, Tone } from '../../engine/ruleset';
import { signed } from '../../engine/terms';
import type { Order } from '../../store/session';

export function sideTone({ side }: Pick<Icon, 'side'>): Tone {
  return side === 'enemy' ? 'danger' : 'accent';
}

export function modifierText({ label, value }: { label: string; value: number }): string {
  return value === 0 ? label : `${label} ${signed(value)}`;
}

export function modifierStates({ modifiers }: Encounter, id: Id): State[] {
  return Object.values(modifiers).flatMap((modifier) =>
    modifier.on === id ? [{ label: modifierText(modifier), tone: 'warn' }] : [],
  );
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
