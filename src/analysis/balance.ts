import type { Edit } from '../engine/commands';
import type { Encounter, Id } from '../engine/encounter';
import { reduce } from '../engine/reducer';
import { PRESENCE, targetsOf } from '../engine/relations';
import type { Ruleset } from '../engine/ruleset';
import type { Style, Tactics } from '../engine/tactics';
import { Ladder } from './ladder';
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
  before: Tally;
  after: Tally;
  /** False if no ratings inside the limits give the risk; these come nearest. */
  inBand: boolean;
}

/** Plays a scene once for each state of the dice, wherever that is quickest. */
export type Simulator = (scene: Scene, dice: number[][]) => Promise<Tally>;

const FIRST_FIGHTS = 64;
const MOST_FIGHTS = 2000;
/** For one set of ratings, in rolls times icons: each icon in the order makes every roll dearer. */
const MOST_WORK = 600_000;
const FEW_ICONS = 4;
/** What a turn costs to play apart from its rolls, in rolls. */
const ROLLS_A_TURN = 5;
/** The fights behind the figures that are shown, where that many are affordable. */
const SHOWN_FIGHTS = 1000;
/** Wide, so that a rung which passes for being in the band is still there under other dice. */
const SURE = 3;

const WALKOVER: Tally = { ...emptyTally(), fights: MOST_FIGHTS, outcomes: new Map([['success', MOST_FIGHTS]]) };

interface Trial {
  changes: RatingChange[];
  tally: Tally;
}

export function riskIn({ outcomes, fights }: Tally, z?: number): Estimate {
  return estimate(fights - (outcomes.get('success') ?? 0), fights, z);
}

export function asOneEdit(changes: RatingChange[], { name }: Risk): Edit {
  const edits = changes.map(({ id, path, value, label }): Edit => ({ type: 'set', id, path, value, label }));
  return { type: 'batch', edits, label: `Balance to ${name}` };
}

/** Whether the risk is surely inside the band, surely outside it, or (null) not yet known to be either. */
function isSurelyIn(tally: Tally, risk: Risk): boolean | null {
  const { low, high } = riskIn(tally, SURE);
  if (low >= risk.low && high <= risk.high) return true;
  return high < risk.low || low > risk.high ? false : null;
}

/** Those that had a part in it, and their nodes, which may set their ratings. All else is left as it is. */
function involvedIn({ parts }: Tally, encounter: Encounter): Id[] {
  return [...new Set([...parts.keys()].flatMap((id) => [id, ...targetsOf(encounter, PRESENCE, id)]))];
}

/** Fewer of the fights are played where they are long. It goes by the game's own count, so that a seed repeats. */
function affordable(tally: Tally, { encounter }: Scene): number {
  if (tally.fights === 0) return FIRST_FIGHTS;
  const length = spreadOf(tally.rolls).mean + ROLLS_A_TURN * spreadOf(tally.turns).mean;
  return Math.min(
    MOST_FIGHTS,
    Math.floor(MOST_WORK / (length * Math.max(FEW_ICONS, Object.keys(encounter.icons).length))),
  );
}

/** Ratings near the present ones that give this risk. */
export async function balance(
  { ruleset, tactics, encounter, style }: Situation,
  risk: Risk,
  seed: number,
  simulator: Simulator,
): Promise<Proposal> {
  // Every rung is played with the same dice, so that two rungs differ by their ratings more than by luck.
  const dice = diceDealer(seed)(MOST_FIGHTS);
  const middle = (risk.low + risk.high) / 2;

  /** Plays more fights with these ratings until it is plain whether they give the risk. */
  async function measure({ changes, tally }: Trial, fewest: number = FIRST_FIGHTS): Promise<Trial> {
    const rated = changes.length > 0 ? reduce(ruleset, encounter, asOneEdit(changes, risk)).encounter : encounter;
    const scene = sceneOf(ruleset, tactics, rated, style);
    // Damaged IC may crash as its rating falls, leaving nobody to fight.
    if (typeof scene === 'string') return { changes, tally: WALKOVER };
    while (tally.fights < affordable(tally, scene) && (tally.fights < fewest || isSurelyIn(tally, risk) === null)) {
      const upTo = Math.min(affordable(tally, scene), Math.max(fewest, tally.fights * 2));
      tally = added(tally, await simulator(scene, dice.slice(tally.fights, upTo)));
    }
    return { changes, tally };
  }

  const before = await measure({ changes: [], tally: emptyTally() }, SHOWN_FIGHTS);
  const way = riskIn(before.tally).chance < middle ? 1 : -1;
  const ladder = new Ladder(ruleset, tactics, encounter, involvedIn(before.tally, encounter), way);
  const trials = [before];

  // `near` falls short of the band. The search climbs a point at a time until `far` does not, then halves the gap.
  for (let near = 0, far = isSurelyIn(before.tally, risk) ? 0 : Infinity; far - near > 1;) {
    const rung = far === Infinity ? ladder.extend() : Math.ceil((near + far) / 2);
    if (rung === null) break;
    const trial = await measure({ changes: ladder.changesTo(rung), tally: emptyTally() });
    trials.push(trial);
    if (isSurelyIn(trial.tally, risk)) break;
    if (way * (riskIn(trial.tally).chance - middle) > 0) far = rung;
    else near = rung;
  }

  const distance = ({ tally }: Trial): number =>
    isSurelyIn(tally, risk) ? 0 : Math.abs(riskIn(tally).chance - middle);
  const best = trials.reduce((first, second) => (distance(second) < distance(first) ? second : first));
  const { changes, tally } = await measure(best, SHOWN_FIGHTS);
  const { chance } = riskIn(tally);
  return { changes, before: before.tally, after: tally, inBand: chance >= risk.low && chance <= risk.high };
}
