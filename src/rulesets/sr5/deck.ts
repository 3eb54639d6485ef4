import { secret } from '../../engine/log';
import { personaAction } from './matrix-action';
import { ARRAY, MATRIX_ATTRIBUTES, type MatrixAttribute } from './stats';

const PAIRS = ARRAY.flatMap((first, index) => ARRAY.slice(index + 1).map((second) => `${first} ${second}`));
const split = (pair: string): [MatrixAttribute, MatrixAttribute] =>
  pair.split(' ') as [MatrixAttribute, MatrixAttribute];
const labelOf = (pair: string): string =>
  split(pair)
    .map((attribute) => MATRIX_ATTRIBUTES[attribute])
    .join(' and ');

export const swapAttributes = personaAction({
  name: 'Swap Attributes',
  cost: 'Free',
  offered: (_encounter, { stats }) => !stats.technomancer,
  run(ctx, icon) {
    const { deck } = icon.stats;
    const pair = ctx.choose('pair', {
      title: `${icon.name}: swap which two?`,
      by: icon,
      choices: () =>
        PAIRS.map((value) => ({
          value,
          label: labelOf(value),
          note: `Now ${split(value)
            .map((each) => deck[each])
            .join(' and ')}`,
        })),
    });
    const [first, second] = split(pair);
    [deck[first], deck[second]] = [deck[second], deck[first]];
    const words = `swaps ${labelOf(pair)}`;
    ctx.announce`${icon} ${icon.side === 'enemy' ? secret(words, 'reconfigures') : words}.`;
  },
});

export const switchProgram = personaAction({
  name: 'Switch Program',
  cost: 'Free',
  offered: (_encounter, { stats }) => stats.programs.length > 0,
  run(ctx, icon) {
    const { programs } = icon.stats;
    const index = ctx.choose('program', {
      title: `${icon.name}: start or stop which program?`,
      by: icon,
      choices: () =>
        programs.map(({ name, running, crashed }, place) => ({
          value: String(place),
          label: `${running && !crashed ? 'Stop' : 'Start'} ${name}`,
          hindrance: crashed ? 'Crashed until a reboot' : null,
        })),
    });
    const program = programs[Number(index)];
    if (!program) return;
    Object.assign(program, { running: program.crashed || !program.running, crashed: false });
    ctx.log`${icon} ${program.running ? 'starts' : 'stops'} ${program.name}.`;
  },
});
