import { describe, expect, it } from 'vitest';
import { Warehouse } from '../../testing/warehouse';

describe('pulling the plug in VR', () => {
  const jackOut = (shown: number) => new Warehouse().act('Dex', 'Jack Out').roll(shown);

  it('does no harm on a Spirit success', () => {
    expect([jackOut(4).icon('Dex').stats, jackOut(4).states('Dex')]).toMatchObject([{ mode: 'offline' }, []]);
  });

  it('leaves the decker Distracted and Vulnerable for 2d6 rounds on a failure', () => {
    const table = jackOut(3).roll(4);
    expect(table.send({ type: 'pass-time', turns: 3 }).states('Dex')).toEqual(['Distracted', 'Vulnerable']);
    expect(table.send({ type: 'pass-time', turns: 1 }).states('Dex')).toEqual([]);
  });

  it('is Vigor or a wound, and Stunned for 1d6 rounds, on a critical failure', () => {
    const table = jackOut(1).roll(3).choose('No Soak');
    expect(table.prompt?.title).toBe('Dex: roll the rounds Stunned with 1D6');
    expect([table.roll(2).states('Dex'), table.boxes('Dex', 'body')]).toEqual([['Stunned'], 1]);
  });
});

describe('a safe log-off', () => {
  it('takes 1d6+2 actions from hot sim', () => {
    expect(new Warehouse().act('Dex', 'Log Off').roll(6).states('Dex')).toContain('Logging off: 7 actions');
  });

  it('can take three actions of a later turn too', () => {
    const table = new Warehouse().only('Dex').act('Dex', 'Log Off').roll(2).next();
    table.act('Dex', 'Log Off').option('Actions', 3).choose('Take it').act('Dex', 'Log Off').act('Dex', 'Log Off');
    expect([table.prompt, table.icon('Dex').stats.mode]).toEqual([null, 'offline']);
  });

  it('takes the place of Jack Out on the dock out of combat, where it risks nothing', () => {
    const docked = (table: Warehouse) => ['Jack Out', 'Log Off'].filter((way) => table.offer('Dex', way)?.prominent);
    expect(docked(new Warehouse())).toEqual(['Jack Out']);
    expect(docked(new Warehouse().send({ type: 'end-combat' }))).toEqual(['Log Off']);
  });

  it('is one step out of combat', () => {
    const table = new Warehouse().send({ type: 'end-combat' }).act('Dex', 'Log Off');
    expect([table.prompt, table.icon('Dex').stats.mode]).toEqual([null, 'offline']);
  });

  it('is one action in AR, whatever was still to go in hot sim', () => {
    const table = new Warehouse().act('Dex', 'Log Off').option('Actions', 3).roll(6).act('Dex', 'Switch Mode', 'AR');
    expect(table.act('Dex', 'Log Off').icon('Dex').stats).toMatchObject({ mode: 'offline' });
  });

  it('takes 1d4+1 actions from cold sim', () => {
    const table = new Warehouse().set('Dex', 'stats.mode', 'cold').act('Dex', 'Log Off').option('Actions', 2).roll(1);
    expect(table.act('Dex', 'Log Off').icon('Dex').stats).toMatchObject({ mode: 'offline' });
  });
});

describe.each(['Jack Out', 'Log Off'])('%s in AR', (action) => {
  const inAr = (): Warehouse => new Warehouse().set('Dex', 'stats.mode', 'ar');

  it('can be declared as the first of two actions', () => {
    const table = inAr().act('Dex', action).option('Actions', 2).choose('Take it');
    expect(table.icon('Dex').stats).toMatchObject({ mode: 'offline' });
    expect(table.act('Dex', 'Trait Roll', 'd8').figure('Modifier')).toBe(-2);
  });

  it('asks nothing when there is nothing to declare', () => {
    const second = inAr().act('Dex', 'Other Action').option('Actions', 2).choose('Take it');
    for (const table of [second, inAr().next(), inAr().send({ type: 'end-combat' })])
      expect([table.act('Dex', action).prompt, table.icon('Dex').stats]).toMatchObject([null, { mode: 'offline' }]);
  });
});

it('runs half as many programs on a commlink as persona Strength, and swaps one as an action', () => {
  const programs = ['Armor', 'Decrypt'].map((name, place) => ({ name, running: place === 0 }));
  const table = new Warehouse().set('Dex', 'stats.device', 'Commlink').set('Dex', 'stats.persona.strength', 4);
  table.set('Dex', 'stats.programs', programs).act('Dex', 'Swap Program', 'Decrypt', 'Hammer');
  expect(table.icon('Dex').stats).toMatchObject({
    hammer: { running: false },
    programs: [{ running: true }, { running: true }],
  });
  expect(table.offer('Dex', 'Attack')?.hindrance).toBe('Only 1 action declared.');
});

describe('a wounded Wild Card who is made an Extra', () => {
  it.each(['persona', 'body'])('is disconnected by the %s wound that is now its last', (track) => {
    const table = new Warehouse().set('Dex', 'side', 'enemy').set('Dex', 'stats.wildCard', true).fill('Dex', track, 1);
    table.set('Dex', 'stats.wildCard', false);
    expect(table.icon('Dex').stats).toMatchObject({ mode: 'offline' });
    expect([table.encounter.relations.presence?.[table.id('Dex')], table.prompt]).toEqual([undefined, null]);
  });

  it('keeps no Hold and no condition once it is down', () => {
    const table = new Warehouse().set('Watchdog', 'stats.wildCard', true).fill('Watchdog', 'persona', 1).next();
    table.act('Watchdog', 'Hold').inflict('Watchdog', 'Distracted').set('Watchdog', 'stats.wildCard', false);
    expect(table.states('Watchdog')).toEqual(['Crashed']);
  });
});

it('counts a clean Jack Out as a success for the odds', () => {
  const kinds = (shown: number) =>
    new Warehouse()
      .act('Dex', 'Jack Out')
      .roll(shown)
      .encounter.procedure?.events.map(({ kind }) => kind);
  expect([kinds(3), kinds(4)]).toEqual([[], ['success']]);
});
