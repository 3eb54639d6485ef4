import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { boxes } from '../../engine/encounter';
import { nodesOf } from '../../engine/relations';
import { markDeleted, storeEncounter } from '../../saves/collection';
import { alone, boxesOfMember, iconOfMember, isUpToDate } from '../../saves/party';
import { writeShelf } from '../../saves/shelf';
import { shelve } from '../../store/library';
import { carryOut, currentSession } from '../../store/session';
import {
  begin,
  fillInLibrary,
  forgetAll,
  goHome,
  here,
  icon,
  member,
  open,
  openWithParty,
  set,
} from '../../testing/evenings';
import { starterOf } from '../../testing/starter';
import { bringIn, changeMembers } from './party-actions';

vi.stubGlobal('document', { hidden: true });
beforeEach(forgetAll);

it.each([
  [9, 1],
  [10, 0],
])('puts an SR2 decker with %i boxes of Stun in %i nodes of a prepared system', async (stun, nodes) => {
  await begin('Jinx', starterOf('sr2'));
  await goHome();
  await fillInLibrary('stun', stun);
  await open(await storeEncounter({ encounter: starterOf('sr2'), log: [] }));
  await bringIn([await member()]);
  expect(nodesOf(here(), icon('Jinx').id)).toHaveLength(nodes);
});

describe('a member who is bleeding', () => {
  const states = (name: string) =>
    currentSession()
      .ruleset.summary(here(), icon(name))
      .states.map(({ label }) => label);
  const clocks = () => Object.values(here().clocks).map(({ label }) => label);
  const act = (name: string, action: string) => carryOut({ type: 'act', actor: icon(name).id, action });
  const roll = (value: number) => carryOut({ type: 'roll', key: here().procedure!.prompt!.key, typed: { value } });

  /** A failed Vigor roll on the fourth wound is bleeding out, and a 3 on the Injury Table asks for no more dice. */
  async function cutDown() {
    await begin('Dex', starterOf('savage'));
    carryOut({ type: 'end-combat' });
    carryOut({ type: 'fill', owner: icon('Dex').id, track: 'body', boxes: 4 });
    for (const value of [2, 3]) roll(value);
  }

  /** One box of overflow. */
  async function shootDown(ruleset: string, name: string) {
    await begin(name, starterOf(ruleset));
    const owner = icon(name).id;
    const physical = currentSession()
      .ruleset.monitors(here(), owner)
      .find(({ track }) => track === 'physical')!;
    carryOut({ type: 'fill', owner, track: 'physical', boxes: physical.capacity + 1 });
  }

  /** The party's wounds are cleared, and then he bleeds to death in the old fight. */
  async function dieAfterHealing() {
    await cutDown();
    await goHome();
    await fillInLibrary('body', 0);
    await open('run');
    carryOut({ type: 'pass-time', turns: 1 });
    roll(2);
  }

  async function moveOn() {
    await goHome();
    await openWithParty();
  }

  it('goes on bleeding out in the next Savage Worlds encounter, and stays dead', async () => {
    await cutDown();
    await moveOn();
    expect([states('Dex'), clocks()]).toEqual([['Bleeding out'], ['Bleeding']]);
    carryOut({ type: 'pass-time', turns: 1 });
    roll(2);
    await moveOn();
    expect([states('Dex'), clocks()]).toEqual([['Dead'], []]);
  });

  it('bleeds again when Stabilize is undone', async () => {
    await cutDown();
    act('Dex', 'Stabilize');
    carryOut({ type: 'undo' });
    await moveOn();
    expect(states('Dex')).toEqual(['Bleeding out']);
  });

  it('does not bleed once the party’s wounds are cleared, whatever the old fight does', async () => {
    await dieAfterHealing();
    await moveOn();
    expect([states('Dex'), clocks()]).toEqual([[], []]);
  });

  it.each([
    ['savage', 'Dex', 'Bleeding out', 'Incapacitated'],
    ['sr4', 'Brick', 'Dying', 'Stabilized'],
    ['paradigm', 'Sam', 'Dying', 'Stabilized'],
    ['sr5', 'Tallow', 'Dying', 'Stabilized'],
  ])('is stable in an older %s encounter once it is updated', async (ruleset, name, bleeding, stable) => {
    await (ruleset === 'savage' ? cutDown() : shootDown(ruleset, name));
    await moveOn();
    expect(states(name)).toContain(bleeding);
    expect(clocks()).toEqual(['Bleeding']);
    act(name, 'Stabilize');
    await goHome();
    await open('run');
    expect(isUpToDate(await member(), here())).toBe(false);
    await bringIn([await member()]);
    expect(isUpToDate(await member(), here())).toBe(true);
    expect(states(name)).toContain(stable);
    expect(clocks()).not.toContain('Bleeding');
  });

  it('is stable in the party as soon as Stabilize is tapped', async () => {
    await shootDown('sr4', 'Brick');
    await member();
    act('Brick', 'Stabilize');
    await goHome();
    await markDeleted('run', true);
    await openWithParty();
    expect(states('Brick')).toContain('Stabilized');
  });

  it('who has died since is not revived by Stabilize in the older fight', async () => {
    await cutDown();
    await moveOn();
    carryOut({ type: 'pass-time', turns: 1 });
    roll(2);
    await goHome();
    await open('run');
    act('Dex', 'Stabilize');
    await moveOn();
    expect(states('Dex')).toEqual(['Dead']);
  });

  it('makes no roll to survive when an ally’s wounds are filled in the library', async () => {
    await begin('Dex', starterOf('savage'));
    carryOut({ type: 'set', id: icon('Dex').id, path: ['side'], value: 'ally', label: '' });
    const { notes } = icon('Dex');
    await goHome();
    await fillInLibrary('body', 4);
    await openWithParty();
    expect([icon('Dex').side, states('Dex'), icon('Dex').notes]).toEqual(['ally', ['Incapacitated'], notes]);
  });

  it('who was healed is not dead when the party’s wounds are filled again', async () => {
    await dieAfterHealing();
    await goHome();
    await fillInLibrary('body', 4);
    await openWithParty();
    expect(states('Dex')).toEqual(['Incapacitated']);
  });

  describe.each([
    ['savage', 'Dex', 'Bleeding out', 'Incapacitated'],
    ['sr4', 'Brick', 'Dying', 'Stabilized'],
    ['paradigm', 'Sam', 'Dying', 'Stabilized'],
    ['sr5', 'Tallow', 'Dying', 'Stabilized'],
  ])('in %s, in a party that 0.11.0 stored without fates,', (ruleset, name, bleeding, stable) => {
    beforeEach(async () => {
      await (ruleset === 'savage' ? cutDown() : shootDown(ruleset, name));
      await goHome();
      const kept = await member();
      const { fate, ...run } = kept.sightings.run!;
      const encounter = alone(kept.ruleset, iconOfMember(kept), boxesOfMember(kept));
      await writeShelf([
        { id: kept.id, sort: 'member', savedAt: 1, ruleset: kept.ruleset, encounter, sightings: { run } },
      ]);
    });

    it('stays as they were in the party and in the fight, with no update on offer', async () => {
      await open('run');
      expect(isUpToDate(await member(), here())).toBe(true);
      expect((await member()).savedAt).toBe(1);
      await moveOn();
      expect(states(name)).toContain(stable);
    });

    it('is not stabilized by an update of the sheet', async () => {
      await shelve(
        await changeMembers([await member()], '', (_, id) => [
          { type: 'set', id, path: ['notes'], value: 'Owes the fixer', label: '' },
        ]),
      );
      await open('run');
      await bringIn([await member()]);
      expect(states(name)).toContain(bleeding);
    });

    it('is followed from the first change of fate', async () => {
      await open('run');
      act(name, 'Stabilize');
      carryOut({ type: 'undo' });
      await moveOn();
      expect(states(name)).toContain(bleeding);
    });
  });

  it('is dying if the wounds of two encounters overflow only together, until one is undone', async () => {
    await begin('Brick');
    await moveOn();
    carryOut({ type: 'fill', owner: icon('Brick').id, track: 'physical', boxes: 8 });
    await goHome();
    await open('run');
    // Body 8: twelve boxes.
    carryOut({ type: 'fill', owner: icon('Brick').id, track: 'physical', boxes: 5 });
    await moveOn();
    expect([states('Brick'), clocks()]).toEqual([expect.arrayContaining(['Dying']), ['Bleeding']]);
    await goHome();
    await open('run');
    carryOut({ type: 'undo' });
    await moveOn();
    expect([boxes(here(), icon('Brick').id, 'physical'), clocks()]).toEqual([8, []]);
  });

  it('is dying in an encounter that was prepared before the wound', async () => {
    await begin('Brick');
    await moveOn();
    carryOut({ type: 'fill', owner: icon('Brick').id, track: 'physical', boxes: 13 });
    await goHome();
    await open('run');
    await bringIn([await member()]);
    // Body 8: twelve boxes, and one more every eight turns.
    carryOut({ type: 'pass-time', turns: 8 });
    expect(boxes(here(), icon('Brick').id, 'physical')).toBe(14);
  });
});

it('brings a runner who turned, or sat one fight out, to the next as a player', async () => {
  await begin();
  for (const [key, value] of [
    ['side', 'enemy'],
    ['dormant', true],
  ] as const)
    set([key], value);
  await goHome();
  await openWithParty();
  expect(icon()).toMatchObject({ side: 'player', dormant: false, visibility: 'known' });
});
