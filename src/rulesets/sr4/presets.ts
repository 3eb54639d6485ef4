import { make } from '../../engine/fields';
import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import { meatPresets } from '../common/sr4-meat';
import {
  agentStats,
  icStats,
  nodeStats,
  personaStats,
  spriteStats,
  type Program,
  type ProgramName,
  type Sr4,
} from './stats';

export type IconPreset = Preset<IconSeed<Sr4>>;

function suite(rating: number, running: ProgramName[], stored: ProgramName[] = []): Program[] {
  return [...running, ...stored].map((name) => ({ name, rating, running: running.includes(name) }));
}

function ic(name: string, looks: string, programs: ProgramName[]): IconPreset {
  return {
    name,
    group: 'IC',
    ratings: [1, 12],
    make: (rating) => ({ name, looks, stats: make(icStats, { rating, programs: suite(rating, programs) }) }),
  };
}

/** Skills, mental attributes, commlink and programs all at one rating. */
function persona(
  name: string,
  side: 'player' | 'enemy',
  technomancer: boolean,
  running: ProgramName[],
  stored: ProgramName[],
): IconPreset {
  return {
    name,
    group: 'Personas',
    ratings: [1, 8],
    ratingName: 'rating of skills and gear',
    make: (rating) => ({
      name,
      side,
      looks: side === 'enemy' ? 'A stranger’s persona' : '',
      stats: make(personaStats, {
        mode: side === 'player' ? 'hot' : 'cold',
        technomancer,
        attributes: {
          intuition: rating,
          logic: rating,
          willpower: rating,
          edge: side === 'player' ? 3 : 0,
          resonance: technomancer ? rating : 0,
          ...(technomancer && { charisma: rating }),
        },
        skills: { cybercombat: rating, hacking: rating, computer: rating },
        commlink: { response: rating, system: rating, firewall: rating, signal: rating },
        programs: suite(rating, running, stored),
      }),
    }),
  };
}

export const icPresets: IconPreset[] = [
  ic('Attack IC', 'An armed sentry', ['Attack', 'Armor']),
  ic('Black Hammer IC', 'A tall shadow', ['Black Hammer', 'Armor']),
  ic('Blackout IC', 'A tall shadow', ['Blackout', 'Armor']),
  ic('Trace IC', 'A hound', ['Track', 'Analyze']),
  ic('Patrol IC', 'A roving eye', ['Analyze']),
];

export const spiderPreset: IconPreset = persona(
  'Spider',
  'enemy',
  false,
  ['Attack', 'Armor', 'Biofeedback Filter', 'Analyze'],
  ['Track', 'Blackout', 'Medic'],
);

export const iconPresets: IconPreset[] = [
  ...icPresets,
  persona(
    'Hacker',
    'player',
    false,
    ['Attack', 'Armor', 'Biofeedback Filter', 'Exploit', 'Stealth'],
    ['Analyze', 'Spoof', 'Medic', 'Track'],
  ),
  persona('Technomancer', 'player', true, ['Attack', 'Armor', 'Exploit', 'Stealth', 'Analyze'], []),
  spiderPreset,
  {
    name: 'Agent',
    group: 'Allies',
    ratings: [1, 12],
    make: (rating) => ({
      name: 'Agent',
      side: 'ally',
      stats: make(agentStats, { rating, programs: suite(rating, ['Attack', 'Armor', 'Analyze']) }),
    }),
  },
  {
    name: 'Sprite',
    group: 'Allies',
    ratings: [1, 12],
    make: (rating) => ({
      name: 'Sprite',
      side: 'ally',
      stats: make(spriteStats, {
        rating,
        own: { response: rating, firewall: rating },
        programs: suite(rating, ['Attack', 'Armor']),
      }),
    }),
  },
  ...meatPresets,
];

function device(name: string, rating: number, open: boolean = false): NodeSeed<Sr4> {
  return {
    name,
    stats: make(nodeStats, {
      response: rating,
      system: rating,
      firewall: rating,
      signal: rating,
      analyze: rating,
      public: open,
    }),
  };
}

const DEVICES: [name: string, rating: number, open?: boolean][] = [
  ['Appliance', 1],
  ['Public terminal', 2, true],
  ['Drone or vehicle', 3],
  ['Security device', 4],
  ['Military device', 5],
  ['Credstick', 6],
];

/** Response and Signal, then System and Firewall from an operating system of the same class. */
const COMMLINKS: [name: string, response: number, signal: number, system: number, firewall: number][] = [
  ['Meta Link, Vector Xim', 1, 2, 1, 1],
  ['CMT Clip, Vector Xim', 1, 3, 1, 1],
  ['Sony Emperor, Redcap Nix', 2, 3, 2, 1],
  ['Renraku Sensei, Ichi', 2, 4, 2, 2],
  ['Novatech Airware, Deva', 3, 3, 3, 2],
  ['Erika Elite, Iris Orb', 3, 4, 3, 3],
  ['Hermes Ikon, Navi', 4, 3, 4, 3],
  ['Transys Avalon, Navi', 4, 4, 4, 3],
  ['Fairlight Caliban, Navi', 4, 5, 4, 3],
];

export const nodePresets: Preset<NodeSeed<Sr4>>[] = [
  { name: 'Device', group: 'Nodes', ratings: [1, 12], make: (rating) => device('Device', rating) },
  ...DEVICES.map(([name, rating, open]) => ({
    name: `${name} ${rating}`,
    group: 'Nodes',
    make: () => device(name, rating, open),
  })),
  ...COMMLINKS.map(([name, response, signal, system, firewall]) => ({
    name,
    group: 'Commlinks',
    make: () => ({
      name: name.split(',')[0] ?? name,
      stats: make(nodeStats, { response, signal, system, firewall, analyze: system }),
    }),
  })),
];
