import type { Edit } from '../engine/commands';
import type { Encounter, Id } from '../engine/encounter';
import { reduce } from '../engine/reducer';
import { PRESENCE, targetsOf } from '../engine/relations';
import type { Ruleset } from '../engine/ruleset';
import type { Style, Tactics } from '../engine/tactics';
import { Ladder, type Shift } from './ladder';
import type { RatingChange } from './ratings';
import { sceneOf, type Scene } from './scene';
import { estimate, spreadOf, type Estimate } from './statistics';
import { added, diceDealer, emptyTally, type Tally } from './tally';

/** A band for the chance that the party does not succeed. */
export interface Risk {
  name: string;
  low: number;
  high: number;
}

export const RISKS: Risk[] = [
  { name: 'Milk run', low: 0, high: 0.1 },
  { name: 'Routine', low: 0.1, high: 0.3 },
  { name: 'Even', low: 0.3, high: 0.55 },
  { name: 'Dangerous', low: 0.55, high: 0.8 },
  { name: 'Deadly', low: 0.8, high: 1 },
];

export interface Situation {
  ruleset: Ruleset;
  tactics: Tactics;
  encounter: Encounter;
  style: Style;
}

export interface Proposal {
  changes: RatingChange[];
  after: Tally;
  /** False if no ratings inside the limits give the risk; these come nearest. */
  inBand: boolean;
}

/** Plays a scene once for each state of the dice, wherever that is quickest. */
export type Simulator = (scene: Scene, dice: number[][]) => Promise<Tally>;

const FIRST_FIGHTS = 64;
const MOST_FIGHTS = 1024;
/** For one set of ratings, in rolls times icons: each icon in the order makes every roll dearer. */
const MOST_WORK = 600_000;
const FEW_ICONS = 4;
/** What a turn costs to play apart from its rolls, in rolls. */
const ROLLS_A_TURN = 5;
/** Fewer fights than this might miss an opponent that seldom has a part. */
const CASTING_FIGHTS = 256;
/** Wide, so that a rung which passes for being in the band is still there under other dice. */
const SURE = 3;
/** Narrower, for whether ratings that have been found will do. */
const LIKELY = 1.5;
const FINALISTS = 3;

const WALKOVER: Tally = { ...emptyTally(), fights: MOST_FIGHTS, outcomes: new Map([['success', MOST_FIGHTS]]) };

interface Trial {
  changes: RatingChange[];
  /** Null if these ratings leave nothing to play. */
  scene: Scene | null;
  tally: Tally;
}

export function riskIn({ outcomes, fights }: Tally, z?: number): Estimate {
  return estimate(fights - (outcomes.get('success') ?? 0), fights, z);
}

export function asOneEdit(changes: RatingChange[], { name }: Risk): Edit {
  const edits = changes.map(({ id, path, value, label }): Edit => ({ type: 'set', id, path, value, label }));
  return { type: 'batch', edits, label: `Balance to ${name}` };
}

export function isWithin({ low, high }: Estimate, risk: Risk): boolean {
  return low >= risk.low && high <= risk.high;
}

/** Whether the risk is surely inside the band, surely outside it, or (null) not yet known to be either. */
function isSurelyIn(tally: Tally, risk: Risk): boolean | null {
  const found = riskIn(tally, SURE);
  if (isWithin(found, risk)) return true;
  return found.high < risk.low || found.low > risk.high ? false : null;
}

function isAlike(first: Tally, second: Tally): boolean {
  const [one, other] = [riskIn(first, LIKELY), riskIn(second, LIKELY)];
  return one.low <= other.high && other.low <= one.high;
}

/** Those that had a part in it, and their nodes, which may set their ratings. All else is left as it is. */
function involvedIn({ parts }: Tally, encounter: Encounter): Id[] {
  return [...new Set([...parts.keys()].flatMap((id) => [id, ...targetsOf(encounter, PRESENCE, id)]))];
}

/** Fewer of the fights are played where they are long. It goes by the game's own count, so that a seed repeats. */
function affordable(tally: Tally, { encounter }: Scene): number {
  const length = spreadOf(tally.rolls).mean + ROLLS_A_TURN * spreadOf(tally.turns).mean;
  return Math.min(
    MOST_FIGHTS,
    Math.floor(MOST_WORK / (length * Math.max(FEW_ICONS, Object.keys(encounter.icons).length))),
  );
}

/** The search for one risk. Every trial is played with the same dice, so that two differ by ratings more than by luck. */
class Search {
  private readonly middle: number;
  private readonly trials: Trial[] = [];

  constructor(
    private readonly situation: Situation,
    private readonly risk: Risk,
    private readonly dice: number[][],
    private readonly simulator: Simulator,
  ) {
    this.middle = (risk.low + risk.high) / 2;
  }

  private rated(changes: RatingChange[]): Encounter {
    const { ruleset, encounter } = this.situation;
    return changes.length > 0 ? reduce(ruleset, encounter, asOneEdit(changes, this.risk)).encounter : encounter;
  }

  /** Doubles the fights of a trial until they are enough, or no more can be afforded. */
  async playOn(trial: Trial, isEnough: (tally: Tally) => boolean): Promise<void> {
    const { scene } = trial;
    if (!scene) return;
    const most = affordable(trial.tally, scene);
    for (let { fights } = trial.tally; fights < most && !isEnough(trial.tally); { fights } = trial.tally) {
      const dice = this.dice.slice(fights, Math.min(most, 2 * fights));
      trial.tally = added(trial.tally, await this.simulator(scene, dice));
    }
  }

  async attempt(changes: RatingChange[]): Promise<Trial> {
    const { ruleset, tactics, style } = this.situation;
    const scene = sceneOf(ruleset, tactics, this.rated(changes), style);
    // Damaged IC may crash as its rating falls, leaving nobody to fight.
    const trial =
      typeof scene === 'string'
        ? { changes, scene: null, tally: WALKOVER }
        : { changes, scene, tally: await this.simulator(scene, this.dice.slice(0, FIRST_FIGHTS)) };
    this.trials.push(trial);
    return trial;
  }

  /**
   * Tries the ladder that this shift makes from `start`. Of two rungs that leap over the band it returns the softer,
   * where other opponents have most say; short of the band, the last.
   */
  async climb(start: Trial, shift: Shift): Promise<Trial> {
    const { middle, risk } = this;
    const way = riskIn(start.tally).chance < middle ? 1 : -1;
    const encounter = this.rated(start.changes);
    const ladder = new Ladder(this.situation.ruleset, shift, encounter, involvedIn(start.tally, encounter), way);
    const showsTheWay = (tally: Tally): boolean => {
      const { low, high } = riskIn(tally);
      return high < middle || low > middle || isSurelyIn(tally, risk) === true;
    };
    let end = start;
    // The search climbs a point at a time until `far` is past the middle of the band, then halves the gap.
    for (let near = 0, far = Infinity; far - near > 1;) {
      const rung = far === Infinity ? ladder.extend() : Math.ceil((near + far) / 2);
      if (rung === null) break;
      const trial = await this.attempt([...start.changes, ...ladder.changesTo(rung)]);
      await this.playOn(trial, showsTheWay);
      if (isSurelyIn(trial.tally, risk)) break;
      const isSoft = riskIn(trial.tally).chance < middle;
      if (isSoft === (way === 1)) near = rung;
      else far = rung;
      if (isSoft || (way === -1 && far === Infinity)) end = trial;
    }
    return end;
  }

  willDo({ tally }: Trial): boolean {
    return isWithin(riskIn(tally, LIKELY), this.risk);
  }

  /** A few fights may have flattered a trial, so the nearest are looked at closely before one is taken. */
  async nearest(): Promise<Trial> {
    const distance = ({ tally }: Trial): number => Math.abs(riskIn(tally).chance - this.middle);
    const byDistance = (first: Trial, second: Trial): number => distance(first) - distance(second);
    const finalists = this.trials.toSorted(byDistance).slice(0, FINALISTS);
    for (const trial of finalists) {
      await this.playOn(trial, (tally) => isSurelyIn(tally, this.risk) !== null);
      if (this.willDo(trial)) return trial;
    }
    return finalists.sort(byDistance)[0] as Trial;
  }
}

/** Ratings near the present ones that give this risk: the IC's, and enemy hackers' only if those are not enough. */
export async function balance(situation: Situation, risk: Risk, seed: number, simulator: Simulator): Promise<Proposal> {
  const search = new Search(situation, risk, diceDealer(seed)(MOST_FIGHTS), simulator);
  const { shiftRatings, shiftHackers } = situation.tactics;
  const asItStands = await search.attempt([]);
  let start = asItStands;
  await search.playOn(start, ({ fights }) => fights >= CASTING_FIGHTS);
  let best = await search.nearest();
  for (const shift of [shiftRatings, shiftHackers]) {
    if (!shift || search.willDo(best)) break;
    start = await search.climb(start, shift);
    best = await search.nearest();
  }
  if (best.changes.length > 0) await search.playOn(best, () => false);
  const isIn = ({ tally }: Trial): boolean => isWithin(riskIn(tally, 0), risk);
  // Short of the band, the nearest may be so by luck alone.
  if (!isIn(best) && isAlike(best.tally, asItStands.tally)) best = asItStands;
  return { changes: best.changes, after: best.tally, inBand: isIn(best) };
}
