import { choiceOf } from '../../engine/context';
import { relate, relation } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { term, type Term } from '../../engine/terms';
import { ask, countTry, deckerAction, outOfRange, retryTerms } from './matrix-action';
import { nodeOfIcon } from './condition';
import { personaTerms } from './ratings';
import { executed, foesHere } from './stance';
import {
  COMBAT_UTILITIES,
  isDecker,
  type DeckerIcon,
  type MatrixIcon,
  type Sr2,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Node,
  type UtilityName,
} from './stats';
import { passes, securityCode, systemRating, tally, test } from './success-test';
import { owns, usable, utilityRating } from './utilities';

export function utilityDice({ stats }: DeckerIcon, name: UtilityName): Term[] {
  return [term(name, utilityRating(stats, name))];
}

/** A utility is executed once in each node against its IC, and once against each persona. */
export function isExecuted(
  encounter: Sr2Encounter,
  decker: DeckerIcon,
  name: UtilityName,
  target?: MatrixIcon,
): boolean {
  const object = target && isDecker(target) ? target : nodeOfIcon(encounter, decker.id);
  return relation(encounter, executed(name), decker.id, object?.id ?? '') > 0;
}

/** Returns the extra successes, or null if the test fails. */
export function executionTest(
  ctx: Sr2Context,
  decker: DeckerIcon,
  name: UtilityName,
  node: Sr2Node,
  rival?: DeckerIcon,
): number | null {
  const { encounter } = ctx;
  const object = rival ?? node;
  const target = [
    ...(rival ? personaTerms(encounter, rival, 'evasion') : systemRating(node)),
    ...retryTerms(encounter, name, decker.id, object.id),
  ];
  const code = securityCode(ctx, node);
  const successes = test(ctx, 'execution', {
    by: decker,
    verb: `execute ${name}`,
    dice: utilityDice(decker, name),
    target,
    pool: true,
  });
  const against =
    successes > 0
      ? test(ctx, 'node', {
          by: node,
          verb: 'resist',
          dice: systemRating(node),
          target: personaTerms(encounter, decker, 'evasion'),
        })
      : 0;
  const margin = successes - against - code;
  const passed = passes(encounter, margin);
  countTry(encounter, name, decker.id, object.id, passed);
  ctx.announce`${decker} ${passed ? 'executes' : 'fails to execute'} ${decker.side === 'enemy' ? 'a utility' : name}${tally(successes, against, code)}.`;
  if (!passed) return null;
  relate(encounter, executed(name), decker.id, object.id);
  ctx.report('success', object.id, decker.id);
  return margin;
}

export const executeUtility: IconAction<Sr2> = deckerAction({
  name: 'Execute Utility',
  cost: 'Complex',
  offered: (_encounter, { stats }) => owns(stats, COMBAT_UTILITIES),
  prominent: (encounter, decker) =>
    decker.stats.range === 'Contact' &&
    foesHere(encounter, decker).some((foe) =>
      usable(decker.stats, ['Attack']).some((name) => !isExecuted(encounter, decker, name, foe)),
    ),
  hindrance: (_encounter, decker) =>
    usable(decker.stats, COMBAT_UTILITIES).length === 0
      ? 'No combat utility is in active memory.'
      : outOfRange(decker, 'Contact'),
  run(ctx, decker, node) {
    const { encounter } = ctx;
    const names = usable(decker.stats, COMBAT_UTILITIES);
    const name = ctx.option('utility', {
      label: 'Utility',
      by: decker,
      initial: names.find((each) => !isExecuted(encounter, decker, each)) ?? names[0] ?? 'Attack',
      values: () => names.map((value) => ({ value, label: value })),
    });
    const rivals = name === 'Slow' ? [] : foesHere(encounter, decker).filter(isDecker);
    const done = (rival?: DeckerIcon): string | null =>
      isExecuted(encounter, decker, name, rival) ? 'Already executed' : null;
    const target = ask(ctx, decker, 'target', `execute ${name} against what?`, () => [
      ...rivals.map((rival) => choiceOf(rival, done(rival))),
      choiceOf(node, done(), 'All its IC'),
    ]);
    executionTest(
      ctx,
      decker,
      name,
      node,
      rivals.find(({ id }) => id === target),
    );
  },
});
