import type { Side } from '../engine/encounter';

export type Edition = 'SR2' | 'SR4' | 'SR5';

/** Numbers by their full names, which are also the labels of the rulesets' fields. */
export type Ratings = Record<string, number>;

export interface Program {
  name: string;
  rating?: number;
  /** The rating, if it was written as a die. */
  die?: string;
  running?: boolean;
}

/** A commlink, a deck or a living persona. */
export interface Device {
  name: string;
  ratings: Ratings;
  living?: boolean;
  /** Boxes of Matrix damage. */
  damage?: number;
}

/** A character, a piece of software or a node as it was written, before any ruleset has a say. */
export interface Sheet {
  kind: 'character' | 'ic' | 'agent' | 'sprite' | 'node';
  name: string;
  edition?: Edition;
  side: Side;
  ratings: Ratings;
  /** The ratings that were written as dice, as in "d12+1". */
  dice?: Record<string, string>;
  /** The likeliest first. */
  devices: Device[];
  programs: Program[];
  complexForms: Program[];
  /** Boxes filled, by track. */
  damage: Record<string, number>;
  hotSim?: boolean;
  /** What sort of node, IC or sprite it is: "SPU", "Tar Baby". */
  type?: string;
  /** An SR2 node's security code. */
  colour?: string;
  /** The damage that SR2 IC does: L, M, S or D. */
  staging?: string;
  dormant?: boolean;
  /** Its row or a line under its name says whether it is one, for Savage Worlds. */
  wildCard?: boolean;
  /** The players must not see it, whatever its side. */
  hidden?: boolean;
  /** It is a name alone above other rows, or one that reads as a remark, and so is left out unless the GM includes it. */
  mayBeTitle?: boolean;
  /** How many of it there are, as that was written. */
  count?: string;
  /** It stands for several, which have these names: "SANs 1-4". */
  names?: string[];
  /** Its Initiative and Passes had no labels, as in "Guard 8/1", and mean something else in some rulesets. */
  isQuick?: boolean;
  looks: string;
  /** The node that it stands in. */
  within?: Sheet;
  /** That node's name, where it may be written further down. */
  nodeName?: string;
  /** The character whose agent or sprite it is. */
  owner?: Sheet;
  /** The nodes that lead to it. */
  after: Sheet[];
  /** What was understood, but is no rating. */
  notes: string[];
  /** What was guessed or looks wrong, for the GM to check. */
  doubts: string[];
  /** Lines that were not understood. */
  unread: string[];
}

export function newSheet(kind: Sheet['kind'], name: string, given: Partial<Sheet> = {}): Sheet {
  return {
    kind,
    name,
    side: 'enemy',
    ratings: {},
    devices: [],
    programs: [],
    complexForms: [],
    damage: {},
    looks: '',
    after: [],
    notes: [],
    doubts: [],
    unread: [],
    ...given,
  };
}

export const ATTRIBUTES = {
  BOD: 'Body',
  REA: 'Reaction',
  INT: 'Intuition',
  LOG: 'Logic',
  WIL: 'Willpower',
  CHA: 'Charisma',
  EDG: 'Edge',
  RES: 'Resonance',
};

export const SKILL_GROUPS: Record<string, string[]> = {
  Cracking: ['Cybercombat', 'Hacking', 'Electronic Warfare'],
  Electronics: ['Computer', 'Software', 'Hardware', 'Data Search'],
  Tasking: ['Compiling', 'Decompiling', 'Registering'],
};
export const SKILLS = Object.values(SKILL_GROUPS).flat();

export const SR4_DEVICE = ['Response', 'System', 'Firewall', 'Signal'];
export const ASDF = ['Attack', 'Sleaze', 'Data Processing', 'Firewall'];

export function ratingsOf(labels: readonly string[], values: readonly number[]): Ratings {
  return Object.fromEntries(labels.map((label, place) => [label, values[place] ?? 0]));
}

export function listed(ratings: Record<string, number | string>): string {
  return Object.entries(ratings)
    .map(([label, value]) => `${label} ${value}`)
    .join(', ');
}

export function programNames(programs: Program[]): string {
  return programs.map(({ name, rating, die }) => (die || rating ? `${name} ${die ?? rating}` : name)).join(', ');
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For comparing names whatever their case, spacing and punctuation. */
export function squash(words: string): string {
  return words
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
