import { beginTurn, endTurn, remind, runClocks, timeText } from './clocks';
import { Gone, step, type Step } from './context';
import { thingOf, type Encounter, type Id, type Shape } from './encounter';
import { expire } from './modifiers';
import type { Procedure } from './procedure';
import type { Action, Ruleset } from './ruleset';

/** The actions that an icon, a node or (for null) the table might have. */
export function actionsFor(ruleset: Ruleset, encounter: Encounter, actor: Id | null): Action<Shape, unknown>[] {
  if (actor === null) return ruleset.tableActions;
  return encounter.icons[actor] ? ruleset.iconActions : encounter.nodes[actor] ? ruleset.nodeActions : [];
}

/** An action as a button shows it. */
export interface Offer {
  name: string;
  cost: string;
  prominent: boolean;
  hindrance: string | null;
}

export function offers(ruleset: Ruleset, encounter: Encounter, actorId: Id | null): Offer[] {
  const actor = actorId === null ? null : thingOf(encounter, actorId);
  return actionsFor(ruleset, encounter, actorId)
    .filter((action) => action.offered?.(encounter, actor) ?? true)
    .map((action) => ({
      name: action.name,
      cost: action.costFor?.(encounter, actor) ?? action.cost ?? '',
      prominent: action.prominent?.(encounter, actor) ?? false,
      hindrance: action.hindrance?.(encounter, actor) ?? null,
    }));
}

export const act: Step<Shape, { action: string; actor: Id | null }> = step('act', (ctx, args) => {
  const { encounter, ruleset } = ctx;
  const actor = args.actor === null ? null : thingOf(encounter, args.actor);
  const action = actionsFor(ruleset, encounter, args.actor).find(({ name }) => name === args.action);
  if (!action || action.offered?.(encounter, actor) === false) throw new Gone();
  const hindrance = action.hindrance?.(encounter, actor);
  if (hindrance) {
    ctx.choose('anyway', {
      title: `${action.name}: ${hindrance}`,
      choices: () => [{ value: 'yes', label: 'Allow it anyway' }],
    });
    ctx.log`The GM allows ${action.name}. ${hindrance}`;
  }
  action.run(ctx, actor);
});

/** Whether the action's own step is still under way, and not one that it has set off. */
export function isAtOwnStep({ agenda }: Procedure): boolean {
  return agenda[0]?.name === act.name;
}

export const next: Step<Shape, null> = step('next', (ctx) => {
  if (ctx.encounter.combatSince !== null) return ctx.ruleset.order.next(ctx);
  ctx.encounter.combatSince = ctx.encounter.turn;
  ctx.announce`Combat begins.`;
  ctx.queue(beginTurn, null);
});

const endCombat: Step<Shape, null> = step('end-combat', (ctx) => {
  const { encounter, ruleset } = ctx;
  ctx.announce`Combat ends.`;
  if (ruleset.order.endCombat) ruleset.order.endCombat(ctx);
  else encounter.order = structuredClone(ruleset.order.state.initial);
  encounter.combatSince = null;
});

const passTime: Step<Shape, { turns: number }> = step('pass-time', (ctx, { turns }) => {
  ctx.log`Time passes: ${timeText(turns, ctx.ruleset)}.`;
  endTurn(ctx, turns);
});

export const settle: Step<Shape, 'reopen' | null> = step('settle', (ctx, reopen) => {
  if (ctx.encounter.combatSince === null) return;
  if (reopen) ctx.ruleset.order.reopen(ctx);
  ctx.ruleset.order.settle(ctx);
});

const ENGINE_STEPS: Step[] = [act, next, endCombat, passTime, settle, beginTurn, runClocks, remind, expire];
const catalogues = new WeakMap<Ruleset, Map<string, Step>>();

export function stepsOf(ruleset: Ruleset): Map<string, Step> {
  let steps = catalogues.get(ruleset);
  if (!steps)
    catalogues.set(ruleset, (steps = new Map([...ENGINE_STEPS, ...ruleset.steps].map((each) => [each.name, each]))));
  return steps;
}

export function stepNamed(ruleset: Ruleset, name: string): Step | undefined {
  return stepsOf(ruleset).get(name);
}
