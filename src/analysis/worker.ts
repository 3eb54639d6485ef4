import { expose } from 'comlink';
import type { Encounter } from '../engine/encounter';
import { loadRuleset, loadTactics } from '../rulesets/catalogue';
import { oddsOf, type Odds } from './odds';
import type { Scene } from './scene';
import { simulate, type Tally } from './tally';

let staged: Scene | null = null;

const analyst = {
  async load(rulesetId: string): Promise<void> {
    await Promise.all([loadRuleset(rulesetId), loadTactics(rulesetId)]);
  },

  async odds(encounter: Encounter): Promise<Odds> {
    return oddsOf(await loadRuleset(encounter.ruleset), encounter);
  },

  /** Without a scene it plays the last one again, which spares sending a large one with every batch. */
  async simulate(dice: number[][], sent: Scene | null): Promise<Tally> {
    const scene = (staged = sent ?? staged);
    if (!scene) throw new Error('No scene has been sent');
    const { ruleset } = scene.encounter;
    return simulate(await loadRuleset(ruleset), await loadTactics(ruleset), scene, dice);
  },
};

export type Analyst = typeof analyst;

expose(analyst);
