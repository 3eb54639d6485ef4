import type { Procedure, QueuedStep } from './procedure';

export type Id = string;

/** The types that a ruleset gives to the parts of an encounter that it owns. */
export interface Shape {
  icon: { kind: string };
  node: { kind: string };
  /** Turn order: everything that the tracker's rows and the phase are made from. */
  order: unknown;
  /** Whatever else the ruleset keeps, such as systems or floor plans. */
  world: unknown;
  settings: object;
}

/** A `seen` thing shows on the board as what it looks like; a `known` one by name. */
export const VISIBILITIES = ['hidden', 'seen', 'known'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** A `player` rolls real dice; the app rolls for an `ally` and an `enemy`. */
export const SIDES = ['player', 'ally', 'enemy'] as const;
export type Side = (typeof SIDES)[number];

export interface Thing<Stats> {
  id: Id;
  name: string;
  looks: string;
  /** For the GM alone. */
  notes: string;
  visibility: Visibility;
  /** Holds no ids: what refers to another record is a relation, so that copies and deletions stay whole. */
  stats: Stats;
}

export interface Icon<S extends Shape = Shape> extends Thing<S['icon']> {
  side: Side;
  /** On the map, but not in the order. */
  dormant: boolean;
  /** What the GM has added to standing figures, by key: a difference, so that later wounds still count. */
  overrides: Record<string, number>;
  /** Which member of the GM's party it is. The rules never read it. */
  member?: string;
}

export interface MatrixNode<S extends Shape = Shape> extends Thing<S['node']> {
  x: number;
  y: number;
}

export interface Clock {
  label: string;
  /** The turn at whose start it fires. */
  due: number;
  /** If set, it waits within that turn until the turn order reaches this moment. */
  moment: number | null;
  /** The turn in which it was set. */
  since: number;
  /** It is cancelled when any of these is deleted. The first is named beside the label. */
  about: Id[];
  /** Shown on the board, unless it is about something hidden. */
  open: boolean;
  step: QueuedStep;
}

export interface Modifier {
  label: string;
  /** Zero for a condition that is only a reminder. */
  value: number;
  /** One of the ruleset's `modifierScopes`. */
  scope: string;
  /** An icon, a node (for all who act in it), or null for everyone. */
  on: Id | null;
}

/** `relations[kind][from][to]` is a strength: marks held, hits gathered, or just 1. */
export type Relations = Record<string, Record<Id, Record<Id, number>>>;

export interface News {
  turn: number;
  text: string;
  /** What it calls by its looks, by where those end in the text: the board numbers look-alikes there. */
  seen?: Record<number, Id>;
}

export interface Encounter<S extends Shape = Shape> {
  ruleset: string;
  title: string;
  notes: string;
  nextId: number;
  /** The state of the one generator behind all the app's dice. */
  dice: number[];
  settings: S['settings'];
  askEveryRoll: boolean;
  revealOnAttack: boolean;

  nodes: Record<Id, MatrixNode<S>>;
  icons: Record<Id, Icon<S>>;
  /** Boxes filled, by owner and track. Spent Edge and the like are tracks too. */
  monitors: Record<Id, Record<string, number>>;
  relations: Relations;
  clocks: Record<string, Clock>;
  modifiers: Record<string, Modifier>;
  world: S['world'];

  /** Turns since the encounter began, in combat or not. */
  turn: number;
  /** The turn in which the present fight began; null out of combat. */
  combatSince: number | null;
  order: S['order'];
  /** The order as the players last saw it, kept while a hidden icon acts. */
  heldOrder: S['order'] | null;
  /** The last few public log lines. */
  news: News[];
  /** The action under way, or the last one, whose rolls can still be amended. */
  procedure: Procedure | null;
}

export const MOST_ICONS = 5000;
export const MOST_NODES = 5000;

export function newId(encounter: Pick<Encounter, 'nextId'>, prefix: string): Id {
  return `${prefix}${encounter.nextId++}`;
}

/** Creation order: the last tie-break, so that nothing depends on the order of keys. */
export function byAge(first: Id, second: Id): number {
  return first.length - second.length || (first < second ? -1 : first > second ? 1 : 0);
}

/** For lists that are mostly in order already: a call of `sort` costs more than finding that out. */
export function sorted<Item>(items: Item[], order: (first: Item, second: Item) => number): Item[] {
  for (let at = 1; at < items.length; at++)
    if (order(items[at - 1] as Item, items[at] as Item) > 0) return items.toSorted(order);
  return items;
}

export function oldestFirst<Item extends { id: Id }>(things: Record<Id, Item> | Item[]): Item[] {
  return sorted(Object.values(things), (first, second) => byAge(first.id, second.id));
}

export function thingOf<S extends Shape>(encounter: Encounter<S>, id: Id): Icon<S> | MatrixNode<S> | undefined {
  return encounter.icons[id] ?? encounter.nodes[id];
}

export function areFoes(first: Pick<Icon, 'side'>, second: Pick<Icon, 'side'>): boolean {
  return (first.side === 'enemy') !== (second.side === 'enemy');
}

export function hasChangedSides(before: Pick<Encounter, 'icons'>, icon: Icon): boolean {
  return areFoes(icon, before.icons[icon.id] ?? icon);
}

/** What the players call it; null while it is hidden. */
export function publicName(thing: Thing<unknown>): string | null {
  if (thing.visibility === 'hidden') return null;
  return thing.visibility === 'known' ? thing.name : thing.looks || 'Unidentified';
}

/** The turn's number within the present fight, or 0 out of combat. */
export function combatTurn({ turn, combatSince }: Pick<Encounter, 'turn' | 'combatSince'>): number {
  return combatSince === null ? 0 : turn - combatSince + 1;
}

export function boxes(encounter: Pick<Encounter, 'monitors'>, owner: Id, track: string): number {
  return encounter.monitors[owner]?.[track] ?? 0;
}

export function setBoxes(encounter: Pick<Encounter, 'monitors'>, owner: Id, track: string, filled: number): void {
  (encounter.monitors[owner] ??= {})[track] = filled;
}
