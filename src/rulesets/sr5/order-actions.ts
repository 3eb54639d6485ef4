import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { chooseNumber, NO_OR_YES } from '../../engine/asks';
import type { IconAction, TableAction } from '../../engine/ruleset';
import { term, type Term } from '../../engine/terms';
import { unlistedActions } from '../common/action-budget';
import { physicalModifiers } from '../common/body';
import { edgeLeft, edgeOf, spendEdge } from '../common/edge';
import { isMidAction } from '../common/mid-action';
import { test } from './dice-test';
import { cannotDefend, entryOf, goOnFullDefense, initiativeDice, isInFight, purse, scoreOf } from './initiative';
import { endPhase, order, pickActor } from './order';
import { actionModifiers } from './pools';
import { cannotAct, isOnline } from './ratings';
import {
  isActor,
  MOST_INITIATIVE_DICE,
  type Actor,
  type Entry,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
  type Sr5Icon,
} from './stats';

const inOrder = (encounter: Sr5Encounter, icon: Sr5Icon): boolean =>
  entryOf(encounter, icon) !== undefined && isInFight(encounter, icon);

/** For an action that is offered only to those in the order. */
const placeOf = ({ encounter }: Sr5Context, icon: Sr5Icon): Entry => entryOf(encounter, icon) as Entry;

const initiative: IconAction<Sr5> = {
  name: 'Initiative',
  offered: inOrder,
  run(ctx, icon) {
    const { encounter } = ctx;
    const entry = placeOf(ctx, icon);
    const actsOnAverage = entry.rolled === null && purse.spent(encounter, icon)?.simple === 0;
    const mayBlitz = !entry.blitz && edgeLeft(encounter, icon) > 0;
    if (mayBlitz && ctx.option('blitz', { label: 'Blitz', by: icon, initial: false, values: () => NO_OR_YES })) {
      spendEdge(encounter, icon);
      entry.blitz = true;
    }
    delete icon.overrides.score;
    entry.dice = entry.blitz ? MOST_INITIATIVE_DICE : initiativeDice(icon);
    entry.rolled = 0;
    const base = scoreOf(encounter, icon);
    const hint = (rolled: number): string => `= ${base + rolled}`;
    const spec = { dice: entry.dice };
    entry.rolled = ctx.roll('initiative', { by: icon, verb: 'roll initiative', dice: sumDice, spec, hint, ask: true });
    ctx.log`${icon} has initiative ${scoreOf(encounter, icon)}.`;
    if ((!encounter.order.underWay || actsOnAverage) && !isMidAction(ctx)) pickActor(ctx);
  },
};

const seize: IconAction<Sr5> = {
  name: 'Seize the Initiative',
  cost: 'Edge',
  offered: (encounter, icon) => edgeOf(icon) > 0 && inOrder(encounter, icon) && !entryOf(encounter, icon)?.seized,
  hindrance: (encounter, icon) => (edgeLeft(encounter, icon) > 0 ? null : 'No Edge is left.'),
  run(ctx, icon) {
    spendEdge(ctx.encounter, icon);
    placeOf(ctx, icon).seized = true;
    ctx.announce`${icon} seizes the initiative.`;
    if (!ctx.encounter.order.underWay) pickActor(ctx);
  },
};

const delay: IconAction<Sr5> = {
  name: 'Delay',
  offered: (encounter, icon) => encounter.order.actor === icon.id && isInFight(encounter, icon),
  prominent: () => true,
  hindrance: (encounter, icon) => (purse.spent(encounter, icon)?.simple ? 'This phase has begun.' : null),
  run(ctx, icon) {
    placeOf(ctx, icon).delaying = true;
    // Not announced: if a hidden icon is next, the board must not move yet.
    ctx.log`${icon} delays.`;
    order.next(ctx);
  },
};

const stepIn: IconAction<Sr5> = {
  name: 'Step In',
  offered: (encounter, icon) => entryOf(encounter, icon)?.delaying === true,
  onRow: () => true,
  run(ctx, icon) {
    const { order: state } = ctx.encounter;
    const interrupted = ctx.encounter.icons[state.actor ?? ''];
    if (!interrupted || placeOf(ctx, interrupted).spent.simple === 2) endPhase(ctx);
    // With no score left, the order would not come back to them.
    else placeOf(ctx, interrupted).delaying = scoreOf(ctx.encounter, interrupted) <= 0;
    // The delay counted as this pass's phase, which is open again until it ends.
    Object.assign(placeOf(ctx, icon), { delaying: false, actedIn: state.pass - 1 });
    state.actor = icon.id;
    state.underWay = true;
    ctx.announce`${icon} steps in.`;
  },
};

const fullDefense: IconAction<Sr5> = {
  name: 'Full Matrix Defense',
  cost: '−10 initiative',
  offered: (encounter, icon) => isActor(icon) && inOrder(encounter, icon),
  hindrance: (encounter, icon: Actor) => cannotAct(encounter, icon) ?? cannotDefend(encounter, icon),
  run: goOnFullDefense,
};

function rollPool(ctx: Sr5Context, by: Sr5Icon | null, modifiers: Term[]): void {
  const terms = [term('Pool', chooseNumber(ctx, 'dice', 'How many dice?', 1, 30)), ...modifiers];
  const hits = count(test(ctx, 'roll', { by, verb: 'roll', terms }), 'hit');
  if (by?.side === 'player') ctx.announce`${by} rolls ${hits}.`;
  else ctx.log`${by ?? 'The GM'} rolls ${hits}.`;
}

const rollDice: IconAction<Sr5> = {
  name: 'Roll Dice',
  prominent: (encounter, icon) => !isOnline(encounter, icon),
  run(ctx, icon) {
    const { encounter } = ctx;
    const online = isActor(icon) && isOnline(encounter, icon);
    const inMatrix =
      online && ctx.option('matrix', { label: 'Matrix action', by: icon, initial: true, values: () => NO_OR_YES });
    rollPool(ctx, icon, inMatrix ? actionModifiers(encounter, icon) : physicalModifiers(encounter, icon));
  },
};

export const freeRoll: TableAction<Sr5> = {
  name: 'Free Roll',
  prominent: () => true,
  run: (ctx) => rollPool(ctx, null, []),
};

export const orderActions: IconAction<Sr5>[] = [
  fullDefense,
  rollDice,
  delay,
  stepIn,
  initiative,
  seize,
  ...unlistedActions(purse),
];
