import type { Encounter, Icon, Shape } from './encounter';
import type { IconSeed, NodeSeed } from './fragment';
import type { Figure } from './terms';

export interface Preset<Seed> {
  name: string;
  group: string;
  /** The ratings that it can be made at; without them it is added at once. */
  ratings?: [lowest: number, highest: number];
  /** What the number stands for, if "rating" does not say it. */
  ratingName?: string;
  /** How a rating is written, if not as its number. */
  ratingText?(rating: number): string;
  make(rating: number): Seed;
}

export interface StandingFigure extends Figure {
  /** How the GM's sheet gives it, if not as its label and total. */
  onPaper?: string;
}

/** A sentence or two on each action, by its name. */
export type Help = Record<string, string>;

/** What the GM looks up. Play does not need it, so it loads after the ruleset. */
export interface Handbook<S extends Shape = Shape> {
  iconPresets: Preset<IconSeed<S>>[];
  nodePresets: Preset<NodeSeed<S>>[];
  help: Help;
  /** Standing numbers for the inspector. Each must be built with `standingFigure`, so that an override holds in play. */
  figures(encounter: Encounter<S>, icon: Icon<S>): StandingFigure[];
  /** An icon as the GM prepared it, for a template. Its fleeting fields have been reset; `encounter` has it as it was played. */
  asPrepared?(encounter: Encounter<S>, icon: Icon<S>): Icon<S>;
}
