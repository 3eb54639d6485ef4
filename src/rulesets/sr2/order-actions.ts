import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { chooseNumber } from '../../engine/asks';
import type { IconAction, TableAction } from '../../engine/ruleset';
import { term, total } from '../../engine/terms';
import { costing, unlistedActions } from '../common/action-budget';
import { isMidAction } from '../common/mid-action';
import { isUp } from './condition';
import { initiativeDice, scoreTerms } from './initiative';
import { nextPhase, reopenTurn } from './next-phase';
import { finishPhase, getUnderWay, purse } from './order';
import { missedBy } from './joining';
import { isIc, type Entry, type Sr2, type Sr2Context, type Sr2Encounter, type Sr2Icon } from './stats';
import { test } from './success-test';

function entryOf(encounter: Sr2Encounter, { id }: Sr2Icon): Entry {
  return encounter.order.entries[id] as Entry;
}

function rollAnyPool(ctx: Sr2Context, by: Sr2Icon | null): void {
  const dice = [term('Pool', chooseNumber(ctx, 'dice', 'How many dice?', 1, 24))];
  const target = [term('Base', chooseNumber(ctx, 'number', 'Against what target number?', 2, 24))];
  const result = count(test(ctx, 'roll', { by, verb: 'roll', dice, target }), 'success', 'successes');
  if (by?.side === 'player') ctx.announce`${by} rolls ${result}.`;
  else ctx.log`${by ?? 'The GM'} rolls ${result}.`;
}

export const freeRoll: TableAction<Sr2> = {
  name: 'Free Roll',
  prominent: () => true,
  run: (ctx) => rollAnyPool(ctx, null),
};

export const orderActions: IconAction<Sr2>[] = [
  {
    name: 'Roll Dice',
    prominent: (encounter, icon) => !isIc(icon) && !isUp(encounter, icon),
    run: rollAnyPool,
  },
  {
    name: 'Delay Action',
    cost: 'Free',
    offered: ({ order }, { id }) => order.actor === id && !order.entries[id]?.down,
    prominent: () => true,
    hindrance: (encounter, icon) =>
      entryOf(encounter, icon).spent.simple > 0 ? 'Part of this phase is already spent.' : null,
    run(ctx, icon) {
      getUnderWay(ctx);
      entryOf(ctx.encounter, icon).delaying = true;
      ctx.log`${icon} delays.`;
      nextPhase(ctx);
    },
  },
  {
    name: 'Step In',
    offered: ({ order }, { id }) => order.actor !== id && order.entries[id]?.delaying === true,
    onRow: () => true,
    run(ctx, icon) {
      getUnderWay(ctx);
      const { entries, actor } = ctx.encounter.order;
      const [entry, interrupted] = [entryOf(ctx.encounter, icon), entries[actor ?? '']];
      if (interrupted?.spent.simple === 2) finishPhase(interrupted);
      // The delayed action was counted as taken, and will be again as it ends.
      entry.acted--;
      entry.delaying = false;
      ctx.encounter.order.actor = icon.id;
      ctx.announce`${icon} steps in.`;
    },
  },
  {
    name: 'Initiative',
    offered: (encounter, { id }) => id in encounter.order.entries,
    run(ctx, icon) {
      const { encounter } = ctx;
      const entry = entryOf(encounter, icon);
      const score = (): number => total(scoreTerms(encounter, icon));
      const missed = missedBy(encounter, icon);
      delete icon.overrides.score;
      const spec = { dice: initiativeDice(encounter, icon), plus: score() - (entry.roll ?? 0) };
      entry.roll = ctx.roll('initiative', { by: icon, verb: 'roll initiative', dice: sumDice, spec, ask: true });
      if (entry.joined !== undefined) entry.acted = Math.max(0, entry.acted + missedBy(encounter, icon) - missed);
      ctx.log`${icon} has initiative ${score()}.`;
      if (!isMidAction(ctx)) reopenTurn(ctx);
    },
  },
  costing(purse, {
    name: 'Speak a Word',
    cost: 'Free',
    offered: (_encounter, icon) => !isIc(icon),
    run: (ctx, icon) => ctx.announce`${icon} speaks.`,
  }),
  ...unlistedActions(purse),
];
