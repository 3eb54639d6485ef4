import { generatorAt } from '../dice/generator';
import { act } from '../engine/actions';
import type { Id } from '../engine/encounter';
import { newProcedure, noAnswers } from '../engine/procedure';
import type { Ruleset } from '../engine/ruleset';
import type { Plan, Tactics } from '../engine/tactics';
import { reparsed } from './copy';
import { playOut } from './fight';
import { exactOdds } from './odds';
import type { Scene } from './scene';
import { Simulation } from './simulation';

/** Low, so that a real question never waits long behind it. */
const WORK_LIMIT = 1500;

class Rehearsal extends Simulation {
  private readonly tried = new Set<string>();

  take(actor: Id, plan: Plan): void {
    const { action, picks } = plan;
    if (!this.tried.has(action)) {
      const opening = [{ name: act.name, args: { action, actor } }];
      const procedure = newProcedure(action, actor, opening, { ...noAnswers(), picks });
      exactOdds(this.ruleset, this.encounter, procedure, WORK_LIMIT);
    }
    this.tried.add(action);
    super.take(actor, plan);
  }
}

/** Works out the odds of each kind of action in one fight, and drops them: code runs several times slower the first time. */
export function rehearseOdds(ruleset: Ruleset, tactics: Tactics, scene: Scene): void {
  const { encounter } = scene;
  playOut(new Rehearsal(ruleset, reparsed(encounter), generatorAt(encounter.dice).die), tactics, scene);
}
