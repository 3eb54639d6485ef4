import { boxes } from '../../engine/encounter';
import { modifierTerms, standingFigure } from '../../engine/modifiers';
import { term, termIfAny, total, type Term } from '../../engine/terms';
import { nodeOfIcon } from './condition';
import { lowest, programName } from './programs';
import {
  PERSONA_PROGRAMS,
  type Decker,
  type DeckerIcon,
  type IcIcon,
  type PersonaProgram,
  type Program,
  type Sr2Encounter,
  type Sr2Node,
} from './stats';
import { EFFICIENCY, loadOf } from './system-load';
import { ALERT, alertIn } from './systems';

export function efficiencyOf(encounter: Sr2Encounter, node: Sr2Node | undefined): number {
  return node ? EFFICIENCY[loadOf(encounter, node).band] : 0;
}

function atLeastOne(terms: Term[]): Term[] {
  const short = 1 - total(terms);
  return short > 0 ? [...terms, term('At least 1', short)] : terms;
}

/** The working rating of the lowest of these programs. */
export function icRating(
  encounter: Sr2Encounter,
  ic: IcIcon,
  programs: Program[] = ic.stats.programs,
  node: Sr2Node | undefined = nodeOfIcon(encounter, ic.id),
  efficiency: number = efficiencyOf(encounter, node),
): Term[] {
  const program = lowest(programs);
  const terms = program ? [term(programName(program), program.rating)] : [];
  if (program?.expert) terms.push(term('Expert', program.expert));
  const alert = node && alertIn(encounter, node.id);
  if (alert && alert !== ALERT.down) terms.push(term('Alert', 2));
  if (efficiency) terms.push(term(efficiency > 0 ? 'Light load' : 'Overload', efficiency));
  for (const each of modifierTerms(encounter, ic.id, ['rating'])) terms.push(each);
  return atLeastOne(standingFigure(ic, 'rating', terms));
}

export function personaTerms(encounter: Sr2Encounter, decker: DeckerIcon, program: PersonaProgram): Term[] {
  const terms = [
    term(PERSONA_PROGRAMS[program], decker.stats.persona[program]),
    ...termIfAny('Worn down', -boxes(encounter, decker.id, program)),
    ...modifierTerms(encounter, decker.id, [program]),
  ];
  return atLeastOne(standingFigure(decker, program, terms));
}

export function naturalReaction({ attributes }: Decker): number {
  return Math.floor((attributes.quickness + attributes.intelligence) / 2);
}

export function poolTerms(decker: DeckerIcon): Term[] {
  const { stats } = decker;
  const terms = [
    term('Computer', stats.attributes.computer),
    term('Reaction', naturalReaction(stats)),
    ...termIfAny('Response Increase', 2 * stats.deck.response),
  ];
  return standingFigure(decker, 'pool', stats.frame || stats.control === 'Cyberterminal' ? [] : terms);
}

export function poolLeft(encounter: Sr2Encounter, decker: DeckerIcon): number {
  return Math.max(0, total(poolTerms(decker)) - boxes(encounter, decker.id, 'pool'));
}
