import { count } from '../../dice/dice';
import { NO_OR_YES } from '../../engine/asks';
import { hasAny } from '../../engine/clocks';
import type { Context } from '../../engine/context';
import type { Encounter, Icon } from '../../engine/encounter';
import { impose } from '../../engine/modifiers';
import type { IconAction, State } from '../../engine/ruleset';
import { total } from '../../engine/terms';
import { canAfford, nothingSpent, pay, unlistedActions, type Purse } from './action-budget';
import { edgeLeft, edgeOf, spendEdge } from './edge';
import { isMidAction } from './mid-action';
import {
  MOST_PASSES,
  passesOf,
  scoreTerms,
  setInitiative,
  surprisedKey,
  type Entry,
  type PassShape,
  type Speed,
  type SpeedOf,
} from './passes';
import { pickActor } from './pass-order';
import { test } from './sr4-test';

type Fight = Encounter<PassShape>;

function entryOf({ order }: Fight, { id }: Icon): Entry | undefined {
  return order.entries[id];
}

export const passPurse: Purse<PassShape> = {
  spent: (encounter, icon) => (encounter.order.actor === icon.id ? (entryOf(encounter, icon)?.spent ?? null) : null),
  paid: ({ encounter }) => void (encounter.order.underWay = true),
};

export function isDefending(encounter: Fight, icon: Icon): boolean {
  return entryOf(encounter, icon)?.defending ?? false;
}

/** Why the icon cannot go on full defense now, if it cannot. */
export function cannotDefend(encounter: Fight, icon: Icon): string | null {
  if (isDefending(encounter, icon)) return 'Already on full defense.';
  return hasAny(encounter.modifiers) && surprisedKey(icon.id) in encounter.modifiers
    ? 'Surprised: no interrupts in this turn.'
    : null;
}

/** Pays with this phase's Complex Action if the icon has it, else with one that it has delayed, else with the next. */
export function goOnFullDefense(ctx: Context<PassShape>, icon: Icon<PassShape>): void {
  const entry = entryOf(ctx.encounter, icon);
  if (!entry || entry.defending) return;
  const spent = passPurse.spent(ctx.encounter, icon);
  entry.defending = true;
  if (spent && canAfford(spent, 'Complex')) {
    pay(spent, 'Complex');
    passPurse.paid?.(ctx);
  } else if (entry.delaying) entry.delaying = false;
  else entry.owing = true;
  ctx.announce`${icon} goes on full defense${entry.owing ? ', giving up the next action' : ''}.`;
}

/** Puts full defense, as an interrupt, on the prompt of the defense roll that follows. */
export function offerFullDefense(ctx: Context<PassShape>, icon: Icon<PassShape>): void {
  if (!entryOf(ctx.encounter, icon) || cannotDefend(ctx.encounter, icon) !== null) return;
  if (ctx.option('interrupt', { label: 'Full defense', by: icon, initial: false, values: () => NO_OR_YES }))
    goOnFullDefense(ctx, icon);
}

export function passStates(encounter: Fight, icon: Icon): State[] {
  const entry = entryOf(encounter, icon);
  const states: State[] = [];
  if (entry?.defending) states.push({ label: 'Full defense', tone: 'accent', open: true });
  if (entry?.owing) states.push({ label: 'Next action spent', tone: 'plain' });
  if (entry?.delaying) states.push({ label: 'Delaying', tone: 'plain', open: true });
  return states;
}

function edgeActions<S extends PassShape>(speedOf: SpeedOf<S>): IconAction<S>[] {
  const offered = (encounter: Fight, icon: Icon): boolean => edgeOf(icon) > 0 && entryOf(encounter, icon) !== undefined;
  const noEdge = (encounter: Fight, icon: Icon): string | null =>
    edgeLeft(encounter, icon) > 0 ? null : 'No Edge is left.';
  const nextPassOf = ({ order }: Fight, { id }: Icon): number =>
    order.pass + Number(order.entries[id]?.actedIn === order.pass || (order.actor === id && order.underWay));
  const passesNow = (encounter: Encounter<S>, icon: Icon<S>): [Entry, number] => {
    const entry = entryOf(encounter, icon) as Entry;
    return [entry, passesOf(entry, speedOf(encounter, icon))];
  };
  return [
    {
      name: 'Go First',
      cost: 'Edge',
      offered,
      hindrance(encounter, icon) {
        const [entry, passes] = passesNow(encounter, icon);
        const pass = nextPassOf(encounter, icon);
        if (entry.firstIn === pass) return 'Already going first.';
        return noEdge(encounter, icon) ?? (pass > passes ? 'No pass is left in this turn.' : null);
      },
      run(ctx, icon) {
        const [entry] = passesNow(ctx.encounter, icon);
        spendEdge(ctx.encounter, icon);
        entry.firstIn = nextPassOf(ctx.encounter, icon);
        ctx.announce`${icon} spends Edge to go first.`;
        if (!ctx.encounter.order.underWay) pickActor(ctx, speedOf);
      },
    },
    {
      name: 'Extra Pass',
      cost: 'Edge',
      offered,
      hindrance(encounter, icon) {
        const [entry, passes] = passesNow(encounter, icon);
        if (entry.extraPass || passes >= MOST_PASSES) return 'No further pass can be bought.';
        return noEdge(encounter, icon) ?? (encounter.order.pass > passes ? 'Their last pass is over.' : null);
      },
      run(ctx, icon) {
        spendEdge(ctx.encounter, icon);
        passesNow(ctx.encounter, icon)[0].extraPass = true;
        ctx.announce`${icon} spends Edge on an extra pass.`;
      },
    },
  ];
}

/** One who had stepped in has no phase to go back to, and so holds what is left as a delayed action. */
function interrupt(entry: Entry | undefined, speed: Speed, pass: number): void {
  if (entry?.spent.simple === 2) Object.assign(entry, { actedIn: pass, spent: nothingSpent() });
  else if (entry && (entry.actedIn === pass || passesOf(entry, speed) < pass)) entry.delaying = true;
}

/** What anyone in an SR4 initiative order can do with their place in it. */
export function passActions<S extends PassShape>(speedOf: SpeedOf<S>): IconAction<S>[] {
  const inOrder = (encounter: Fight, icon: Icon): boolean => entryOf(encounter, icon) !== undefined;
  return [
    {
      name: 'Delay',
      offered: (encounter, icon) => encounter.order.actor === icon.id,
      prominent: () => true,
      hindrance: (encounter, icon) =>
        entryOf(encounter, icon)?.spent.simple ? 'Part of this phase is already spent.' : null,
      run(ctx, icon) {
        (entryOf(ctx.encounter, icon) as Entry).delaying = true;
        ctx.log`${icon} delays.`;
        ctx.ruleset.order.next(ctx);
      },
    },
    {
      name: 'Step In',
      offered: (encounter, icon) => entryOf(encounter, icon)?.delaying ?? false,
      onRow: () => true,
      run(ctx, icon) {
        const { order } = ctx.encounter;
        const acting = ctx.encounter.icons[order.actor ?? ''];
        if (acting) interrupt(order.entries[acting.id], speedOf(ctx.encounter, acting), order.pass);
        (entryOf(ctx.encounter, icon) as Entry).delaying = false;
        Object.assign(order, { actor: icon.id, underWay: true });
        ctx.announce`${icon} steps in.`;
      },
    },
    {
      name: 'Initiative',
      offered: inOrder,
      run(ctx, icon) {
        const { encounter } = ctx;
        const entry = entryOf(encounter, icon) as Entry;
        const speed = speedOf(encounter, icon);
        const score = (): number => total(scoreTerms(encounter, icon, speed));
        delete icon.overrides.score;
        const rolled = test(ctx, 'initiative', {
          by: icon,
          verb: 'roll initiative',
          terms: speed.attribute,
          ask: true,
          charted: true,
          plus: score() - (entry.hits ?? 0),
        });
        setInitiative(entry, rolled);
        ctx.log`${icon} has initiative ${score()}, with ${count(rolled.hits, 'hit')}.`;
        if (!isMidAction(ctx)) ctx.ruleset.order.reopen(ctx);
      },
    },
    ...edgeActions(speedOf),
    ...unlistedActions<S>(passPurse),
    {
      name: 'Surprised',
      offered: inOrder,
      run(ctx, icon) {
        impose(ctx.encounter, surprisedKey(icon.id), { label: 'Surprised', value: 0, scope: 'all', on: icon.id }, 1);
        ctx.announce`${icon} is surprised.`;
      },
    },
  ];
}
