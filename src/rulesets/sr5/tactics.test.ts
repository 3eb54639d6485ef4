import { expect, it } from 'vitest';
import { DEFAULT_STYLE, type Style } from '../../engine/tactics';
import { HOST, Pagoda } from '../../testing/pagoda';
import { iconPresets } from './presets';
import { tactics } from './tactics';

function playOut(table: Pagoda, style: Style, over: () => boolean): void {
  for (let moves = 0; moves < 1500 && !over(); moves++) {
    const { encounter, prompt, actor } = table;
    const plan = !prompt && actor ? tactics.plan(encounter, table.icon(actor), style) : null;
    if (prompt) {
      expect(prompt.type, prompt.title).toBe('roll');
      table.send({ type: 'roll', key: prompt.key, typed: 'app' });
    } else if (plan) table.send({ type: 'act', actor: table.id(actor!), ...plan });
    else table.next();
  }
  expect(over()).toBe(true);
}

const down = (table: Pagoda, name: string) => !tactics.standing(table.encounter, table.icon(name));

it.each<Partial<Style>>([{}, { targets: 'strongest', luck: 'freely', retreat: 'when badly hurt' }])(
  'plays a fight to its end: %o',
  (style) => {
    const table = new Pagoda(false);
    playOut(
      table,
      { ...DEFAULT_STYLE, ...style },
      () => down(table, 'Echo') || (down(table, 'Archivist') && down(table, 'Koi')),
    );
  },
);

it('leaves one host, marks another and goes in', () => {
  const table = new Pagoda(false).set('Bonded warehouse', 'stats.rating', 1).set('Archivist', 'dormant', true);
  const goal = table.id('Bonded warehouse');
  playOut(table, { ...DEFAULT_STYLE, goal }, () => tactics.arrived!(table.encounter, table.icon('Echo'), goal));
});

it('ends a run in a host with a file only once it has got through the walls and edited it', () => {
  const table = new Pagoda(false).set(HOST, 'stats.rating', 1).set('Archivist', 'dormant', true);
  const goal = table.id(HOST);
  const arrived = () => tactics.arrived!(table.encounter, table.icon('Echo'), goal);
  expect([tactics.firstGoal!(table.encounter, [table.id('Echo')]), arrived()]).toEqual([goal, false]);
  playOut(table, { ...DEFAULT_STYLE, goal }, arrived);
  expect(table.marks('Echo', 'Consignment ledger')).toBe(1);
  expect(table.echo.at!.x).toBeGreaterThanOrEqual(10);
});

it('has a spider only watch a guest, and fight once she has an Overwatch Score', () => {
  const table = new Pagoda().nextUntil('Archivist');
  const action = () => tactics.plan(table.encounter, table.icon('Archivist'), DEFAULT_STYLE)?.action;
  expect(action()).toBe('Matrix Perception');
  table.set('Echo', 'stats.overwatch', 1);
  expect(action()).toBe('Close In');
  table.act('Archivist', 'Close In', 'Echo');
  expect(action()).toBe('Data Spike');
});

it('leaves Patrol IC for last, however weak it is', () => {
  const table = new Pagoda().fill('Koi', 'matrix', 8).giveMarks('Echo', 'Archivist', 3);
  expect(tactics.plan(table.encounter, table.icon('Echo'), DEFAULT_STYLE)).toEqual({
    action: 'Data Spike',
    picks: { target: table.id('Archivist') },
  });
});

it('shifts the Host Rating, within 1 to 12', () => {
  const encounter = structuredClone(new Pagoda().encounter);
  tactics.shiftRatings(encounter, 6);
  expect(Object.values(encounter.nodes).flatMap(({ stats }) => ('rating' in stats ? [stats.rating] : []))).toEqual([
    11, 12,
  ]);
});

it('keeps to one foe while all are walled in, and does not pace between them', () => {
  const table = new Pagoda(false).set('Temple lion', 'dormant', false);
  for (const [name, x, y] of [
    ['Archivist', 12, 5],
    ['Koi', 12, 7],
    ['Temple lion', 17, 11],
  ] as const)
    table.set(name, 'stats.at', { x, y }).set(name, 'visibility', 'hidden');
  const plan = () => tactics.plan(table.encounter, table.icon('Echo'), DEFAULT_STYLE)!;
  for (let walks = 0; walks < 5 && plan().action === 'Close In'; walks++)
    table.send({ type: 'act', actor: table.id('Echo'), ...plan() });
  expect(plan().action).toBe('Data Spike');
});

it('drops to AR before jacking out, which spares the dumpshock', () => {
  const table = new Pagoda(false).fill('Echo', 'matrix', 8);
  playOut(table, { ...DEFAULT_STYLE, retreat: 'when badly hurt' }, () => down(table, 'Echo'));
  expect(table.actor).toBe('Echo');
  expect(table.story).toMatch(/Echo switches to AR[^]*Echo jacks out/);
  expect([table.boxes('Echo', 'physical'), table.boxes('Echo', 'stun')]).toEqual([0, 0]);
});

it('spends no Edge on a wall or a look, but does on an attack', () => {
  const table = new Pagoda();
  const planOf = (name: string) =>
    tactics.plan(table.encounter, table.icon(name), { ...DEFAULT_STYLE, luck: 'freely', goal: table.id(HOST) })!;
  const told = (name: string) => [planOf(name).action, planOf(name).picks['action.edge']];
  for (let moves = 0; moves < 2; moves++) table.send({ type: 'act', actor: table.id('Echo'), ...planOf('Echo') });
  expect(told('Echo')).toEqual(['Edit File', undefined]);
  table.drag('Echo', 4, 5).nextUntil('Archivist');
  expect(told('Archivist')).toEqual(['Matrix Perception', undefined]);
  table.set('Echo', 'stats.overwatch', 1).act('Archivist', 'Close In', 'Echo');
  expect(told('Archivist')).toEqual(['Data Spike', 'push']);
});

it('has a technomancer use Data Spike if good at it, and otherwise a Level whose Fading she can resist', () => {
  const seed = iconPresets.find(({ name }) => name === 'Technomancer')!.make(6);
  const table = new Pagoda(false).set('Echo', 'stats', seed.stats).giveMarks('Echo', 'Archivist', 3).nextUntil('Echo');
  const plan = () => tactics.plan(table.encounter, table.icon('Echo'), DEFAULT_STYLE)!;
  expect(plan().action).toBe('Data Spike');
  table.set('Echo', 'stats.skills.cybercombat', 0).set(null, 'askEveryRoll', true);
  table.send({ type: 'act', actor: table.id('Echo'), ...plan() });
  // Resonance 6 + Willpower 6 give four hits on average against a Fading of 3.
  expect([table.prompt?.title, table.figure('Limit')]).toEqual([expect.stringContaining('Resonance Spike'), 3]);
});

/** What a runner in the pagoda does once there is no more walking to do. */
function atTheWall(table: Pagoda, name: string) {
  const plan = () => tactics.plan(table.encounter, table.icon(name), { ...DEFAULT_STYLE, goal: table.id(HOST) });
  if (table.actor !== name) table.nextUntil(name);
  while (/Close In|Swap/.test(plan()?.action ?? '')) table.send({ type: 'act', actor: table.id(name), ...plan()! });
  return plan();
}

it('has a decker with no mark leave the walls to a companion who has one, and fight only after the alarm', () => {
  const table = new Pagoda(false);
  table.addIcon({ ...table.icon('Echo'), name: 'Two' }, HOST).giveMarks('Two', 'Archivist', 3);
  while (table.prompt) table.send({ type: 'roll', key: table.prompt.key, typed: 'app' });
  expect(atTheWall(table, 'Two')).toBeNull();
  expect(atTheWall(table.set(HOST, 'stats.alarm', true), 'Two')).toEqual({
    action: 'Data Spike',
    picks: { target: table.id('Archivist') },
  });
});

it('has a lone decker with no mark hack a host that nobody watches, and spike a wall only where the alarm is sure', () => {
  const table = new Pagoda(false).giveMarks('Echo', HOST, 0);
  expect(atTheWall(table, 'Echo')?.action).toBe('Data Spike');
  table.set('Archivist', 'dormant', true).set('Koi', 'dormant', true);
  expect(atTheWall(table, 'Echo')).toEqual({ action: 'Hack on the Fly', picks: { target: table.id(HOST) } });
});

it('says which file a run is for, if there is any', () => {
  const table = new Pagoda(false);
  const said = (goal: string) => tactics.successIs!(table.encounter, [table.id('Echo')], table.id(goal));
  expect(said('Bonded warehouse')).toBe('Success is getting into Bonded warehouse.');
  expect(said(HOST)).toBe('Success is an edit of Consignment ledger.');
  table.addIcon({ ...table.icon('Consignment ledger'), name: 'Payroll' }, HOST);
  expect(said(HOST)).toBe('Success is an edit of any file in Glass pagoda.');
});

it('counts the edit of a file on the grid as the success of a run there', () => {
  const table = new Pagoda();
  const grid = table.id('Seattle grid');
  for (const name of ['Echo', 'Consignment ledger'])
    table.send({ type: 'place', icon: table.id(name), node: grid, how: 'move' });
  const arrived = () => tactics.arrived?.(table.encounter, table.icon('Echo'), grid);
  table.giveMarks('Echo', 'Consignment ledger', 1);
  expect(arrived()).toBe(false);
  table.again('Echo', 'Edit File', 'Consignment ledger').roll(3, 2);
  expect(arrived()).toBe(true);
});
