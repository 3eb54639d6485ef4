import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it } from 'vitest';
import type { Path } from '../../engine/commands';
import { boxes, type Encounter } from '../../engine/encounter';
import { loadWhole, storeEncounter } from '../../saves/collection';
import { database } from '../../saves/database';
import { loadPresent } from '../../saves/encounters';
import { boxesOfMember, iconOfMember } from '../../saves/party';
import { Writer } from '../../saves/writer';
import { refreshLibrary, shelve } from '../../store/library';
import { carryOut, currentSession, useSession } from '../../store/session';
import { starterOf } from '../../testing/starter';
import { addFromHere, bringIn, changeMembers, offerUpdate } from './party-actions';

const here = () => currentSession().history.present.encounter;
const icon = (name = 'Wren') => Object.values(here().icons).find((each) => each.name === name)!;
const member = async () => (await refreshLibrary())[0]!;
const fill = (track: string, filled: number) => carryOut({ type: 'fill', owner: icon().id, track, boxes: filled });
const set = (path: Path, value: unknown) => carryOut({ type: 'set', id: icon().id, path, value, label: 'Edit' });

async function goHome() {
  const { writer, history } = currentSession();
  await writer.write(history);
  useSession.setState({ session: null });
}

async function open(id: string) {
  const loaded = await loadPresent(id);
  const history = { past: [], present: loaded.present, future: [] };
  const rest = { log: [], logStart: 0, writer: Writer.resuming(loaded), restored: Promise.resolve() };
  useSession.setState({ session: { id, ruleset: loaded.ruleset, history, ...rest } });
  await offerUpdate();
}

async function begin(name = 'Wren', encounter: Encounter = starterOf('sr4')) {
  await open(await storeEncounter({ encounter, log: [] }, 'run'));
  await addFromHere([icon(name)]);
}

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

beforeEach(async () => {
  useSession.setState({ session: null });
  await refreshLibrary();
  const db = await database();
  for (const name of db.objectStoreNames) await db.clear(name);
});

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

describe('Update here', () => {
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
