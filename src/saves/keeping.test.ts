import { expect, it } from 'vitest';
import { links } from '../engine/links';
import { nodesOf } from '../engine/relations';
import { loadRuleset } from '../rulesets/catalogue';
import { ruleset } from '../rulesets/sr4/ruleset';
import { isPersona } from '../rulesets/sr5/stats';
import { handbookOf } from '../testing/handbooks';
import { Pagoda } from '../testing/pagoda';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { contentsOf, systemAround, templateOf, withOccupants } from './keeping';
import { enemiesWhoLeft, withPostsManned } from './last-online';

const clinic = () => new Table(ruleset, starterOf('sr4'));

it('keeps a system as a template: linked, unharmed, hidden and without the players', () => {
  const played = clinic().fill('Orderly', 'matrix', 4);
  const ids = withOccupants(played.encounter, systemAround(played.encounter, played.id('Front desk')));
  const table = new Table(ruleset).send({
    type: 'insert',
    fragment: contentsOf(templateOf(ruleset, played.encounter, ids, 'Clinic')),
  });
  expect(links(table.encounter)).toHaveLength(links(played.encounter).length);
  expect(table.boxes('Orderly', 'matrix')).toBe(0);
  expect(table.encounter.relations.presence![table.id('Orderly')]).toEqual({ [table.id('Patient records')]: 1 });
  expect([table.board.nodes, table.board.rows]).toEqual([[], []]);
  expect(() => table.id('Wren')).toThrow();
});

it('keeps IC that an alert has woken as dormant IC', async () => {
  const rules = await loadRuleset('sr2');
  const table = new Table(rules, starterOf('sr2'));
  const { name, id } = Object.values(table.encounter.icons).find(({ dormant }) => dormant)!;
  table.set(name, 'dormant', false).set(name, 'stats.woken', true);
  expect(Object.values(templateOf(rules, table.encounter, [id], name, handbookOf('sr2')).icons)).toMatchObject([
    { dormant: true },
  ]);
});

it.each([
  ['sr4', 'Patient records', 'Bloodhound', 'Bloodhound', 'Orderly'],
  ['sr5', 'Glass pagoda', 'Killer', 'Temple lion', 'Koi'],
])('in %s, keeps IC that %s has launched as dormant IC', async (id, node, choice, launched, patrolling) => {
  const table = new Table(await loadRuleset(id), starterOf(id)).act(node, 'Launch IC', choice);
  const keptDormant = (name: string) =>
    Object.values(templateOf(table.ruleset, table.encounter, [table.id(name)], name, handbookOf(id)).icons)[0]?.dormant;
  expect(table.icon(launched).dormant).toBe(false);
  expect([launched, patrolling].map(keptDormant)).toEqual([true, false]);
});

it('keeps a spider at his post in a template of his host', () => {
  const table = new Pagoda();
  const spider = Object.values(table.encounter.icons).find((icon) => isPersona(icon) && icon.side === 'enemy')!;
  table.set(spider.name, 'stats.at', { x: 2, y: 3 });
  const ids = withOccupants(table.encounter, [table.id('Glass pagoda')]);
  const { icons } = templateOf(table.ruleset, table.encounter, ids, 'Host', handbookOf('sr5'));
  expect(Object.values(icons).find(({ name }) => name === spider.name)?.stats).toMatchObject({ at: { x: 2, y: 3 } });
});

it('keeps an agent without the virus that it has caught', async () => {
  const rules = await loadRuleset('paradigm');
  const table = new Table(rules, starterOf('paradigm')).set('Scarecrow', 'stats.viruses', [
    { name: 'Itch', rating: 3 },
  ]);
  const { icons } = templateOf(rules, table.encounter, [table.id('Scarecrow')], 'Agent', handbookOf('paradigm'));
  expect(Object.values(icons)[0]?.stats).toHaveProperty('viruses', []);
});

it.each([
  ['sr4', 'Dr. Vance', 'matrix'],
  ['sr2', 'Okafor', 'matrix'],
  ['sr5', 'Archivist', 'matrix'],
  ['savage', 'Pruitt', 'persona'],
])('in %s, keeps %s in their node although they have been dumped', async (id, name, track) => {
  const table = new Table(await loadRuleset(id), starterOf(id), false).set(name, 'dormant', false);
  const [post] = nodesOf(table.encounter, table.id(name));
  const { capacity, overflow = 0 } = table.ruleset
    .monitors(table.encounter, table.id(name))
    .find((monitor) => monitor.track === track)!;
  table.fill(name, track, capacity + overflow);
  expect(enemiesWhoLeft(table.ruleset, table.encounter)).toContainEqual(table.icon(name));

  const manned = withPostsManned(table.ruleset, table.encounter, table.history.past);
  const kept = templateOf(table.ruleset, manned, withOccupants(manned, [post!.id]), 'Post', handbookOf(id));
  const next = new Table(table.ruleset).insert(contentsOf(kept));
  expect(nodesOf(next.encounter, next.id(name))).toMatchObject([{ name: post!.name }]);
  expect(enemiesWhoLeft(next.ruleset, next.encounter)).toEqual([]);
});

it('keeps a node’s modifiers, but none that runs out', () => {
  const played = clinic();
  const modifier = { label: 'Static', value: -2, scope: 'matrix', on: played.id('Cold storage') };
  played.send({ type: 'impose', modifier });
  played.send({ type: 'impose', modifier: { ...modifier, label: 'Surge' }, turns: 2 });
  const next = clinic().insert(contentsOf(templateOf(ruleset, played.encounter, [modifier.on], 'Cold')));
  expect(Object.values(next.encounter.modifiers)).toEqual([{ ...modifier, on: next.id('Cold storage 2') }]);
});

it('keeps a floor plan from the players, though the last ones were shown it', () => {
  const table = new Pagoda().set('Glass pagoda', 'stats.planShown', true);
  const { nodes } = templateOf(table.ruleset, table.encounter, [table.id('Glass pagoda')], 'Host');
  expect(Object.values(nodes)).toMatchObject([{ stats: { planShown: false } }]);
});

it('keeps a spider who has been dumped as one who is online', async () => {
  const rules = await loadRuleset('sr5');
  const table = new Table(rules, starterOf('sr5')).set('Archivist', 'stats.mode', 'offline');
  const { icons } = templateOf(rules, table.encounter, [table.id('Archivist')], 'Spider');
  expect(Object.values(icons)[0]?.stats).toHaveProperty('mode', 'cold');
});

it('keeps a datastore with the file that a run has erased', async () => {
  const rules = await loadRuleset('sr2');
  const table = new Table(rules, starterOf('sr2')).set('Manifests', 'stats.files.0.erased', true);
  const { nodes } = templateOf(rules, table.encounter, [table.id('Manifests')], 'Store');
  expect(Object.values(nodes)[0]?.stats).toHaveProperty('files.0.erased', false);
});
