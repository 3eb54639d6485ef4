import { modifierTerms, standingFigure } from '../../engine/modifiers';
import { term, termIfAny, type Term } from '../../engine/terms';
import { nodeOfIcon, woundTerms } from './condition';
import { icRating, naturalReaction } from './ratings';
import type { IcIcon, Sr2Encounter, Sr2Icon, Sr2Node } from './stats';

/** Blue nodes hold no IC; if the GM puts some there, it has only its rating. */
const REACTION_TIME = {
  Blue: term('Blue node', 0),
  Green: term('Green node', 5),
  Orange: term('Orange node', 7),
  Red: term('Red node', 9),
};

export interface Speed {
  /** Reaction or reaction time, less wounds. */
  reaction: Term[];
  natural: number;
  inMatrix: boolean;
}

function unhurtSpeed(encounter: Sr2Encounter, icon: Sr2Icon, node: Sr2Node | undefined): Speed {
  const { stats } = icon;
  if (stats.kind === 'meat')
    return { reaction: [term('Reaction', stats.reaction)], natural: stats.reaction, inMatrix: false };
  if (stats.kind === 'ic') {
    const { code = 'Green' } = node?.stats ?? {};
    const reaction = icRating(
      encounter,
      icon as IcIcon,
      stats.programs,
      node,
      encounter.order.entries[icon.id]?.efficiency ?? 0,
    );
    reaction.push(REACTION_TIME[code]);
    return { reaction, natural: 0, inMatrix: true };
  }
  const natural = naturalReaction(stats);
  if (!node) return { reaction: [term('Reaction', natural)], natural, inMatrix: false };
  const { control, deck } = stats;
  const byHand = control === 'Keyboard only' || control === 'Cyberterminal';
  return {
    reaction: byHand
      ? [term('Half Reaction', Math.max(1, Math.floor(natural / 2)))]
      : [term('Reaction', natural), ...termIfAny('Response Increase', 2 * deck.response)],
    natural,
    inMatrix: true,
  };
}

export function initiativeDice(encounter: Sr2Encounter, { id, stats }: Sr2Icon): number {
  if (stats.kind === 'meat') return stats.dice;
  if (stats.kind === 'ic' || !nodeOfIcon(encounter, id)) return 1;
  const { control, deck } = stats;
  return 1 + (control === 'Cyberterminal' ? 0 : deck.response) + Number(control === 'Pure cybernetic');
}

export function speedOf(
  encounter: Sr2Encounter,
  icon: Sr2Icon,
  node: Sr2Node | undefined = nodeOfIcon(encounter, icon.id),
): Speed {
  const speed = unhurtSpeed(encounter, icon, node);
  for (const wound of woundTerms(encounter, icon, -1)) speed.reaction.push(wound);
  return speed;
}

export function scoreTerms(encounter: Sr2Encounter, icon: Sr2Icon, speed: Speed = speedOf(encounter, icon)): Term[] {
  const terms = speed.reaction.slice();
  const roll = encounter.order.entries[icon.id]?.roll;
  if (roll) terms.push(term('Dice', roll));
  if (icon.stats.kind === 'ic' && icon.stats.slowed) terms.push(term('Slowed', -icon.stats.slowed));
  for (const each of modifierTerms(encounter, icon.id, ['initiative'])) terms.push(each);
  return standingFigure(icon, 'score', terms);
}
