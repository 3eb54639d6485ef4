import { thingOf, type Encounter, type Icon, type Id, type MatrixNode, type Shape } from './encounter';
import type { Plain } from './procedure';
import type { IconAction, Ruleset } from './ruleset';
import { clamp } from './terms';

/** One action, with its choices and options by their keys. */
export interface Plan {
  action: string;
  picks: Record<string, Plain>;
  /** What the other side's players are taken to decide. A forecast adds these to the picks; at the table they are asked. */
  assumed?: Record<string, Plain>;
}

/** The few decisions that the GM makes for a forecast. */
export interface Style {
  targets: 'weakest' | 'strongest';
  /** Edge, Karma or Bennies. */
  luck: 'never' | 'freely';
  /** When the players' side jacks out. */
  retreat: 'never' | 'when badly hurt';
  /** The node that the run must reach; null for a fight. */
  goal: Id | null;
}

export const DEFAULT_STYLE: Style = { targets: 'weakest', luck: 'never', retreat: 'never', goal: null };

/** How icons play themselves: in a forecast, and when the GM lets an NPC take its action. */
export interface Tactics<S extends Shape = Shape> {
  /** Whether a run to a chosen node can be forecast, as well as a fight. */
  runs: boolean;
  /** IC is more often fooled than fought, so a forecast opens on a run even with some at hand. */
  slipsPast?: boolean;
  /** The node that a forecast opens on, where the ruleset knows better than the deepest. */
  firstGoal?(encounter: Encounter<S>, party: readonly Id[]): Id | undefined;
  /** Whether a run can reach this node from anywhere, with no link to it. */
  needsNoLink?(node: MatrixNode<S>): boolean;
  /** What the odds call a `glitch`, where the game has another word. */
  glitchName?: string;
  /** The name of a target that is neither an icon nor a node. */
  partName?(encounter: Encounter<S>, target: string): string | undefined;
  /** Whether the order waits for its initiative, as its row would say. */
  isAwaited(encounter: Encounter<S>, icon: Icon<S>): boolean;
  /** The next action of the acting icon, one that the rules allow, or null to end its phase. It is called again after each action. */
  plan(encounter: Encounter<S>, actor: Icon<S>, style: Style): Plan | null;
  /** Whether it takes part in the Matrix and has not been crashed, dumped or knocked out. */
  standing(encounter: Encounter<S>, icon: Icon<S>): boolean;
  /** A sentence for the forecast on when the party leaves unhurt, if it ever does. */
  givesUp?: string;
  /** A sentence for the forecast on what a run to this node must achieve. */
  successIs?(encounter: Encounter<S>, party: readonly Id[], goal: Id): string;
  /** For a run: whether this icon has done what it came for at the goal. */
  arrived?(encounter: Encounter<S>, icon: Icon<S>, goal: Id): boolean;
  /**
   * The icons and nodes that can have a part in it; a forecast drops the rest.
   * Left out, that is all but the meat combatants.
   */
  cast?(encounter: Encounter<S>, style: Style): Id[];
  /** Long lists that the rules may replace but never write into. The fights of a forecast share them, frozen. */
  fixedLists?(encounter: Encounter<S>): (readonly unknown[])[];
  /**
   * Moves the opposition's IC ratings by `shift`, inside the ruleset's design limits. It changes `encounter`.
   * Balance may take only part of a shift, raising stats in the order of their fields: put a cap before what it caps.
   */
  shiftRatings(encounter: Encounter<S>, shift: number): void;
  /** The same for the skills of enemy hackers, which Balance turns to where the IC alone cannot give the risk. */
  shiftHackers?(encounter: Encounter<S>, shift: number): void;
}

const catalogues = new WeakMap<object, Map<string, unknown>>();

/** The action that a plan names. */
export function actionNamed<S extends Shape>(ruleset: Ruleset<S>, name: string): IconAction<S> {
  let actions = catalogues.get(ruleset);
  if (!actions) catalogues.set(ruleset, (actions = new Map(ruleset.iconActions.map((each) => [each.name, each]))));
  const action = actions.get(name);
  if (!action) throw new Error(`The ruleset lists no action "${name}"`);
  return action as IconAction<S>;
}

export function targetName(tactics: Tactics | null, encounter: Encounter, target: string): string | undefined {
  return thingOf(encounter, target)?.name ?? tactics?.partName?.(encounter, target);
}

/** A rating moved inside its limits. One that the GM has put outside them is moved no further out. */
export function shifted(rating: number, shift: number, lowest: number, highest: number): number {
  return clamp(rating + shift, Math.min(lowest, rating), Math.max(highest, rating));
}

export function byStyle<Target>(
  targets: Target[],
  strength: (target: Target) => number,
  style: Style,
): Target | undefined {
  const sign = style.targets === 'weakest' ? 1 : -1;
  if (targets.length < 2) return targets[0];
  let best: Target | undefined;
  let least = Infinity;
  for (const target of targets) {
    const measure = sign * strength(target);
    if (best !== undefined && measure >= least) continue;
    best = target;
    least = measure;
  }
  return best;
}
