import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { stepsOf } from '../engine/actions';
import { loadRuleset } from '../rulesets/catalogue';
import { Table } from '../testing/table';
import { parseJson } from './format';
import { readSaveFile } from './read-file';

const fixture = (name: string) => readFileSync(`src/saves/fixtures/${name}.json`, 'utf8');
const storedNames: Record<string, { steps: string[]; actions: string[] }> = JSON.parse(fixture('stored-names'));

async function opened(id: string) {
  const { ruleset, encounter } = await readSaveFile(parseJson(fixture(`format-1-${id}.hotsim`)));
  return new Table(ruleset, encounter);
}

it('plays on from an SR4 attack that was stored in format 1', async () => {
  const table = await opened('sr4');
  expect(table.prompt?.title).toBe('Orderly: defend with 8 dice');
  expect(table.roll(2, 2).boxes('Orderly', 'matrix')).toBe(6);
});

it.each(['paradigm', 'savage', 'sr2', 'sr5'])('opens %s of format 1 whole, and takes its paused roll', async (id) => {
  const { encounter } = JSON.parse(fixture(`format-1-${id}.hotsim`));
  const { key, title } = encounter.procedure.prompt;
  const table = await opened(id);
  expect(table.encounter).toEqual({ ...encounter, askEveryRoll: true });
  table.send({ type: 'roll', key, typed: 'app' });
  expect(table.encounter.procedure?.answers.rolls[key]?.request.title).toBe(title);
});

it.each(Object.entries(storedNames))(
  '%s knows every name that a clock or a paused action may hold',
  async (id, was) => {
    const ruleset = await loadRuleset(id);
    const actions = [...ruleset.iconActions, ...ruleset.nodeActions, ...ruleset.tableActions].map(({ name }) => name);
    expect(was.steps.filter((name) => !stepsOf(ruleset).has(name))).toEqual([]);
    expect(was.actions.filter((name) => !actions.includes(name))).toEqual([]);
  },
);
