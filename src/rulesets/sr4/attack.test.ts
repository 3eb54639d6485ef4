import { describe, expect, it } from 'vitest';
import { clinic, ic, running } from '../../testing/clinic';

describe('an attack', () => {
  it('follows the starter’s worked values', () => {
    const table = clinic();
    expect(table.actor).toBe('Wren');
    expect(table.ruleset.monitors(table.encounter, table.id('Wren'))[0]).toMatchObject({
      label: 'Matrix',
      capacity: 11,
    });
    table.act('Wren', 'Attack', 'Orderly');
    expect(table.prompt?.title).toBe('Wren: attack with 11 dice');
    expect(table.roll(5).prompt?.title).toBe('Orderly: defend with 8 dice');
    expect(table.roll(2).prompt?.title).toBe('Orderly: resist with 6 dice');
    expect(table.figure('Matrix damage')).toBe(8);
    expect(table.roll(2).ruleset.monitors(table.encounter, table.id('Orderly'))).toMatchObject([
      { filled: 6, capacity: 10 },
    ]);
  });

  it('on a hidden icon tells the players that it was made, and nothing of the target or the outcome', () => {
    const boards = [[0], [2, 2], [5, 0, 4], [9, 0, 0]].map(
      (rolls) =>
        clinic()
          .act('Wren', 'Attack', 'Night Surgeon')
          .roll(...rolls).board,
    );
    expect(boards[0]?.news.at(-1)?.text).toBe('Wren attacks.');
    for (const board of boards) expect(board).toEqual(boards[0]);
  });

  it('by the opposition on a hidden icon is not told at all', () => {
    const table = clinic().act('Orderly', 'Attack', 'Night Surgeon').roll(0);
    expect(table.board).toEqual(clinic().board);
  });

  it('misses on a tie', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(3, 3);
    expect(table.prompt).toBeNull();
    expect(table.boxes('Orderly', 'matrix')).toBe(0);
  });

  it('is made by IC with its rating and program, and resisted with System and Armor', () => {
    const table = clinic().act('Orderly', 'Attack', 'Wren');
    expect(table.figure('Dice')).toBe(4 + 4);
    expect(table.roll(3).figure('Dice')).toBe(5 + 4 + 2);
    expect(table.roll(1).figure('Dice')).toBe(5 + 3);
    expect(table.roll(2).boxes('Wren', 'matrix')).toBe(4 + 2 - 2);
  });

  it('runs a program no higher than System, and System no higher than Response', () => {
    const table = clinic().set('Wren', 'stats.commlink.response', 4);
    expect(table.standing('Wren', 'attack')).toBe(4 + 4 + 2);
  });

  it('offers the last program first', () => {
    const table = clinic().set('Orderly', 'stats.programs', running({ Attack: 4, Blackout: 3 }));
    table.act('Orderly', 'Attack').option('Program', 'Blackout').choose('Wren').roll(0);
    expect(table.act('Orderly', 'Attack', 'Wren').figure('Dice')).toBe(4 + 3);
  });

  it('takes wounds off every pool but resistance', () => {
    const table = clinic().fill('Wren', 'stun', 3).fill('Wren', 'physical', 6).fill('Wren', 'matrix', 3);
    expect([
      table.standing('Wren', 'attack'),
      table.standing('Wren', 'defense'),
      table.standing('Wren', 'armor'),
    ]).toEqual([7, 7, 8]);
  });

  it('follows the settings for hot sim and Matrix wounds', () => {
    const table = clinic().fill('Wren', 'matrix', 3).set(null, 'settings.hotSimBonus', false);
    expect(table.standing('Wren', 'attack')).toBe(8);
    expect(table.set(null, 'settings.matrixWounds', false).standing('Wren', 'attack')).toBe(9);
  });

  it('uses the phase’s Complex Action, which the GM can allow again', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(0);
    expect(table.offer('Wren', 'Attack')?.hindrance).toMatch(/No Complex Action/);
    expect(table.act('Wren', 'Attack', 'Allow it anyway', 'Orderly').figure('Dice')).toBe(11);
  });

  it('allows two Simple Actions and a Free one instead', () => {
    const table = clinic().act('Wren', 'Simple Action').act('Wren', 'Free Action');
    expect([table.offer('Wren', 'Attack')?.hindrance, table.offer('Wren', 'Simple Action')?.hindrance]).toEqual([
      expect.any(String),
      null,
    ]);
    expect(table.act('Wren', 'Simple Action').offer('Wren', 'Simple Action')?.hindrance).toMatch(/No Simple/);
  });
});

describe('full defense', () => {
  it('adds Hacking, or the rating of IC', () => {
    const table = clinic().act('Wren', 'Full Defense').act('Orderly', 'Full Defense');
    expect([table.standing('Wren', 'defense'), table.standing('Orderly', 'defense')]).toEqual([11 + 5, 8 + 4]);
  });

  it('lasts until the next phase', () => {
    const table = clinic().act('Wren', 'Full Defense').next(9);
    expect(table.states('Wren')).toContain('Full defense');
    expect(table.next().actor).toBe('Wren');
    expect(table.states('Wren')).not.toContain('Full defense');
  });

  it('as an interrupt is paid for once, however often it is used, and lasts past the phase given up', () => {
    const table = clinic().next();
    table.act('Orderly', 'Attack', 'Wren').roll(1).option('Full defense', true);
    for (const again of [true, true, false]) {
      expect(table.figure('Dice')).toBe(16);
      table.roll(5);
      if (again) table.act('Orderly', 'Attack', 'Wren').roll(1);
    }
    expect(table.next(9).actor).toBe('Wren');
    expect(table.offer('Wren', 'Attack')?.hindrance).toMatch(/No Complex/);
    expect(table.states('Wren')).toContain('Full defense');
    expect(table.next(3).actor).toBe('Wren');
    expect(table.offer('Wren', 'Attack')?.hindrance).toBeNull();
    expect(table.states('Wren')).not.toContain('Full defense');
  });

  it('is not offered to the surprised', () => {
    const table = clinic().next().act('Wren', 'Surprised').act('Orderly', 'Attack', 'Wren').roll(1);
    expect(table.prompt?.options.map(({ label }) => label)).toEqual(['Edge']);
  });
});

describe('a persona in several nodes', () => {
  it('has no defense outside its focus, even on full defense, but still resists', () => {
    const table = clinic().act('Wren', 'Focus', 'Front desk').act('Wren', 'Full Defense');
    table.act('Orderly', 'Attack', 'Wren').roll(2);
    expect(table.prompt?.title).toBe('Wren: resist with 8 dice');
    expect(table.roll(1).boxes('Wren', 'matrix')).toBe(5);
  });

  it('cannot turn to another node in a pass in which it has defended', () => {
    const table = clinic().act('Night Surgeon', 'Attack', 'Wren').roll(1, 1);
    expect(table.offer('Wren', 'Focus')?.hindrance).toMatch(/fixed/);
  });

  it('cannot turn to a second fight after being attacked there, until the next pass', () => {
    const table = clinic().addIcon({ name: 'Porter', visibility: 'seen', stats: ic(3, { Attack: 3 }) }, 'Front desk');
    table.act('Porter', 'Attack', 'Wren').roll(1, 8);
    expect(table.offer('Wren', 'Focus')?.hindrance).toMatch(/fixed/);
    while (table.encounter.order.pass === 1) table.next();
    expect(table.offer('Wren', 'Focus')?.hindrance).toBeNull();
  });

  it('may turn in a pass whose action it gave up for full defense in the last', () => {
    const table = clinic().next().act('Orderly', 'Attack', 'Wren').roll(1).option('Full defense', true).roll(5);
    while (table.encounter.order.pass === 1) table.next();
    expect([table.actor, table.offer('Wren', 'Focus')?.hindrance]).toEqual(['Wren', null]);
  });

  it.each<[string, (table: ReturnType<typeof clinic>) => void]>([
    ['an action', (table) => table.act('Wren', 'Full Defense')],
    ['an interrupt', (table) => table.act('Orderly', 'Attack', 'Wren').roll(1).option('Full defense', true).roll(5)],
  ])('has its full defense, taken as %s, only in the node that it attended to then', (_how, defend) => {
    const table = clinic().addIcon({ name: 'Porter', visibility: 'seen', stats: ic(3, { Attack: 3 }) }, 'Front desk');
    defend(table.next());
    while (table.encounter.order.pass === 1) table.next();
    expect(table.standing('Wren', 'defense')).toBe(11 + 5);
    expect(table.act('Wren', 'Focus', 'Front desk').standing('Wren', 'defense')).toBe(11);
    expect(table.act('Porter', 'Attack', 'Wren').roll(1).figure('Dice')).toBe(11);
    table.roll(5).next();
    while (table.actor !== 'Wren') table.next();
    expect(table.act('Wren', 'Full Defense').standing('Wren', 'defense')).toBe(11 + 5);
  });

  it('cannot turn after spending its phase on full defense', () => {
    expect(clinic().act('Wren', 'Full Defense').offer('Wren', 'Focus')?.hindrance).toMatch(/fixed/);
  });

  it('may turn to an attacker when that is its only fight', () => {
    const table = clinic().addIcon({ name: 'Porter', visibility: 'seen', stats: ic(3, { Attack: 3 }) }, 'Front desk');
    table.fill('Orderly', 'matrix', 10).act('Porter', 'Attack', 'Wren').roll(1, 8);
    expect(table.offer('Wren', 'Focus')?.hindrance).toBeNull();
  });

  it('cannot turn its focus while out cold', () => {
    expect(clinic().fill('Wren', 'stun', 10).offer('Wren', 'Focus')).toBeUndefined();
  });

  it('attends to its fight wherever the GM places it', () => {
    const table = clinic().set('Dr. Vance', 'dormant', false).set('Dr. Vance', 'visibility', 'seen');
    const place = (how: 'add' | 'leave', node: string) =>
      table.send({ type: 'place', icon: table.id('Wren'), node: table.id(node), how }).states('Wren');
    place('leave', 'Patient records');
    expect(place('add', 'Security office')).toContain('Focus: Security office');
    expect(place('add', 'Patient records')).toContain('Focus: Security office');
  });

  it('gives no hidden IC away by where its focus goes on entering a node', () => {
    const enter = (lurking: boolean): unknown => {
      const table = clinic().fill('Orderly', 'matrix', 10).set('Night Surgeon', 'dormant', !lurking);
      table.set('Cold storage', 'visibility', 'known').set('Cold storage', 'stats.public', true);
      return table.act('Wren', 'Log On', 'Cold storage').board;
    };
    expect(enter(true)).toEqual(enter(false));
  });

  it('has one row, and keeps its focus from pass to pass, changing it once in each', () => {
    const table = clinic().act('Wren', 'Focus', 'Front desk');
    expect(table.offer('Wren', 'Focus')?.hindrance).toMatch(/fixed/);
    table.next(10);
    expect(table.board.rows.filter(({ name }) => name === 'Wren')).toHaveLength(1);
    expect(table.states('Wren')).toContain('Focus: Front desk');
    expect(table.offer('Wren', 'Focus')?.hindrance).toBeNull();
  });
});

it('hits nothing when the target has crashed before the defense roll', () => {
  const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5);
  const { capacity } = table.ruleset.monitors(table.encounter, table.id('Orderly'))[0]!;
  table.fill('Orderly', 'matrix', capacity);
  expect([table.prompt, table.board.news.at(-1)?.text]).toEqual([null, expect.stringMatching(/crashes\.$/)]);
});
