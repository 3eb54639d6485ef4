import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { generatorAt, stateFromSeed } from '../../dice/generator';
import { boxes } from '../../engine/encounter';
import { loadWhole, markDeleted, storeChange, storeEncounter } from '../../saves/collection';
import { boxesOfMember, iconOfMember, isUpToDate, seatOf } from '../../saves/party';
import { refreshLibrary, shelve } from '../../store/library';
import { useNotices } from '../../store/notices';
import { carryOut, currentSession, useSession } from '../../store/session';
import {
  begin,
  fill,
  filling,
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
import { addFromHere, bringIn, changeMembers, takePlayersFrom } from './party-actions';

vi.stubGlobal('document', { hidden: true });
beforeEach(forgetAll);

const seat = async () => seatOf(await member(), here())!;
const partyStun = async () => boxesOfMember(await member()).stun;

/** Between two evenings, Wren's Hacking goes up to 9 and she takes 4 Stun. */
async function changeOnHome() {
  await goHome();
  await shelve(
    await changeMembers([await member()], 'Edit', (_, id) => [
      { type: 'set', id, path: ['stats', 'skills', 'hacking'], value: 9, label: 'Edit' },
      { type: 'fill', owner: id, track: 'stun', boxes: 4 },
    ]),
  );
  await open('run');
}

it('follows a member into a copy of an encounter', async () => {
  await begin();
  await goHome();
  await open(await storeEncounter(await loadWhole('run')));
  fill('stun', 3);
  await goHome();
  expect(boxesOfMember(await member()).stun).toBe(3);
});

it('keeps a newer sheet when an older encounter changes another part of it', async () => {
  await begin();
  await changeOnHome();
  set(['stats', 'commlink', 'firewall'], 1);
  expect(iconOfMember(await member()).stats).toMatchObject({ skills: { hacking: 9 }, commlink: { firewall: 1 } });
});

it('seats a member who left the party and came back in their old place', async () => {
  await begin();
  const left = await member();
  await shelve([{ ...left, id: 'again', sightings: {} }], [left.id]);
  await bringIn([await member()]);
  expect(Object.values(here().icons).filter(({ name }) => name.startsWith('Wren'))).toHaveLength(1);
});

it('keeps the wounds of a member whose icon is deleted', async () => {
  await begin();
  fill('physical', 5);
  carryOut({ type: 'remove', ids: [icon().id] });
  expect(boxesOfMember(await member()).physical).toBe(5);
});

it.each(['open', 'closed'])(
  'takes a wound that was entered in a copy, now %s, before the party looked',
  async (state) => {
    await begin();
    const owner = icon().id;
    await goHome();
    await shelve([{ ...(await member()), savedAt: 1 }]);
    const copy = await storeEncounter(await loadWhole('run'));
    await storeChange(copy, { type: 'fill', owner, track: 'stun', boxes: 3 });
    if (state === 'open') await open(copy);
    expect(await partyStun()).toBe(3);
  },
);

it('takes the wounds of a member whose name reads like an update', async () => {
  await begin();
  set(['name'], 'Bring in the Noise');
  carryOut({ type: 'fill', owner: (await seat()).id, track: 'stun', boxes: 3 });
  expect(await partyStun()).toBe(3);
});

it('goes on from a sighting and a mark that 0.4.0 stored', async () => {
  await begin();
  const { id, sightings, ...rest } = await member();
  const { icon: sheet, boxes: seen } = sightings.run!;
  const owner = icon().id;
  await goHome();
  await storeChange('run', { type: 'set', id: owner, path: ['member'], value: id, label: 'Add' });
  await storeChange('run', { type: 'fill', owner, track: 'stun', boxes: 3 });
  await shelve([{ ...rest, id, sightings: { run: { icon: sheet, boxes: seen } } }]);
  expect(await partyStun()).toBe(3);
});

it('neither heals nor wounds when an update that 0.4.0 stored is undone and redone', async () => {
  await begin();
  const owner = icon().id;
  await goHome();
  await fillInLibrary('stun', 4);
  const hurt = await member();
  await storeChange('run', { type: 'set', id: owner, path: ['member'], value: hurt.id, label: 'Add' });
  await storeChange('run', { type: 'batch', edits: filling('stun', 4)(hurt, owner), label: 'Bring in Wren' });
  await open('run');
  for (const type of ['undo', 'redo'] as const) {
    carryOut({ type });
    expect(await partyStun()).toBe(4);
  }
});

describe('in an encounter that is behind the party', () => {
  it('a wound is added to those that the party has', async () => {
    await begin();
    await changeOnHome();
    fill('stun', 2);
    expect(await partyStun()).toBe(6);
  });

  it('undoing more boxes than the party had room for leaves the others', async () => {
    await begin();
    await changeOnHome();
    fill('stun', 9);
    // Willpower 4 gives 10 boxes.
    expect(await partyStun()).toBe(10);
    carryOut({ type: 'undo' });
    expect(await partyStun()).toBe(4);
  });

  it('undoing an update and then those boxes leaves the others too', async () => {
    await begin();
    await changeOnHome();
    fill('stun', 9);
    await bringIn([await member()]);
    carryOut({ type: 'undo' });
    carryOut({ type: 'undo' });
    expect(await partyStun()).toBe(4);
  });

  it.each([0, 1])('undo and redo of a cleared wound leave the party its %i boxes, across a reload', async (since) => {
    await begin();
    fill('stun', 4);
    await goHome();
    await fillInLibrary('stun', since);
    await open('run');
    carryOut({ type: 'undo' });
    await goHome();
    await open('run');
    carryOut({ type: 'redo' });
    expect(await partyStun()).toBe(since);
  });

  async function rubOutClearedWound() {
    await begin();
    fill('stun', 4);
    await goHome();
    await fillInLibrary('stun', 0);
    await open('run');
    fill('stun', 0);
  }

  it('a cleared wound does not come back when rubbing it out is undone', async () => {
    await rubOutClearedWound();
    fill('stun', 4);
    expect(await partyStun()).toBe(4);
    carryOut({ type: 'undo' });
    carryOut({ type: 'undo' });
    expect(await partyStun()).toBe(0);
  });

  it('Clear clears a monitor that is full both there and in the party', async () => {
    await begin();
    await changeOnHome();
    set(['stats', 'skills', 'hacking'], 9);
    fill('stun', 10);
    await fillInLibrary('stun', 0);
    expect([await partyStun(), boxes(here(), icon().id, 'stun')]).toEqual([0, 0]);
  });

  it('a wound counts after one that the party had lost already is rubbed out', async () => {
    await rubOutClearedWound();
    fill('stun', 3);
    expect(await partyStun()).toBe(3);
  });
});

describe.each([
  ['sr4', 'Wren'],
  ['paradigm', 'Sam'],
  ['sr5', 'Echo'],
  ['savage', 'Dex'],
])('in %s, a decker who is offline', (id, name) => {
  beforeEach(async () => {
    await begin(name, starterOf(id));
    carryOut({ type: 'set', id: icon(name).id, path: ['stats', 'mode'], value: 'offline', label: 'Jack Out' });
  });

  it('starts the next encounter in hot sim, as before', async () => {
    await goHome();
    await openWithParty();
    expect(icon(name).stats).toMatchObject({ mode: 'hot' });
  });

  it('is not jacked in by an update', async () => {
    await bringIn([await member()]);
    expect(icon(name).stats).toMatchObject({ mode: 'offline' });
    expect(isUpToDate(await member(), here())).toBe(true);
  });
});

describe.each([
  ['paradigm', 'Sam', 'deck'],
  ['sr5', 'Echo', 'matrix'],
  ['savage', 'Dex', 'persona'],
  ['savage', 'Dex', 'body'],
])('in %s, %s with a full %s monitor', (id, name, track) => {
  beforeEach(async () => {
    await begin(name, starterOf(id));
    await goHome();
    await openWithParty();
    carryOut({ type: 'fill', owner: icon(name).id, track, boxes: 99 });
    await goHome();
  });

  it('starts offline until it is cleared', async () => {
    await openWithParty();
    expect(icon(name).stats).toMatchObject({ mode: 'offline' });
    expect(isUpToDate(await member(), here())).toBe(true);
    await goHome();
    await fillInLibrary(track, 0);
    await openWithParty();
    expect(icon(name).stats).toMatchObject({ mode: 'hot' });
  });

  it('is taken offline by an update, with no second dumpshock', async () => {
    await open('run');
    const { id: before } = icon(name);
    await bringIn([await member()]);
    expect(icon(name)).toMatchObject({ id: before, stats: { mode: 'offline' } });
    expect(here().procedure?.prompt).toBeNull();
    expect(isUpToDate(await member(), here())).toBe(true);
  });
});

describe('Update here', () => {
  it('is offered only while its encounter is open', async () => {
    const offers = () => useNotices.getState().notices.filter(({ action }) => action?.label === 'Update here');
    await begin();
    await changeOnHome();
    expect(offers()).toHaveLength(1);
    await goHome();
    expect(offers()).toEqual([]);
  });

  it.each([
    ['sr4', 'Wren', { stun: 10 }],
    ['sr2', 'Jinx', { burn: 2 }],
  ])('in %s keeps the icon of %s, who now has %o', async (id, name, tracks) => {
    await begin(name, starterOf(id));
    const owner = icon(name).id;
    carryOut({ type: 'fill', owner, track: 'matrix', boxes: 5 });
    carryOut({ type: 'impose', modifier: { label: 'Noise', value: -2, scope: 'all', on: owner }, turns: 3 });
    const { modifiers, clocks } = here();
    const hurt = await member();
    await shelve([{ ...hurt, encounter: { ...hurt.encounter, monitors: { [iconOfMember(hurt).id]: tracks } } }]);
    await bringIn([hurt]);
    expect(here().monitors[owner]).toMatchObject({ matrix: 5, ...tracks });
    expect([here().modifiers, here().clocks]).toEqual([modifiers, clocks]);
  });

  it('leaves the run’s own damage, modifiers, clocks and initiative', async () => {
    await begin();
    fill('matrix', 5);
    carryOut({ type: 'impose', modifier: { label: 'Noise', value: -2, scope: 'all', on: icon().id }, turns: 3 });
    const { modifiers, clocks, order } = here();
    await changeOnHome();
    await bringIn([await member()]);
    expect(icon().stats).toMatchObject({ skills: { hacking: 9 } });
    expect(['stun', 'matrix'].map((track) => boxes(here(), icon().id, track))).toEqual([4, 5]);
    expect([here().modifiers, here().clocks, here().order]).toEqual([modifiers, clocks, order]);
  });

  it.each([
    ['hurt', 'stun', 2],
    ['knocked out', 'stun', 10],
  ])('does not walk a decker who is outside and %s into a hidden node', async (_, track, filled) => {
    const starter = starterOf('sr2');
    const nodes = Object.values(starter.nodes).map((node) => [node.id, { ...node, visibility: 'hidden' }]);
    const relations = { link: starter.relations.link! };
    await begin('Jinx', { ...starter, nodes: Object.fromEntries(nodes), relations });
    await goHome();
    await shelve(
      await changeMembers([await member()], '', (_, owner) => [{ type: 'fill', owner, track, boxes: filled }]),
    );
    await open('run');
    await bringIn([await member()]);
    expect(boxes(here(), icon('Jinx').id, track)).toBe(filled);
    expect(Object.values(here().nodes).filter(({ visibility }) => visibility !== 'hidden')).toEqual([]);
  });

  it('does not roll the party back when it is undone', async () => {
    await begin();
    await changeOnHome();
    await bringIn([await member()]);
    carryOut({ type: 'undo' });
    fill('edge', 1);
    expect(iconOfMember(await member()).stats).toMatchObject({ skills: { hacking: 9 } });
    expect(boxesOfMember(await member())).toMatchObject({ stun: 4, edge: 1 });
  });
});

describe.each([
  ['sr4', 'Wren', 'stun'],
  ['sr2', 'Jinx', 'physical'],
  ['sr5', 'Echo', 'matrix'],
])('over a random %s campaign', (rulesetId, name, track) => {
  it.each([1, 2, 3, 14])('the party holds the boxes that were entered, seed %i', async (seed) => {
    const { die } = generatorAt(stateFromSeed(seed));
    await begin(name, starterOf(rulesetId));
    const ids = ['run'];
    /** What each undo step of each encounter added, by its depth. */
    const gains: Record<string, number[]> = { run: [] };
    let expected = 0;
    /** What an undo step could not take from the party, by encounter and depth. Retracing it gives none of that back. */
    const untaken: Record<string, number> = {};
    const gain = (amount: number, step: number, isRetraced = false) => {
      const key = `${currentSession().id} ${step}`;
      const sum = expected + amount - (isRetraced && amount > 0 ? (untaken[key] ?? 0) : 0);
      [expected, untaken[key]] = [Math.max(0, sum), Math.max(0, -sum)];
    };
    const gainsHere = () => (gains[currentSession().id] ??= []);
    const depth = () => currentSession().history.past.length;
    const own = () => Object.values(here().icons).find((each) => each.name === name && each.member);
    const filled = () => boxes(here(), own()!.id, track);
    const did = (amount: number) => gain((gainsHere()[depth()] = amount), depth());
    const enter = (amount: number) => {
      if (!own() || filled() + amount < 0 || Math.max(filled(), expected) + amount > 7) return;
      carryOut({ type: 'fill', owner: own()!.id, track, boxes: filled() + amount });
      did(amount);
    };
    const leaveFor = async (job: () => Promise<unknown>) => {
      await goHome();
      await job();
      if (!useSession.getState().session) await open(ids[die(ids.length) - 1]!);
    };
    const undo = () => {
      const amount = gainsHere()[depth()] ?? 0;
      // The first step of the first encounter made the party.
      if (depth() <= 1 || expected - amount > 7) return;
      carryOut({ type: 'undo' });
      gain(-amount, depth() + 1, true);
    };
    const moves: (() => unknown)[] = [
      () => enter(die(3)),
      () => enter(die(3)),
      () => enter(-die(3)),
      undo,
      undo,
      () => {
        const amount = gainsHere()[depth() + 1] ?? 0;
        if (currentSession().history.future.length === 0 || expected + amount > 7) return;
        carryOut({ type: 'redo' });
        gain(amount, depth(), true);
      },
      async () => (await bringIn([await member()]), did(0)),
      () => own() && (carryOut({ type: 'remove', ids: [own()!.id] }), did(0)),
      async () => {
        const [wasInStep, seated, before] = [isUpToDate(await member(), here()), own(), expected];
        await fillInLibrary(track, 0);
        if (seated) did(wasInStep ? -before : 0);
        expected = 0;
      },
      () => leaveFor(async () => undefined),
      () => leaveFor(async () => ((expected = 1), fillInLibrary(track, 1))),
      () => leaveFor(async () => ids.push(await storeEncounter(await loadWhole(ids[die(ids.length) - 1]!)))),
      () => leaveFor(async () => (await openWithParty(), ids.push(currentSession().id))),
      () => leaveFor(async () => ids.length > 2 && markDeleted(ids.shift()!, true)),
    ];
    for (let move = 0; move < 100; move++) {
      await moves[die(moves.length) - 1]!();
      if (die(4) === 1) expect(boxesOfMember(await member())[track], `move ${move}`).toBe(expected);
    }
    expect(boxesOfMember(await member())[track]).toBe(expected);
  });
});

describe('a hot-sim decker', () => {
  it.each(['open', 'closed'])('who is added after a crash, from an %s encounter, keeps that mode', async (state) => {
    await open(await storeEncounter({ encounter: starterOf('sr4'), log: [] }, 'run'));
    set(['stats', 'mode'], 'offline');
    fill('stun', 1);
    if (state === 'open') await addFromHere([icon()]);
    else await goHome().then(() => takePlayersFrom('run'));
    const wren = (await refreshLibrary()).find(({ encounter }) => encounter.title === 'Wren')!;
    expect(iconOfMember(wren).stats).toMatchObject({ mode: 'hot' });
  });

  it('who is unconscious arrives offline, and is back in hot sim once healed', async () => {
    await begin();
    // Willpower 4 gives ten Stun boxes.
    fill('stun', 10);
    await goHome();
    await openWithParty();
    expect(icon().stats).toMatchObject({ mode: 'offline' });
    fill('stun', 0);
    await goHome();
    await openWithParty();
    expect(icon().stats).toMatchObject({ mode: 'hot' });
  });

  it('who arrived unconscious keeps that mode when the players are taken from there', async () => {
    await begin();
    fill('stun', 10);
    await goHome();
    await openWithParty();
    const { id } = currentSession();
    await goHome();
    await takePlayersFrom(id);
    expect(iconOfMember(await member()).stats).toMatchObject({ mode: 'hot' });
  });

  it.each([
    ['sr4', 'Wren'],
    ['paradigm', 'Sam'],
    ['sr5', 'Echo'],
  ])('in %s, who is slowed to a score of 0 or less in AR, arrives online', async (ruleset, name) => {
    await begin(name, starterOf(ruleset));
    const { id } = icon(name);
    carryOut({ type: 'set', id, path: ['stats', 'mode'], value: 'ar', label: '' });
    for (const rating of ['intuition', 'reaction'])
      carryOut({ type: 'set', id, path: ['stats', 'attributes', rating], value: 1, label: '' });
    carryOut({ type: 'fill', owner: id, track: 'stun', boxes: 6 });
    await goHome();
    await openWithParty();
    expect(icon(name).stats).toMatchObject({ mode: 'ar' });
  });

  it.each([
    [0, 'hot'],
    [10, 'offline'],
  ])('who is dormant with %i Stun boxes arrives %s', async (stun, mode) => {
    await begin();
    set(['dormant'], true);
    fill('stun', stun);
    await goHome();
    await openWithParty();
    expect(icon().stats).toMatchObject({ mode });
  });
});
