import { describe, expect, it } from 'vitest';
import { FLOOR, Warehouse } from '../../testing/warehouse';

const penalty = (table: Warehouse, name: string, target: string) =>
  table.act(name, 'Attack', target).figure('Modifier');

describe('the Firewall', () => {
  it('penalises a hacker whom the host does not recognise, on either side', () => {
    expect(penalty(new Warehouse(), 'Dex', 'Watchdog')).toBe(-2);
    expect(penalty(new Warehouse().bring('Magpie'), 'Magpie', 'Dex')).toBe(-2);
  });

  it('spares IC and the host’s own personas', () => {
    expect(penalty(new Warehouse(), 'Watchdog', 'Dex')).toBe(0);
    expect(penalty(new Warehouse().bring('Pruitt'), 'Pruitt', 'Dex')).toBe(0);
  });

  it('is not there on a commlink, even on an alert', () => {
    const table = new Warehouse().act(null, 'Raise Alert');
    for (const name of ['Dex', 'Watchdog']) table.act(name, 'Move', 'Foreman’s commlink');
    expect(penalty(table, 'Dex', 'Watchdog')).toBe(0);
  });

  it('rises by 1 or 2 in a breach', () => {
    const table = new Warehouse();
    expect(table.act(null, 'Raise Alert').standing('Dex', 'attack')).toBe(-3);
    expect(table.act(null, 'Raise Alert').standing('Dex', 'attack')).toBe(-4);
    expect(table.offer(null, 'Raise Alert')).toBeUndefined();
    expect(table.act(null, 'Clear Alert').standing('Dex', 'attack')).toBe(-2);
  });
});

describe.each([
  ['Spoof', 'd8'],
  ['Sneak', 'd6'],
  ['Fool AI', 'd8'],
])('%s', (action, die) => {
  it('is its skill, less the Firewall, against 4', () => {
    const table = new Warehouse().act('Dex', action, FLOOR);
    expect(table.prompt?.title).toContain(`with ${die} and`);
    expect(table.roll(5).standing('Dex', 'attack')).toBe(-2);
    expect(table.undo().act('Dex', action, FLOOR).roll(6).standing('Dex', 'attack')).toBe(0);
  });
});

describe('recognition', () => {
  const spoofed = () => new Warehouse().act('Dex', 'Spoof', FLOOR).roll(6).next();

  it('outlasts an attack, until the GM ends it', () => {
    const table = spoofed().act('Dex', 'Attack', 'Watchdog').roll(2);
    expect(table.states('Dex')).toEqual(['Recognised']);
    const args = { icon: table.id('Dex'), node: table.id(FLOOR), on: false };
    expect(table.send({ type: 'step', name: 'set-recognised', args, label: '' }).standing('Dex', 'attack')).toBe(-2);
  });

  it('holds for one system only', () => {
    expect(spoofed().act('Dex', 'Move', 'Drone dispatch').standing('Dex', 'attack')).toBe(-3);
  });

  it('can be opposed with a die, which wins a tie', () => {
    const sneak = (opposing: number) => new Warehouse().act('Dex', 'Sneak', 'Drone dispatch').roll(9, opposing).story;
    expect(sneak(6)).toContain('fails to sneak into Drone dispatch');
    expect(sneak(5)).toContain('sneaks into Drone dispatch');
  });
});

describe('a system AI', () => {
  const crash = (shown: number) => new Warehouse().act('Dex', 'Crash AI', FLOOR).roll(shown);

  it('crashes only on a raise of Hacking less the Firewall', () => {
    expect([crash(9).states(FLOOR), crash(10).states(FLOOR)]).toEqual([[], ['AI crashed']]);
  });

  it('takes the Firewall with it only if the GM has ruled so', () => {
    expect(crash(10).standing('Dex', 'attack')).toBe(-2);
    expect(crash(10).set(null, 'settings.aiHoldsFirewall', true).standing('Dex', 'attack')).toBe(0);
  });
});

describe('a hidden system', () => {
  const news = (table: Warehouse) => table.board.news.map(({ text }) => text);

  it.each([
    ['Sneak', [2], 'Dex fails to sneak into something.'],
    ['Sneak', [9, 1], 'Dex sneaks into Drone dispatch.'],
    ['Crash AI', [20, 1], 'Dex crashes the AI of something.'],
  ])('does not keep the result of a player’s %s with %j off the board', (action, rolls, told) => {
    const table = new Warehouse().act('Dex', action, 'Drone dispatch');
    expect(news(table.roll(...rolls)).at(-1)).toBe(told);
  });

  it('is not given away by an enemy who fails to get in', () => {
    const table = new Warehouse().bring('Magpie');
    const before = news(table);
    expect(news(table.act('Magpie', 'Sneak', 'Drone dispatch').roll(2))).toEqual(before);
  });
});
