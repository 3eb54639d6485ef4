import { describe, expect, it } from 'vitest';
import { clinic, ic, running } from '../../testing/clinic';
import { spiderPreset } from './presets';

const jammed = () => clinic().act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 8);
const body = (table: ReturnType<typeof clinic>) =>
  ['stun', 'physical', 'matrix'].map((track) => table.boxes('Wren', track));

describe('Black IC', () => {
  it.each([
    ['Black Hammer', 'hot', [0, 4, 0]],
    ['Black Hammer', 'cold', [4, 0, 0]],
    ['Blackout', 'hot', [4, 0, 0]],
  ])('with %s in %s sim hurts the body, against Willpower and the filter', (program, mode, expected) => {
    const table = clinic()
      .set('Wren', 'stats.mode', mode)
      .set('Night Surgeon', 'stats.programs', running({ [program]: 4 }));
    table.act('Night Surgeon', 'Attack', 'Wren').roll(3, 1);
    expect(table.figure('Dice')).toBe(4 + 4);
    expect(body(table.roll(2))).toEqual(expected);
  });

  it('asks no roll of a user who is dead', () => {
    // Body 3: ten boxes, three of overflow, and death at the next.
    const table = clinic().fill('Wren', 'physical', 14).act('Night Surgeon', 'Attack');
    expect(table.prompt).toMatchObject({
      choices: expect.arrayContaining([expect.objectContaining({ label: 'Wren', hindrance: 'Dead' })]),
    });
    expect(table.choose('Wren').roll(3).prompt).toBeNull();
    expect(table.story).toContain('No defense: Wren is dead.');
  });

  it('does nothing to a user in AR', () => {
    const table = clinic().set('Wren', 'stats.mode', 'ar').act('Night Surgeon', 'Attack', 'Wren').roll(5, 0);
    expect([table.prompt, ...body(table)]).toEqual([null, 0, 0, 0]);
    expect(table.states('Wren')).not.toContain('Jammed');
  });

  it.each([
    ['Blackout', 0],
    ['Black Hammer', 4],
  ])('with one Stun box left, 5 boxes of %s add %i Physical', (program, physical) => {
    const table = clinic()
      .set('Wren', 'stats.mode', 'cold')
      .set('Night Surgeon', 'stats.programs', running({ [program]: 4 }))
      .fill('Wren', 'stun', 9);
    expect(body(table.act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 0))).toEqual([10, physical, 0]);
    expect(/lasting harm/.test(table.story)).toBe(physical > 0);
  });

  it('jams the connection even at no damage, and log-off is refused until it crashes', () => {
    const table = jammed();
    expect(body(table)).toEqual([0, 0, 0]);
    expect(table.offer('Wren', 'Log Off')?.hindrance).toMatch(/jammed/);
    expect(table.offer('Wren', 'Switch Mode')?.hindrance).toMatch(/jammed/);
    expect(table.fill('Night Surgeon', 'matrix', 10).offer('Wren', 'Log Off')?.hindrance).toBeNull();
  });

  it('jams nothing once it has crashed, even if its blow was on the way', () => {
    const table = clinic().act('Night Surgeon', 'Attack', 'Wren').roll(1).fill('Night Surgeon', 'matrix', 10);
    expect(table.roll(0, 8).states('Wren')).not.toContain('Jammed');
  });

  it('lets go when it leaves the node, or when the GM lets the user out of VR', () => {
    const freed = [
      jammed().act('Night Surgeon', 'Log Off', 'Patient records'),
      jammed().act('Night Surgeon', 'Log On', 'Building control'),
      jammed().act('Building control', 'Launch IC', 'Night Surgeon'),
      jammed().act('Wren', 'Switch Mode', 'Allow it anyway', 'AR'),
      jammed().set('Wren', 'stats.mode', 'ar'),
    ];
    for (const table of freed) expect(table.states('Wren')).not.toContain('Jammed');
  });

  describe('and a move by hand', () => {
    type Clinic = ReturnType<typeof clinic>;
    const place = (table: Clinic, name: string, node: string, how: 'move' | 'add' | 'leave') =>
      ({ type: 'place', icon: table.id(name), node: table.id(node), how }) as const;
    const move = (table: Clinic, name: string) => table.send(place(table, name, 'Building control', 'move'));
    const drag = (table: Clinic, name: string) =>
      table.send({
        type: 'batch',
        edits: [place(table, name, 'Patient records', 'leave'), place(table, name, 'Building control', 'add')],
        label: 'Move',
      });

    describe.each(Object.entries({ move, drag }))('as a %s', (_, shift) => {
      it.each(['Night Surgeon', 'Wren'])('ends the jam when %s is taken from the other', (name) => {
        expect(shift(jammed(), name).states('Wren')).not.toContain('Jammed');
      });

      it('keeps the jam where the two meet again', () => {
        const table = jammed();
        table.send(place(table, 'Wren', 'Building control', 'add'));
        expect(shift(table, 'Night Surgeon').states('Wren')).toContain('Jammed');
      });
    });

    it('crashes a technomancer whom only the jam kept up, and names no hidden IC', () => {
      const table = clinic().set('Wren', 'stats.technomancer', true).set('Wren', 'stats.attributes.resonance', 4);
      table.act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 4).fill('Wren', 'stun', 10);
      const from = table.set('Night Surgeon', 'visibility', 'hidden').log.length;
      expect(drag(table, 'Night Surgeon').prompt?.title).toMatch(/^Wren: resist dumpshock/);
      expect(table.log.slice(from).flatMap(({ publicText }) => publicText ?? [])).toEqual(['Wren crashes.']);
    });
  });

  it('lets go when its node reboots, and the user stays on in another', () => {
    const table = jammed();
    table.send({
      type: 'place',
      icon: table.id('Wren'),
      node: table.addNode({ ...table.node('Patient records'), name: 'Annex' }).id('Annex'),
      how: 'add',
    });
    table.act('Patient records', 'Reboot');
    expect(table.states('Wren')).toContain('Jammed');
    table.send({ type: 'pass-time', turns: 2 }).roll(6, 4);
    expect(table.states('Wren')).not.toContain('Jammed');
    expect(table.icon('Wren').stats.mode).toBe('hot');
  });

  it('keeps its hold when its user leaves some other node that the victim is in', () => {
    const seed = { ...spiderPreset.make(4), name: 'Spider' };
    const table = clinic().addIcon(seed, 'Front desk', 'Patient records').act('Spider', 'Focus', 'Patient records');
    table
      .set('Spider', 'stats.programs', running({ Blackout: 4 }))
      .act('Spider', 'Attack', 'Wren')
      .roll(1, 0, 8);
    expect(table.act('Spider', 'Log Off', 'Front desk').states('Wren')).toContain('Jammed');
    expect(table.act('Spider', 'Log Off', 'Patient records').states('Wren')).not.toContain('Jammed');
  });

  it.each(['Log Off', 'Jack Out'])('lets an unconscious technomancer crash when its user takes %s', (action) => {
    const table = clinic().set('Wren', 'stats.technomancer', true).set('Wren', 'stats.attributes.resonance', 4);
    table.addIcon({ ...spiderPreset.make(4), name: 'Spider' }, 'Patient records').set('Spider', 'stats.mode', 'ar');
    table.set('Spider', 'stats.programs', running({ Blackout: 4 })).fill('Wren', 'stun', 9);
    expect(table.act('Spider', 'Attack', 'Wren').roll(1, 0, 0).states('Wren')).toContain('Line held open');
    table.act('Spider', action);
    if (table.prompt?.type === 'choice') table.choose('Patient records');
    expect(table.prompt?.title).toMatch(/^Wren: resist dumpshock/);
  });

  describe('and a technomancer one box from passing out', () => {
    const reeling = () =>
      clinic()
        .set('Wren', 'stats.technomancer', true)
        .set('Wren', 'stats.attributes.resonance', 4)
        .set('Night Surgeon', 'stats.programs', running({ Blackout: 4 }))
        .fill('Wren', 'stun', 9);

    it('crashes them if the blow is allowed to IC that cannot hold the line', () => {
      const table = reeling().set('Night Surgeon', 'dormant', true);
      table.act('Night Surgeon', 'Attack', 'Allow it anyway', 'Wren').roll(1, 0, 0);
      expect(table.prompt?.title).toMatch(/^Wren: resist dumpshock/);
    });

    it('crashes them if they are allowed to log off from the held line', () => {
      const table = reeling().act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 0);
      table.act('Wren', 'Log Off', 'Allow it anyway', 'Patient records');
      expect(table.prompt?.title).toMatch(/^Wren: resist dumpshock/);
    });
  });

  it('holds the line open on an unconscious user, with no dumpshock, for security to use', () => {
    const table = clinic().fill('Wren', 'physical', 7).act('Night Surgeon', 'Attack', 'Wren').roll(1, 0, 0);
    expect(table.prompt).toBeNull();
    expect(table.states('Wren')).toEqual(expect.arrayContaining(['Dying', 'Line held open']));
    expect(table.story).toMatch(/lasting harm/);
    table.act('Wren', 'Search the Commlink').act('Wren', 'Delete Stolen Data').act('Wren', 'Trace the Line');
    expect(table.states('Wren')).toContain('Located');
  });

  it('finds no commlink to search on a technomancer', () => {
    const table = clinic().set('Wren', 'stats.technomancer', true).fill('Wren', 'physical', 7);
    table.act('Night Surgeon', 'Attack', 'Wren').roll(3);
    while (table.prompt) table.roll(0);
    const offered = ['Trace the Line', 'Search the Commlink'].map((name) => Boolean(table.offer('Wren', name)));
    expect(offered).toEqual([true, false]);
    expect(table.story).not.toContain('commlink');
  });
});

describe('jacking out', () => {
  it('is free without a jam, and brings dumpshock in VR', () => {
    const table = clinic();
    expect(table.offer('Wren', 'Jack Out')?.cost).toBe('Free');
    expect(table.act('Wren', 'Jack Out').roll(1).boxes('Wren', 'physical')).toBe(4);
  });

  it('under a jam is a Complex opposed test that the IC must win outright', () => {
    const table = jammed();
    expect(table.offer('Wren', 'Jack Out')?.cost).toBe('Complex');
    expect(table.act('Wren', 'Jack Out').figure('Dice')).toBe(4 + 4 + 2);
    expect(table.roll(2).figure('Dice')).toBe(4 + 4);
    expect(table.roll(3).states('Wren')).toContain('Jammed');
    expect(table.undo().act('Wren', 'Jack Out').roll(2, 2).prompt?.title).toMatch(/dumpshock/);
  });

  it('must beat every jammer', () => {
    const table = jammed().addIcon({ name: 'Second', stats: ic(3, { Blackout: 3 }) }, 'Patient records');
    table.act('Second', 'Attack', 'Wren').roll(1, 0, 8).act('Wren', 'Jack Out').roll(2, 0, 3);
    expect(table.icon('Wren').stats).toMatchObject({ mode: 'hot' });
  });
});

describe('the body', () => {
  it('bleeds a box every (Body) turns in overflow, and dies past Body boxes of it', () => {
    const table = clinic().fill('Wren', 'physical', 12).send({ type: 'pass-time', turns: 3 });
    expect([table.boxes('Wren', 'physical'), table.states('Wren')[0]]).toEqual([13, 'Dying']);
    expect(table.send({ type: 'pass-time', turns: 3 }).states('Wren')[0]).toBe('Dead');
  });

  it('stops bleeding once a higher Body has room for the boxes', () => {
    const table = clinic().fill('Wren', 'physical', 11).set('Wren', 'stats.attributes.body', 8);
    expect(table.send({ type: 'pass-time', turns: 100 }).boxes('Wren', 'physical')).toBe(11);
  });

  it('stops bleeding once stabilized', () => {
    const table = clinic()
      .fill('Wren', 'physical', 11)
      .act('Wren', 'Stabilize')
      .send({ type: 'pass-time', turns: 100 });
    expect(table.boxes('Wren', 'physical')).toBe(11);
  });
});

it('jams nothing once it is dormant, even if its blow was on the way', () => {
  const table = clinic().act('Night Surgeon', 'Attack', 'Wren').roll(1).set('Night Surgeon', 'dormant', true);
  expect(table.roll(0, 8).offer('Wren', 'Log Off')?.hindrance).toBeNull();
});

describe('an edit', () => {
  it.each(['Wren', 'Night Surgeon'])('that moves %s away before the defense leaves the hit, but no jam', (name) => {
    const table = clinic().act('Night Surgeon', 'Attack', 'Wren').roll(1);
    table.send({ type: 'place', icon: table.id(name), node: table.id('Cold storage'), how: 'move' }).roll(0, 0);
    // Black Hammer 4 and one net hit.
    expect([table.boxes('Wren', 'physical'), table.states('Wren').includes('Jammed')]).toEqual([5, false]);
  });

  it('that brings the jammer over to the players ends the jam', () => {
    expect(jammed().set('Wren', 'side', 'ally').states('Wren')).toContain('Jammed');
    expect(jammed().set('Night Surgeon', 'side', 'ally').states('Wren')).not.toContain('Jammed');
  });
});
