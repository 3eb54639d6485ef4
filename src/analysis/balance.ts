import type { Edit } from '../engine/commands';
import type { Encounter } from '../engine/encounter';
import { reduce } from '../engine/reducer';
import type { Ruleset } from '../engine/ruleset';
import type { Style, Tactics } from '../engine/tactics';
import { Ladder, type Restat } from './ladder';
import { castOf, sceneOf, type Scene } from './scene';
import { estimate, type Estimate } from './statistics';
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
  edits: Restat[];
  before: Tally;
  after: Tally;
  /** False if no ratings inside the limits give the risk; these come nearest. */
  inBand: boolean;
}

/** Plays a scene once for each state of the dice, wherever that is quickest. */
export type Simulator = (scene: Scene, dice: number[][]) => Promise<Tally>;

const FIRST_FIGHTS = 125;
const MOST_FIGHTS = 2000;
/** The fights behind the figures that are shown, at the least. */
const SHOWN_FIGHTS = 1000;
/** Wide, so that a rung which passes for being in the band is still there under other dice. */
const SURE = 3;

export function riskIn({ outcomes, fights }: Tally, z?: number): Estimate {
  return estimate(fights - (outcomes.get('success') ?? 0), fights, z);
}

export function asOneEdit(edits: Restat[], { name }: Risk): Edit {
  return { type: 'batch', edits, label: `Balance to ${name}` };
}

/** Whether the risk is surely inside the band, surely outside it, or (null) not yet known to be either. */
function isSurelyIn(tally: Tally, risk: Risk): boolean | null {
  const { low, high } = riskIn(tally, SURE);
  if (low >= risk.low && high <= risk.high) return true;
  return high < risk.low || low > risk.high ? false : null;
}

/** The ratings nearest to the present ones that give this risk. */
export async function balance(
  { ruleset, tactics, encounter, style }: Situation,
  risk: Risk,
  seed: number,
  simulator: Simulator,
): Promise<Proposal> {
  const ladder = new Ladder(tactics, encounter, castOf(ruleset, tactics, encounter, style));
  // Every rung is played with the same dice, so that two rungs differ by their ratings more than by luck.
  const dice = diceDealer(seed)(MOST_FIGHTS);
  const tallies = new Map<number, Tally>();

  async function measure(rung: number, fewest: number = FIRST_FIGHTS): Promise<Tally> {
    const rated = rung === 0 ? encounter : reduce(ruleset, encounter, asOneEdit(ladder.editsTo(rung), risk)).encounter;
    const scene = sceneOf(ruleset, tactics, rated, style);
    let tally = tallies.get(rung) ?? emptyTally();
    // Damaged IC may crash as its rating falls, leaving nobody to fight.
    if (typeof scene === 'string')
      tally = { ...tally, fights: MOST_FIGHTS, outcomes: new Map([['success', MOST_FIGHTS]]) };
    else {
      while (tally.fights < fewest || (tally.fights < MOST_FIGHTS && isSurelyIn(tally, risk) === null))
        tally = added(tally, await simulator(scene, dice.slice(tally.fights, Math.max(fewest, tally.fights * 2))));
    }
    tallies.set(rung, tally);
    return tally;
  }

  const middle = (risk.low + risk.high) / 2;
  const before = await measure(0, SHOWN_FIGHTS);
  if (!isSurelyIn(before, risk)) {
    const way = riskIn(before).chance < middle ? 1 : -1;
    // `near` falls short of the band; `far` reaches it, or is past the end of the ladder.
    for (let near = 0, far = ladder.end(way) + way; Math.abs(far - near) > 1;) {
      const rung = Math.trunc((near + far) / 2);
      const tally = await measure(rung);
      if (isSurelyIn(tally, risk) || way * (riskIn(tally).chance - middle) > 0) far = rung;
      else near = rung;
    }
  }

  const distance = (tally: Tally): number => (isSurelyIn(tally, risk) ? 0 : Math.abs(riskIn(tally).chance - middle));
  const [rung = 0] =
    [...tallies].sort(
      ([a, first], [b, second]) => distance(first) - distance(second) || Math.abs(a) - Math.abs(b),
    )[0] ?? [];
  const after = await measure(rung, SHOWN_FIGHTS);
  const { chance } = riskIn(after);
  return { edits: ladder.editsTo(rung), before, after, inBand: chance >= risk.low && chance <= risk.high };
}
