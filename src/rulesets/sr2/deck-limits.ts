import { PERSONA_PROGRAMS, type Decker, type PersonaProgram } from './stats';
import { activeMp, storedMp } from './utilities';

/** What is wrong with a deck. A cyberterminal's memory is not checked, and a frame has no deck. */
export function deckFaults(decker: Decker): string[] {
  if (decker.frame) return [];
  const { deck, persona, control } = decker;
  const programs = Object.keys(PERSONA_PROGRAMS) as PersonaProgram[];
  const points = programs.reduce((sum, program) => sum + persona[program], 0);
  const hasMemory = control !== 'Cyberterminal';
  return [
    points > 3 * deck.mpcp && `The persona programs total ${points}, more than three times the MPCP.`,
    ...programs.map(
      (program) => persona[program] > deck.mpcp && `${PERSONA_PROGRAMS[program]} is higher than the MPCP.`,
    ),
    deck.response > Math.floor(deck.mpcp / 4) && 'Response Increase is more than a quarter of the MPCP.',
    hasMemory && activeMp(decker) > deck.active && `Active memory is over by ${activeMp(decker) - deck.active} Mp.`,
    hasMemory && storedMp(decker) > deck.storage && `Storage is over by ${storedMp(decker) - deck.storage} Mp.`,
  ].filter((fault) => fault !== false);
}
