import type { Context, Step } from './context';
import type { Encounter, Icon, Id, MatrixNode, Shape } from './encounter';
import type { Field } from './fields';

/** Colour is kept for meaning: `calm`, `warn` and `danger` for states, the four colours for security codes. */
export type Tone = 'plain' | 'accent' | 'calm' | 'warn' | 'danger' | 'blue' | 'green' | 'orange' | 'red';

export type Glyph =
  | 'person'
  | 'circle'
  | 'diamond'
  | 'star'
  | 'shield'
  | 'square'
  | 'triangle'
  | 'pentagon'
  | 'hexagon'
  | 'double-hexagon'
  | 'octagon'
  | 'cylinder'
  | 'gate'
  | 'bowtie'
  | 'chip';

export interface Kind<Stats> {
  glyph: Glyph;
  /** Made with `statsOf`; its label names the kind. */
  stats: Field<Stats>;
}

export interface Monitor {
  track: string;
  /** Follows the owner's name in the control's name: "Wren Matrix". */
  label: string;
  capacity: number;
  filled: number;
  /** Boxes past the capacity that can still be filled. */
  overflow?: number;
  /** `points` are things to spend, such as Edge: the filled ones are gone. */
  style: 'boxes' | 'points';
  tone: Tone;
  /** It follows the character to the next encounter. */
  lasting?: boolean;
  /** Its boxes are no damage, and so say nothing of an enemy's health. */
  harmless?: boolean;
  /** Its last box is a crash, which an edit that changes its length neither causes nor undoes. */
  crashes?: boolean;
  /** Once it is full, its owner is out cold or dead. */
  knocksOut?: boolean;
}

/** "3 of 10", or in overflow "full and 3 over". */
export function boxesText({ capacity, filled }: Pick<Monitor, 'capacity' | 'filled'>): string {
  return filled > capacity ? `full and ${filled - capacity} over` : `${filled} of ${capacity}`;
}

export interface State {
  label: string;
  tone: Tone;
  /** The board shows it for an enemy or a node too. Every state of the players' side shows, unless `secret`. */
  open?: boolean;
  secret?: boolean;
  /** Its icon has left the Matrix, in a ruleset that has no mode to say so. */
  away?: boolean;
}

export interface Summary {
  /** For the GM alone: "IC 4 · Attack 4". */
  caption: string;
  /** Follows the caption on a row of the order, in a ruleset where an icon's node matters at every turn. */
  place?: string;
  states: State[];
}

export interface NodeSummary extends Summary {
  /** The players see it once the node is `known`. */
  tone: Tone;
  /** Shown on the map as the meter "<node> <label>", reading "12 of 24". */
  meter?: { label: string; value: number; max: number; tone: Tone; note: string };
}

export interface OrderRow {
  id: Id;
  /** The score, or the card as "Q♠". */
  badge: string;
  card?: boolean;
  status: 'acting' | 'waiting' | 'delaying' | 'done' | 'out';
  /** It still has an action to come in this turn, after the present pass. */
  again?: boolean;
  /** Its initiative for this turn has not been entered, and it stands at a provisional place. */
  awaited?: boolean;
  /** Passes or actions in this turn, drawn as pips. */
  passes?: number;
}

/** Turn order keeps its state in `encounter.order`, and never blocks on a missing initiative. */
export interface TurnOrder<S extends Shape> {
  state: Field<S['order']>;
  /** The action that enters or redoes an icon's initiative. Its first roll must be made with `ask: true`. */
  initiativeAction: string;
  /** Every icon that is not dormant, in acting order. The board calls it with an earlier `order` than the icons. */
  rows(encounter: Encounter<S>): OrderRow[];
  actor(encounter: Encounter<S>): Id | null;
  /** "Pass 2", as of this icon's action: it must give nothing away about any other. */
  phase(encounter: Encounter<S>, actor: Id | null): string;
  /** What the actor has left: "1 Simple · Free". */
  budget(encounter: Encounter<S>, actor: Id): string;
  /** Deals or rolls for a new turn, and picks the first actor. */
  beginTurn(ctx: Context<S>): void;
  /** Picks the first actor anew, unless someone has acted in this turn. A late initiative may go first. */
  reopen(ctx: Context<S>): void;
  /** Ends the actor's phase. When the turn is over it calls `endTurn`. */
  next(ctx: Context<S>): void;
  /** Runs as a turn ends or time passes, in or out of combat, before any clock fires. It may not roll. */
  closeTurn?(ctx: Context<S>): void;
  /** Runs in combat after every change: gives newcomers a place, drops the deleted, and replaces an actor who has gone. */
  settle(ctx: Context<S>): void;
  /** Clears the order as the fight ends. Without it, the state goes back to its first value. */
  endCombat?(ctx: Context<S>): void;
}

export interface Action<S extends Shape, Actor> {
  /** The button's name, unique among actions of its sort. */
  name: string;
  cost?: string;
  /** Replaces `cost` where it depends on the situation. */
  costFor?(encounter: Encounter<S>, actor: Actor): string;
  /** Whether this actor has the action at all. Left out, every actor has. */
  offered?(encounter: Encounter<S>, actor: Actor): boolean;
  /** Whether it stands in the front row, not under "More". Aim for six or so at a time. */
  prominent?(encounter: Encounter<S>, actor: Actor): boolean;
  /** Whether an icon's initiative row carries it, for what is done out of turn. */
  onRow?(encounter: Encounter<S>, actor: Actor): boolean;
  /** Why the rules do not allow it now. The GM is told, and may take it anyway. */
  hindrance?(encounter: Encounter<S>, actor: Actor): string | null;
  run(ctx: Context<S>, actor: Actor): void;
}

export type IconAction<S extends Shape = Shape> = Action<S, Icon<S>>;
export type NodeAction<S extends Shape = Shape> = Action<S, MatrixNode<S>>;
/** Taken by the GM, not by anything on the map. A prominent one stands in the top bar. */
export type TableAction<S extends Shape = Shape> = Action<S, null>;

export interface Ruleset<S extends Shape = Shape> {
  id: string;
  secondsPerTurn: number;
  /** "Turn" or "Round". */
  turnName: string;
  iconKinds: Kind<S['icon']>[];
  nodeKinds: Kind<S['node']>[];
  /** A group: the disputed rulings. */
  settings: Field<S['settings']>;
  /** Whatever of it is not `hidden` is edited beside the settings. */
  world: Field<S['world']>;
  /** What a GM's modifier can apply to, as value and label. The first is the default. */
  modifierScopes: [scope: string, label: string][];
  /** The stats of a one-line meat combatant: "Guard 8/1" gives 8 and 1. `hint` says what the two numbers are. */
  meat: {
    hint: string;
    /** What the ruleset's own notation adds to a line that is of no use here. */
    ignored?: RegExp;
    make(initiative: number | undefined, passes: number | undefined): S['icon'];
  };

  order: TurnOrder<S>;
  steps: Step<S>[];
  iconActions: IconAction<S>[];
  nodeActions: NodeAction<S>[];
  tableActions: TableAction<S>[];

  /** The monitors of an icon or node, the one that best tells its state first. */
  monitors(encounter: Encounter<S>, owner: Id): Monitor[];
  /**
   * How a body that is down has fared, where its boxes do not tell: 0, or a number for bleeding or for death. It follows
   * a party member, and reaches `onEdited` as the icon's boxes on the track `fate`.
   */
  fate?(encounter: Encounter<S>, icon: Icon<S>): number;
  summary(encounter: Encounter<S>, icon: Icon<S>): Summary;
  nodeSummary(encounter: Encounter<S>, node: MatrixNode<S>): NodeSummary;
  /** The alert level; `forPlayers` leaves out what comes only from hidden nodes. */
  alert(encounter: Encounter<S>, forPlayers: boolean): { label: string; tone: Tone };
  /** Plain JSON for the ruleset's own board panel. It is sent to the players, so build it from an allowlist. */
  playersExtra?(encounter: Encounter<S>): unknown;

  /** The GM has set a monitor by hand: crash, knock out or revive its owner as the rules say. It may only queue rolls. */
  onFilled?(ctx: Context<S>, owner: Id, track: string, before: number): void;
  /**
   * The GM has added, edited, moved or deleted these: restore whatever the rules keep in step.
   * It is called once, when all the parts of the edit are done, and may only queue rolls.
   */
  onEdited?(ctx: Context<S>, ids: Id[], before: Encounter<S>): void;
}

export function kindOf<Stats extends { kind: string }>(kinds: Kind<Stats>[], stats: Stats): Kind<Stats> {
  const found = kinds.find((kind) => kind.stats.initial.kind === stats.kind);
  if (!found) throw new Error(`Unknown kind "${stats.kind}"`);
  return found;
}

const meatKinds = new Map<Ruleset['meat'], string>();

/** The kind of icon that has no presence in the Matrix. */
export function meatKind({ meat }: Pick<Ruleset, 'meat'>): string {
  const kind = meatKinds.get(meat) ?? meat.make(undefined, undefined).kind;
  meatKinds.set(meat, kind);
  return kind;
}
