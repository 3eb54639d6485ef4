import { make } from '../../engine/fields';
import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import { icSeed } from './alarm';
import {
  deviceStats,
  fileStats,
  gridStats,
  HIGHEST_HOST,
  hostStats,
  IC_TYPES,
  meatStats,
  personaStats,
  type IcType,
  type Sr5,
} from './stats';

type IconPreset = Preset<IconSeed<Sr5>>;

/** Skills and mental attributes at one rating, on a deck to match. */
function persona(name: 'Decker' | 'Technomancer' | 'Spider'): IconPreset {
  const [spider, technomancer] = [name === 'Spider', name === 'Technomancer'];
  return {
    name,
    group: 'Personas',
    ratings: [1, 8],
    ratingName: 'rating of skills and gear',
    make: (rating) => ({
      name,
      side: spider ? 'enemy' : 'player',
      looks: spider ? 'A stranger' : '',
      stats: make(personaStats, {
        mode: spider ? 'cold' : 'hot',
        spider,
        technomancer,
        attributes: {
          intuition: rating,
          logic: rating,
          willpower: rating,
          edge: spider ? 0 : 3,
          ...(technomancer && { charisma: rating, resonance: rating }),
        },
        skills: {
          cybercombat: rating,
          hacking: rating,
          computer: rating,
          electronicWarfare: rating,
          hardware: rating,
          software: rating,
        },
        deck: {
          rating: Math.ceil(rating / 2),
          attack: rating + 1,
          sleaze: spider ? rating - 1 : rating + 2,
          dataProcessing: rating,
          firewall: spider ? rating + 2 : rating - 1,
        },
      }),
    }),
  };
}

function meat(name: string, rest: Partial<IconSeed<Sr5>>, edge: number): IconPreset {
  return {
    name,
    group: 'Meat',
    ratings: [2, 20],
    ratingName: 'Initiative',
    make: (initiative) => ({ name, ...rest, stats: make(meatStats, { initiative, attributes: { edge } }) }),
  };
}

export const iconPresets: IconPreset[] = [
  ...IC_TYPES.map((type) => ({ name: icSeed(type).name, group: 'IC', make: () => icSeed(type) })),
  persona('Decker'),
  persona('Technomancer'),
  persona('Spider'),
  {
    name: 'Device',
    group: 'Objects',
    ratings: [1, 12],
    make: (rating) => ({ name: 'Device', looks: 'A device', dormant: true, stats: make(deviceStats, { rating }) }),
  },
  {
    name: 'File',
    group: 'Objects',
    make: () => ({ name: 'File', looks: 'A file', dormant: true, stats: make(fileStats) }),
  },
  meat('Runner', { side: 'player' }, 3),
  meat('Guard', { visibility: 'known' }, 0),
];

/** A host gets as many as it can run, so the lethal ones come only with a high rating. */
const USUAL_IC: IcType[] = [
  'Patrol',
  'Probe',
  'Killer',
  'Track',
  'Tar Baby',
  'Acid',
  'Blaster',
  'Scramble',
  'Black IC',
  'Binder',
  'Sparky',
  'Jammer',
];

export function hostSeed(rating: number): NodeSeed<Sr5> {
  return { name: 'Host', stats: make(hostStats, { rating, ic: USUAL_IC.slice(0, rating) }) };
}

export const nodePresets: Preset<NodeSeed<Sr5>>[] = [
  {
    name: 'Host',
    group: 'Places',
    ratings: [1, HIGHEST_HOST],
    make: hostSeed,
  },
  { name: 'Grid', group: 'Places', make: () => ({ name: 'Grid', stats: make(gridStats) }) },
];
