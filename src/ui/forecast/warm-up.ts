import { defaultGoal, sceneOf } from '../../analysis/scene';
import { DEFAULT_STYLE } from '../../engine/tactics';
import { loadTactics } from '../../rulesets/extras';
import { currentSession } from '../../store/session';
import { rehearse } from './workers';

/** Gets the forecast's panel and the workers ready for the open encounter, before the GM asks. */
export async function warmUp(): Promise<void> {
  const { ruleset, history } = currentSession();
  const { encounter } = history.present;
  const [tactics] = await Promise.all([loadTactics(ruleset.id), import('./Forecast')]);
  const scene = sceneOf(ruleset, tactics, encounter, { ...DEFAULT_STYLE, goal: defaultGoal(tactics, encounter) });
  await rehearse(ruleset.id, typeof scene === 'string' ? null : scene);
}
