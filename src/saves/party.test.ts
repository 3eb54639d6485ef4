import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import type { Encounter } from '../engine/encounter';
import { make } from '../engine/fields';
import { CARDS } from '../rulesets/cards';
import { loadRuleset } from '../rulesets/catalogue';
import { meatStats } from '../rulesets/common/sr4-meat';
import { ruleset } from '../rulesets/sr4/ruleset';
import type { Sr4 } from '../rulesets/sr4/stats';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { listEncounters, loadWhole, storeChange } from './collection';
import { afterEdit, contentsOf, templateOf, withOccupants } from './keeping';
import { compareLibrary, libraryFiles, readLibraryFile, restore } from './library-file';
import { boxesOfMember, iconOfMember, lastingMonitors, memberFrom } from './party';
import { caughtUp, following } from './following';
import { seating } from './seating';
import { loadShelf, writeShelf, type Kept } from './shelf';

const clinic = () => new Table(ruleset, starterOf<Sr4>('sr4'));
const wren = (table = clinic()) => memberFrom(ruleset, table.encounter, table.icon('Wren'), []);

function seat(member: Kept, table: Table<Sr4>): Kept {
  const { leaving, fragment } = seating([member], table.encounter);
  table.send({ type: 'batch', edits: [...leaving, { type: 'insert', fragment }], label: 'Bring in' });
  return following(member, 'run', table.encounter);
}

describe('the party', () => {
  it('takes wounds, spent Edge and changed stats from play into the next encounter', () => {
    const [first, second] = [new Table(ruleset), new Table(ruleset)];
    const member = seat(wren(), first);
    first
      .fill('Wren', 'stun', 4)
      .fill('Wren', 'edge', 2)
      .fill('Wren', 'matrix', 3)
      .set('Wren', 'stats.commlink.firewall', 2);
    seat(caughtUp(member, 'run', first.encounter, 1), second);
    // An SR4 icon's Matrix damage ends with a reboot.
    expect(['stun', 'edge', 'matrix'].map((track) => second.boxes('Wren', track))).toEqual([4, 2, 0]);
    expect(second.icon('Wren').stats).toMatchObject({ commlink: { firewall: 2 } });
  });

  it.each([
    ['a dumped decker goes back online', 5, 'cold'],
    ['a runner who cannot hack stays offline', 0, 'offline'],
  ])('%s', (_, skill, mode) => {
    const table = clinic().set('Wren', 'stats.mode', 'offline');
    table.set('Wren', 'stats.skills.hacking', skill).set('Wren', 'stats.skills.cybercombat', skill);
    const next = new Table(ruleset);
    seat(wren(table), next);
    expect(next.icon('Wren').stats).toMatchObject({ mode });
  });

  it('does not take a cleared wound back from the old encounter', () => {
    const table = new Table(ruleset);
    const seated = seat(wren(), table);
    const hurt = caughtUp(seated, 'run', table.fill('Wren', 'stun', 4).encounter, 1);
    const healed = afterEdit(ruleset, hurt.encounter, {
      type: 'fill',
      owner: iconOfMember(hurt).id,
      track: 'stun',
      boxes: 0,
    });
    const later = caughtUp({ ...hurt, encounter: healed }, 'run', table.fill('Wren', 'edge', 1).encounter, 2);
    expect(boxesOfMember(later)).toEqual({ physical: 0, stun: 0, edge: 1 });
  });

  it('follows a new name, but not a stranger who gets the id after an undo', () => {
    const table = new Table(ruleset);
    const member = seat(wren(), table);
    expect(caughtUp(member, 'run', table.set('Wren', 'name', 'Robin').encounter, 1).encounter.title).toBe('Robin');
    table
      .undo()
      .undo()
      .addIcon({ name: 'Tank', side: 'player', stats: make(meatStats) });
    expect(caughtUp(member, 'run', table.encounter, 1)).toBe(member);
  });

  it('takes the place of a player of the same name, in the same nodes', () => {
    const table = clinic();
    seat(wren(clinic().fill('Wren', 'physical', 3)), table);
    expect(Object.values(table.encounter.icons).filter(({ name }) => name.startsWith('Wren'))).toHaveLength(1);
    expect(table.boxes('Wren', 'physical')).toBe(3);
    expect(table.states('Wren')).toContain('Focus: Patient records');
  });

  it('keeps its wounds when a member gets a new sheet', () => {
    const [old, table] = [wren(clinic().fill('Wren', 'stun', 5)), clinic()];
    const renewed = memberFrom(ruleset, table.encounter, table.icon('Wren'), [old]);
    expect([renewed.id, boxesOfMember(renewed).stun]).toEqual([old.id, 5]);
  });
});

describe.each(CARDS)('in $name', ({ id }) => {
  it('the starter’s players take every lasting box along, and its whole map makes a template', async () => {
    const rules = await loadRuleset(id);
    const [first, second] = [new Table(rules, starterOf(id)), new Table(rules)];
    const { name, id: owner } = Object.values(first.encounter.icons).find(({ side }) => side === 'player')!;
    const tracks = lastingMonitors(rules, first.encounter, owner).map(({ track }) => track);
    const monitors = { [owner]: Object.fromEntries(tracks.map((track) => [track, 1])) };
    const { fragment } = seating(
      [memberFrom(rules, { ...first.encounter, monitors }, first.icon(name), [])],
      second.encounter,
    );
    second.insert(fragment);
    expect(tracks.length).toBeGreaterThan(1);
    expect(tracks.map((track) => second.boxes(name, track))).toEqual(tracks.map(() => 1));

    const ids = withOccupants(first.encounter, Object.keys(first.encounter.nodes));
    second.insert(contentsOf(templateOf(rules, first.encounter, ids, 'All')));
    expect(Object.keys({ ...second.encounter.nodes, ...second.encounter.icons })).toHaveLength(ids.length + 1);
  });
});

it('carries burned MPCP until it is repaired', async () => {
  const rules = await loadRuleset('sr2');
  const table = new Table(rules, starterOf('sr2'));
  const joined = memberFrom(rules, table.encounter, table.icon('Jinx'), []);
  const { encounter } = table.set('Jinx', 'member', joined.id);
  const burned = { ...encounter, monitors: { [table.id('Jinx')]: { burn: 2 } } };
  const member = caughtUp(following(joined, 'run', encounter), 'run', burned, 1);
  const next = new Table(rules);
  expect(next.insert(seating([member], next.encounter).fragment).boxes('Jinx', 'burn')).toBe(2);
  expect(boxesOfMember(memberFrom(rules, encounter, table.icon('Jinx'), [member])).burn).toBe(2);
  expect(boxesOfMember(caughtUp(member, 'run', encounter, 2))).not.toHaveProperty('burn');
});

describe('a library file', () => {
  const stored = (savedAt: number, table = clinic()) => ({
    id: 'run',
    savedAt,
    ruleset,
    encounter: table.encounter,
    log: table.log,
  });
  const throughFiles = (files: Blob[]) =>
    Promise.all(files.map(async (file) => readLibraryFile(JSON.parse(await file.text()))));

  it('restores everything, and tells older from newer work', async () => {
    const [member, table] = [wren(), clinic().fill('Wren', 'stun', 1)];
    const [library] = await throughFiles(libraryFiles({ shelf: [member], encounters: [stored(2000, table)] }));
    await restore([...library!.shelf, ...library!.encounters]);
    const { kept } = await loadShelf();
    expect(kept).toEqual([member]);
    expect(await loadWhole('run')).toMatchObject({ encounter: table.encounter, log: table.log });
    expect(await listEncounters()).toMatchObject([{ savedAt: 2000 }]);

    const shelf = [member, { ...wren(table), id: member.id, savedAt: 5 }, wren()];
    const arrivals = await compareLibrary(
      { shelf, encounters: [stored(1000), stored(3000), stored(1000, table)] },
      kept,
    );
    expect(arrivals.map(({ standing }) => standing)).toEqual(['same', 'older', 'new', 'older', 'newer', 'same']);
  });

  it('keeps an encounter that was changed here beside the newer one that replaces it', async () => {
    await restore([{ ...stored(1000), id: 'both' }]);
    await restore([{ ...stored(2000), id: 'both' }]);
    const copies = async () => (await listEncounters()).filter(({ title }) => title.endsWith('(before import)'));
    expect(await copies()).toEqual([]);

    const owner = clinic().id('Wren');
    await storeChange('both', { type: 'fill', owner, track: 'stun', boxes: 6 });
    await restore([{ ...stored(Date.now() + 1000), id: 'both' }]);
    const [copy] = await copies();
    expect((await loadWhole(copy!.id)).encounter.monitors).toEqual({ [owner]: { stun: 6 } });
    expect((await loadWhole('both')).encounter.monitors).toEqual({});
    expect((await listEncounters())[0]!.id).toBe('both');
  });

  describe('with a member who was wounded after it was written', () => {
    async function played() {
      const table = new Table(ruleset);
      const seated = { ...seat(wren(), table), savedAt: 1000 };
      const old = stored(1000, table);
      const hurt = caughtUp(seated, 'run', table.fill('Wren', 'stun', 4).encounter, 2000);
      await writeShelf([hurt]);
      const stunAfter = async (encounter: Encounter) => {
        const member = (await loadShelf()).kept.find(({ id }) => id === hurt.id)!;
        return boxesOfMember(caughtUp(member, 'run', encounter, 3000)).stun;
      };
      return { table, seated, old, stunAfter };
    }

    it('leaves the newer member alone when only the encounter comes back', async () => {
      const { old, stunAfter } = await played();
      await restore([old]);
      expect(await stunAfter(old.encounter)).toBe(4);
    });

    it('does not bring back a wound that had been cleared when a later copy of the encounter was written', async () => {
      const table = new Table(ruleset);
      const member = { ...seat(wren(), table), savedAt: 1000 };
      await writeShelf([member]);
      await restore([stored(5000, table.fill('Wren', 'stun', 4))]);
      const after = (await loadShelf()).kept.find(({ id }) => id === member.id)!;
      expect(boxesOfMember(caughtUp(after, 'run', table.encounter, 5000)).stun).toBe(0);
    });

    it('replaces the member for good when only the member comes back', async () => {
      const { table, seated, stunAfter } = await played();
      await restore([seated]);
      expect(await stunAfter(table.encounter)).toBe(0);
    });

    it('goes on following an encounter that the file’s member was never in', async () => {
      const { table, seated, stunAfter } = await played();
      await restore([{ ...seated, savedAt: 2500, sightings: {} }]);
      // The file's member is unhurt, and the encounter goes from 4 boxes to 6.
      expect(await stunAfter(table.fill('Wren', 'stun', 6).encounter)).toBe(2);
    });
  });

  it('is split where one file would be too large to import', async () => {
    const parts = await throughFiles(libraryFiles({ shelf: [wren()], encounters: [stored(1), stored(2)] }, 5000));
    expect(parts.map(({ shelf, encounters }) => [shelf.length, encounters.length])).toEqual([
      [1, 0],
      [0, 1],
      [0, 1],
    ]);
  });

  it('is refused whole if any part is damaged', async () => {
    const text = await libraryFiles({ shelf: [wren()], encounters: [] })[0]!.text();
    await expect(readLibraryFile(JSON.parse(text.replace('"willpower":4', '"willpower":"x"')))).rejects.toThrow(
      'willpower',
    );
  });
});
