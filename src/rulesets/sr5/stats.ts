import * as v from 'valibot';
import type { Context } from '../../engine/context';
import type { Encounter, Icon, MatrixNode } from '../../engine/encounter';
import {
  flag,
  fleeting,
  group,
  hidden,
  list,
  noted,
  pick,
  rating,
  statsOf,
  text,
  type Field,
  type ValueOf,
} from '../../engine/fields';
import { spentSchema } from '../common/action-budget';
import { cellSchema, EMPTY_PLAN, planSchema } from './plan';

export const MATRIX_ATTRIBUTES = {
  attack: 'Attack',
  sleaze: 'Sleaze',
  dataProcessing: 'Data Processing',
  firewall: 'Firewall',
} as const;
export type MatrixAttribute = keyof typeof MATRIX_ATTRIBUTES;
export const ARRAY = Object.keys(MATRIX_ATTRIBUTES) as MatrixAttribute[];

export const SKILLS = {
  cybercombat: 'Cybercombat',
  hacking: 'Hacking',
  computer: 'Computer',
  electronicWarfare: 'Electronic Warfare',
  hardware: 'Hardware',
  software: 'Software',
} as const;
export type Skill = keyof typeof SKILLS;

export const MODES = { offline: 'Offline', ar: 'AR', cold: 'Cold sim', hot: 'Hot sim' } as const;
export type Mode = keyof typeof MODES;

export const PROGRAMS = [
  'Armor',
  'Biofeedback Filter',
  'Decryption',
  'Encryption',
  'Hammer',
  'Stealth',
  'Toolbox',
  'Other',
] as const;
export type ProgramName = (typeof PROGRAMS)[number];

export const IC_TYPES = [
  'Patrol',
  'Acid',
  'Binder',
  'Black IC',
  'Blaster',
  'Crash',
  'Jammer',
  'Killer',
  'Marker',
  'Probe',
  'Scramble',
  'Sparky',
  'Tar Baby',
  'Track',
] as const;
export type IcType = (typeof IC_TYPES)[number];

export const SCOPES: [scope: string, label: string][] = [
  ['all', 'All tests'],
  ['matrix', 'Matrix actions'],
  ['attack', 'Attack actions'],
  ['sleaze', 'Sleaze actions'],
  ['perception', 'Matrix Perception'],
  ['defense', 'Matrix defense'],
  ['resistance', 'Damage resistance'],
  ['physical', 'Physical tests'],
  ['initiative', 'Initiative score'],
];

export const GLYPHS = { persona: 'circle', ic: 'shield', device: 'chip', file: 'cylinder', meat: 'person' } as const;

export const MOST_INITIATIVE_DICE = 5;
export const HIGHEST_HOST = 12;

function eachOf<Key extends string, Value>(
  labels: Record<Key, string>,
  field: (label: string, key: Key) => Field<Value>,
): Record<Key, Field<Value>> {
  const entries = Object.entries<string>(labels).map(([key, label]) => [key, field(label, key as Key)]);
  return Object.fromEntries(entries) as Record<Key, Field<Value>>;
}

const forThisRun = fleeting(hidden(v.boolean(), false));

const inTheMatrix = {
  silent: noted(flag('Running silent'), '−2 dice to Matrix actions; spotted only by an opposed test.'),
  /** Its cell in the floor plan; null until it is first moved. */
  at: hidden(v.nullable(cellSchema), null),
  /** The players knew its name when they lost track of it. */
  recognized: forThisRun,
};

const program = group('Program', {
  name: pick('Program', PROGRAMS, 'Armor'),
  running: flag('Running', true),
  /** By Crash IC, until a reboot. */
  crashed: forThisRun,
});
export type Program = ValueOf<typeof program>;

export const personaStats = statsOf('persona', 'Persona', {
  mode: pick('Mode', Object.entries(MODES) as [Mode, string][], 'cold'),
  ...inTheMatrix,
  at: fleeting(inTheMatrix.at),
  technomancer: noted(flag('Technomancer'), 'The living persona replaces the deck.'),
  spider: noted(flag('Spider'), 'Acts for the host’s owner: four marks on it and its doors, and no Overwatch.'),
  overwatch: fleeting(rating('Overwatch Score', 0, 0, 999)),
  attributes: group('Attributes', {
    body: rating('Body', 3, 1),
    reaction: rating('Reaction', 3, 1),
    intuition: rating('Intuition', 3, 1),
    logic: rating('Logic', 3, 1),
    willpower: rating('Willpower', 3, 1),
    charisma: rating('Charisma', 3, 1),
    edge: rating('Edge', 0, 0, 10),
    resonance: rating('Resonance', 0),
  }),
  initiativeDice: rating('Physical initiative dice', 1, 1, MOST_INITIATIVE_DICE),
  skills: group(
    'Skills',
    eachOf(SKILLS, (label) => rating(label, 3)),
  ),
  deck: group('Deck', {
    rating: rating('Device Rating', 2, 1),
    ...eachOf(MATRIX_ATTRIBUTES, (label) => rating(label, 3)),
  }),
  bonuses: group('From echoes and modules', {
    ...eachOf(MATRIX_ATTRIBUTES, (label) => rating(`${label} bonus`, 0, 0, 10)),
    dice: rating('Extra VR dice', 0, 0, 2),
  }),
  worn: group(
    'Worn down by IC',
    eachOf(MATRIX_ATTRIBUTES, (label) => fleeting(rating(`${label} lost`, 0, 0, 40))),
  ),
  programs: list('Programs', program),
  converged: forThisRun,
  located: fleeting(flag('Physical location known')),
});

export const icStats = statsOf('ic', 'IC', {
  type: pick('Type', IC_TYPES, 'Patrol'),
  rating: noted(rating('Own rating', 0, 0, HIGHEST_HOST), 'At 0 it has the rating of its host.'),
  ...inTheMatrix,
});

export const deviceStats = statsOf('device', 'Device', {
  rating: noted(rating('Device Rating', 2, 1), 'In a host it defends with the host’s ratings where they are higher.'),
  ...inTheMatrix,
});

export const fileStats = statsOf('file', 'File', inTheMatrix);

export const meatStats = statsOf('meat', 'Meat combatant', {
  initiative: rating('Initiative', 7, 1, 40),
  initiativeDice: rating('Initiative dice', 1, 1, MOST_INITIATIVE_DICE),
  attributes: group('Attributes', {
    body: rating('Body', 3, 1),
    reaction: rating('Reaction', 3, 1),
    willpower: rating('Willpower', 3, 1),
    edge: rating('Edge', 0, 0, 10),
  }),
});

export const USUAL_ARRAY: Record<MatrixAttribute, number> = { attack: 1, sleaze: 0, dataProcessing: 3, firewall: 2 };

const condition = group('Condition', {
  name: text('Condition', 'Heavy gravity'),
  modifier: rating('Modifier', -1, -20, 20),
  scope: pick(
    'Applies to',
    SCOPES.filter(([scope]) => scope !== 'physical'),
    'matrix',
  ),
  sparesOwner: flag('Spares IC and spiders'),
});
export type Condition = ValueOf<typeof condition>;
export const conditions = list('Host-wide conditions', condition);

export const hostStats = statsOf('host', 'Host', {
  rating: rating('Host Rating', 4, 1, HIGHEST_HOST),
  array: noted(
    group(
      'Above the rating',
      eachOf(MATRIX_ATTRIBUTES, (label, key) => rating(label, USUAL_ARRAY[key], -HIGHEST_HOST, HIGHEST_HOST)),
    ),
    'Give out 0, 1, 2 and 3 in any order.',
  ),
  sculpting: noted(flag('Sculpting', true), 'The floor plan blocks sight and movement.'),
  planShown: noted(
    fleeting(flag('Players see the whole plan')),
    'Otherwise the board shows what they have had in sight.',
  ),
  alarm: forThisRun,
  ic: noted(list('IC', pick('IC', IC_TYPES, 'Killer')), 'On alarm, one is launched each turn, in this order.'),
  conditions,
  plan: hidden(planSchema, EMPTY_PLAN),
});

export const gridStats = statsOf('grid', 'Grid', {});

export const settings = group('Rulings', {
  failureLosesAtOnce: noted(
    flag('A failed tracking test loses the icon at once', true),
    'Otherwise it is lost at the end of the turn, as when the test is skipped.',
  ),
  icInitiativeByRating: noted(
    flag('IC initiative is twice the Host Rating'),
    'Otherwise it is Data Processing + Host Rating. Either way, add 4D6.',
  ),
  gentleFading: noted(flag('Resonance Spike fades at Level − 3'), 'Otherwise at its Level. Either way, at least 2.'),
});

const worldSchema = v.object({
  /** By host, the elements that the players have had in sight. */
  explored: v.record(v.string(), v.array(v.number())),
  /** The spike that has just missed, which the GM may turn on the sculpting. */
  stray: v.nullable(v.object({ by: v.string(), damage: v.number() })),
});
export const world = hidden(worldSchema, { explored: {}, stray: null });

const entrySchema = v.object({
  /** What the initiative dice showed; null until the table calls it. */
  rolled: v.nullable(v.number()),
  dice: v.number(),
  blitz: v.boolean(),
  seized: v.boolean(),
  /** Initiative given up for interrupts. */
  interrupts: v.number(),
  defending: v.boolean(),
  delaying: v.boolean(),
  actedIn: v.number(),
  spent: spentSchema,
});
export type Entry = v.InferOutput<typeof entrySchema>;

const orderSchema = v.object({
  pass: v.number(),
  actor: v.nullable(v.string()),
  /** Someone has acted in this pass, so a late initiative no longer changes who is first. */
  underWay: v.boolean(),
  entries: v.record(v.string(), entrySchema),
  /** The last turn for whose start the hosts have launched their IC. */
  launched: v.optional(v.number()),
});
export const orderState = hidden(orderSchema, { pass: 1, actor: null, underWay: false, entries: {} });

export type Persona = ValueOf<typeof personaStats>;
export type Ic = ValueOf<typeof icStats>;
export type Fixture = ValueOf<typeof deviceStats> | ValueOf<typeof fileStats>;
export type Meat = ValueOf<typeof meatStats>;
export type HostStats = ValueOf<typeof hostStats>;

export interface Sr5 {
  icon: Persona | Ic | Fixture | Meat;
  node: HostStats | ValueOf<typeof gridStats>;
  order: ValueOf<typeof orderState>;
  world: ValueOf<typeof world>;
  settings: ValueOf<typeof settings>;
}

export type Sr5Encounter = Encounter<Sr5>;
export type Sr5Context = Context<Sr5>;
export type Sr5Icon = Icon<Sr5>;
export type Sr5Node = MatrixNode<Sr5>;
export type Host = Sr5Node & { stats: HostStats };
export type PersonaIcon = Sr5Icon & { stats: Persona };
export type IcIcon = Sr5Icon & { stats: Ic };
/** What takes Matrix actions. */
export type Actor = Sr5Icon & { stats: Persona | Ic };
/** Anything that stands in the Matrix. */
export type MatrixIcon = Sr5Icon & { stats: Persona | Ic | Fixture };

type AnyThing = Sr5Icon | Sr5Node | undefined;

export function isPersona(thing: AnyThing): thing is PersonaIcon {
  return thing?.stats.kind === 'persona';
}

export function isIc(thing: AnyThing): thing is IcIcon {
  return thing?.stats.kind === 'ic';
}

export function isActor(thing: AnyThing): thing is Actor {
  return isPersona(thing) || isIc(thing);
}

export function isMatrixIcon(thing: AnyThing): thing is MatrixIcon {
  return thing !== undefined && 'silent' in thing.stats;
}

export function isHost(thing: AnyThing): thing is Host {
  return thing?.stats.kind === 'host';
}

/** The kinds of relation that this ruleset keeps. A host stands in for its IC as the holder of marks and of spotting. */
export const RELATION = {
  /** Holder to icon or host: how many. */
  mark: 'mark',
  /** Observer to icon: one of `SPOTTING`. */
  spot: 'spot',
  /** IC to the persona that it has link-locked. */
  lock: 'lock',
  /** Persona to a file that it has edited. */
  edit: 'edit',
} as const;
