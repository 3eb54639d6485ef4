import { describe, expect, it, vi } from 'vitest';
import { clinic, ic } from '../testing/clinic';
import { Refusal } from './commands';
import { extract } from './extract';

describe('edits', () => {
  it('refuse a value that does not fit, and change nothing', () => {
    const table = clinic();
    expect(() => table.set('Wren', 'stats.attributes.body', -1)).toThrow(/attributes.body/);
    expect(() => table.set(null, 'nextId', 1)).toThrow(Refusal);
    expect(table.history.past).toEqual([]);
  });

  it('keep the boxes inside a monitor that shrinks', () => {
    expect(
      clinic().fill('Brick', 'stun', 10).set('Brick', 'stats.attributes.willpower', 1).boxes('Brick', 'stun'),
    ).toBe(9);
  });

  it('log the boxes past the end of a monitor apart', () => {
    // Body 8 gives twelve Physical boxes.
    const { story } = clinic().fill('Brick', 'physical', 12).fill('Brick', 'physical', 14);
    expect(story).toContain('Brick Physical: 12 of 12 filled, was 0.');
    expect(story).toContain('Brick Physical: full and 2 over, was 12.');
  });

  it('read no monitor of an icon that they do not touch', () => {
    const table = clinic().fill('Orderly', 'matrix', 2).fill('Brick', 'stun', 2);
    const monitors = vi.spyOn(table.ruleset, 'monitors');
    table.set('Brick', 'notes', 'Limps');
    expect(monitors.mock.calls.map(([, owner]) => owner)).not.toContain(table.id('Orderly'));
    monitors.mockRestore();
  });

  it('reveal no node to a persona who is offline, and so cannot be put in it', () => {
    const table = clinic().set('Wren', 'stats.mode', 'offline');
    table.send({ type: 'place', icon: table.id('Wren'), node: table.id('Cold storage'), how: 'move' });
    expect(JSON.stringify(table.board)).not.toContain('Cold storage');
    expect(table.story).toContain('Wren is not online.');
  });

  it('give a copy its own name, ids and relations', () => {
    const table = clinic();
    table.insert(extract(table.encounter, [table.id('Patient records'), table.id('Orderly')]));
    expect(table.encounter.relations.presence?.[table.id('Orderly #2')]).toEqual({
      [table.id('Patient records 2')]: 1,
    });
  });

  it('add the opposition hidden', () => {
    expect(
      clinic()
        .addIcon({ name: 'New', stats: ic(3, {}) })
        .icon('New').visibility,
    ).toBe('hidden');
  });

  it('delete all that hangs on an icon', () => {
    const table = clinic().act('Wren', 'Jack Out').roll(0);
    const id = table.id('Wren');
    expect(JSON.stringify(table.send({ type: 'remove', ids: [id] }).encounter)).not.toContain(`"${id}"`);
  });

  it('keep an override as a difference, so that wounds still count', () => {
    expect(clinic().set('Wren', 'overrides.attack', 3).fill('Wren', 'stun', 3).standing('Wren', 'attack')).toBe(13);
  });
});

describe('time', () => {
  it('fires clocks in order', () => {
    const table = clinic();
    for (const turns of [30, 2, 11]) table.send({ type: 'remind', label: `After ${turns}`, turns, open: false });
    expect(table.send({ type: 'pass-time', turns: 20 }).story).toBe(
      'Time passes: 1 minute.\nTime is up: After 2.\nTime is up: After 11.',
    );
  });

  it('tells the players that a clock has run out only if it was on the board', () => {
    const table = clinic();
    for (const open of [true, false]) table.send({ type: 'remind', label: open ? 'Siren' : 'Trap', turns: 1, open });
    const told = table.send({ type: 'pass-time', turns: 1 }).log.map(({ publicText }) => publicText);
    expect(told.filter((text) => text?.startsWith('Time is up'))).toEqual(['Time is up: Siren.']);
  });

  it('applies a modifier in its scope and place until it runs out or is lifted', () => {
    const table = clinic();
    table.send({
      type: 'impose',
      modifier: { label: 'Noise', value: -2, scope: 'matrix', on: table.id('Patient records') },
      turns: 2,
    });
    table.send({ type: 'impose', modifier: { label: 'Inspired', value: 1, scope: 'attack', on: table.id('Wren') } });
    const pools = () => ['attack', 'defense', 'armor'].map((key) => table.standing('Wren', key));
    expect(pools()).toEqual([10, 9, 8]);
    table.send({ type: 'pass-time', turns: 2 });
    expect(pools()).toEqual([12, 11, 8]);
    table.send({ type: 'lift', key: Object.keys(table.encounter.modifiers)[0]! });
    expect(pools()).toEqual([11, 11, 8]);
  });
});
