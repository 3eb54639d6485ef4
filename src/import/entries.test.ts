import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { assemble } from './assemble';
import { batchesOf, type Batch } from './batches';
import { edited, rechosen, retargeted, withEntry } from './changes';
import { loadTarget } from './entries';
import { LAYOUTS } from './fixtures/layouts';
import { readText } from './read';

const fixture = (name: string) => readFileSync(`src/import/fixtures/${name}`, 'utf8');

async function batch(text: string, rulesetId?: string): Promise<Batch> {
  const reading = await readText('file', text);
  if (reading.type !== 'sheets') throw new Error('No sheets');
  return (await batchesOf(reading, rulesetId))[0]!;
}
const first = async (text: string, rulesetId?: string) => (await batch(text, rulesetId)).entries[0]!;

describe('a typed character', () => {
  it.each([
    ['savage', 'Dex\nVigor d6, Hacking d8\nGear: Cyberdeck', { skills: { hacking: 8 }, body: { vigor: 6 } }],
    ['sr2', 'Static\nQui 4, Int 6, Computer 5\nDeck: Fuchi Cyber-4', { attributes: { quickness: 4, intelligence: 6 } }],
  ])('is told to be for %s by its attributes, whatever its deck', async (id, text, stats) => {
    const { target, entries } = await batch(text);
    expect(target.ruleset.id).toBe(id);
    expect(entries[0]!.seed.stats).toMatchObject(stats);
  });
});

describe('a Quick add line', () => {
  it.each([
    ['sr4', 'Guard 8/2 x2', { initiative: 8, passes: 2, attributes: { reaction: 4 } }],
    ['paradigm', 'Guard, 8/2, x2', { initiative: 8, passes: 2 }],
    ['sr5', 'Guard 8/2', { initiative: 8, initiativeDice: 2 }],
    ['sr5', 'Guard 9+3d6', { initiative: 9, initiativeDice: 3 }],
    ['sr2', 'Guard 6/2', { reaction: 6, dice: 2 }],
    ['savage', 'Guard 6/7', { body: { parry: 6, toughness: 7 } }],
    ['sr4', 'Guard 8/2\nBody 5', { initiative: 8, passes: 2, attributes: { body: 5 } }],
  ])('in %s, %j means what it does there', async (id, text, stats) => {
    expect((await first(text, id)).seed).toMatchObject({ name: expect.stringMatching(/^Guard( 1)?$/), stats });
  });

  it('is told when a number is out of range', async () => {
    expect((await first('Guard 99/1', 'sr4')).doubts.join()).toContain('Initiative reads 99');
  });
});

describe.each(['Maglock: Device Rating 2', 'Maglock (DR 2)', 'Device,Rating\nMaglock,2'])(
  '%j under a host',
  (device) => {
    const text = `Bank: Host Rating 5\n${device}\nIC: Patrol`;

    it('is a device in it, and leaves it its IC', async () => {
      expect(assemble([await batch(text)])).toMatchObject({
        nodes: [{ name: 'Bank', stats: { ic: ['Patrol'] } }],
        icons: [{ name: 'Maglock', stats: { kind: 'device', rating: 2 } }],
        presence: [['new1', 'new0']],
      });
    });

    it('is a node in SR4', async () => {
      expect(assemble([await batch(text, 'sr4')]).nodes).toMatchObject([{ name: 'Bank' }, { name: 'Maglock' }]);
    });
  },
);

it.each([
  ['Ghost (Wild Card)\nVigor d8, Parry 5', true],
  ['Black IC (WC): Hacking d10, Vigor d8', true],
  ['Guard\nVigor d8, Parry 5', false],
])('tells a Wild Card from an Extra in %j', async (text, wildCard) => {
  expect((await first(text)).seed.stats).toMatchObject({ wildCard });
});

it.each([
  ['4D6', 'hot'],
  ['3D6', 'cold'],
])('takes an SR5 Matrix Initiative of %s for %s sim', async (dice, mode) => {
  const { seed } = await first(`Kenji\nHacking 5\nMatrix Initiative: 10 + ${dice}\nASDF 7/6/5/4`);
  expect(seed.stats).toMatchObject({ mode });
});

describe('into SR4', () => {
  it('makes a hacker a persona, and warns of a program above System without lowering it', async () => {
    const { seed, doubts } = await first(fixture('hacker.chum'));
    expect(seed.stats).toMatchObject({
      kind: 'persona',
      mode: 'hot',
      attributes: { reaction: 5, edge: 4 },
      skills: { hacking: 5 },
      commlink: { response: 5, system: 4, firewall: 3, signal: 4 },
      speed: { physical: 3, extraVirtual: 1 },
      programs: [{ name: 'Analyze', running: false }, { name: 'Attack', rating: 5, running: true }, { name: 'Armor' }],
    });
    expect(seed.damage).toEqual({ physical: 2, stun: 4, edge: 1 });
    expect(doubts.join()).toContain('rated above System 4');
  });

  it('makes a character with no Matrix gear a meat combatant', async () => {
    const { seed, spare } = await first('Ash\nReaction 4, Intuition 5, Hacking 2, IP 2');
    expect(seed.stats).toMatchObject({ kind: 'meat', initiative: 9, passes: 2 });
    expect(spare).toMatchObject({ Hacking: 2 });
  });

  it('tells of every number that is missing or changed', async () => {
    const { seed, doubts } = await first('Vault (Response 99, System 2.5, Firewall 4)');
    expect(seed.stats).toMatchObject({ response: 30, system: 3, firewall: 4 });
    expect(doubts.join('\n')).toMatch(/Response reads 99[^]*System reads 2.5[^]*assumed: Signal 3/);
  });

  it('keeps the GM’s changes when another device is chosen', async () => {
    const { target, entries } = await batch(fixture('hacker.chum'));
    const changed = edited(target, entries[0]!, ['stats', 'attributes', 'body'], 9);
    expect(rechosen(target, changed, { device: 1, meat: false }).seed.stats).toMatchObject({
      attributes: { body: 9 },
      commlink: { response: 6 },
    });
  });
});

describe('a change of ruleset', () => {
  const into = async (from: Batch, id: string) => retargeted(from, await loadTarget(id));

  it('keeps the GM’s changes, tells of those with no place, and has them again on the way back', async () => {
    const read = await batch(fixture('hacker.chum'));
    let entry = edited(read.target, read.entries[0]!, ['side'], 'enemy');
    entry = edited(read.target, entry, ['stats', 'skills', 'hacking'], 6);
    entry = edited(read.target, entry, ['stats', 'programs', 1, 'rating'], 2);

    const sr5 = await into({ ...read, entries: [entry] }, 'sr5');
    expect(sr5.entries[0]!.seed).toMatchObject({ side: 'enemy', stats: { skills: { hacking: 6 } } });
    const savage = await into(sr5, 'savage');
    expect(savage.entries[0]!.seed).toMatchObject({ side: 'enemy', stats: { skills: { hacking: 8 } } });
    expect(savage.entries[0]!.doubts[0]).toContain('Your changes to Hacking, Programs');
    expect((await into(savage, 'sr4')).entries[0]!.seed).toEqual(entry.seed);
  });

  it('does not put IC that was left out back into its host', async () => {
    const read = await into(await batch(LAYOUTS.hostTable), 'sr4');
    const entries = read.entries.map((entry) => ({ ...entry, included: entry.seed.name !== 'Killer' }));
    const { nodes, icons } = assemble([await into({ ...read, entries }, 'sr5')]);
    expect(nodes[0]!.stats).toMatchObject({ ic: ['Patrol', 'Tar Baby'] });
    expect(icons).toEqual([]);
  });
});

describe('into SR5', () => {
  it('gives a decker the deck, its damage, and no more running programs than it has slots', async () => {
    const { seed } = await first(fixture('decker.chum5'));
    expect(seed.stats).toMatchObject({
      initiativeDice: 2,
      skills: { hacking: 6, software: 4 },
      deck: { rating: 3, attack: 3, sleaze: 6, dataProcessing: 5, firewall: 5 },
      programs: [
        { name: 'Toolbox', running: true },
        { name: 'Hammer', running: true },
        { name: 'Armor', running: false },
      ],
    });
    expect(seed.damage).toEqual({ physical: 1, stun: 3, edge: 2, matrix: 4 });
    expect(seed.notes).toContain('Fork');
  });

  it('keeps a host’s unusual attributes, and its IC in launch order', async () => {
    const { entries } = await batch(LAYOUTS.hostTable);
    expect(entries.map(({ seed }) => seed.stats)).toMatchObject([
      {
        rating: 4,
        array: { attack: 1, sleaze: 0, dataProcessing: 2, firewall: 5 },
        ic: ['Patrol', 'Tar Baby', 'Killer'],
      },
    ]);
  });
});

describe('into SR2', () => {
  it('gives nodes their kinds and codes, and unrated IC its node’s rating', async () => {
    const { nodes, icons } = assemble([await batch(LAYOUTS.sr2Table)]);
    expect(nodes.map(({ stats }) => stats.kind)).toEqual(['san', 'san', 'spu', 'datastore', 'slave', 'port']);
    expect(nodes[2]!.stats).toMatchObject({ code: 'Red', rating: 4 });
    expect(icons.slice(2).map(({ stats }) => stats)).toMatchObject([
      { programs: [{ type: 'Trace & Dump', rating: 3 }] },
      { programs: [{ type: 'Black IC', rating: 2 }] },
      { programs: [{ type: 'Scramble', rating: 3 }] },
    ]);
  });

  it('joins loose nodes as a system usually is, unless told not to', async () => {
    const read = await batch(
      'SAN-1: Green-3\nSPU-1: Green-4\nDS-1: Red-3\nSPU-2: Orange-4 -> SM-1 (Blue-2)\nCPU: Red-6',
    );
    const linksOf = (guessLinks: boolean) => {
      const { nodes, links } = assemble([{ ...read, guessLinks }]);
      return links.map((ends) => ends.map((id) => nodes.find((node) => node.id === id)!.name).join(' '));
    };
    expect(linksOf(false)).toEqual(['SPU-2 SM-1']);
    expect(linksOf(true).sort()).toEqual(['SAN-1 SPU-1', 'SPU-1 CPU', 'SPU-1 DS-1', 'SPU-2 CPU', 'SPU-2 SM-1']);
  });

  it('tells a decker’s Bod from Body', async () => {
    const { seed } = await first(
      'Jay\nBody 2, Computer 7\nDeck: MPCP 8, Hardening 4\nBod 5, Evasion 6, Masking 7, Sensors 4\nUtilities: Attack 6, Sleaze 5',
    );
    expect(seed.stats).toMatchObject({
      attributes: { body: 2, computer: 7 },
      deck: { mpcp: 8, hardening: 4 },
      persona: { bod: 5, masking: 7 },
      utilities: [
        { name: 'Attack', rating: 6 },
        { name: 'Sleaze', rating: 5 },
      ],
    });
  });
});

it('takes an SR4 hacker into the Paradigm, with System as the deck’s rating', async () => {
  const { seed } = await first(fixture('hacker.chum'), 'paradigm');
  expect(seed.stats).toMatchObject({
    kind: 'decker',
    deck: { rating: 4 },
    programs: { armor: 3, exploit: 0 },
    attacks: [{ rating: 5, effect: 'White IC' }],
  });
});

it('takes a character’s agent along to the other side', async () => {
  const read = await batch(fixture('hacker.chum'));
  const entries = withEntry(read, edited(read.target, read.entries[0]!, ['side'], 'enemy'));
  expect(entries.map(({ seed }) => seed.side)).toEqual(['enemy', 'enemy']);
});

it('leaves out what may be a title until the GM includes it, in any ruleset', async () => {
  const read = await batch('Name,Init\nBirch,\nAsh,9');
  expect(read.entries.map(({ included }) => included)).toEqual([false, true]);
  const entries = withEntry(read, { ...read.entries[0]!, included: true });
  expect(retargeted({ ...read, entries }, await loadTarget('sr5')).entries[0]!.included).toBe(true);
});

it('takes a die past d12 from a list of IC', async () => {
  expect((await first('IC: Killer d12+1', 'savage')).seed.stats).toMatchObject({ skills: { hacking: 13 } });
});

it('keeps an ally hidden whose row says so', async () => {
  const { icons } = assemble([await batch('Name,Side,Init,Hidden\nAsh,PC,9,\nMole,Ally,8,yes')]);
  expect(icons.map(({ visibility }) => visibility)).toEqual([undefined, 'hidden']);
});

it('takes a Savage Worlds host, and the dice of its IC', async () => {
  const read = await batch(
    'Warehouse host: Firewall 4\nBlack IC\nAttributes: Strength d8, Vigor d10\nSkills: Hacking d12',
  );
  const { nodes, icons, presence } = assemble([read]);
  expect(nodes).toMatchObject([{ name: 'Warehouse host', stats: { kind: 'host', firewall: 4 } }]);
  expect(icons).toMatchObject([
    { stats: { kind: 'ic', skills: { hacking: 12 }, persona: { strength: 8, vigor: 10 } } },
  ]);
  expect(presence).toHaveLength(1);
});

it('writes the traits that have no field into the notes as dice', async () => {
  const text = 'Ash\nAgility d8, Smarts 6, Strength d12+1, Vigor d6\nSkills: Electronics d10, Hacking d4-2';
  const { seed, spare } = await first(text);
  expect(seed.notes).toBe('Other ratings: Agility d8, Smarts d6, Strength d12+1, Electronics d10, Hacking d4-2.');
  expect(spare).toMatchObject({ Strength: 'd12+1' });
  expect((await first('Ash\nVigor d6, Agility d10+2')).seed.notes).toBe('Other ratings: Agility d10+2.');
  expect((await first('Dex\nVigor d6\nPrograms: Attack d8')).seed.notes).toContain('Other programs: Attack d8.');
});

it('takes an unskilled die as it is', async () => {
  expect((await first('Dex\nVigor d6, Hacking d4-2\nGear: Cyberdeck')).doubts.join()).not.toContain('Hacking');
});

it('tells of a die that other rules take as a number', async () => {
  const { doubts } = await first('Dex\nVigor d6, Hacking d10\nGear: Cyberdeck', 'sr4');
  expect(doubts.join()).toContain('plain numbers: Hacking d10.');
});

it.each([
  ['Warehouse host: Firewall 4\nBlack IC: Hacking d10', 'savage', { kind: 'ic', skills: { hacking: 10 } }],
  ['Name,Parry,Toughness\nAsh,6,7', 'savage', { body: { parry: 6, toughness: 7 } }],
  ['Name,Init,Dice\nAsh,9,d6', 'sr5', { initiativeDice: 1 }],
])('takes %j for %s', async (text, id, stats) => {
  const { target, entries } = await batch(text);
  expect([target.ruleset.id, entries.at(-1)!.seed.stats]).toMatchObject([id, stats]);
});

it('takes dice from a Savage Worlds roster', async () => {
  const { seed } = await first('Name,Vigor,Spirit,Parry,Toughness\nAsh,d8,d10,6,7', 'savage');
  expect(seed.stats).toMatchObject({ kind: 'meat', body: { vigor: 8, spirit: 10, parry: 6, toughness: 7 } });
});

it.each([
  'Dex\nVigor d12+2, Spirit d12, Hacking d4-2\nGear: Cyberdeck',
  'Name,Vigor,Spirit,Hacking,Programs\nDex,d12 + 2,d12,d4−2,Hammer',
])('takes dice past d12 and below d4 from %j', async (text) => {
  expect((await first(text)).seed.stats).toMatchObject({ body: { vigor: 14, spirit: 12 }, skills: { hacking: 0 } });
});

it('keeps what an SR5 living persona has above its attributes as a bonus, and tells of what is below', async () => {
  const { seed, doubts } = await first(
    'Ash\nCHA 3, INT 4, LOG 5, WIL 4, RES 5\nLiving persona: Attack 2, Sleaze 4, Data Processing 5, Firewall 6',
  );
  expect(seed.stats).toMatchObject({ bonuses: { attack: 0, sleaze: 0, dataProcessing: 0, firewall: 2 } });
  expect(doubts.filter((doubt) => doubt.includes('living persona'))).toEqual([
    'The living persona’s Attack is 2 in the file, but 3 is used in play.',
  ]);
});

it.each([
  'Name,Vigor,Wild Card\nBoss,d8,x\nGoon,d6,',
  'Name,Vigor,Type\nBoss,d8,Wild Card\nGoon,d6,Extra',
  'Name,Vigor\nBoss [WC],d8\nGoon,d6',
])('tells the Wild Card from the Extra in %j', async (text) => {
  const { entries } = await batch(text, 'savage');
  expect(entries.map(({ seed }) => seed.stats)).toMatchObject([{ wildCard: true }, { wildCard: false }]);
});

it.each(['Name,Init,Attack,Defense,Armor\nGuard,8,7,6,6', 'Guard: Init 8, Attack 7, Dodge 6, Armor 6'])(
  'makes no hacker of the dice pools in %j',
  async (text) => {
    const { seed } = await first(text, 'sr4');
    expect(seed.stats).toMatchObject({ kind: 'meat', initiative: 8 });
    expect(seed.notes).toContain('Attack pool 7, Worn armor 6');
  },
);
