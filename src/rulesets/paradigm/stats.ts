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
  type ValueOf,
} from '../../engine/fields';
import type { Passes } from '../common/passes';
import type { Meat } from '../common/sr4-meat';
import { modeField, passesField } from '../common/sr4-user';

/** What an attack program does on a hit. The program itself may bear any name. */
export const EFFECTS = ['White IC', 'Black IC', 'Tar Baby', 'Traceroute'] as const;
export type Effect = (typeof EFFECTS)[number];

const attackProgram = group('Attack program', {
  name: text('Program name', 'New program'),
  rating: rating('Rating', 3, 1),
  penetration: rating('Armor penetration', 0),
  effect: pick('Effect', EFFECTS, 'White IC'),
});
export type AttackProgram = ValueOf<typeof attackProgram>;

const armorProgram = group('Armor program', {
  name: text('Armor name', 'New armor'),
  rating: rating('Rating', 3, 1),
  against: pick('Works against', ['Everything', 'White IC', 'Black IC'], 'Everything'),
  hardened: flag('Ignores penetration'),
});
export type ArmorProgram = ValueOf<typeof armorProgram>;

const programsButSleaze = {
  exploit: rating('Exploit', 3),
  spoof: rating('Spoof', 3),
  purge: rating('Purge', 3),
  analyze: rating('Analyze', 3),
  armor: rating('Armor', 3),
};
export type CoreProgram = 'Exploit' | 'Spoof' | 'Purge' | 'Analyze' | 'Armor';

const carried = {
  attacks: list('Attack programs', attackProgram),
  armors: list('Armor programs', armorProgram),
  viruses: list(
    'Viruses',
    group('Virus', { name: text('Virus name', 'Traceroute'), rating: rating('Rating', 3, 1, 200) }),
  ),
  /** The names of the programs that a Tar Baby has crashed. */
  crashed: fleeting(hidden(v.array(v.string()), [])),
  /** While any is crashed, the names of the attack and armor programs in order, which tell of a renaming. */
  roster: fleeting(hidden(v.optional(v.array(v.string())), undefined)),
  lastAttack: fleeting(hidden(v.string(), '')),
};

export const deckerStats = statsOf('decker', 'Decker', {
  mode: modeField,
  technomancer: noted(
    flag('Technomancer'),
    'Resonance replaces the deck and every program’s rating, and the whole catalogue is at hand.',
  ),
  attributes: group('Attributes', {
    body: rating('Body', 3, 1),
    reaction: rating('Reaction', 3, 1),
    intuition: rating('Intuition', 3, 1),
    logic: rating('Logic', 3, 1),
    willpower: rating('Willpower', 3, 1),
    edge: rating('Edge', 0, 0, 10),
    resonance: rating('Resonance', 0),
  }),
  skills: group('Skills', {
    hacking: rating('Hacking', 3),
    cybercombat: rating('Cybercombat', 3),
    software: rating('Software', 3),
  }),
  deck: noted(
    group('Cyberdeck', { rating: rating('Deck rating', 3, 1), hardening: rating('Hardening', 0) }),
    'At 0, Hardening is the deck’s rating.',
  ),
  programs: group('Programs', { ...programsButSleaze, sleaze: rating('Sleaze', 3) }),
  ...carried,
  speed: passesField,
});

const softwareFields = {
  rating: noted(
    rating('Rating', 3, 1),
    'No program runs above it. It allows one attack and one armor program, or two of each from rating 4.',
  ),
  programs: group('Programs', programsButSleaze),
  ...carried,
};
export const agentStats = statsOf('agent', 'Agent', softwareFields);
export const spriteStats = statsOf('sprite', 'Sprite', softwareFields);

const RESPONSES = ['By the chart', ...EFFECTS, 'Ejection', 'Alarm', 'Note only'] as const;

const responseFields = {
  response: pick('Response', RESPONSES, 'By the chart'),
  rating: noted(rating('Program rating', 0), 'At 0, it is the adjusted system rating.'),
  note: text('Note', '', true),
};

const HIGHEST_SYSTEM_RATING = 99;

export const systemStats = statsOf('system', 'System', {
  rating: rating('System rating', 6, 1, HIGHEST_SYSTEM_RATING),
  wireless: noted(flag('Wireless', true), 'Otherwise it is reached only from a linked node.'),
  public: noted(flag('Public'), 'Anyone may move in without a hack.'),
  glitch: group('On a Detection glitch', responseFields),
  critical: group('On a critical glitch', responseFields),
});

export const settings = group('Rulings', {
  detectionWith: noted(
    pick(
      'Detection is resisted with',
      [
        ['hacking', 'Hacking + Hardening'],
        ['logic', 'Logic + Hardening'],
      ],
      'hacking',
    ),
    'The rule says Hacking; the worked example says Logic.',
  ),
  fullRowsOnly: noted(
    flag('Detection penalizes full rows only'),
    'Off, a row of three costs a die from its first box, as in the worked example.',
  ),
  hardOverclock: noted(
    flag('Overclocking does not ease Detection'),
    'On, the Detection Test is against the rating as the plain program adjusts it.',
  ),
});

export const SHELVES = {
  attacks: list('Attack catalogue', attackProgram),
  armors: list('Armor catalogue', armorProgram),
};
const catalogue = group('Catalogue', SHELVES);
export type Catalogue = ValueOf<typeof catalogue>;

/** It is edited on a tab of its own, not beside the settings. */
export const world = hidden(catalogue.schema, {
  attacks: EFFECTS.map((effect) => ({ name: effect, rating: 5, effect, penetration: 0 })),
  armors: [
    { name: 'Plating', rating: 3, against: 'Everything', hardened: true },
    { name: 'Surge Guard', rating: 6, against: 'White IC', hardened: false },
    { name: 'Neural Buffer', rating: 6, against: 'Black IC', hardened: false },
  ],
});

export type Decker = ValueOf<typeof deckerStats>;
export type Software = ValueOf<typeof agentStats> | ValueOf<typeof spriteStats>;
export type System = ValueOf<typeof systemStats>;

export interface Paradigm {
  icon: Decker | Software | Meat;
  node: System;
  order: Passes;
  world: Catalogue;
  settings: ValueOf<typeof settings>;
}

export type ParadigmEncounter = Encounter<Paradigm>;
export type ParadigmContext = Context<Paradigm>;
export type ParadigmIcon = Icon<Paradigm>;
export type SystemNode = MatrixNode<Paradigm>;
export type DeckerIcon = ParadigmIcon & { stats: Decker };
/** Anything that stands in the Matrix. */
export type MatrixIcon = ParadigmIcon & { stats: Decker | Software };

export function isDecker(icon: ParadigmIcon): icon is DeckerIcon {
  return icon.stats.kind === 'decker';
}

export function isMatrixIcon(icon: ParadigmIcon): icon is MatrixIcon {
  return icon.stats.kind !== 'meat';
}

type Response = Exclude<System['glitch']['response'], 'By the chart'>;

const HIGH_ROW = 10;

/** The chart's row goes by the plain system rating. */
export function responseOf(system: System, critical: boolean): Response {
  const { response } = critical ? system.critical : system.glitch;
  if (response !== 'By the chart') return response;
  if (system.rating >= HIGH_ROW) return critical ? 'Black IC' : 'White IC';
  return critical ? 'Ejection' : 'Traceroute';
}

/** The kinds of relation that this ruleset keeps. */
export const RELATION = {
  /** Hacker to a system beaten since jacking in, by a test or by a crash. */
  hacked: 'hacked',
  owns: 'owns',
  /** Hacker to the system last tried, where a Detection monitor filled by hand sounds the alarm. */
  lastTried: 'last-tried',
  /** System to the intruder that set off its alarm. */
  alarm: 'alarm',
  /** Intruder to itself, if it has set off an alarm since jacking in, even one that has stopped. */
  tripped: 'tripped',
  /** Defender to an intruder whose location it knows. */
  aware: 'aware',
  /** Attacker to target: dice gained by aiming. */
  aim: 'aim',
} as const;
