import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import type { IconAction } from '../../engine/ruleset';
import { noBenny, spendBenny } from './bennies';
import { bleed } from './bleeding';
import { cannotAct, fateOf, has, inflict, isDown, isOnline, mayRecover, relieve, type Condition } from './conditions';
import type { Savage, SavageContext, SavageEncounter, SavageIcon } from './stats';
import { rollTerms, spiritOf, traitRoll, vigorRoll } from './trait-roll';

function recoverFromStun(ctx: SavageContext, icon: SavageIcon): void {
  const { encounter } = ctx;
  const { successes } = vigorRoll(ctx, icon, icon.stats.kind === 'ic' ? 'persona' : 'body', 'recover from Stunned');
  if (successes === 0) return ctx.announce`${icon} is still Stunned.`;
  relieve(encounter, icon.id, 'Stunned');
  inflict(encounter, icon.id, 'Vulnerable');
  const seat = encounter.order.seats[icon.id];
  // A raise ends Vulnerable with this turn, not the next.
  if (seat && successes > 1) seat.vulnerable--;
  ctx.announce`${icon} is no longer Stunned.`;
}

function recoverFromShaken(ctx: SavageContext, icon: SavageIcon): void {
  const { encounter } = ctx;
  const terms = rollTerms(encounter, icon, isOnline(encounter, icon) ? 'persona' : 'body');
  const roll = { by: icon, verb: 'recover from Shaken', trait: spiritOf(icon), terms, words: ['fail', 'pass'] };
  const { successes } = traitRoll(ctx, 'spirit', roll);
  if (successes > 0) relieve(encounter, icon.id, 'Shaken');
  ctx.announce`${icon} is ${successes > 0 ? 'no longer' : 'still'} Shaken.`;
}

/** The last of the free rolls. For the odds, they succeed if the icon can act again. */
export const shakeOff: Step<Savage, { icon: Id }> = step('shake-off', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  if (has(ctx.encounter, icon.id, 'Shaken')) recoverFromShaken(ctx, icon);
  if (!cannotAct(ctx.encounter, icon)) ctx.report('success', icon.id, icon.id);
});

/** The free rolls at the start of a turn: Vigor against bleeding out or Stunned, then Spirit against Shaken. */
export const recover: Step<Savage, { icon: Id }> = step('recover', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  const seat = ctx.encounter.order.seats[icon.id];
  if (seat) seat.begun = seat.recovered = true;
  if (fateOf(ctx.encounter, icon) === 'Bleeding out') return bleed(ctx, icon);
  if (has(ctx.encounter, icon.id, 'Stunned')) recoverFromStun(ctx, icon);
  ctx.queue(shakeOff, args);
});

/** The GM's own switch, from the inspector. */
export const setCondition: Step<Savage, { icon: Id; condition: Condition; on: boolean }> = step(
  'set-condition',
  (ctx, { icon: id, condition, on }) => {
    const icon = iconOf(ctx, id);
    (on ? inflict : relieve)(ctx.encounter, id, condition);
    ctx.announce`${icon} is ${on ? '' : 'no longer '}${condition}.`;
  },
);

function hasRolled({ order }: SavageEncounter, { id }: SavageIcon): boolean {
  return order.seats[id]?.recovered ?? false;
}

export const recoveryActions: IconAction<Savage>[] = [
  {
    name: 'Unshake',
    cost: 'Benny',
    offered: (encounter, icon) => has(encounter, icon.id, 'Shaken') && !isDown(encounter, icon),
    prominent: () => true,
    onRow: (encounter, icon) => encounter.order.actor !== icon.id && !noBenny(encounter, icon),
    hindrance: noBenny,
    run(ctx, icon) {
      spendBenny(ctx, icon, 'recover');
      relieve(ctx.encounter, icon.id, 'Shaken');
      ctx.announce`${icon} is no longer Shaken.`;
    },
  },
  {
    name: 'Recover',
    cost: 'Free',
    offered: mayRecover,
    prominent: (encounter, icon) => !hasRolled(encounter, icon),
    onRow: ({ combatSince }) => combatSince === null,
    hindrance: (encounter, icon) => (hasRolled(encounter, icon) ? 'This round’s roll has been made.' : null),
    run: (ctx, { id }) => ctx.queue(recover, { icon: id }),
  },
];
