import { describe, expect, it } from 'vitest';
import { make } from '../../engine/fields';
import { clinic, ic } from '../../testing/clinic';
import { Table } from '../../testing/table';
import { meatStats } from '../common/sr4-meat';
import { figures } from './figures';
import { ruleset } from './ruleset';
import type { Sr4 } from './stats';

const row = (table: Table<Sr4>, name: string) =>
  ruleset.order.rows(table.encounter).find(({ id }) => id === table.id(name))!;
const meat = (name: string, initiative: number, attributes = {}, passes = 1) => ({
  name,
  stats: make(meatStats, { initiative, passes, attributes }),
});

/** Who acts in each pass for the rest of the turn. */
function restOfTurn(table: Table<Sr4>): string[][] {
  const passes: string[][] = [];
  for (const { turn } = table.encounter; table.encounter.turn === turn; table.next())
    (passes[table.encounter.order.pass - 1] ??= []).push(table.actor!);
  return passes;
}

describe('initiative', () => {
  it.each([
    ['hot', 5 + 5 + 1, 3],
    ['cold', 5 + 5, 2],
    ['ar', 4 + 5, 1],
  ])('in %s is %i with %i passes', (mode, attribute, passes) => {
    const table = clinic().set('Wren', 'stats.mode', mode).send({ type: 'pass-time', turns: 1 });
    expect(table.act('Wren', 'Initiative').figure('Dice')).toBe(attribute);
    expect(row(table.roll(3), 'Wren')).toMatchObject({ badge: String(attribute + 3), passes });
  });

  it('for IC is its rating and the node’s Response, with three passes', () => {
    const table = clinic().set('Patient records', 'stats.response', 6).act('Orderly', 'Initiative').roll(0);
    expect(row(table, 'Orderly')).toMatchObject({ badge: '10', passes: 3 });
  });

  it.each([false, true])('makes passes of 6, 2 and 2 for four runners, a decker and IC (reversed: %s)', (reversed) => {
    const seeds = [
      ...['A', 'B', 'C', 'D'].map((name) => meat(name, 8)),
      { name: 'Wren', stats: clinic().icon('Wren').stats },
      { name: 'IC', stats: ic(4, {}) },
    ];
    const table = new Table(ruleset, undefined, false).insert({ icons: reversed ? seeds.toReversed() : seeds }).next();
    expect(restOfTurn(table).map((pass) => pass.length)).toEqual([6, 2, 2]);
  });

  it('rolls for NPCs at a new turn, and waits for the players without blocking', () => {
    const table = clinic(false);
    restOfTurn(table);
    expect([row(table, 'Orderly').awaited, row(table, 'Wren').awaited]).toEqual([false, true]);
    expect(table.act('Deacon', 'Initiative').option('Edge', 'before').roll(25).actor).toBe('Deacon');
  });

  it('breaks ties by Edge, then the attribute, then Reaction, with a glitch last', () => {
    const table = new Table(ruleset).insert({
      icons: [
        meat('Glitch', 9, { edge: 6 }),
        meat('Slow', 8, { reaction: 2 }),
        meat('Quick', 8, { reaction: 5 }),
        meat('Sharp', 9),
        meat('Lucky', 7, { edge: 2 }),
      ],
    });
    table.next().act('Glitch', 'Initiative').roll({ value: 1, flag: 'Glitch' });
    for (const [name, hits] of Object.entries({ Slow: 2, Quick: 2, Sharp: 1, Lucky: 3 }))
      table.act(name, 'Initiative').roll(hits);
    expect(restOfTurn(table)).toEqual([['Lucky', 'Sharp', 'Quick', 'Slow', 'Glitch']]);
  });

  it('puts a critical glitch last, with one pass fewer', () => {
    const table = new Table(ruleset).insert({ icons: [meat('Wired', 12, {}, 3), meat('Plod', 4)] }).next();
    table.act('Wired', 'Initiative').roll({ value: 0, flag: 'Glitch' });
    expect(figures(table.encounter, table.icon('Wired'))[0]?.terms.at(-1)?.label).toBe('Critical glitch (acts last)');
    expect(restOfTurn(table)).toEqual([['Plod', 'Wired'], ['Wired']]);
  });

  it.each(['stun', 'matrix'])('drops by 1 at the third %s box, at once and in the next turn', (track) => {
    const table = clinic();
    expect(row(table.fill('Wren', track, 2), 'Wren').badge).toBe('15');
    expect(row(table.fill('Wren', track, 3), 'Wren').badge).toBe('14');
    restOfTurn(table);
    expect(row(table.act('Wren', 'Initiative').roll(4), 'Wren').badge).toBe('14');
  });

  it('names no pass while a clock’s roll holds up the new turn', () => {
    const table = clinic().act('Patient records', 'Reboot');
    restOfTurn(table);
    expect(table.prompt?.title).toMatch(/shut down/);
    expect(ruleset.order.phase(table.encounter, null)).toBe('');
    expect(ruleset.order.phase(table.roll(0).encounter, null)).toBe('Pass 1');
  });

  it('is rolled by one who was out as the turn began, on coming back', () => {
    const table = clinic().fill('Orderly', 'matrix', 10).send({ type: 'pass-time', turns: 1 });
    expect(row(table, 'Orderly')).toMatchObject({ status: 'out', awaited: false });
    expect(row(table.fill('Orderly', 'matrix', 0), 'Orderly')).toMatchObject({ status: 'waiting', awaited: true });
  });

  it('gives no action at a score of 0', () => {
    const table = new Table(ruleset)
      .insert({ icons: [meat('Hurt', 2), meat('Well', 5)] })
      .fill('Hurt', 'stun', 6)
      .next();
    expect(restOfTurn(table)).toEqual([['Well']]);
  });

  it('lets nobody act twice and ticks no clock when a score is edited or someone joins', () => {
    const table = clinic().send({ type: 'remind', label: 'Lift', turns: 1, open: false }).next(2);
    table.act('Wren', 'Initiative').roll(0).addIcon(meat('Late', 20));
    expect([table.actor, Object.keys(table.encounter.clocks).length]).toEqual(['Brick', 1]);
    expect(restOfTurn(table)[0]).toEqual([
      'Brick',
      'Late',
      'Orderly',
      'Night Surgeon',
      'Guard 1',
      'Moth',
      'Guard 2',
      'Deacon',
      'Guard 3',
    ]);
  });

  it('gives IC launched in pass 2 no action from pass 1, and leaves the actor', () => {
    const table = clinic().next(10).act('Patient records', 'Launch IC', 'Bloodhound');
    expect(table.actor).toBe('Wren');
    expect(
      restOfTurn(table)
        .flat()
        .filter((name) => name === 'Bloodhound'),
    ).toHaveLength(2);
  });
});

describe('delay', () => {
  it('passes on, and steps in later without costing anyone their phase', () => {
    const table = clinic().act('Wren', 'Delay').next();
    expect(table.act('Wren', 'Step In').actor).toBe('Wren');
    expect(table.offer('Wren', 'Attack')?.hindrance).toBeNull();
    expect(table.next().actor).toBe('Brick');
  });

  it('pays for full defense, in place of the next action', () => {
    const table = clinic().act('Wren', 'Delay').act('Wren', 'Full Defense');
    expect(table.offer('Wren', 'Step In')).toBeUndefined();
    expect(table.next(9).actor).toBe('Wren');
    expect(table.offer('Wren', 'Attack')?.hindrance).toBeNull();
  });

  it('is lost at the next phase', () => {
    expect(clinic().act('Wren', 'Delay').next(9).offer('Wren', 'Step In')).toBeUndefined();
  });
});

describe('a phase that is given and then taken back', () => {
  /** Orderly, at 4 + 12, opens turn 2 ahead of Wren, who has yet to call her hits. */
  const newTurn = (action: string) => {
    const table = clinic()
      .set('Patient records', 'stats.response', 12)
      .send({ type: 'remove', ids: ['i8'] });
    while (table.encounter.order.pass < 3 || table.actor !== 'Orderly') table.next();
    table.act('Orderly', action);
    if (table.encounter.turn === 1) restOfTurn(table);
    return table;
  };

  it.each([
    ['Full Defense', 'Full defense'],
    ['Delay', 'Delaying'],
  ])('leaves %s standing when a later initiative goes ahead', (action, state) => {
    const table = newTurn(action);
    expect([table.actor, table.states('Orderly')]).toEqual(['Orderly', []]);
    expect(table.act('Wren', 'Initiative').roll(8).actor).toBe('Wren');
    expect(table.states('Orderly')).toEqual([state]);
    expect([table.next().actor, table.states('Orderly')]).toEqual(['Orderly', []]);
  });

  it('leaves full defense standing against someone who spends Edge to go first', () => {
    const table = newTurn('Full Defense').act('Wren', 'Go First');
    expect(table.act('Wren', 'Attack', 'Orderly').roll(1).figure('Dice')).toBe(12 + 4 + 4);
  });

  it('still owes the action that an interrupt gave up', () => {
    const table = clinic().next(9).act('Wren', 'Full Defense').next().act('Orderly', 'Initiative').roll(8);
    expect(table.actor).toBe('Orderly');
    expect(table.states('Wren')).toEqual(expect.arrayContaining(['Full defense', 'Next action spent']));
    expect(table.next().offer('Wren', 'Attack')?.hindrance).toMatch(/No Complex/);
  });
});

describe('stepping in', () => {
  it('does not let half a phase pay for an interrupt', () => {
    const table = clinic().act('Wren', 'Delay').next(2).act('Orderly', 'Simple Action').act('Wren', 'Step In');
    table.act('Wren', 'Attack', 'Orderly').roll(1).option('Full defense', true).roll(1).next();
    expect([table.actor, table.offer('Orderly', 'Simple Action')?.hindrance]).toEqual(['Orderly', null]);
    expect(table.next(8).actor).toBe('Orderly');
    expect(table.offer('Orderly', 'Attack')?.hindrance).toMatch(/No Complex/);
  });

  it('ahead of another who has stepped in leaves them what they had not spent', () => {
    const table = clinic().act('Wren', 'Delay').act('Sable', 'Delay').act('Wren', 'Step In');
    table.act('Wren', 'Simple Action').act('Sable', 'Step In').next().act('Wren', 'Step In');
    expect(table.offer('Wren', 'Simple Action')?.hindrance).toBeNull();
    expect(table.offer('Wren', 'Attack')?.hindrance).toMatch(/No Complex/);
    expect(table.undo().next(8).offer('Wren', 'Attack')?.hindrance).toBeNull();
    expect(table.actor).toBe('Wren');
  });
});

it.each(['Full Defense', 'Delay'])('ends %s for an icon that crashes', (action) => {
  const table = clinic().next(3).act('Orderly', action).fill('Orderly', 'matrix', 10);
  expect([table.states('Orderly'), table.offer('Orderly', 'Step In')]).toEqual([['Crashed'], undefined]);
});

describe('a second fight', () => {
  const again = (table: Table<Sr4>) => table.send({ type: 'end-combat' }).next();

  it('finds nobody surprised or in the body from the first', () => {
    const table = again(clinic().act('Wren', 'Act in Body').act('Orderly', 'Surprised'));
    expect([table.encounter.modifiers, table.encounter.clocks, row(table, 'Wren').passes]).toEqual([{}, {}, 3]);
  });

  it('keeps the focus, but lets it be chosen anew', () => {
    const table = again(
      clinic().act('Wren', 'Focus', 'Front desk').act('Wren', 'Focus', 'Allow it anyway', 'Patient records'),
    );
    expect(table.states('Wren')).toContain('Focus: Patient records');
    expect(table.offer('Wren', 'Focus')?.hindrance).toBeNull();
  });
});

describe('switching mode', () => {
  it('changes the score and loses passes at once, but gains them next turn', () => {
    const table = clinic().act('Wren', 'Switch Mode', 'AR');
    expect(row(table, 'Wren')).toMatchObject({ badge: '13', passes: 1 });
    restOfTurn(table);
    expect(row(table.act('Wren', 'Switch Mode', 'Hot sim'), 'Wren')).toMatchObject({ badge: '11', passes: 1 });
    restOfTurn(table);
    expect(row(table, 'Wren').passes).toBe(3);
  });

  it('leaves nothing behind, whatever the series', () => {
    const [table, fresh] = [clinic().next(), clinic().next().set('Wren', 'stats.mode', 'cold')];
    for (const mode of ['AR', 'Hot sim', 'Cold sim', 'Hot sim', 'AR', 'Cold sim'])
      table.act('Wren', 'Switch Mode', mode);
    expect(figures(table.encounter, table.icon('Wren'))).toEqual(figures(fresh.encounter, fresh.icon('Wren')));
  });

  it('acting in the body waits for the physical score', () => {
    const table = clinic().act('Brick', 'Initiative').roll(6).act('Wren', 'Act in Body');
    expect(restOfTurn(table)[0]?.slice(0, 3)).toEqual(['Brick', 'Sable', 'Wren']);
  });

  it('acting in the body from VR takes a turn on physical initiative at −4', () => {
    const table = clinic().act('Wren', 'Act in Body');
    expect(row(table, 'Wren')).toMatchObject({ badge: '13', passes: 1 });
    expect(table.offer('Wren', 'Attack')?.hindrance).toMatch(/in the body/);
    expect(table.act('Wren', 'Roll Dice', '9').figure('Dice')).toBe(5);
    restOfTurn(table);
    expect(row(table, 'Wren').passes).toBe(3);
  });
});

describe('Edge and the order', () => {
  it('goes first for one pass', () => {
    const table = clinic().act('Deacon', 'Go First');
    expect([table.next().actor, table.boxes('Deacon', 'edge')]).toEqual(['Deacon', 1]);
  });

  it('goes first in the next pass for one who is acting, and is not sold twice', () => {
    const table = clinic().act('Orderly', 'Initiative').roll(8).act('Wren', 'Complex Action').act('Wren', 'Go First');
    expect(table.offer('Wren', 'Go First')?.hindrance).toMatch(/Already/);
    expect(restOfTurn(table).slice(1)).toEqual([
      ['Wren', 'Orderly', 'Night Surgeon'],
      ['Orderly', 'Wren', 'Night Surgeon'],
    ]);
  });

  it('buys an extra pass, but not after the last is over', () => {
    const table = clinic().act('Brick', 'Extra Pass').next(10);
    expect(table.offer('Sable', 'Extra Pass')?.hindrance).toMatch(/over/);
    expect(restOfTurn(table)[1]).toEqual(['Wren', 'Brick', 'Orderly', 'Night Surgeon']);
  });
});

it('ends Act in Body, with its −4, when the GM sets the mode to AR', () => {
  const table = clinic().act('Wren', 'Act in Body');
  expect(Object.values(table.encounter.modifiers)).toMatchObject([{ value: -4 }]);
  expect(table.set('Wren', 'stats.mode', 'ar').encounter.modifiers).toEqual({});
});

it('gives one who went dormant in mid-phase a whole phase next, and not the same one again', () => {
  const table = clinic().act('Wren', 'Complex Action').set('Wren', 'dormant', true).set('Wren', 'dormant', false);
  expect(row(table, 'Wren').status).toBe('done');
  while (table.actor !== 'Wren') table.next();
  expect([table.encounter.order.pass, table.offer('Wren', 'Complex Action')?.hindrance]).toEqual([2, null]);
});

it('lets one who wakes act in the first pass, though its leader went down before acting', () => {
  const table = clinic().set('Orderly', 'dormant', true).fill('Wren', 'physical', 12);
  while (table.prompt) table.roll(5);
  expect(table.board.phase).toBe('Pass 1');
  expect(restOfTurn(table.set('Orderly', 'dormant', false))[0]).toContain('Orderly');
});

it.each([
  [1, ['Delaying'], ['Full defense', 'Next action spent']],
  [2, [], []],
])('ends a delay and full defense only when a whole turn is passed over: %i on', (turns, delay, defense) => {
  const table = clinic().addIcon(meat('Quick', 30)).act('Wren', 'Delay').act('Orderly', 'Full Defense');
  const held = (name: string) => table.states(name).filter((state) => /Delaying|Full defense|Next action/.test(state));
  table.send({ type: 'pass-time', turns });
  expect([held('Wren'), held('Orderly')]).toEqual([delay, defense]);
});
