import { count } from '../../dice/dice';
import { setClock } from '../../engine/clocks';
import { nodeOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { relate } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { term, total } from '../../engine/terms';
import { iconsAt, isCrashed } from './condition';
import { executionTest, isExecuted, utilityDice } from './execution';
import { askName, chooseTarget, deckerAction, deckerOf, outOfRange } from './matrix-action';
import { has, icLabel, icName } from './programs';
import { icRating, personaTerms } from './ratings';
import { isIc, nodeStats, RELATION, SENSOR_UTILITIES } from './stats';
import type { DataFile, DeckerIcon, IcIcon, Sr2, Sr2Context, Sr2Node } from './stats';
import { passes, securityCode, tally, test } from './success-test';
import { securityRating } from './systems';
import { owns, usable } from './utilities';

export function filesIn({ stats }: Sr2Node): DataFile[] {
  return stats.kind === 'datastore' ? stats.files.filter(({ erased }) => !erased) : [];
}

export function nuyen(value: number): string {
  return `${value.toLocaleString('en-US')}¥`;
}

/** What an enemy's sensors find is no news for the players. */
function tell(ctx: Sr2Context, decker: DeckerIcon, thing: IcIcon | Sr2Node, finding: string): void {
  if (decker.side === 'enemy') return ctx.log`${decker} on ${thing}: ${finding}.`;
  thing.visibility = 'known';
  ctx.announce`${decker} on ${thing}: ${finding}.`;
}

function identify(ctx: Sr2Context, decker: DeckerIcon, ic: IcIcon, withRatings: boolean): void {
  tell(ctx, decker, ic, (withRatings ? icLabel : icName)(ic.stats.programs));
}

/** Each extra success tells more: its kind, its colour, its rating, its strongest IC, all its IC. */
function analyzeNode(ctx: Sr2Context, decker: DeckerIcon, node: Sr2Node, margin: number): void {
  const { stats } = node;
  tell(
    ctx,
    decker,
    node,
    [nodeStats[stats.kind].label, margin >= 2 ? securityRating(stats) : margin >= 1 && stats.code]
      .filter(Boolean)
      .join(', '),
  );
  const top = ({ stats: { programs } }: IcIcon): number => Math.max(0, ...programs.map(({ rating }) => rating));
  const ics = iconsAt(ctx.encounter, node.id)
    .filter(isIc)
    .filter((ic) => !isCrashed(ctx.encounter, ic));
  for (const ic of ics
    .sort((first, second) => top(second) - top(first))
    .slice(0, margin >= 4 ? undefined : Number(margin === 3)))
    identify(ctx, decker, ic, false);
}

export const browsed: Step<Sr2, { decker: Id; node: Id }> = step('browsed', (ctx, args) => {
  const node = nodeOf(ctx, args.node);
  tell(
    ctx,
    deckerOf(ctx, args.decker),
    node,
    filesIn(node)
      .map(({ name, size }) => `${name} (${size} Mp)`)
      .join(', ') || 'no files',
  );
});

export const executeSensor: IconAction<Sr2> = deckerAction({
  name: 'Execute Sensor Utility',
  cost: 'Complex',
  offered: (_encounter, { stats }) => owns(stats, SENSOR_UTILITIES),
  prominent: (encounter, decker) =>
    decker.stats.range !== 'Observation' &&
    usable(decker.stats, SENSOR_UTILITIES).some((name) => !isExecuted(encounter, decker, name)),
  hindrance: (_encounter, decker) =>
    usable(decker.stats, SENSOR_UTILITIES).length === 0
      ? 'No sensor utility is in active memory.'
      : outOfRange(decker, 'Sensor'),
  run(ctx, decker, node) {
    const name = askName(ctx, decker, 'utility', 'execute which utility?', usable(decker.stats, SENSOR_UTILITIES));
    const margin = executionTest(ctx, decker, name, node);
    if (margin === null || name === 'Decrypt') return;
    if (name === 'Analyze') return analyzeNode(ctx, decker, node, margin);
    if (margin === 0) return ctx.announce`${decker} finds nothing: that takes an extra success.`;
    if (name === 'Evaluate') {
      const paydata = filesIn(node).filter(({ value }) => value > 0);
      return tell(
        ctx,
        decker,
        node,
        paydata.map((file) => (margin >= 2 ? `${file.name} (${nuyen(file.value)})` : file.name)).join(', ') ||
          'nothing worth selling',
      );
    }
    const turns = Math.ceil(10 / margin);
    setClock(
      ctx.encounter,
      `browse:${decker.id}`,
      { label: 'Browse', turns, about: [decker.id, node.id], open: decker.side !== 'enemy' },
      browsed,
      { decker: decker.id, node: node.id },
    );
    ctx.announce`${decker} will have the files listed in ${count(turns, 'turn')}.`;
  },
});

export function runSensor(ctx: Sr2Context, decker: DeckerIcon, node: Sr2Node, name: 'Analyze' | 'Decrypt'): void {
  const { encounter } = ctx;
  const ic = chooseTarget(ctx, decker, `${name.toLowerCase()} what?`, isIc, ({ stats, visibility }) =>
    name === 'Decrypt' && visibility === 'known' && !has(stats, 'Scramble') ? 'Not Scramble' : null,
  );
  const rating = icRating(encounter, ic);
  const target = [term('IC rating', total(rating))];
  const code = securityCode(ctx, node);
  const successes = test(ctx, 'sensor', {
    by: decker,
    verb: `run ${name}`,
    dice: utilityDice(decker, name),
    target,
    pool: true,
  });
  const against =
    successes > 0
      ? test(ctx, 'ic', { by: ic, verb: 'resist', dice: rating, target: personaTerms(encounter, decker, 'evasion') })
      : 0;
  const margin = successes - against - code;
  if (!passes(encounter, margin) || (name === 'Decrypt' && !has(ic.stats, 'Scramble')))
    return ctx.announce`${decker}’s ${name} gets nowhere with ${ic}${tally(successes, against, code)}.`;
  ctx.report('success', ic.id, decker.id);
  if (name === 'Analyze') return identify(ctx, decker, ic, margin >= 2);
  relate(encounter, RELATION.unscrambled, ic.id, decker.id);
  ctx.announce`${decker} decrypts ${ic}.`;
}
