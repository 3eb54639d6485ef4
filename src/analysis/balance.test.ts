import { describe, expect, it } from 'vitest';
import type { Encounter } from '../engine/encounter';
import { DEFAULT_STYLE } from '../engine/tactics';
import { CARDS } from '../rulesets/cards';
import { loadRuleset } from '../rulesets/catalogue';
import { loadTactics } from '../rulesets/extras';
import { generation } from '../rulesets/sr2/generator/generate';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { asOneEdit, balance, isWithin, RISKS, riskIn, type Risk } from './balance';
import { defaultGoal, sceneOf, type Scene } from './scene';
import { added, diceDealer, emptyTally, simulate } from './tally';

const risk = (name: string) => RISKS.find((each) => each.name === name)!;

async function balanced(encounter: Encounter, wanted: Risk) {
  const [ruleset, tactics] = await Promise.all([loadRuleset(encounter.ruleset), loadTactics(encounter.ruleset)]);
  const style = { ...DEFAULT_STYLE, goal: defaultGoal(tactics, encounter) };
  const proposal = await balance({ ruleset, tactics, encounter, style }, wanted, 1, async (scene, dice) =>
    simulate(ruleset, tactics, scene, dice),
  );
  const table = new Table(ruleset, encounter, false).send(asOneEdit(proposal.changes, wanted));
  /** Plays on until the whole 99% interval is in the band, or 1,500 fights have been played. */
  const afresh = () => {
    const scene = sceneOf(ruleset, tactics, table.encounter, style) as Scene;
    const deal = diceDealer(77);
    let tally = emptyTally();
    do tally = added(tally, simulate(ruleset, tactics, scene, deal(150)));
    while (tally.fights < 1500 && !isWithin(riskIn(tally, 2.58), wanted));
    return riskIn(tally);
  };
  return { proposal, table, afresh };
}

describe.each(CARDS.map(({ id }) => id))('the %s starter', (id) => {
  it.each(['Routine', 'Dangerous'])('balanced to %s lands in that band under fresh dice', async (name) => {
    const { proposal, afresh } = await balanced(starterOf(id), risk(name));
    const { chance } = afresh();
    expect(proposal.inBand).toBe(true);
    expect(chance).toBeGreaterThanOrEqual(risk(name).low);
    expect(chance).toBeLessThanOrEqual(risk(name).high);
  });
});

it('changes only the IC in the fight, and one undo takes it all back', async () => {
  const { proposal, table } = await balanced(starterOf('sr4'), risk('Deadly'));
  expect(new Set(proposal.changes.map(({ id }) => table.encounter.icons[id].name))).toEqual(
    new Set(['Orderly', 'Night Surgeon']),
  );
  expect(riskIn(proposal.after).low).toBeGreaterThan(risk('Deadly').low);
  expect(table.undo().encounter).toEqual(starterOf('sr4'));
});

it('proposes nothing when the risk is already the one asked for', async () => {
  const { proposal } = await balanced(starterOf('sr4'), risk('Routine'));
  expect(proposal).toMatchObject({ changes: [], inBand: true });
});

it('turns to an enemy hacker’s skills only where the IC cannot give the risk', async () => {
  const table = new Table(await loadRuleset('sr4'), starterOf('sr4'), false);
  table.addIcon({ name: 'Rival', stats: table.icon('Wren').stats }, 'Patient records');
  const named = async () =>
    (await balanced(table.encounter, risk('Deadly'))).proposal.changes.map(({ id }) => table.encounter.icons[id].name);
  table.set('Rival', 'stats.skills.cybercombat', 1).set('Wren', 'overrides.defense', 4);
  expect(new Set(await named())).toEqual(new Set(['Orderly', 'Night Surgeon']));
  table.send({ type: 'remove', ids: [table.id('Orderly'), table.id('Night Surgeon')] });
  expect(new Set(await named())).toEqual(new Set(['Rival']));
});

it('stops at the design limits, and says that they do not reach', async () => {
  const table = new Table(await loadRuleset('sr4'), starterOf('sr4'), false);
  for (const key of ['attack', 'defense']) table.set('Wren', `overrides.${key}`, 60);
  const { proposal, table: after } = await balanced(table.encounter, risk('Deadly'));
  expect(proposal.inBand).toBe(false);
  for (const { stats } of Object.values(after.encounter.icons)) expect(stats.rating ?? 0).toBeLessThanOrEqual(12);
});

it('goes all the way to the limits at the first asking', { timeout: 60_000 }, async () => {
  const table = new Table(await loadRuleset('sr2'), undefined, false);
  const order = { track: 'Moderate', owner: 'Corporation', size: 16, seed: 3 } as const;
  table.send(generation(table.encounter, order, 'Replace the map'));
  const first = await balanced(table.encounter, risk('Deadly'));
  expect(first.proposal.inBand).toBe(false);
  expect((await balanced(first.table.encounter, risk('Deadly'))).proposal.changes).toEqual([]);
});
