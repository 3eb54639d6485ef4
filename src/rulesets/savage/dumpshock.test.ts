import { describe, expect, it } from 'vitest';
import { Warehouse } from '../../testing/warehouse';

function crashed(mode: string, table = new Warehouse()) {
  table.only('Dex', 'Watchdog').set('Dex', 'stats.mode', mode).fill('Dex', 'persona', 3);
  return table.act('Watchdog', 'Attack', 'Dex').roll(7, 9).choose('No Soak');
}
const clocks = ({ board }: Warehouse) => board.clocks.map(({ label, left }) => `${label} ${left}`);

describe('a crash', () => {
  it('in cold sim forces the decker out, Stunned for 2d6 rounds', () => {
    const table = crashed('cold');
    expect(table.prompt?.title).toBe('Dex: roll the rounds Stunned with 2D6');
    table.roll(7);
    expect([table.states('Dex'), clocks(table), table.boxes('Dex', 'body')]).toEqual([
      ['Crashed', 'Stunned'],
      ['Dex: Stunned 7 rounds'],
      0,
    ]);
    expect(table.board.nodes[0]?.icons.map(({ name }) => name)).toEqual(['Watchdog']);
    expect(table.offer('Dex', 'Jack In')?.hindrance).toBe('Dex is Stunned.');
  });

  it('in AR only disconnects', () => {
    const table = crashed('ar');
    expect([table.prompt, table.states('Dex')]).toEqual([null, ['Crashed']]);
  });

  it('set by hand brings dumpshock too', () => {
    expect(new Warehouse().fill('Dex', 'persona', 4).prompt?.title).toMatch(/resist dumpshock/);
  });

  it('is taken back whole by one undo', () => {
    const table = crashed('hot').roll(2).choose('No Soak').roll(5).undo();
    expect([table.boxes('Dex', 'persona'), table.boxes('Dex', 'body'), table.states('Dex'), clocks(table)]).toEqual([
      3,
      0,
      ['Intruder'],
      [],
    ]);
  });
});

describe('hot sim', () => {
  it('tests the body’s Vigor, free of the persona’s wounds', () => {
    const table = crashed('hot', new Warehouse().set('Dex', 'stats.body.vigor', 10));
    expect([table.prompt?.title, table.figure('Modifier')]).toEqual([
      'Dex: resist dumpshock with d10 and the Wild Die',
      0,
    ]);
  });

  it('Stuns as cold sim does even on a success', () => {
    const table = crashed('hot').roll(4, 6);
    expect([table.boxes('Dex', 'body'), clocks(table)]).toEqual([0, ['Dex: Stunned 6 rounds']]);
  });

  it('wounds the body on a failure, which the body’s Vigor can Soak', () => {
    expect(crashed('hot').roll(3).choose('No Soak').roll(6).boxes('Dex', 'body')).toBe(1);
    const table = crashed('hot', new Warehouse().set('Dex', 'stats.body.vigor', 10))
      .roll(3)
      .choose('Soak');
    expect([table.prompt?.title, table.figure('Modifier')]).toEqual(['Dex: Soak with d10 and the Wild Die', 0]);
    expect([table.roll(4, 6).boxes('Dex', 'body'), table.bennies('Dex')]).toEqual([0, 2]);
  });

  it('wounds, and Stuns for 2d6 minutes, on a critical failure', () => {
    const table = crashed('hot').roll(1).choose('No Soak').roll(7);
    expect([table.boxes('Dex', 'body'), clocks(table)]).toEqual([1, ['Dex: Stunned 7 min']]);
    expect(clocks(table.send({ type: 'pass-time', turns: 69 }))).toEqual(['Dex: Stunned 1 round']);
  });

  it('read to the letter, Stuns only on a critical failure', () => {
    const literal = () => crashed('hot', new Warehouse().set(null, 'settings.hotSimStuns', false));
    expect(literal().roll(4).states('Dex')).toEqual(['Crashed']);
    expect(literal().roll(3).choose('No Soak').prompt).toBeNull();
    expect(clocks(literal().roll(1).choose('No Soak').roll(3))).toEqual(['Dex: Stunned 3 min']);
  });
});

describe('recovery from Stunned', () => {
  const cards = { Dex: 'A♠', Watchdog: '2♣' };
  const nextRound = (table: Warehouse) => table.next(2).deal(cards);
  const due = () => nextRound(nextRound(crashed('cold').roll(2)));

  it('waits for the clock, which runs out by itself', () => {
    const table = nextRound(crashed('cold').roll(2));
    expect([table.prompt, table.offer('Dex', 'Recover'), clocks(table)]).toEqual([
      null,
      undefined,
      ['Dex: Stunned 1 round'],
    ]);
    nextRound(table);
    expect([table.prompt?.title, table.figure('Modifier'), clocks(table)]).toEqual([
      'Dex: recover from Stunned with d6 and the Wild Die',
      -2,
      [],
    ]);
  });

  it('is tried again each turn', () => {
    expect(nextRound(due().roll(5)).prompt?.title).toMatch(/recover from Stunned/);
  });

  it('leaves the decker Vulnerable through the next turn, or on a raise through this one', () => {
    const table = nextRound(due().roll(6));
    expect(table.states('Dex')).toEqual(['Crashed', 'Vulnerable']);
    expect(table.next().states('Dex')).toEqual(['Crashed']);
    expect(due().roll(10).next().states('Dex')).toEqual(['Crashed']);
  });

  it('lets the decker jack in again with a whole persona', () => {
    const table = due().roll(10).act('Dex', 'Jack In', 'Cold sim', 'Gatehouse');
    expect([table.boxes('Dex', 'persona'), table.standing('Dex', 'attack')]).toEqual([0, -2]);
  });

  it('is rolled from the row after the fight', () => {
    const table = crashed('cold').roll(2).send({ type: 'end-combat' }).send({ type: 'pass-time', turns: 2 });
    expect(table.act('Dex', 'Recover').roll(6).states('Dex')).toEqual(['Crashed']);
  });
});
