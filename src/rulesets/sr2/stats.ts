import * as v from 'valibot';
import type { Context } from '../../engine/context';
import type { Encounter, Icon, MatrixNode } from '../../engine/encounter';
import { flag, fleeting, group, hidden, list, noted, pick, rating, statsOf, text } from '../../engine/fields';
import type { Field, ValueOf } from '../../engine/fields';
import { spentSchema } from '../common/action-budget';

export const CODES = ['Blue', 'Green', 'Orange', 'Red'] as const;
export type Code = (typeof CODES)[number];
export const TRACKS = ['None', 'Low', 'Moderate', 'High', 'Ultra'] as const;
export type Track = (typeof TRACKS)[number];
export const OWNERS = ['Corporation', 'Research lab', 'Bank', 'Government', 'Syndicate', 'Public service'] as const;
export type Owner = (typeof OWNERS)[number];
export const STAGINGS = ['L', 'M', 'S', 'D'] as const;
export type Staging = (typeof STAGINGS)[number];
export const RANGES = ['Observation', 'Sensor', 'Contact'] as const;
export type Range = (typeof RANGES)[number];

export const WHITE_IC = ['Access', 'Barrier', 'Probe', 'Scramble'] as const;
export const TRACE_IC = ['Trace & Report', 'Trace & Dump', 'Trace & Burn'] as const;
export const GRAY_IC = [
  'Acid',
  'Binder',
  'Jammer',
  'Marker',
  'Killer',
  'Blaster',
  'Tar Baby',
  'Tar Pit',
  ...TRACE_IC,
] as const;
export const IC_TYPES = [...WHITE_IC, ...GRAY_IC, 'Black IC'] as const;
export type IcType = (typeof IC_TYPES)[number];

export const COMBAT_UTILITIES = ['Attack', 'Slow'] as const;
export const DEFENSE_UTILITIES = ['Medic', 'Mirrors', 'Restore', 'Shield', 'Smoke'] as const;
export const SENSOR_UTILITIES = ['Analyze', 'Browse', 'Decrypt', 'Evaluate'] as const;
export const MASKING_UTILITIES = ['Deception', 'Relocate', 'Sleaze'] as const;
export const UTILITIES = [
  ...COMBAT_UTILITIES,
  ...DEFENSE_UTILITIES,
  ...SENSOR_UTILITIES,
  ...MASKING_UTILITIES,
] as const;
export type UtilityName = (typeof UTILITIES)[number];

export const PERSONA_PROGRAMS = { bod: 'Bod', evasion: 'Evasion', masking: 'Masking', sensors: 'Sensors' } as const;
export type PersonaProgram = keyof typeof PERSONA_PROGRAMS;

export const HIGHEST_RATING = 30;

function inOwnPanel<Value>(field: Field<Value>): Field<Value> {
  return { ...field, inOwnPanel: true };
}

/** Checked like any field, but kept by the rules. */
function unlisted<Value>(field: Field<Value>): Field<Value> {
  return hidden(field.schema, field.initial);
}

const attackOptions = {
  staging: pick('Staging', STAGINGS, 'L'),
  option: pick('Option', ['None', 'Penetration', 'Area-Effect'], 'None'),
};

/** Staging and the attack option count for Killer alone, and `stun` for Black IC. */
export const programFields = {
  type: pick('Type', IC_TYPES, 'Access'),
  rating: rating('Rating', 4, 1, HIGHEST_RATING),
  shielding: pick('Shielding', ['Normal', 'Hardened', 'Shifting'], 'Normal'),
  expert: pick('Expert', [[0, 'No'], 1, 2, 3], 0),
  ...attackOptions,
  stun: flag('Stun damage'),
};
export const program = group('Program', programFields);
export type Program = ValueOf<typeof program>;

const fileFields = {
  name: text('File', 'File'),
  size: rating('Mp', 50, 0, 100_000),
  value: rating('Nuyen', 0, 0, 100_000_000),
};
export const file = group('File', { ...fileFields, erased: fleeting(flag('Erased')) });
export type DataFile = ValueOf<typeof file>;

export const utility = group('Utility', {
  name: pick('Utility', UTILITIES, 'Attack'),
  rating: rating('Rating', 4, 1),
  memory: pick('Memory', ['Active', 'Storage', 'Corrupted'], 'Active'),
  /** Points of rating used up since it was loaded. */
  worn: fleeting(unlisted(rating('Worn', 0))),
});
export type Utility = ValueOf<typeof utility>;

const hunter = {
  /** It is looking for an intruder whose trail it does not have. */
  searching: fleeting(unlisted(flag('Searching'))),
  /** An alert woke it, and it rests again when the alert is over. */
  woken: fleeting(unlisted(flag('Woken'))),
};
const karma = rating('Karma Pool', 0);

export const deckerStats = statsOf('decker', 'Decker', {
  range: fleeting(pick('Range', RANGES, 'Observation')),
  control: pick(
    'Control',
    ['Cybernetic and keyboard', 'Pure cybernetic', 'Keyboard only', 'Cyberterminal'],
    'Cybernetic and keyboard',
  ),
  attributes: group('Attributes', {
    body: rating('Body', 3, 1),
    quickness: rating('Quickness', 3, 1),
    intelligence: rating('Intelligence', 4, 1),
    willpower: rating('Willpower', 3, 1),
    computer: rating('Computer', 5),
    karma,
  }),
  deck: group('Cyberdeck', {
    mpcp: rating('MPCP', 6, 1),
    hardening: rating('Hardening', 3),
    response: rating('Response Increase', 0, 0, 7),
    active: rating('Active memory', 100, 0, 100_000),
    storage: rating('Storage memory', 500, 0, 100_000),
    load: rating('Load speed', 20, 1, 1000),
    io: rating('I/O speed', 20, 1, 1000),
  }),
  persona: group('Persona', {
    bod: rating('Bod', 4, 1),
    evasion: rating('Evasion', 4, 1),
    masking: rating('Masking', 4, 1),
    sensors: rating('Sensors', 4, 1),
  }),
  utilities: list('Utilities', utility),
  attack: group('Attack utility', attackOptions),
  downloads: list('Files in storage, with sizes in Mp', group('Stored file', fileFields)),
  frame: noted(flag('Program frame'), 'It has no body and no Hacking Pool.'),
  /** How far Modify MPCP Value has turned the MPCP down. */
  throttle: fleeting(unlisted(rating('Throttle', 0))),
  /** The rating of the IC that last wore a persona program down. */
  wornBy: fleeting(unlisted(rating('Worn by', 0, 0, 1000))),
  ...hunter,
});

/** With more than one program it is a construct. */
export const icStats = statsOf('ic', 'IC', {
  programs: inOwnPanel(list('Programs', program, [program.initial])),
  response: inOwnPanel(flag('Response IC')),
  /** The name of the file that its Scramble protects; with none of that name, it protects every file in its node. */
  guards: inOwnPanel(text('Guards')),
  erasing: fleeting(unlisted(flag('Erasing'))),
  slowed: fleeting(rating('Slowed by', 0, 0, 1000)),
  frozen: fleeting(flag('Frozen')),
  ...hunter,
});

export const meatStats = statsOf('meat', 'Meat combatant', {
  reaction: rating('Reaction', 4, 1, 40),
  dice: rating('Initiative dice', 1, 1, 6),
  attributes: group('Attributes', { body: rating('Body', 3, 1), karma }),
});

const security = {
  code: pick('Security Code', CODES, 'Green'),
  rating: rating('System Rating', 4, 1, HIGHEST_RATING),
  locked: inOwnPanel(flag('Locked')),
};
const highSecurity = noted(flag('High security'), 'A reroll gives it a rating near the CPU’s.');
const lockedOut = fleeting(flag('Locked out'));

export const nodeStats = {
  cpu: statsOf('cpu', 'CPU', {
    ...security,
    track: pick('Security track', TRACKS, 'Moderate'),
    owner: pick('Owner', OWNERS, 'Corporation'),
  }),
  spu: statsOf('spu', 'SPU', { ...security, highSecurity }),
  datastore: statsOf('datastore', 'Datastore', {
    ...security,
    highSecurity,
    files: list('Files, with sizes in Mp', file),
  }),
  port: statsOf('port', 'I/O port', { ...security, lockedOut }),
  slave: statsOf('slave', 'Slave module', security),
  san: statsOf('san', 'SAN', { ...security, lockedOut }),
  junction: statsOf('junction', 'Dataline junction', security),
};
export type NodeKind = keyof typeof nodeStats;
export type NodeStats = ValueOf<(typeof nodeStats)[NodeKind]>;

export const settings = group('Rulings', {
  beatCode: noted(flag('Tests must exceed the Security Code'), 'Otherwise, meeting it passes a yes-or-no test.'),
  stagingMultiplies: noted(
    flag('Staging multiplies damage'),
    '1, 2, 3 or 4 boxes for each extra success. Otherwise 1, 3, 6 or 10 for the first, and 1 for each after.',
  ),
  bodyResistsBlackIc: noted(
    flag('Body or Willpower resists Black IC'),
    'Against the IC’s rating, with no pool. Otherwise MPCP and Hacking Pool resist, as against any IC.',
  ),
  hardeningStopsGrayIc: noted(
    flag('Hardening reduces Killer and Blaster damage'),
    'Otherwise it only reduces MPCP burn and Black IC damage.',
  ),
});

export const world: Field<null> = hidden(v.null(), null);

const entrySchema = v.object({
  /** Null until the table calls it. */
  roll: v.nullable(v.number()),
  /** What the node's load did to IC as it rolled. Read live, it would show the players that hidden IC had woken. */
  efficiency: v.number(),
  /** Actions taken, or missed by arriving late. Each puts the next one 10 lower in the count. */
  acted: v.number(),
  /** The number that the count had reached, if it arrived late. */
  joined: v.optional(v.number()),
  /** It was dormant or out of the fight when the count last looked. */
  down: v.optional(v.boolean()),
  spent: spentSchema,
  delaying: v.boolean(),
});
export const countSchema = v.object({
  /** Which turn it is for. When time is passed, the next one is not the one after. */
  number: v.optional(v.number()),
  /** The lowest number that has been called, or null until someone has acted. */
  reached: v.nullable(v.number()),
  actor: v.nullable(v.string()),
  /** The actor leads the turn, but may yet be overtaken, and so their action has not begun. */
  pending: v.optional(v.boolean()),
  entries: v.record(v.string(), entrySchema),
});
export type Entry = v.InferOutput<typeof entrySchema>;

export type Decker = ValueOf<typeof deckerStats>;
export type Ic = ValueOf<typeof icStats>;

export interface Sr2 {
  icon: Decker | Ic | ValueOf<typeof meatStats>;
  node: NodeStats;
  order: v.InferOutput<typeof countSchema>;
  world: null;
  settings: ValueOf<typeof settings>;
}

export type Sr2Encounter = Encounter<Sr2>;
export type Sr2Context = Context<Sr2>;
export type Sr2Icon = Icon<Sr2>;
export type Sr2Node = MatrixNode<Sr2>;
export type DeckerIcon = Sr2Icon & { stats: Decker };
export type IcIcon = Sr2Icon & { stats: Ic };
export type MatrixIcon = DeckerIcon | IcIcon;

export function isDecker(icon: Sr2Icon): icon is DeckerIcon {
  return icon.stats.kind === 'decker';
}

export function isIc(icon: Sr2Icon): icon is IcIcon {
  return icon.stats.kind === 'ic';
}

export function isMatrixIcon(icon: Sr2Icon): icon is MatrixIcon {
  return icon.stats.kind !== 'meat';
}

/** The kinds of relation that this ruleset keeps. */
export const RELATION = {
  /** A system's CPU to itself: 1 passive, 2 active, 3 shut down. */
  alert: 'alert',
  /** What was dormant to the CPU of the system in which it woke. */
  wokenBy: 'woken-by',
  /** IC or a defending decker to an intruder: a `STANCE`. */
  stance: 'stance',
  /** Scramble to the decker who has defeated it. */
  unscrambled: 'unscrambled',
  /** Black IC to the decker whom it has attacked. */
  grip: 'grip',
  /** Trace to the decker whom it has found. */
  traced: 'traced',
  /** A pursuer to the node that it is making for. */
  heading: 'heading',
  /** A searcher to each node that it has been in, numbered in order. */
  searched: 'searched',
  /** A decker to the node where the run began, the one that it came from, and the one that the rules last saw it in. */
  entry: 'entry',
  cameFrom: 'came-from',
  arrived: 'arrived',
} as const;
