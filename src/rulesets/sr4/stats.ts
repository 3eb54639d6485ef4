import * as v from 'valibot';
import type { Context } from '../../engine/context';
import type { Encounter, Icon, MatrixNode } from '../../engine/encounter';
import { flag, group, hidden, list, noted, pick, rating, statsOf, type Field, type ValueOf } from '../../engine/fields';
import { type Passes } from '../common/passes';
import type { Meat } from '../common/sr4-meat';
import { modeField, passesField } from '../common/sr4-user';

export const ATTACK_PROGRAMS = ['Attack', 'Black Hammer', 'Blackout'] as const;
export const PROGRAMS = [
  ...ATTACK_PROGRAMS,
  'Analyze',
  'Armor',
  'Biofeedback Filter',
  'Browse',
  'Command',
  'Data Bomb',
  'Decrypt',
  'Defuse',
  'ECCM',
  'Edit',
  'Encrypt',
  'Exploit',
  'Medic',
  'Reality Filter',
  'Scan',
  'Sniffer',
  'Spoof',
  'Stealth',
  'Track',
  'Other',
] as const;
export type ProgramName = (typeof PROGRAMS)[number];
export type AttackProgram = (typeof ATTACK_PROGRAMS)[number];

const program = group('Program', {
  name: pick('Program', PROGRAMS, 'Attack'),
  rating: rating('Rating', 3, 1),
  running: flag('Running', true),
});
export type Program = ValueOf<typeof program>;

const armed = { programs: list('Programs', program), lastProgram: hidden(v.picklist(ATTACK_PROGRAMS), 'Attack') };
const device = {
  response: rating('Response', 3, 1),
  system: rating('System', 3, 1),
  firewall: rating('Firewall', 3),
  signal: rating('Signal', 3),
};

export const personaStats = statsOf('persona', 'Persona', {
  mode: modeField,
  technomancer: noted(flag('Technomancer'), 'The living persona replaces the commlink; programs are complex forms.'),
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
  skills: group('Skills', {
    cybercombat: rating('Cybercombat', 3),
    hacking: rating('Hacking', 3),
    computer: rating('Computer', 3),
  }),
  commlink: group('Commlink', device),
  living: noted(
    group('Living persona bonuses', {
      intuition: rating('Response bonus', 0, -9, 9),
      logic: rating('System bonus', 0, -9, 9),
      willpower: rating('Firewall bonus', 0, -9, 9),
      charisma: rating('Biofeedback bonus', 0, -9, 9),
    }),
    'For a technomancer: added before the cap at Resonance.',
  ),
  speed: passesField,
  ...armed,
});

const softwareFields = {
  rating: rating('Rating', 3, 1),
  own: noted(
    group('Own attributes', {
      response: rating('Response', 0),
      system: rating('System', 0),
      firewall: rating('Firewall', 0),
    }),
    'At 0, System is the rating, and Response and Firewall come from the node.',
  ),
  ...armed,
};
export const icStats = statsOf('ic', 'IC', softwareFields);
export const agentStats = statsOf('agent', 'Agent', softwareFields);
export const spriteStats = statsOf('sprite', 'Sprite', softwareFields);

export const nodeStats = statsOf('node', 'Node', {
  ...device,
  analyze: rating('Analyze', 3),
  public: noted(flag('Public'), 'Anyone may log on without an account.'),
});

export const settings = group('Rulings', {
  hotSimBonus: noted(flag('Hot sim adds 2 dice', true), 'To every Matrix test but initiative and damage resistance.'),
  matrixWounds: noted(
    flag('Matrix damage gives wound modifiers', true),
    '−1 for every 3 boxes, to Matrix tests and Matrix initiative.',
  ),
  programLoad: noted(
    flag('Program load lowers Response', true),
    '−1 for every (System) programs running on a commlink.',
  ),
  alertShieldsIc: noted(
    flag('An alert strengthens IC', true),
    'IC that uses its node’s Firewall gets the +4 against the intruder too.',
  ),
});

export const world: Field<null> = hidden(v.null(), null);

export type Persona = ValueOf<typeof personaStats>;
export type Software = ValueOf<typeof icStats> | ValueOf<typeof agentStats> | ValueOf<typeof spriteStats>;

export interface Sr4 {
  icon: Persona | Software | Meat;
  node: ValueOf<typeof nodeStats>;
  order: Passes;
  world: null;
  settings: ValueOf<typeof settings>;
}

export type Sr4Encounter = Encounter<Sr4>;
export type Sr4Context = Context<Sr4>;
export type Sr4Icon = Icon<Sr4>;
export type Sr4Node = MatrixNode<Sr4>;
export type PersonaIcon = Sr4Icon & { stats: Persona };
/** Anything that stands in the Matrix. */
export type MatrixIcon = Sr4Icon & { stats: Persona | Software };

export function isPersona(icon: Sr4Icon): icon is PersonaIcon {
  return icon.stats.kind === 'persona';
}

export function isMatrixIcon(icon: Sr4Icon): icon is MatrixIcon {
  return icon.stats.kind !== 'meat';
}

/** The kinds of relation that this ruleset keeps. */
export const RELATION = {
  /** Icon to the one of its nodes that it attends to. */
  focus: 'focus',
  /** Icon to the node that it attended to when it last went on full defense. */
  guarding: 'guarding',
  /** Black IC to its victim: the program's rating. */
  jam: 'jam',
  /** Node to the intruder that it is on alert against. */
  alert: 'alert',
  /** Hacker to node: hits gathered so far; and node to hacker: hits gathered toward noticing. */
  hacking: 'hacking',
  noticing: 'noticing',
  /** Hacker to node: 1 user, 2 security, 3 admin. */
  account: 'account',
  /** Hacker to the node of the last try, until it is broken into: the account that the try was for. */
  seeking: 'seeking',
  /** Tracker to target: hits gathered, plus one so that a trace with none still counts as begun. */
  tracking: 'tracking',
  /** Target to tracker: what Redirect has added to the threshold. */
  redirect: 'redirect',
  /** Tracker to target, once the trace is complete. */
  traced: 'traced',
  /** The target of a complete trace to itself, which outlasts the tracker. */
  located: 'located',
} as const;
