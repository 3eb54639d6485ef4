import { make, type Field, type Some } from '../../engine/fields';
import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import { plainLooks } from './node-looks';
import { CODES, deckerStats, IC_TYPES, icStats, meatStats, nodeStats, program, utility } from './stats';
import type { Decker, IcType, NodeStats, Program, Sr2, Utility, UtilityName } from './stats';

type IconPreset = Preset<IconSeed<Sr2>>;
type Deck = Omit<Decker['deck'], 'response'>;

function deck(mpcp: number, hardening: number, active: number, storage: number, load: number, io: number): Deck {
  return { mpcp, hardening, active, storage, load, io };
}

export const DECKS = {
  'Radio Shack PCD-100': deck(2, 0, 10, 50, 5, 1),
  'Allegiance Alpha': deck(3, 1, 10, 50, 5, 1),
  'Sony CTY-360': deck(6, 3, 50, 100, 20, 10),
  'Fuchi Cyber-4': deck(6, 3, 100, 500, 20, 20),
  'Fuchi Cyber-6': deck(8, 4, 100, 500, 50, 30),
  'Fuchi Cyber-7': deck(10, 4, 200, 1000, 50, 40),
  'Fairlight Excalibur': deck(12, 5, 500, 1000, 100, 50),
};
export type DeckName = keyof typeof DECKS;

export function suite(ratings: Partial<Record<UtilityName, number>>, memory: Utility['memory'] = 'Active'): Utility[] {
  return Object.entries(ratings).map(([name, rating]) => make(utility, { name: name as UtilityName, rating, memory }));
}

function evenPersona(rating: number): Decker['persona'] {
  return { bod: rating, evasion: rating, masking: rating, sensors: rating };
}

export function icSeed(name: string, looks: string, ...programs: Some<Program>[]): IconSeed<Sr2> {
  return { name, looks, stats: make(icStats, { programs: programs.map((each) => make(program, each)) }) };
}

/** Gray IC borrows the looks of white, so that they give nothing away. */
export const IC_LOOKS: Record<IcType, string> = {
  Access: 'Doorman',
  Barrier: 'Vault door',
  Probe: 'Drifting eye',
  Scramble: 'Whirlwind',
  Acid: 'Fountain',
  Binder: 'Chain fence',
  Jammer: 'Bank of fog',
  Marker: 'Ticket clerk',
  Killer: 'Soldier',
  Blaster: 'Sentry',
  'Tar Baby': 'Turnstile',
  'Tar Pit': 'Still pool',
  'Trace & Report': 'Detective',
  'Trace & Dump': 'Bloodhound',
  'Trace & Burn': 'Wolf',
  'Black IC': 'Tall usher',
};

function defender(
  name: string,
  deckName: DeckName,
  response: number,
  persona: number,
  utilities: Utility[],
  rest: Some<Decker> = {},
): IconSeed<Sr2> {
  const stats = make(deckerStats, {
    attributes: { body: 2, quickness: 3, intelligence: 4, willpower: 3, computer: 5 },
    deck: { ...DECKS[deckName], response },
    persona: evenPersona(persona),
    utilities,
    ...rest,
  });
  return { name, looks: 'Company persona', stats };
}

const majorSuite = suite({ Attack: 6, Shield: 2, Mirrors: 2 });

/** From the weakest to the strongest. */
export const DEFENDERS: IconSeed<Sr2>[] = [
  defender('Bush League', 'Allegiance Alpha', 0, 2, suite({ Attack: 6 }), { control: 'Cyberterminal' }),
  defender('Minor League', 'Fuchi Cyber-4', 0, 3, suite({ Attack: 4, Shield: 2 })),
  defender('Major League', 'Fuchi Cyber-6', 1, 5, majorSuite),
  defender('Heavy Hitter', 'Fuchi Cyber-6', 2, 6, majorSuite),
];

/** A player's decker on a stock deck, with the best persona and the best three utilities that it can hold. */
export function deckerOn(deckName: DeckName): IconSeed<Sr2> {
  const { mpcp, active } = DECKS[deckName];
  // Attack, Deception and Sleaze together take 7 Mp for each square of their rating.
  const rating = Math.floor(Math.sqrt(active / 7));
  const stats = make(deckerStats, {
    attributes: { body: 2, quickness: 4, intelligence: 6, willpower: 4, computer: 6, karma: 2 },
    deck: { ...DECKS[deckName], response: Math.min(1, Math.floor(mpcp / 4)) },
    persona: evenPersona(Math.floor((3 * mpcp) / 4)),
    utilities: [
      ...suite({ Attack: rating, Deception: rating, Sleaze: rating }),
      ...suite({ Analyze: rating, Relocate: rating }, 'Storage'),
    ],
  });
  return { name: 'Decker', side: 'player', stats };
}

function frame(rating: number): IconSeed<Sr2> {
  const stats = make(deckerStats, {
    frame: true,
    attributes: { body: rating, quickness: rating, intelligence: rating, willpower: rating, computer: rating },
    deck: { mpcp: rating, hardening: 0, active: 2 * rating ** 2 },
    persona: evenPersona(rating),
    utilities: suite({ Attack: rating }),
  });
  return { name: 'Frame', side: 'ally', stats };
}

function ic(name: string, looks: string, ...programs: Some<Program>[]): IconPreset {
  return {
    name,
    group: 'IC',
    ratings: [1, 12],
    make: (rating) => icSeed(name, looks, ...programs.map((each) => ({ ...each, rating }))),
  };
}

export const iconPresets: IconPreset[] = [
  ...IC_TYPES.map((type) => ic(type, IC_LOOKS[type], { type })),
  ic('Black IC (stun)', IC_LOOKS['Black IC'], { type: 'Black IC', stun: true }),
  ic('Construct', 'Gatehouse', { type: 'Killer' }, { type: 'Trace & Report' }),
  ...DEFENDERS.map((seed) => ({ name: seed.name, group: 'Defending deckers', make: () => seed })),
  ...(Object.keys(DECKS) as DeckName[]).map((name) => ({ name, group: 'Player’s decker', make: () => deckerOn(name) })),
  { name: 'Program frame', group: 'Others', ratings: [1, 12], make: frame },
  {
    name: 'Runner',
    group: 'Others',
    make: () => ({ name: 'Runner', side: 'player', stats: make(meatStats, { reaction: 5, attributes: { karma: 2 } }) }),
  },
  { name: 'Guard', group: 'Others', make: () => ({ name: 'Guard', stats: make(meatStats) }) },
];

export const nodePresets: Preset<NodeSeed<Sr2>>[] = CODES.flatMap((code) =>
  (Object.values(nodeStats) as Field<NodeStats>[]).map((stats): Preset<NodeSeed<Sr2>> => ({
    name: `${code} ${stats.label}`,
    group: `${code} nodes`,
    ratings: [1, 12],
    make: (rating) => ({
      name: stats.label,
      looks: plainLooks(stats.initial.kind),
      stats: make(stats, { code, rating }),
    }),
  })),
);
