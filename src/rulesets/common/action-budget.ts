import * as v from 'valibot';
import type { Context } from '../../engine/context';
import type { Encounter, Icon, Shape } from '../../engine/encounter';
import type { IconAction } from '../../engine/ruleset';

/** One Free Action, and two Simple Actions or one Complex, in each phase: the same in every Shadowrun edition. */
export type Cost = 'Free' | 'Simple' | 'Complex';

export const spentSchema = v.object({ free: v.boolean(), simple: v.picklist([0, 1, 2]) });
export type Spent = v.InferOutput<typeof spentSchema>;

export function nothingSpent(): Spent {
  return { free: false, simple: 0 };
}

/** A second Free Action takes the place of a Simple one. */
function simpleCost({ free }: Spent, cost: Cost): number {
  return cost === 'Complex' ? 2 : cost === 'Simple' || free ? 1 : 0;
}

export function canAfford(spent: Spent, cost: Cost): boolean {
  return spent.simple + simpleCost(spent, cost) <= 2;
}

export function pay(spent: Spent, cost: Cost): void {
  spent.simple = Math.min(2, spent.simple + simpleCost(spent, cost)) as Spent['simple'];
  if (cost === 'Free') spent.free = true;
}

export function whatIsLeft({ free, simple }: Spent): string {
  const left = [['Complex or 2 Simple', '1 Simple', ''][simple], free ? '' : 'Free'].filter(Boolean);
  return left.join(' · ') || 'Nothing left';
}

/** How a turn order keeps count. Only the acting icon pays: what the GM allows out of turn costs nothing. */
export interface Purse<S extends Shape> {
  /** What the icon has spent in this phase, or null if it is not acting. */
  spent(encounter: Encounter<S>, icon: Icon<S>): Spent | null;
  /** The icon has paid for an action. */
  paid?(ctx: Context<S>): void;
}

export type CostedAction<S extends Shape> = Omit<IconAction<S>, 'cost'> & {
  cost: Cost | ((encounter: Encounter<S>, actor: Icon<S>) => Cost);
};

/** Makes an action ask for its cost and pay it. */
export function costing<S extends Shape>(purse: Purse<S>, action: CostedAction<S>): IconAction<S> {
  const costFor = (encounter: Encounter<S>, actor: Icon<S>): Cost =>
    typeof action.cost === 'string' ? action.cost : action.cost(encounter, actor);
  return {
    ...action,
    cost: undefined,
    costFor,
    hindrance(encounter, actor) {
      const spent = purse.spent(encounter, actor);
      const cost = costFor(encounter, actor);
      const unpaid = spent && !canAfford(spent, cost) ? `No ${cost} Action is left in this phase.` : null;
      return action.hindrance?.(encounter, actor) ?? unpaid;
    },
    run(ctx, actor) {
      const spent = purse.spent(ctx.encounter, actor);
      if (spent) {
        pay(spent, costFor(ctx.encounter, actor));
        purse.paid?.(ctx);
      }
      action.run(ctx, actor);
    },
  };
}

/** "Free Action", "Simple Action" and "Complex Action", for whatever the ruleset does not list. */
export function unlistedActions<S extends Shape>(purse: Purse<S>): IconAction<S>[] {
  return (['Free', 'Simple', 'Complex'] as const).map((cost) =>
    costing(purse, {
      name: `${cost} Action`,
      cost,
      offered: (encounter, actor) => purse.spent(encounter, actor) !== null,
      run: (ctx, actor) => ctx.log`${actor} takes a ${cost} Action.`,
    }),
  );
}
