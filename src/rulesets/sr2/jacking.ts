import { choiceOf, nodeOf, step, type Step } from '../../engine/context';
import { oldestFirst, type Id } from '../../engine/encounter';
import { enter, relation } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { term, total } from '../../engine/terms';
import { costing } from '../common/action-budget';
import { consciousness, nodeOfIcon, soundMpcp } from './condition';
import { breakOffTransfer, disconnect, leaveMatrix, restartDeck } from './connection';
import { harmBody } from './damage';
import { ask, deckerAction, deckerOf } from './matrix-action';
import { arrive, cannotEnter } from './movement';
import { purse } from './order';
import { has, programsOf } from './programs';
import { icRating } from './ratings';
import { foesHere } from './stance';
import { isDecker, isIc, nodeStats, RELATION, type DeckerIcon, type Sr2, type Sr2Encounter } from './stats';
import { test } from './success-test';
import { isGateway } from './systems';

/** The present rating of the strongest Black IC in the node that has attacked the decker, or 0. */
export function gripOn(encounter: Sr2Encounter, decker: DeckerIcon): number {
  if (!encounter.relations[RELATION.grip] || decker.stats.frame) return 0;
  const holders = foesHere(encounter, decker)
    .filter(isIc)
    .filter(({ id, stats }) => has(stats, 'Black IC') && relation(encounter, RELATION.grip, id, decker.id));
  return Math.max(0, ...holders.map((ic) => total(icRating(encounter, ic, programsOf(ic.stats, ['Black IC'])))));
}

/** Moderate Stun, one level less for every two successes. */
export const tearFree: Step<Sr2, { decker: Id }> = step('tear-free', (ctx, args) => {
  const decker = deckerOf(ctx, args.decker);
  if (consciousness(ctx.encounter, decker) === 'dead') return;
  const dice = [term('Body', decker.stats.attributes.body)];
  const successes = test(ctx, 'body', {
    by: decker,
    verb: 'resist Moderate Stun',
    dice,
    target: [term('Black IC', 4)],
    resisting: true,
  });
  harmBody(ctx, decker, 'stun', [3, 1][Math.floor(successes / 2)] ?? 0, null);
});

/** Begins a fresh run at this node, from wherever the decker was. */
export const startRun: Step<Sr2, { decker: Id; node: Id }> = step('start-run', (ctx, args) => {
  const { encounter } = ctx;
  const [decker, node] = [deckerOf(ctx, args.decker), nodeOf(ctx, args.node)];
  // One who is out already keeps the alerts that are due.
  if (nodeOfIcon(encounter, decker.id)) disconnect(encounter, decker);
  restartDeck(encounter, decker);
  enter(encounter, decker.id, node.id, true);
  ctx.announce`${decker} jacks in at ${node}.`;
  ctx.queue(arrive, { decker: decker.id });
});

export const jackActions: IconAction<Sr2>[] = [
  deckerAction({
    name: 'Jack Out',
    cost: 'Simple',
    prominent: (_encounter, { side }) => side !== 'enemy',
    run(ctx, decker) {
      const grip = gripOn(ctx.encounter, decker);
      if (grip > 0) {
        const dice = [term('Willpower', decker.stats.attributes.willpower)];
        if (test(ctx, 'willpower', { by: decker, verb: 'tear free', dice, target: [term('Black IC', grip)] }) === 0)
          return ctx.announce`${decker} cannot jack out.`;
        ctx.report('success', decker.id, decker.id);
        ctx.queue(tearFree, { decker: decker.id });
      }
      breakOffTransfer(ctx, decker);
      leaveMatrix(ctx.encounter, decker);
      ctx.announce`${decker} jacks out.`;
    },
  }),
  costing(purse, {
    name: 'Jack In',
    cost: 'Complex',
    offered: (encounter, icon) => isDecker(icon) && !nodeOfIcon(encounter, icon.id),
    prominent: () => true,
    hindrance(encounter, decker: DeckerIcon) {
      if (consciousness(encounter, decker) !== 'awake') return 'Not conscious.';
      return soundMpcp(encounter, decker) === 0 ? 'The MPCP is burned out.' : null;
    },
    run(ctx, decker: DeckerIcon) {
      const node = ask(ctx, decker, 'target', 'jack in where?', () => {
        const now = ctx.peek();
        const all = oldestFirst(now.nodes);
        const ways = all.filter(({ stats }) => isGateway(stats));
        return (ways.length > 0 ? ways : all).map((way) =>
          choiceOf(way, cannotEnter(now, decker, way), nodeStats[way.stats.kind].label),
        );
      });
      ctx.queue(startRun, { decker: decker.id, node });
    },
  }),
];
