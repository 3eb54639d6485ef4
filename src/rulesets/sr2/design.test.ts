import { expect, it } from 'vitest';
import { Sr2Table } from '../../testing/lone-node';
import { reviewAll } from './design';
import { icBudget, mayLink, nodeLimit } from './limits';
import { nodeStats, type NodeKind } from './stats';

const system = (cpu: Parameters<Sr2Table['build']>[2]) =>
  new Sr2Table().build('Core', 'cpu', cpu).build('Hub', 'spu', cpu, 'Core');
const faults = (table: Sr2Table) => reviewAll(table.encounter).flatMap((review) => review.faults);

/** There is one fault, about this node, and its fix clears it. */
function expectFixable(table: Sr2Table, rule: string, node: string, label: string) {
  const found = faults(table);
  expect(found).toMatchObject([{ rule, node: table.id(node), fix: { label } }]);
  if (rule !== 'split') expect(found[0]?.text).toContain(node);
  expect(faults(table.send({ type: 'batch', ...found[0]!.fix }))).toEqual([]);
}

it('allows a Red-5 and an Orange-5 25 nodes each', () => {
  expect([nodeLimit({ code: 'Red', rating: 5 }), nodeLimit({ code: 'Orange', rating: 5 })]).toEqual([25, 25]);
});

it.each([
  ['Blue', 0],
  ['Green', 50],
  ['Orange', 75],
  ['Red', 100],
] as const)('gives a %s-5 %i points of IC', (code, points) => {
  expect(icBudget({ code, rating: 5 })).toBe(points);
});

it('lets a Red-8 hold nothing less than a Green-4', () => {
  expect(faults(system('Red-8').build('Low', 'slave', 'Green-4', 'Hub'))).toEqual([]);
  expectFixable(system('Red-8').build('Low', 'slave', 'Green-3', 'Hub'), 'rating', 'Low', 'Make it Green-4');
  expectFixable(system('Red-8').build('Low', 'slave', 'Blue-4', 'Hub'), 'rating', 'Low', 'Make it Green-4');
  expectFixable(system('Orange-7').build('Low', 'slave', 'Blue-3', 'Hub'), 'rating', 'Low', 'Make it Blue-4');
});

it('allows nothing above the CPU, in colour or in number', () => {
  expectFixable(system('Orange-5').build('High', 'port', 'Red-3', 'Hub'), 'rating', 'High', 'Make it Orange-3');
  expectFixable(system('Orange-5').build('High', 'port', 'Green-6', 'Hub'), 'rating', 'High', 'Make it Green-5');
});

it('allows no IC in a Blue node', () => {
  expectFixable(
    system('Green-4').build('Open', 'slave', 'Blue-4', 'Hub').post('Door', 'Open', {}),
    'blue-ic',
    'Open',
    'Make it Green-4',
  );
  expectFixable(system('Blue-4').post('Door', 'Hub', {}), 'blue-ic', 'Hub', 'Delete its IC');
});

it('counts only SPUs and junctions against the node limit', () => {
  const table = system('Green-1');
  for (const kind of ['spu', 'spu', 'junction', 'junction', 'datastore', 'port', 'slave', 'san'] as const)
    table.build(kind, kind, 'Green-1', 'Hub');
  expect(faults(table)).toEqual([]);
  expectFixable(table.build('Sixth', 'junction', 'Green-1', 'Hub'), 'nodes', 'Core', 'Raise the CPU to Green-2');
});

it('adds up base ratings against the IC budget, dormant or not, without Black IC', () => {
  const table = system('Green-3')
    .post('A', 'Hub', { rating: 9, expert: 3 }, { rating: 9 })
    .post('B', 'Hub', { type: 'Black IC', rating: 9 });
  expect(faults(table)).toEqual([]);
  expectFixable(
    table.post('C', 'Hub', { rating: 2 }).set('C', 'dormant', true),
    'budget',
    'Core',
    'Lower the highest ratings',
  );
  expect(reviewAll(table.encounter)[0]?.points).toBe(18);
});

it('advises the split of 25, 50 and 25, keeping white IC active', () => {
  const table = system('Red-8');
  for (const type of ['Killer', 'Acid', 'Access', 'Barrier', 'Binder', 'Probe', 'Marker', 'Jammer'] as const)
    table.post(type, 'Hub', { type });
  expectFixable(table, 'split', 'Core', 'Share it out');
  expect(reviewAll(table.encounter)[0]?.byDuty).toEqual({ Active: 8, Dormant: 16, Response: 8 });
  expect(Object.values(table.encounter.icons).flatMap(({ name, dormant }) => (dormant ? [] : [name]))).toEqual([
    'Access',
    'Barrier',
  ]);
});

it('advises against a SAN beside the CPU', () => {
  expectFixable(system('Red-6').build('Gate', 'san', 'Red-6', 'Core'), 'screen', 'Core', 'Put an SPU between');
});

it.each<[NodeKind, string]>([
  ['cpu', 'spu datastore port slave san junction'],
  ['spu', 'cpu spu datastore port slave san junction'],
  ['datastore', 'cpu spu datastore junction'],
  ['port', 'cpu spu junction'],
  ['slave', 'cpu spu junction'],
  ['san', 'cpu spu junction'],
  ['junction', 'cpu spu datastore port slave san junction'],
])('lets a %s link to: %s', (kind, others) => {
  expect((Object.keys(nodeStats) as NodeKind[]).filter((other) => mayLink(kind, other)).join(' ')).toBe(others);
});

it('mends a wrong link, a missing CPU and a second one', () => {
  expectFixable(
    system('Red-6').build('Files', 'datastore', 'Red-6', 'Hub').build('Gate', 'san', 'Red-6', 'Files'),
    'link',
    'Files',
    'Put an SPU between',
  );
  expectFixable(
    system('Red-6').build('In', 'san', 'Red-6', 'Hub').build('Out', 'san', 'Red-6', 'Hub', 'In'),
    'link',
    'In',
    'Unlink them',
  );
  expectFixable(new Sr2Table().build('Hub', 'spu', 'Orange-4'), 'cpu', 'Hub', 'Add a CPU');
  expectFixable(system('Red-6').build('Twin', 'cpu', 'Red-6', 'Hub'), 'cpu', 'Twin', 'Make it an SPU');
});

it('keeps the limits and the alerts of two systems apart when their SANs are joined', () => {
  const table = system('Red-8')
    .build('Out', 'san', 'Red-8', 'Hub')
    .build('In', 'san', 'Green-2', 'Out')
    .build('Den', 'spu', 'Green-2', 'In')
    .build('Mind', 'cpu', 'Green-2', 'Den');
  expect(reviewAll(table.encounter).map(({ cpu, faults: found }) => [cpu?.name, found])).toEqual([
    ['Core', []],
    ['Mind', []],
  ]);
  table.act('Den', 'Raise Alert Here');
  expect([table.states('In'), table.states('Out')]).toEqual([['Passive alert'], []]);
});
