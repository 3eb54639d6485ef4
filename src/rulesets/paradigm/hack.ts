import { count } from '../../dice/dice';
import { nodeOf } from '../../engine/context';
import { secret } from '../../engine/log';
import { clearFrom, relate, targetsOf } from '../../engine/relations';
import { term, termIfAny, total } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { breakIn, hasHacked, isCrashed, owns, showTarget, systemChoices } from './access';
import { detection } from './detection';
import { matrixAction } from './matrix-action';
import { askOverclock } from './overclock';
import { hackingPool } from './pools';
import { programRating } from './programs';
import { RELATION, type MatrixIcon, type ParadigmContext, type ParadigmEncounter, type SystemNode } from './stats';

type HackingProgram = 'Exploit' | 'Spoof';

const PROGRAMS: { value: HackingProgram; label: string }[] = [
  { value: 'Exploit', label: 'Exploit: access or data' },
  { value: 'Spoof', label: 'Spoof: a command' },
];

function cannotOwn(encounter: ParadigmEncounter, hacker: MatrixIcon, node: SystemNode): string | null {
  if (owns(encounter, hacker.id, node.id)) return 'Already owned';
  return hasHacked(encounter, hacker.id, node.id) ? null : 'Not hacked yet';
}

function hackingTest(ctx: ParadigmContext, hacker: MatrixIcon, owning: boolean): void {
  const { encounter } = ctx;
  const target = ctx.choose('target', {
    title: `${hacker.name}: ${owning ? 'own' : 'hack'} which system?`,
    by: hacker,
    choices() {
      const now = ctx.peek();
      return systemChoices(now, hacker, (node) =>
        isCrashed(now, node) ? 'Crashed' : owning ? cannotOwn(now, hacker, node) : null,
      );
    },
  });
  const node = nodeOf(ctx, target);
  const program = ctx.option('program', { label: 'Program', by: hacker, initial: 'Exploit', values: () => PROGRAMS });
  const rating = programRating(hacker, program);
  const boost = askOverclock(ctx, hacker, rating);

  const terms = [
    term('System rating', node.stats.rating),
    term(program, 0 - rating),
    ...termIfAny('Overclock', -boost),
  ];
  const floor = termIfAny('Never below 1', Math.max(0, 1 - total(terms)));
  const adjusted = Math.max(1, ctx.figure('threshold', 'Threshold', [...terms, ...floor]));
  const { hits } = test(ctx, 'hack', { by: hacker, verb: 'hack', terms: hackingPool(encounter, hacker, node.id) });

  showTarget(node, hacker);
  clearFrom(encounter, RELATION.lastTried, hacker.id);
  relate(encounter, RELATION.lastTried, hacker.id, node.id);
  const succeeded = hits >= adjusted;
  if (succeeded) {
    breakIn(encounter, hacker, node.id);
    if (!owning) ctx.report('success', node.id, hacker.id);
  }
  const verb = program === 'Spoof' ? 'spoof' : 'hack';
  const score = secret(`: ${count(hits, 'hit')} against ${adjusted}`);
  ctx.announce`${hacker} ${succeeded ? `${verb}s` : `fails to ${verb}`} ${node}${score}.`;

  const eased = Math.min(boost, Math.max(0, node.stats.rating - rating - 1));
  ctx.queue(detection, {
    hacker: hacker.id,
    node: node.id,
    adjusted,
    strain: encounter.settings.hardOverclock ? eased : 0,
    overclocked: boost > 0,
    owning: owning && succeeded,
  });
}

export const hack = matrixAction({
  name: 'Hack',
  cost: 'Complex',
  prominent: (_encounter, { side }) => side !== 'enemy',
  run: (ctx, hacker) => hackingTest(ctx, hacker, false),
});

function hasSystemToOwn(encounter: ParadigmEncounter, { id }: MatrixIcon): boolean {
  return targetsOf(encounter, RELATION.hacked, id).some((node) => !owns(encounter, id, node));
}

export const ownSystem = matrixAction({
  name: 'Own System',
  cost: 'Complex',
  prominent: hasSystemToOwn,
  hindrance: (encounter, hacker) => (hasSystemToOwn(encounter, hacker) ? null : 'A system must be hacked first.'),
  run: (ctx, hacker) => hackingTest(ctx, hacker, true),
});
