import type { IconAction } from '../../engine/ruleset';
import { matrixAction } from './multi-action';
import { isPersona, type Persona, type PersonaIcon, type Savage } from './stats';
import { half } from './traits';

interface Loaded {
  name: string;
  /** The record whose switch it is. */
  program: { running: boolean };
}

function loaded({ hammer, programs }: Persona): Loaded[] {
  const others = programs.map((program) => ({ name: program.name, program }));
  return hammer.die + hammer.bonus > 0 ? [{ name: 'Hammer', program: hammer }, ...others] : others;
}

/** A cyberdeck runs as many programs as the persona's Strength die has sides, and a commlink half as many. */
export function freeProgramSlots(stats: Persona): number {
  const { strength } = stats.persona;
  const running = loaded(stats).filter(({ program }) => program.running).length;
  return (stats.device === 'Commlink' ? half(strength) : strength) - running;
}

export const swapProgram: IconAction<Savage> = matrixAction({
  name: 'Swap Program',
  offered: (_encounter, icon) => isPersona(icon) && loaded(icon.stats).some(({ program }) => !program.running),
  run(ctx, icon: PersonaIcon) {
    const all = loaded(icon.stats);
    const choose = (verb: 'start' | 'stop'): Loaded => {
      const choices = all.flatMap(({ name, program }, place) =>
        program.running === (verb === 'stop') ? [{ value: String(place), label: name }] : [],
      );
      const title = `${icon.name}: ${verb} which program?`;
      return all[Number(ctx.choose(verb, { title, by: icon, choices: () => choices }))] as Loaded;
    };
    const started = choose('start');
    const stopped = freeProgramSlots(icon.stats) > 0 ? null : choose('stop');
    started.program.running = true;
    if (stopped) stopped.program.running = false;
    ctx.log`${icon} starts ${started.name}${stopped ? ` in place of ${stopped.name}` : ''}.`;
  },
});
