import { make } from '../../engine/fields';
import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import { meatPresets } from '../common/sr4-meat';
import {
  agentStats,
  deckerStats,
  spriteStats,
  systemStats,
  type AttackProgram,
  type Effect,
  type Paradigm,
  type Software,
} from './stats';
import { fromItemBody, fromPilot, fromSr4System } from './system-rating';

type IconPreset = Preset<IconSeed<Paradigm>>;

/** The plain attack programs of these effects, at one rating. */
export function attacksAt(rating: number, ...effects: Effect[]): AttackProgram[] {
  return effects.map((effect) => ({ name: effect, rating, effect, penetration: 0 }));
}

function programsAt(rating: number): Software['programs'] {
  return { exploit: rating, spoof: rating, purge: rating, analyze: rating, armor: rating };
}

/** Skills, mental attributes, deck and programs all at one rating. */
function decker(name: string, side: 'player' | 'enemy', technomancer: boolean, ...effects: Effect[]): IconPreset {
  return {
    name,
    group: 'Deckers',
    ratings: [1, 6],
    ratingName: 'rating of skills and gear',
    make: (rating) => ({
      name,
      side,
      looks: side === 'enemy' ? 'A stranger’s persona' : '',
      stats: make(deckerStats, {
        mode: side === 'player' ? 'hot' : 'cold',
        technomancer,
        attributes: {
          intuition: rating,
          logic: rating,
          willpower: rating,
          edge: side === 'player' ? 3 : 0,
          resonance: technomancer ? rating : 0,
        },
        skills: { hacking: rating, cybercombat: rating, software: rating },
        deck: { rating },
        programs: { ...programsAt(rating), sleaze: rating },
        attacks: attacksAt(rating, ...effects),
      }),
    }),
  };
}

function software(name: string, kind: Software['kind'], side: 'ally' | 'enemy', effect: Effect): IconPreset {
  return {
    name,
    group: side === 'ally' ? 'Allies' : 'Defenders',
    ratings: [1, 12],
    make(rating) {
      const given = { rating, programs: programsAt(rating), attacks: attacksAt(rating, effect) };
      const stats = kind === 'agent' ? make(agentStats, given) : make(spriteStats, given);
      return { name, side, looks: side === 'enemy' ? 'A sentry' : '', stats };
    },
  };
}

export const iconPresets: IconPreset[] = [
  software('White IC agent', 'agent', 'enemy', 'White IC'),
  software('Black IC agent', 'agent', 'enemy', 'Black IC'),
  software('Tar Baby agent', 'agent', 'enemy', 'Tar Baby'),
  software('Traceroute agent', 'agent', 'enemy', 'Traceroute'),
  decker('Decker', 'player', false, 'White IC'),
  decker('Technomancer', 'player', true),
  decker('Security decker', 'enemy', false, 'White IC', 'Traceroute'),
  software('Agent', 'agent', 'ally', 'White IC'),
  software('Sprite', 'sprite', 'ally', 'White IC'),
  ...meatPresets,
];

function system(
  name: string,
  called: string,
  highest: number,
  convert: (given: number) => number,
): Preset<NodeSeed<Paradigm>> {
  return {
    name,
    group: 'Systems',
    ratings: [1, highest],
    make: (given) => ({ name: called, stats: make(systemStats, { rating: convert(given) }) }),
  };
}

export const nodePresets: Preset<NodeSeed<Paradigm>>[] = [
  system('System', 'System', 24, (rating) => rating),
  system('SR4 node (System × 2)', 'Node', 12, fromSr4System),
  system('Drone or vehicle (Pilot + 5)', 'Drone', 12, fromPilot),
  system('Item (half its Body)', 'Item', 24, fromItemBody),
];
