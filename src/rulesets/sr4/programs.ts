import { count } from '../../dice/dice';
import { choiceOf } from '../../engine/context';
import { areFoes, boxes, oldestFirst, setBoxes } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { shareNode } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { test } from '../common/sr4-test';
import { isTechnomancer } from '../common/sr4-user';
import { matrixAction, matrixIconOf } from './matrix-action';
import { matrixModifiers } from './pools';
import { isOnline, programTerms, skillTerm } from './ratings';
import type { Sr4, Sr4Icon } from './stats';

export const medic = matrixAction({
  name: 'Medic',
  cost: 'Complex',
  needs: 'Medic',
  prominent: () => true,
  run(ctx, healer) {
    const { encounter } = ctx;
    const unfit = (icon: Sr4Icon): string | null =>
      icon.stats.kind === 'sprite' ? 'A sprite' : boxes(encounter, icon.id, 'matrix') === 0 ? 'Undamaged' : null;
    const choices = (): ReturnType<typeof choiceOf>[] =>
      oldestFirst(ctx.peek().icons)
        .filter((icon) => isOnline(encounter, icon) && !isTechnomancer(icon) && !areFoes(healer, icon))
        .filter(({ id }) => id === healer.id || shareNode(encounter, healer.id, id))
        .map((icon) => choiceOf(icon, unfit(icon)));
    const patient = matrixIconOf(
      ctx,
      ctx.choose('target', { title: `${healer.name}: repair whom?`, by: healer, choices }),
    );
    const terms = [
      skillTerm(healer, 'Computer'),
      ...programTerms(healer, 'Medic'),
      ...matrixModifiers(encounter, healer),
    ];
    const before = boxes(encounter, patient.id, 'matrix');
    const healed = Math.min(before, test(ctx, 'medic', { by: healer, verb: 'repair', terms }).hits);
    setBoxes(encounter, patient.id, 'matrix', before - healed);
    const words = `: ${count(healed, 'box', 'boxes')} cleared`;
    ctx.announce`${healer} runs Medic on ${patient}${patient.side === 'enemy' ? secret(words) : words}.`;
  },
});

function toggle(name: string, running: boolean): IconAction<Sr4> {
  return matrixAction({
    name,
    cost: running ? 'Complex' : 'Simple',
    offered: (_encounter, { stats }) => stats.programs.some((program) => program.running !== running),
    run(ctx, icon) {
      const { programs } = icon.stats;
      const index = ctx.choose('program', {
        title: `${icon.name}: which program?`,
        by: icon,
        choices: () =>
          programs.flatMap((each, at) =>
            each.running === running ? [] : [{ value: String(at), label: `${each.name} ${each.rating}` }],
          ),
      });
      const program = programs[Number(index)];
      if (!program) return;
      program.running = running;
      ctx.log`${icon} ${running ? 'runs' : 'stops'} ${program.name}.`;
    },
  });
}

export const programActions: IconAction<Sr4>[] = [toggle('Run Program', true), toggle('Stop Program', false)];
