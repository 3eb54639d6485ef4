import { count } from '../../dice/dice';
import { NO_OR_YES, numberValues } from '../../engine/asks';
import type { IconAction } from '../../engine/ruleset';
import { termIfAny, type Term } from '../../engine/terms';
import { cannotAct, isOnline } from './conditions';
import { isRedIc } from './deck';
import { markUnderWay } from './order';
import type { Seat } from './round';
import {
  isMatrixIcon,
  isPersona,
  type Savage,
  type SavageContext,
  type SavageEncounter,
  type SavageIcon,
} from './stats';

const MOST_ACTIONS = 3;

/** Only the acting icon keeps count: what the GM allows out of turn costs nothing. */
function actingSeat({ order }: SavageEncounter, { id }: SavageIcon): Seat | undefined {
  return order.actor === id ? order.seats[id] : undefined;
}

export function hasNoActionLeft(encounter: SavageEncounter, icon: SavageIcon): boolean {
  const seat = actingSeat(encounter, icon);
  return seat !== undefined && seat.taken >= seat.declared;
}

export function multiActionTerms(encounter: SavageEncounter, icon: SavageIcon): Term[] {
  const extra = (actingSeat(encounter, icon)?.declared ?? 1) - 1;
  return termIfAny('Multi-action', extra === 0 || isRedIc(encounter, icon) ? 0 : -2 * extra);
}

/** The turn's first action asks how many there will be, since the penalty falls on them all. */
function pay(ctx: SavageContext, icon: SavageIcon): void {
  const seat = actingSeat(ctx.encounter, icon);
  if (!seat) return;
  if (seat.taken === 0) {
    const values = (): ReturnType<typeof numberValues> => numberValues(1, MOST_ACTIONS);
    seat.declared = ctx.option<number>('actions', { label: 'Actions', by: icon, initial: 1, values });
  }
  if (isPersona(icon) && icon.stats.mode === 'ar' && seat.distracted === 0) {
    const ask = { label: 'In both worlds', by: icon, initial: false, values: () => NO_OR_YES };
    if (ctx.option<boolean>('both worlds', ask)) seat.distracted = 1;
  }
  seat.taken++;
  seat.declared = Math.max(seat.declared, Math.min(seat.taken, MOST_ACTIONS));
  markUnderWay(ctx.encounter);
}

/** Makes it one of the turn's actions. */
export function turnAction(action: IconAction<Savage>): IconAction<Savage> {
  return {
    ...action,
    cost: 'Action',
    hindrance(encounter, icon) {
      const seat = hasNoActionLeft(encounter, icon) && actingSeat(encounter, icon);
      const spent = seat ? `Only ${count(seat.declared, 'action')} declared.` : null;
      return cannotAct(encounter, icon) ?? action.hindrance?.(encounter, icon) ?? spent;
    },
    run(ctx, icon) {
      pay(ctx, icon);
      action.run(ctx, icon);
    },
  };
}

/** One of the turn's actions, for a persona or IC that is in the Matrix. */
export function matrixAction(action: IconAction<Savage>): IconAction<Savage> {
  return turnAction({
    ...action,
    offered: (encounter, icon) => isMatrixIcon(icon) && (action.offered?.(encounter, icon) ?? true),
    prominent: (encounter, icon) => isOnline(encounter, icon) && (action.prominent?.(encounter, icon) ?? false),
    hindrance: (encounter, icon) =>
      isOnline(encounter, icon) ? (action.hindrance?.(encounter, icon) ?? null) : 'Not in the Matrix.',
  });
}

/** An action that asks nothing else needs a prompt, as the turn's first, for the option Actions to stand on. */
export function pauseToDeclare(ctx: SavageContext, icon: SavageIcon, what: string): void {
  if (actingSeat(ctx.encounter, icon)?.taken === 1)
    ctx.choose('done', { title: `${icon.name}: ${what}`, choices: () => [{ value: 'yes', label: 'Take it' }] });
}

export const otherAction: IconAction<Savage> = turnAction({
  name: 'Other Action',
  offered: (encounter, icon) => actingSeat(encounter, icon) !== undefined,
  run(ctx, icon) {
    pauseToDeclare(ctx, icon, 'another action');
    ctx.log`${icon} takes an action.`;
  },
});
