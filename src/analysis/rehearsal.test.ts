import { freeze } from 'immer';
import { expect, it, vi } from 'vitest';
import { DEFAULT_STYLE } from '../engine/tactics';
import { CARDS } from '../rulesets/cards';
import { loadRuleset } from '../rulesets/catalogue';
import { loadTactics } from '../rulesets/extras';
import { starterOf } from '../testing/starter';
import { Branching } from './branching';
import { rehearseOdds } from './rehearsal';
import { defaultGoal, sceneOf, type Scene } from './scene';

it.each(CARDS.map(({ id }) => id))('branches on the rolls of the %s starter, and changes nothing', async (id) => {
  const [ruleset, tactics] = await Promise.all([loadRuleset(id), loadTactics(id)]);
  const encounter = starterOf(id);
  const scene = sceneOf(ruleset, tactics, encounter, { ...DEFAULT_STYLE, goal: defaultGoal(tactics, encounter) });
  const toss = vi.spyOn(Branching.prototype, 'toss');
  rehearseOdds(ruleset, tactics, freeze(scene as Scene, true));
  expect(toss).toHaveBeenCalled();
  toss.mockRestore();
});
