import { expect, it } from 'vitest';
import { make, type Field } from '../../engine/fields';
import { loneNode } from '../../testing/lone-node';
import { filesIn } from './sensors';
import { nodeStats, type Decker, type NodeKind, type NodeStats } from './stats';

const OPERATE = 'Execute System Operation';
const files = [
  { name: 'Menu', size: 20, value: 0, erased: false },
  { name: 'Plans', size: 50, value: 9000, erased: false },
];
const inside = (kind: NodeKind) =>
  loneNode().set('Hall', 'stats', make(nodeStats[kind] as Field<NodeStats>, { code: 'Green', rating: 6, files }));
const scrambled = () =>
  inside('datastore').post('Snake', 'Hall', { type: 'Scramble' }).set('Snake', 'stats.guards', 'Plans');
const hindered = (table: ReturnType<typeof inside>) => {
  const { prompt } = table.act('Ada', OPERATE, 'Read');
  return prompt?.type === 'choice'
    ? prompt.choices.flatMap(({ label, hindrance }) => (hindrance ? [label] : []))
    : null;
};

it.each<[NodeKind, string[]]>([
  ['cpu', ['Cancel Alert', 'Change Node', 'Display Map', 'Shutdown']],
  ['datastore', ['Transfer', 'Read', 'Edit', 'Erase']],
  ['port', ['Display Message', 'Lockout']],
  ['slave', ['Control', 'Sensor Readout']],
  ['san', ['Lockout']],
])('offers a %s’s operations', (kind, labels) => {
  expect(inside(kind).act('Ada', OPERATE).prompt).toMatchObject({ choices: labels.map((label) => ({ label })) });
});

it('allows none in Slowdown', () => {
  expect(inside('slave').set('Hall', 'stats.rating', 1).offer('Ada', OPERATE)?.hindrance).toMatch(/Slowdown/);
});

it('rolls Computer and pool against the System Rating, and a retry at +2 may raise an alert', () => {
  const table = inside('slave').act('Ada', OPERATE, 'Control');
  expect(table.test).toEqual([12, 6]);
  expect(table.roll(1).act('Ada', OPERATE, 'Control').test).toEqual([12, 8]);
  expect(table.roll(1, 3).alert).toBe('No alert');
  expect([table.act('Ada', OPERATE, 'Control').roll(2, 3).alert, table.story.includes('Control succeeds')]).toEqual([
    'Passive alert',
    true,
  ]);
});

it('transfers a file in its size over the I/O speed, if the decker stays', () => {
  const begun = () => inside('datastore').act('Ada', OPERATE, 'Transfer', 'Plans').roll(2);
  const downloads = (table: ReturnType<typeof inside>) => (table.icon('Ada').stats as Decker).downloads;
  expect(downloads(begun().wait(2))).toEqual([]);
  expect(downloads(begun().wait(3))).toEqual([{ name: 'Plans', size: 50, value: 9000 }]);
  expect(downloads(begun().build('Next', 'spu', 'Green-6', 'Hall').act('Ada', 'Move', 'Next').wait(3))).toEqual([]);
});

it('keeps to the file that was chosen when another is erased before the roll, and asks again if it has gone', () => {
  const files = ['Menu', 'Plans', 'Wages'].map((name) => ({ name, size: 20, value: 0, erased: false }));
  const chosen = () => inside('datastore').set('Hall', 'stats.files', files).act('Ada', OPERATE, 'Transfer', 'Plans');
  const table = chosen().set('Hall', 'stats.files.0.erased', true).roll(2).wait(3);
  expect((table.icon('Ada').stats as Decker).downloads).toMatchObject([{ name: 'Plans' }]);
  expect(chosen().set('Hall', 'stats.files.1.erased', true).prompt).toMatchObject({
    choices: [{ label: 'Menu' }, { label: 'Wages' }],
  });
});

it('cancels a passive alert, shows the map and changes node from the CPU', () => {
  const table = inside('cpu')
    .build('B', 'spu', 'Green-6', 'Hall')
    .build('C', 'spu', 'Green-6', 'B')
    .act(null, 'Raise Alert');
  expect(table.act('Ada', OPERATE, 'Cancel Alert').roll(2).alert).toBe('No alert');
  expect(
    table
      .act('Ada', OPERATE, 'Display Map')
      .roll(2)
      .board.nodes.map(({ name }) => name),
  ).toEqual(['Hall', 'B', 'C']);
  expect(table.act('Ada', OPERATE, 'Change Node').roll(2).choose('C').where('Ada')).toBe('C');
});

it('keeps a file from the decker until its Scramble is deceived, decrypted or crashed', () => {
  expect(hindered(scrambled())).toEqual(['Plans']);
  expect(hindered(scrambled().act('Ada', 'Deception', 'Snake').roll(2, 0))).toEqual([]);
  expect(hindered(scrambled().fill('Snake', 'matrix', 10))).toEqual([]);
  const table = scrambled()
    .set('Ada', 'stats.utilities.4.name', 'Decrypt')
    .act('Ada', 'Execute Sensor Utility', 'Decrypt')
    .roll(2, 0);
  expect(hindered(table.act('Ada', 'Decrypt', 'Snake').roll(2, 0))).toEqual([]);
});

it('has Scramble erase its file after a failed attack', () => {
  const table = scrambled().execute().act('Ada', 'Attack', 'Snake').roll(3, 0);
  expect(table.intent('Snake')).toBeUndefined();
  expect(table.act('Ada', 'Attack', 'Snake').roll(2, 0).intent('Snake')).toEqual('Erase File');
  expect(filesIn(table.act('Snake', 'Erase File').node('Hall')).map(({ name }) => name)).toEqual(['Menu']);
});

it('has Scramble guard every file once its own has been renamed', () => {
  expect(hindered(scrambled().set('Hall', 'stats.files.1.name', 'Blueprints'))).toEqual(['Menu', 'Blueprints']);
});

it('transfers a file to a datastore too, and none from it twice', () => {
  const carried = [
    { name: 'Forgery', size: 40, value: 0 },
    { name: 'Plans', size: 50, value: 9000 },
  ];
  const table = inside('datastore').set('Ada', 'stats.downloads', carried).act('Ada', OPERATE, 'Transfer');
  expect(table.prompt).toMatchObject({
    choices: [
      { label: 'Menu' },
      { label: 'Forgery', note: 'Upload, 40 Mp' },
      { label: 'Plans', hindrance: 'In storage already' },
    ],
  });
  const names = () => filesIn(table.node('Hall')).map(({ name }) => name);
  table.choose('Forgery').roll(2).wait(1);
  expect(names()).toEqual(['Menu', 'Plans']);
  table.wait(1);
  expect(names()).toEqual(['Menu', 'Plans', 'Forgery']);
});

it('lets Scramble that was not deceived leave the count once the decker is gone', () => {
  const table = scrambled().build('B', 'spu', 'Green-6', 'Hall').build('C', 'spu', 'Green-6', 'B');
  expect(table.act('Ada', 'Deception', 'Snake').roll(1, 1).states('Snake')).toEqual(['Looks white']);
  table.act('Ada', 'Move', 'B').act('Ada', 'Move', 'C').next();
  expect(Object.keys(table.encounter.order.entries)).toEqual([table.id('Ada')]);
});

it('needs contact range for the whole of a transfer', () => {
  const table = inside('datastore').act('Ada', OPERATE, 'Transfer', 'Plans').roll(2);
  table.act('Ada', 'Change Range', 'Observation').wait(3);
  expect((table.icon('Ada').stats as Decker).downloads).toEqual([]);
  expect(table.story).toContain('Ada breaks off the transfer.');
});

it('says that a transfer is lost when the decker jacks out or is dumped before its end', () => {
  const begun = () => inside('datastore').act('Ada', OPERATE, 'Transfer', 'Plans').roll(2);
  for (const table of [begun().act('Ada', 'Jack Out'), begun().fill('Ada', 'matrix', 10).roll(2)]) {
    expect(table.story).toContain('Ada breaks off the transfer.');
    expect((table.wait(3).icon('Ada').stats as Decker).downloads).toEqual([]);
  }
  expect(begun().wait(3).act('Ada', 'Jack Out').story).not.toContain('Ada breaks off the transfer.');
});

it('takes the roll and its pool under the keys that a paused save of format 1 holds', () => {
  const table = inside('slave').act('Ada', OPERATE, 'Control');
  table.send({ type: 'pick', key: 'act#1/operation.pool', value: 2 });
  table.send({ type: 'roll', key: 'act#1/operation', typed: { value: 2 } });
  expect([table.prompt, table.boxes('Ada', 'pool')]).toEqual([null, 2]);
});

it('transfers the file that was picked, of two with one name', () => {
  const table = inside('datastore').set('Hall', 'stats.files.0.name', 'Plans').act('Ada', OPERATE, 'Transfer');
  table.send({ type: 'pick', key: table.prompt!.key, value: 'Plans:1' }).roll(2).wait(3);
  expect((table.icon('Ada').stats as Decker).downloads).toEqual([{ name: 'Plans', size: 50, value: 9000 }]);
});

it('goes on with the transfer of a file that is renamed, but not of one that is deleted', () => {
  const stored = (path: string, value: unknown) => {
    const table = inside('datastore').set('Hall', 'stats.files.0.size', 50).act('Ada', OPERATE, 'Transfer', 'Menu');
    return (table.roll(2).set('Hall', path, value).wait(3).icon('Ada').stats as Decker).downloads;
  };
  expect(stored('stats.files.0.name', 'Lunch')).toEqual([{ name: 'Lunch', size: 50, value: 0 }]);
  expect(stored('stats.files', files.slice(1))).toEqual([]);
  expect(stored('stats.files.0.erased', true)).toEqual([]);
});

it('lets no decker roll a running shutdown’s turns afresh', () => {
  const table = inside('cpu').act('Ada', OPERATE, 'Shutdown').roll(4, 7).act('Ada', OPERATE);
  expect(table.prompt).toMatchObject({ choices: [{}, {}, {}, { label: 'Shutdown', hindrance: 'Running already' }] });
});

it('breaks off a transfer when the GM sets the range by hand, and not for another edit', () => {
  const after = (path: string, value: string) => {
    const table = inside('datastore').act('Ada', OPERATE, 'Transfer', 'Plans').roll(2).set('Ada', path, value);
    return (table.wait(3).icon('Ada').stats as Decker).downloads.length;
  };
  expect([after('stats.range', 'Sensor'), after('notes', 'In a hurry')]).toEqual([0, 1]);
});
