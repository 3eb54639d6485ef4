import { describe, expect, it } from 'vitest';
import { make } from '../../engine/fields';
import { FLOOR, Warehouse } from '../../testing/warehouse';
import { gmBennies } from './bennies';
import { meatStats } from './stats';

const actors = (table: Warehouse, turns: number) => Array.from({ length: turns }, () => [table.actor, table.next()][0]);
const nextRound = (table: Warehouse) => table.send({ type: 'pass-time', turns: 1 });

describe('a round', () => {
  it('runs down the cards, meat and Matrix together, with Extras of one name on one card', () => {
    const table = new Warehouse();
    expect(table.cards.filter((row) => row.endsWith('8♣'))).toEqual(['Guard 1 8♣', 'Guard 2 8♣', 'Guard 3 8♣']);
    expect(actors(table, 9)).toEqual([
      'Dex',
      'Watchdog',
      'Anvil',
      'Guard 1',
      'Guard 2',
      'Guard 3',
      'Stocktaker',
      'Lark',
      'Tallow',
    ]);
    expect(table.board.turn).toBe('Round 2');
  });

  it('breaks a tie by suit', () => {
    const table = new Warehouse().deal({ Lark: 'A♣', Anvil: 'A♥', Tallow: 'A♦', Watchdog: 'A♠' });
    expect(actors(table, 4)).toEqual(['Watchdog', 'Anvil', 'Tallow', 'Lark']);
  });

  it('passes over the crashed, and deals them no card', () => {
    const table = new Warehouse(false).fill('Watchdog', 'persona', 1).next();
    expect([table.actor, nextRound(table).cards.at(-1)]).toEqual(['Anvil', 'Watchdog –']);
  });

  it('deals a newcomer in without moving the actor or the round, and nobody acts twice', () => {
    const table = new Warehouse().next().bring('Magpie').deal({ Magpie: 'A♠', Dex: '10♠' });
    expect(actors(table, 3)).toEqual(['Watchdog', 'Magpie', 'Anvil']);
  });

  it('gives a late Extra its group’s card', () => {
    const table = new Warehouse().addIcon({ name: 'Guard 4', visibility: 'known', stats: make(meatStats) });
    expect(table.cards).toContain('Guard 4 8♣');
  });

  it('never waits for a real deck’s cards, and takes them in any order', () => {
    const table = nextRound(new Warehouse(false).only('Dex', 'Lark', 'Anvil').set(null, 'settings.realDeck', true));
    expect(table.board.rows.map(({ awaited }) => awaited)).toEqual([true, true, true]);
    expect(actors(table.deal({ Anvil: '4♦', Lark: 'Q♥' }), 3)).toEqual(['Lark', 'Anvil', 'Dex']);
  });

  it('draws two cards for the IC of a Red host, and keeps the better', () => {
    const table = nextRound(new Warehouse(false).only('Watchdog').set(FLOOR, 'stats.red', true).act(null, 'Shuffle'));
    const { dealt, seats } = table.encounter.order;
    expect([dealt.length, seats[table.id('Watchdog')]?.card]).toEqual([3, Math.max(...dealt.slice(1))]);
  });

  it('seats a crowd larger than the deck', () => {
    const icons = Array.from({ length: 200 }, () => ({
      name: 'Ganger',
      visibility: 'known' as const,
      stats: make(meatStats, { wildCard: true }),
    }));
    const table = nextRound(new Warehouse(false).insert({ icons }));
    expect(table.board.rows.filter(({ card }) => !card)).toEqual([]);
  });
});

describe('a Joker', () => {
  it('adds 2 to trait and damage rolls for the round, and gives every player a Benny', () => {
    const table = new Warehouse().deal({ Dex: 'JKR' }).deal({ Dex: 'JKR' });
    expect([table.standing('Dex', 'attack'), table.standing('Dex', 'damage')]).toEqual([0, 2]);
    expect([table.bennies('Dex'), table.bennies('Lark'), gmBennies(table.encounter)]).toEqual([4, 4, 4]);
    expect(nextRound(table).standing('Dex', 'damage')).toBe(0);
  });

  it('of the GM’s pays the pool and the enemy Wild Cards, once for a group', () => {
    const table = new Warehouse().bring('Magpie').deal({ 'Guard 2': 'JKR' });
    expect([gmBennies(table.encounter), table.bennies('Magpie'), table.bennies('Dex')]).toEqual([5, 3, 3]);
  });

  it('lets its holder act at any time', () => {
    const table = new Warehouse().next().deal({ Lark: 'JKR' }).act('Lark', 'Step In');
    expect(actors(table, 3)).toEqual(['Lark', 'Watchdog', 'Anvil']);
  });

  it('keeps the turn of a holder who is Shaken while waiting, and its roll to recover', () => {
    const table = new Warehouse().deal({ Dex: 'JKR' }).act('Dex', 'Hold');
    table.act('Watchdog', 'Attack', 'Dex').roll(7, 5).next();
    expect(table.prompt?.title).toBe('Dex: recover from Shaken with d8 and the Wild Die');
    expect(table.roll(2).offer('Dex', 'Attack')?.hindrance).toBeNull();
    expect(actors(table, 2)).toEqual(['Dex', 'Anvil']);
  });

  it('gives no second roll to recover in its round', () => {
    const table = new Warehouse().inflict('Lark', 'Shaken').deal({ Lark: 'JKR' }).roll(4).act('Lark', 'Hold');
    table.inflict('Lark', 'Shaken').next();
    expect([table.actor, table.prompt]).toEqual(['Lark', null]);
  });

  it('alone brings the discards back, after its round', () => {
    const table = new Warehouse(false).only('Dex', 'Lark');
    let seen = new Set(['K♠', '5♠']);
    let shuffles = 0;
    for (let round = 0; round < 60; round++) {
      const joker = seen.has('JKR');
      const logged = table.log.length;
      const badges = nextRound(table).board.rows.map(({ badge }) => badge);
      expect(table.log.slice(logged).some(({ text }) => text === 'The deck is shuffled.')).toBe(joker);
      if (joker) [seen, shuffles] = [new Set(), shuffles + 1];
      expect(badges.filter((badge) => seen.has(badge))).toEqual([]);
      for (const badge of badges) seen.add(badge);
    }
    expect(shuffles).toBeGreaterThan(2);
  });
});

describe('Hold', () => {
  it('keeps the turn until its owner steps in, after which the interrupted go on', () => {
    const table = new Warehouse().act('Dex', 'Hold').next().act('Dex', 'Step In');
    expect(actors(table, 3)).toEqual(['Dex', 'Anvil', 'Guard 1']);
  });

  it('lasts into the next round, without a card', () => {
    const table = nextRound(new Warehouse(false).act('Dex', 'Hold'));
    expect(table.cards[0]).toBe('Dex Hold');
    expect(table.act('Dex', 'Step In').actor).toBe('Dex');
  });

  it('is lost on crashing', () => {
    const table = new Warehouse().next().act('Watchdog', 'Hold').fill('Watchdog', 'persona', 1);
    expect(table.states('Watchdog')).toEqual(['Crashed']);
  });

  it('is lost on going dormant', () => {
    const table = new Warehouse().next().act('Watchdog', 'Hold').set('Watchdog', 'dormant', true);
    expect(table.offer('Watchdog', 'Step In')).toBeUndefined();
  });

  it('is not open to one who is down, who would never roll for bleeding again', () => {
    const table = new Warehouse().next().fill('Watchdog', 'persona', 1);
    expect([table.actor, table.offer('Watchdog', 'Hold')]).toEqual(['Watchdog', undefined]);
  });

  it('is lost by an enemy decker who jacks out, and so leaves the fight', () => {
    const table = new Warehouse().bring('Pruitt').deal({ Pruitt: 'A♠' }).set('Pruitt', 'stats.mode', 'ar');
    table.act('Pruitt', 'Hold').act('Pruitt', 'Jack Out');
    expect(table.states('Pruitt')).not.toContain('On Hold');
  });

  it('is lost on being Shaken', () => {
    const table = new Warehouse().act('Dex', 'Hold').act('Watchdog', 'Attack', 'Dex').roll(7, 5);
    expect(table.offer('Dex', 'Step In')).toBeUndefined();
  });
});

it('gives no second turn in the round to one who went dormant after acting', () => {
  const table = new Warehouse().act('Dex', 'Other Action', 'Take it');
  table.set('Dex', 'dormant', true).set('Dex', 'dormant', false);
  const actors = [];
  for (; table.encounter.turn === 1; table.next()) actors.push(table.actor);
  expect(actors).not.toContain('Dex');
});

it('counts a turn as taken when Time breaks it off after an action', () => {
  const table = new Warehouse().inflict('Dex', 'Distracted').act('Dex', 'Other Action', 'Take it');
  table.send({ type: 'pass-time', turns: 1 }).deal({ Dex: 'A♠' });
  expect([table.actor, table.states('Dex').includes('Distracted')]).toEqual(['Dex', true]);
  expect(table.next().states('Dex')).not.toContain('Distracted');
});
