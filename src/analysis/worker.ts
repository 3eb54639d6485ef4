import { expose } from 'comlink';
import type { Encounter } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import type { Tactics } from '../engine/tactics';
import { loadRuleset } from '../rulesets/catalogue';
import { loadTactics } from '../rulesets/extras';
import { oddsOf, type Odds } from './odds';
import { rehearseOdds } from './rehearsal';
import type { Scene } from './scene';
import { simulate, type Tally } from './tally';

let staged: Scene | null = null;
const loaded = new Map<string, [Ruleset, Tactics]>();

/** Kept, since even a module that has been loaded is slow to import again. */
async function rulesOf(id: string): Promise<[Ruleset, Tactics]> {
  const rules = loaded.get(id) ?? (await Promise.all([loadRuleset(id), loadTactics(id)]));
  loaded.set(id, rules);
  return rules;
}

const analyst = {
  async load(rulesetId: string): Promise<void> {
    await rulesOf(rulesetId);
  },

  async rehearseOdds(scene: Scene): Promise<void> {
    rehearseOdds(...(await rulesOf(scene.encounter.ruleset)), scene);
  },

  async odds(encounter: Encounter): Promise<Odds> {
    const [ruleset] = await rulesOf(encounter.ruleset);
    return oddsOf(ruleset, encounter);
  },

  /** Without a scene it plays the last one again, which spares sending a large one with every batch. */
  async simulate(dice: number[][], sent: Scene | null): Promise<Tally> {
    const scene = (staged = sent ?? staged);
    if (!scene) throw new Error('No scene has been sent');
    return simulate(...(await rulesOf(scene.encounter.ruleset)), scene, dice);
  },
};

export type Analyst = typeof analyst;

expose(analyst);
