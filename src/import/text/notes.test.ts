import { describe, expect, it } from 'vitest';
import { LAYOUTS } from '../fixtures/layouts';
import { listed, programNames } from '../sheet';
import { readNotes } from './notes';
import { upright } from './upright';

const read = (text: string) => readNotes(text).sheets;
const outline = (text: string) =>
  read(text).map(({ kind, name, type, colour, ratings, devices, programs, dormant, within, after }) => ({
    ...{ kind, type, colour, ratings, programs, dormant, devices: devices.map((device) => device.ratings) },
    names: [name, within?.name, ...after.map((node) => node.name)].join().toLowerCase(),
  }));

describe('SR4', () => {
  it('reads a node by its labels, and keeps its prose', () => {
    expect(read(LAYOUTS.bracketed)).toMatchObject([
      {
        name: 'Node 7 - Café Ledger',
        ratings: { System: 3, Response: 6, Firewall: 5 },
        unread: ['Purpose: Keeps the tabs of regulars.'],
      },
    ]);
  });

  it('reads a wiki page with its spiders and IC', () => {
    const spider = { kind: 'character', dormant: true, within: { name: 'Back office' } };
    const ic = { kind: 'ic', ratings: { Rating: 5 }, looks: 'reed icons', dormant: true };
    expect(read(LAYOUTS.wiki)).toMatchObject([
      { name: 'Roof Hatch', ratings: { Response: 2, Signal: 4, System: 1, Firewall: 3 }, unread: [] },
      {
        name: 'Back office',
        ratings: { Firewall: 5, Response: 4, Signal: 2, System: 3 },
        programs: [
          { name: 'Analyze', rating: 4 },
          { name: 'Encrypt', rating: 2 },
        ],
      },
      ...[1, 2].map((number) => ({ ...spider, name: `Day Clerk ${number}` })),
      ...[1, 2].map((number) => ({ ...ic, name: `Saltmarsh Heron #${number}` })),
    ]);
  });

  it.each(['Spider: Mina\nBody 2, Hacking 5', 'Spider - Mina\nIC: Hound 4\nMina\nBody 2, Hacking 5'])(
    'gives a spider the stats that follow in %j',
    (text) =>
      expect(read(`Gate: Rating 3\n${text}`).filter(({ kind }) => kind === 'character')).toMatchObject([
        { name: 'Mina', ratings: { Body: 2, Hacking: 5 }, within: { name: 'Gate' } },
      ]),
  );

  it('takes a crib sheet’s brackets as dice pools', () => {
    expect(read(LAYOUTS.crib)).toMatchObject([
      {
        name: 'Usher 3',
        ratings: { Rating: 3 },
        programs: [
          { name: 'Attack', rating: 3 },
          { name: 'Armor', rating: 2 },
        ],
      },
      {
        name: 'Usher 6',
        ratings: { Rating: 6 },
        programs: [
          { name: 'Analyze', rating: 5 },
          { name: 'Attack', rating: 6 },
        ],
      },
    ]);
  });

  it('takes unlabelled numbers in the order last listed, and says so', () => {
    const [florist, orange] = read(LAYOUTS.shorthand);
    expect(florist!.ratings).toEqual({ Response: 2, System: 3, Firewall: 4, Signal: 5 });
    expect(florist!.doubts[0]).toContain('2/3/4/5 has no labels');
    expect(orange).toMatchObject({ name: 'Orange', edition: 'SR4', ratings: { Rating: 5 } });
  });

  it('reads a spider whose lines wrap', () => {
    expect(read(LAYOUTS.spider)).toMatchObject([
      {
        ratings: {
          Body: 3,
          Reaction: 4,
          Charisma: 3,
          Intuition: 5,
          Logic: 6,
          Willpower: 4,
          Hacking: 4,
          Computer: 3,
          'Electronic Warfare': 1,
        },
        devices: [{ ratings: { System: 4, Response: 5, Firewall: 3, Signal: 2 } }],
        programs: [{ name: 'Armor' }, { name: 'Attack', rating: 4 }, { name: 'Biofeedback Filter', rating: 3 }],
      },
    ]);
  });

  it('reads Chummer’s text sheet, but not its pools or its vehicles', () => {
    expect(read(LAYOUTS.textSheet)).toMatchObject([
      {
        name: 'Lantern',
        ratings: { Body: 3, Reaction: 6, Hacking: 4 },
        devices: [{ ratings: { Response: 5, System: 4, Firewall: 3, Signal: 2 } }],
      },
    ]);
  });

  it('reads IC with its own programs', () => {
    const ic = {
      kind: 'ic',
      name: 'Watchdog',
      ratings: { Rating: 4 },
      programs: [
        { name: 'Attack', rating: 5 },
        { name: 'Armor', rating: 2 },
      ],
    };
    expect(read('Watchdog (IC 4): Attack 5, Armor 2')).toMatchObject([ic]);
    expect(read('Lobby: System 3, Firewall 3\nIC: Watchdog 4 (Attack 5, Armor 2)')).toMatchObject([{}, ic]);
  });

  it('tells a name with a label in it from a rating', () => {
    expect(read('Camera System 2 (Firewall 4, System 5)')).toMatchObject([
      { name: 'Camera System 2', ratings: { Firewall: 4, System: 5 } },
    ]);
  });

  it.each([
    ['Spider: on call, arrives in 3 turns', ['Spider, dormant']],
    ['Spiders: Mina, arrives in 3 turns, Joe', ['Mina, dormant', 'Joe, awake']],
    ['IC: Killer 4, launches after 2 turns, Track 3', ['Killer, dormant', 'Track, awake']],
    ['IC: Killer 4, dormant', ['Killer, dormant']],
  ])('makes nobody of the time in “%s”', (line, expected) => {
    const [, ...icons] = read(`Vault (System 4, Response 4, Firewall 4)\n${line}`);
    expect(icons.map(({ name, dormant }) => `${name}, ${dormant ? 'dormant' : 'awake'}`)).toEqual(expected);
  });

  it.each([
    'Name,Initiative\n9 Lives,9\nGuards (2),8',
    'Name,Initiative\n9 Lives,9\n2 Guards,8',
    'Name,Initiative\n9 Lives,9\nGuards: 2,8',
  ])('counts the opposition with no x, and no runner: %j', (text) => {
    expect(read(text).map(({ name, side }) => `${name} ${side}`)).toEqual([
      '9 Lives player',
      'Guards 1 enemy',
      'Guards 2 enemy',
    ]);
  });

  it('gives a counted group the stat block below it', () => {
    const guards = { side: 'enemy', ratings: { Body: 3, Reaction: 2 } };
    expect(read('Brick\nBody 5, Reaction 4\nGuards: 2\nBody 3, Reaction 2')).toMatchObject([
      { name: 'Brick', ratings: { Body: 5, Reaction: 4 }, unread: [] },
      guards,
      guards,
    ]);
  });

  it('makes no combatant of a session’s date', () => {
    expect(read('Session 12/3\nBrick 9/2')).toMatchObject([{ name: 'Brick', side: 'player' }]);
  });

  it('leaves prose alone', () => {
    expect(read('They crossed the red 2 door, and the attack 3 days later failed.')).toEqual([]);
  });
});

describe('SR5', () => {
  const ratings = { Rating: 4, Attack: 5, Sleaze: 4, 'Data Processing': 6, Firewall: 9 };
  const host = [
    { name: 'ferry.example.mtx', edition: 'SR5', ratings },
    { type: 'Patrol' },
    { type: 'Tar Baby' },
    { type: 'Killer' },
  ];

  it.each([' ', ' | ', '\t', ';', ','])('reads a host table parted by "%s"', (separator) => {
    const rows = [
      'Type/Rating/Attack/Sleaze/Data Processing/Firewall/IC Tray',
      'Public transit/4/5/4/6/9/Patrol, Tar Baby, Killer',
    ];
    expect(read(`ferry.example.mtx\n${rows.join('\n').replaceAll('/', separator)}`)).toMatchObject(host);
  });

  it.each([', ', '\n'])('reads a host with labels parted by %j', (separator) => {
    const labelled = ['Host Rating: 4', 'Attack 5', 'Sleaze 4', 'Firewall-9', 'Data Processing 6'].join(separator);
    expect(read(`ferry.example.mtx\n${labelled}\nIC: Patrol, Tar Baby, Killer`)).toMatchObject(host);
  });

  it('reads a host’s array after its rating', () => {
    expect(read('Ferry - Rating 4, A/S/D/F 5/4/6/9')).toMatchObject([{ name: 'Ferry', ratings, doubts: [] }]);
  });

  it('reads an alert ladder as a launch order', () => {
    const [node, ...ic] = read(LAYOUTS.ladder);
    expect(node!.notes).toContain('OS 10+ Wake the staff');
    expect(ic.map(({ type }) => type)).toEqual(['Probe', 'Black IC']);
  });

  it('reads a forum post, where brackets mean two things', () => {
    expect(read(LAYOUTS.forum)).toMatchObject([
      {
        name: 'Wick',
        edition: 'SR5',
        hotSim: true,
        ratings: { Body: 3, Reaction: 4, Logic: 8, Software: 3, Computer: 5, Hacking: 6 },
        devices: [{ name: 'Paper Wasp Cyberdeck' }],
        programs: [{ name: 'Armor' }, { name: 'Stealth' }],
      },
    ]);
  });
});

describe('SR2', () => {
  it('reads active and dormant IC, and a range of nodes', () => {
    expect(read(LAYOUTS.sr2List)).toMatchObject([
      { name: 'SPU 5', type: 'SPU', colour: 'Orange', ratings: { Rating: 4 }, looks: 'A flooded counting house.' },
      { type: 'Barrier', ratings: { Rating: 3 }, dormant: false, looks: 'a wall of ledgers, still wet' },
      { type: 'Killer', ratings: { Rating: 5 }, dormant: true, staging: 'M' },
      ...[2, 3, 4].map((number) => ({ name: `SAN ${number}`, colour: 'Red', ratings: { Rating: 5 } })),
    ]);
  });

  it('reads a table with children', () => {
    const inWords = read(LAYOUTS.sr2Table).map(({ name, colour, ratings, within, after }) =>
      [name, colour, ratings.Rating, within && 'in', after[0] && 'after', (within ?? after[0])?.name]
        .filter(Boolean)
        .join(' '),
    );
    expect(inWords).toEqual([
      'SAN-1 Trunk lines Green 3',
      'SAN-2 Trunk lines Green 3',
      'Access #1 5 in SAN-1 Trunk lines',
      'Access #2 5 in SAN-2 Trunk lines',
      'SPU-4 Stores Red 4',
      'Trace and Dump 3 in SPU-4 Stores',
      'Black IC 2 in SPU-4 Stores',
      'DS-1 Invoices Orange 3 after SPU-4 Stores',
      'Scramble in DS-1 Invoices',
      'SM-6 Lifts Blue 4 after SPU-4 Stores',
      'I/OP-2 Gatehouse Green 2',
    ]);
  });

  it('tells hyphenated IC from the security code', () => {
    expect(read(LAYOUTS.report)).toMatchObject([
      { type: 'CPU', colour: 'Red', ratings: { Rating: 6 } },
      { type: 'Tar Baby', ratings: { Rating: 4 } },
    ]);
  });

  it('takes none of SR3’s five numbers for a rating', () => {
    expect(read(LAYOUTS.sr3)).toMatchObject([
      { colour: 'Green', ratings: { Rating: 6 }, unread: ['ACIFS: 7/8/9/8/6'] },
    ]);
  });

  it('links nodes by name, and tells of a name that it cannot find', () => {
    const [san, cpu] = read('SAN-1: Green-3\nLinks: CPU, SPU-9\nCPU: Red-5');
    expect(cpu!.after).toEqual([san]);
    expect(san!.doubts[0]).toContain('SPU-9');
  });
});

describe('a roster', () => {
  const party = [
    { name: 'Björn', side: 'player', ratings: { Initiative: 11, Passes: 3, Body: 7, Willpower: 3, Edge: 2 } },
    { name: 'Núñez, the Elder', ratings: { Initiative: 9, Passes: 1, Body: 3, Willpower: 5, Edge: 4 } },
  ];

  it.each([',', ';', '\t', '|'])('is read with "%s" between its cells, and without its players’ names', (separator) => {
    const sheets = read(LAYOUTS.roster.replace(/,(?! )/g, separator));
    expect(sheets).toMatchObject(party);
    expect(sheets[0]!.unread).toEqual(['Favourite drink: Tea, black']);
    expect(JSON.stringify(sheets)).not.toContain('Player Marker');
  });

  it.each([
    ['a title over the header', 'Name,Init\nAsh,9\nOpposition:\nName,Init\nGuard,7'],
    ['a title over each table', 'Players\nName,Init\nAsh,9\nBody 3\n## NPCs\nName,Init\nGuard,7'],
    ['a side in more words', 'Name,Init,Side\nAsh,9,Player character\nGuard,7,Enemy NPC'],
    ['a side with a remark', 'Name,Init,Side\nAsh,9,PC.\nGuard,7,NPC (corp)'],
    ['the GM as its player', 'Name,Init,Player\nAsh,9,Sue\nGuard,7,GM'],
    ['a dash as its player', 'Name,Init,Player\nAsh,9,Sue\nGuard,7,-'],
    ['a tick under NPC', 'Name,Init,NPC?\nAsh,9,FALSE\nGuard,7,TRUE'],
    ['a side that denies the players’', 'Name,Init,Side\nAsh,9,PC (Sue)\nGuard,7,Non player character'],
    ['its type', 'Name,Init,Type\nAsh,9,Decker\nGuard,7,Enemy NPC'],
    ['a type beside PC', 'Name,Init,Type\nAsh,9,PC\nGuard,7,Rent-a-cop'],
    ['a title in more words', 'Name,Init\nAsh,9\nCorp security NPCs (floor 2),\nGuard,7'],
    ['a title further up', 'Name,Init\nAsh,9\nNPCs\nFor Friday\nName,Init,Body\nGuard,7,3'],
    ['the heading over its name', 'PCs,Init,Body\nAsh,9,3\nEnemies,Init,Body\nGuard,7,4'],
    ['a title among rows with no header', 'Ash 9/2\nNPCs:\nGuard 7/1'],
    ['a column of another name', 'Name,Init,Faction\nAsh,9,Anarchists\nGuard,7,Hostile'],
    ['no tick under PC', 'Name,Init,PC?\nAsh,9,yes\nGuard,7,'],
    ['a tick under Enemy', 'Name,Init,Enemy?\nAsh,9,no\nGuard,7,yes'],
    ['a title with empty cells after it', 'Name,Init,Body\nAsh,9,3\nSecurity,,\nGuard,7,4'],
    ['its title over a second grid', 'Name,Ash\nInit,9\nBody,3\nSecurity,\nName,Guard\nInit,7\nBody,4'],
    ['the corner of a second grid', 'PCs,Ash\nInit,9\nBody,3\nNPCs,Guard\nInit,7\nBody,4'],
    ['a title that it does not know, below the players', 'Friday\nName,Init\nAsh,9\n--- Lone Star ---\nGuard,7'],
  ])('tells the opposition by %s', (_, text) => {
    expect(read(text).map(({ name, side }) => `${name} ${side}`)).toEqual(['Ash player', 'Guard enemy']);
  });

  it('takes the side from a title above its first header, and from a count with an x', () => {
    expect(read('NPCs,,\nName,Init,Body\nGuard,7,3')).toMatchObject([{ side: 'enemy' }]);
    expect(read('Name,Init,Count\nGuard,7,x2')).toMatchObject([{ side: 'enemy' }, { side: 'enemy' }]);
  });

  it.each([
    'Name,Init\nLone Star,\nCop,7',
    'Name,Init\nAsh,9\nLone Star,\nName,Init\nCop,7',
    'Name,Init\nLone Star\nCop,7',
  ])('hides the row under the title in %j, and says so', (text) => {
    const kept = read(text).filter(({ name, mayBeTitle }) => !mayBeTitle && name !== 'Ash');
    expect(kept).toMatchObject([{ name: 'Cop', side: 'enemy' }]);
    expect(kept[0]!.doubts.join()).toContain('“Lone Star”');
  });

  it.each(['Friday night\nAsh 9/1', 'Friday night,\nAsh,9'])('reads %j as it would without its title', (text) => {
    expect(read(text).filter(({ mayBeTitle }) => !mayBeTitle)).toMatchObject([{ name: 'Ash', side: 'player' }]);
  });

  it('takes no name for a title unless a fuller row follows it', () => {
    expect(read('Name,Init\nAsh,9\nBirch,\nCole,').filter(({ mayBeTitle }) => mayBeTitle)).toEqual([]);
  });

  it.each(['Notes', 'Where from'])('keeps a column of %s beside the characters’ as remarks', (heading) => {
    expect(readNotes(`Stat,Ash,${heading}\nBody,3,bone lacing\nEdge,2,`)).toMatchObject({
      sheets: [{ name: 'Ash' }],
      unread: ['Body: bone lacing'],
    });
  });

  it('goes on with the same characters under a repeated row of names', () => {
    expect(read('Stat,Ash\nBody,3\nEdge,2\nStat,Ash\nHacking,4')).toMatchObject([
      { ratings: { Body: 3, Edge: 2, Hacking: 4 } },
    ]);
  });

  it('puts a table’s IC in the nodes that it names', () => {
    expect(read('IC,Rating,Node\nHound,4,Gate\nTerrier,2,Roof\nGate: Device Rating 3')).toMatchObject([
      { kind: 'ic', name: 'Hound', ratings: { Rating: 4 }, within: { name: 'Gate' } },
      { kind: 'ic', within: undefined, doubts: [expect.stringContaining('“Roof”')] },
      { kind: 'node', ratings: { Rating: 3 } },
    ]);
  });

  it.each([
    ['Node,IC,Rating\nGate,Hound,4\nGate,Pug,2\n,Wolf,5', 'Gate ; Hound 4 in Gate; Pug 2 in Gate; Wolf 5 in Gate'],
    ['Node,Rating,IC,Rating\nGate,3,Hound,5\nGate,3,Pug,2', 'Gate 3; Hound 5 in Gate; Pug 2 in Gate'],
    ['Node,IC Rating,IC,Rating\nGate,5,Hound,3', 'Gate 3; Hound 5 in Gate'],
    ['Node,Rating,IC,IC Rating\nGate,3,Hound,4.0\nGATE,3,Pug,２', 'Gate 3; Hound 4 in Gate; Pug 2 in Gate'],
    ['Node,IC,Rating,Attack\nGate,Hound,4,5', 'Gate ; Hound 4 Attack 5 in Gate'],
    ['Gate: Rating 3\nCore: Rating 5\nNode,IC,Rating\nGate,Hound,4', 'Gate 3; Core 5; Hound 4 in Gate'],
    ['Node,Code,IC,Rating\nSAN,Green-4,Access,3\nSAN,Green-4,Killer,6', 'SAN 4; Access 3 in SAN; Killer 6 in SAN'],
    ['Node,Colour,IC,Rating\nSAN,Green,Access,3', 'SAN 3; Access  in SAN'],
    ['Node,IC,Rating\nGate,Hound 4,3\nRoof,,2', 'Gate 3; Hound 4 in Gate; Roof 2'],
    ['Node,IC,Device Rating\nGate,Hound,3', 'Gate 3; Hound  in Gate'],
    ['Host,IC,Rating\nBank,Patrol,5', 'Bank 5; Patrol  in Bank'],
  ])('tells the node’s rating from the IC’s in %j', (text, expected) => {
    const inWords = read(text).map(({ name, ratings, programs, within }) =>
      [
        name,
        ratings.Rating ?? '',
        ...programs.map((each) => programNames([each])),
        ...(within ? ['in', within.name] : []),
      ].join(' '),
    );
    expect(inWords.join('; ')).toBe(expected);
  });

  it('reads a side in full-width letters', () => {
    expect(read('Name,Init,Side\nAsh,7,ＰＣ')).toMatchObject([{ side: 'player', doubts: [] }]);
  });

  it.each(['Corp', 'Rival runner', 'Not a PC', 'Friend of the mob'])(
    'hides a row whose side is %j, and says so',
    (side) => {
      expect(read(`Name,Init,Side\nGuard,7,${side}`)).toMatchObject([
        { side: 'enemy', doubts: [expect.stringContaining(`“${side}”`)] },
      ]);
    },
  );

  it('takes a side from the brackets after a name, but not from the name', () => {
    expect(read('Name,Init\nGrunt,9\nSniper (NPC),7').map(({ side }) => side)).toEqual(['player', 'enemy']);
  });

  it('carries a side down over empty cells, and says so', () => {
    const sheets = read('Side,Name,Init\n,Ash,9\nNPC,Guard,7\n,Boss,8');
    expect(sheets.map(({ side, doubts }) => `${side} ${doubts.length}`)).toEqual(['player 0', 'enemy 0', 'enemy 1']);
  });

  it.each(['GM screen', 'PCs and NPCs'])('takes no side from the title %j', (title) => {
    expect(read(`${title}\nName,Init\nAsh,9`)).toMatchObject([{ side: 'player' }]);
  });

  it.each([
    ['a nickname in quotes', 'Name\tInit\n"Slick" Rick\t9', { name: '"Slick" Rick', ratings: { Initiative: 9 } }],
    ['a cell that says Average', 'Name,Init,Threat\nBo,8,Average', { name: 'Bo', ratings: { Initiative: 8 } }],
    ['a name that is a label', 'Name,Side,Vigor\nSpirit,PC,d8', { name: 'Spirit', ratings: { Vigor: 8 } }],
    ['its name under NPC', 'NPC name,Init\nGuard,7', { name: 'Guard', side: 'enemy' }],
    ['the type Node', 'Name,Type,Rating\nGate,Node,3', { kind: 'node', ratings: { Rating: 3 } }],
    ['the type Agent', 'Name,Type,Rating,Firewall\nFetch,Agent,3,3', { kind: 'agent' }],
    ['the type Sprite', 'Name,Type,Rating\nSpark,Sprite,5', { kind: 'sprite' }],
    ['a node beside its name', 'Name,Rating,Attack,Node\nHound,4,5,Gate', { kind: 'ic', name: 'Hound' }],
    [
      'SR4 programs with no ratings',
      'Name,Hacking,System,Programs\nAsh,5,4,"Attack, Exploit"',
      { programs: [{ name: 'Attack' }, { name: 'Exploit' }] },
    ],
    [
      'SR5 programs',
      'Name,Hacking,Sleaze,Programs\nAsh,5,4,"Hammer, Fork"',
      { programs: [{ name: 'Hammer' }, { name: 'Fork' }] },
    ],
    ['an SR2 persona', 'Name,Body,Bod,Evasion\nStatic,3,6,5', { ratings: { Body: 3, Bod: 6, Evasion: 5 } }],
    ['stray quotes in another cell', 'Name,Init,Notes\n"Smith, Jo",9,"says "hi" a lot"', { name: 'Smith, Jo' }],
    ['a device rating and an attack', 'Name,Device Rating,Attack\nHound,4,5', { kind: 'ic' }],
    ['a node’s number and Analyze', 'Node,Name,Rating,Analyze\n1,Gate,3,3', { kind: 'node', name: 'Gate' }],
    ['an agent’s initiative', 'Name,Type,Rating,Init\nFetch,Agent,3,6', { kind: 'agent', side: 'enemy' }],
    ['a number first', 'Init,Name,Body\n9,Ash,3', { name: 'Ash', ratings: { Initiative: 9, Body: 3 } }],
  ])('reads a row with %s', (_, text, sheet) => expect(read(text)).toMatchObject([sheet]));

  it('takes neither a dice pool for a skill nor Matrix initiative for the body’s', () => {
    const [ash] = read('Name,Init (Matrix),Init (meat),Hacking (pool)\nAsh,12,7,11');
    expect(ash!.ratings).toEqual({ Initiative: 7 });
    expect(ash!.unread).toEqual(['Init (Matrix): 12', 'Hacking (pool): 11']);
  });

  it('takes a row with only IC as more of the node above, as merged cells are saved', () => {
    expect(read('Node,Code,IC\nSAN-1,Green-4,Access 4\n,,Killer 3')).toMatchObject([
      { name: 'SAN-1' },
      { type: 'Access' },
      { type: 'Killer', ratings: { Rating: 3 }, within: { name: 'SAN-1' } },
    ]);
  });

  it.each([
    ['a title', 'Our crew,,\nSpring 2072, Seattle,\nName,Ash,Birch\nBody,3,5\nEdge,2,1'],
    ['an empty corner under a title', ',Crew,\n,Ash,Birch\nBody,3,5\nEdge,2,1'],
    [
      'more words than ratings',
      'Name,Ash,Birch\nMetatype,Elf,Ork\nJob,Face,Muscle\nBody,3,5\nEdge,2,1\nCar,no,yes\nPet,cat,',
    ],
    [
      'notes beside more words than ratings',
      'Name,Ash,Birch,Notes\nJob,Face,Muscle,\nBody,3,5,\nEdge,2,1,\nCar,no,yes,',
    ],
    ['an empty last column', 'Name,Ash,Birch,\nBody,3,5,\nEdge,2,1,'],
    ['an empty first column', ',Name,Ash,Birch\n,Body,3,5\n,Edge,2,1'],
    ['groups before its labels', 'Group,Stat,Ash,Birch\nPhysical,Body,3,5\nSpecial,Edge,2,1'],
    ['numbered rows', '#,Attribute,Ash,Birch\n1,Body,3,5\n2,Edge,2,1'],
    ['its labels in the middle', 'Ash,Stat,Birch\n3,Body,5\n2,Edge,1'],
    ['its labels last', 'Ash,Birch,\n3,5,Body\n2,1,Edge'],
  ])('may have a character in each column, with %s', (_, text) => {
    expect(read(text).map(({ name, ratings, unread }) => [name, ratings, unread.includes('')])).toEqual([
      ['Ash', { Body: 3, Edge: 2 }, false],
      ['Birch', { Body: 5, Edge: 1 }, false],
    ]);
  });

  it('is turned on its side by where the labels are, whatever the characters are called', () => {
    const names = (text: string) => read(text).map(({ name }) => name);
    expect(names('Name,Ash,Birch\nInit,9,8')).toEqual(['Ash', 'Birch']);
    expect(names('Name,Ash,Spirit\nBody,3,5\nEdge,2,1')).toEqual(['Ash', 'Spirit']);
    expect(names('Name,Metatype,Init\nAsh,Elf,9\nSpirit,Fire,8\nEdge,Ork,7')).toEqual(['Ash', 'Spirit', 'Edge']);
    expect(names('Name,Body,Init\nEdge,3,5\nSpirit,2,1')).toEqual(['Edge', 'Spirit']);
  });

  it.each([',', ';', '\t'])('keeps a cell of several lines with its column’s character, between %j', (delimiter) => {
    const rows = [
      ['Name', '"Ash\nOkafor"', 'Birch'],
      ['Body', '3', '5'],
      ['Notes', '"Owes Mina\nHates dogs"', 'A mole'],
      ['Programs', '"Attack 4\nBlack\nHammer 3"', '"Exploit 5\nScan 2"'],
      ['"Stun\ndamage"', '2', '1'],
      ['Edge', '2', '1'],
    ];
    const flat =
      'Name\tAsh Okafor\tBirch\nBody\t3\t5\nNotes\tOwes Mina Hates dogs\tA mole\nPrograms\tAttack 4, Black Hammer 3\tExploit 5, Scan 2\nStun damage\t2\t1\nEdge\t2\t1';
    expect(read(flat).map(({ name }) => name)).toEqual(['Ash Okafor', 'Birch']);
    expect(read(rows.map((row) => row.join(delimiter)).join('\n'))).toEqual(read(flat));
  });

  it.each([
    ['one line', ' '],
    ['paragraphs', '\n'],
  ])('keeps a long story in %s as its character’s notes', (_, between) => {
    const parts = Array<string>(100).fill('She grew up in Redmond, and left.');
    const story = `"${parts.join(between)}"`;
    for (const text of [
      `Name,Body,Notes\nAsh,3,${story}\nBirch,5,Big`,
      `Name,Ash,Birch\nBody,3,5\nNotes,${story},Big`,
    ]) {
      expect(read(text).map(({ name, ratings, notes }) => [name, ratings, notes])).toEqual([
        ['Ash', { Body: 3 }, [parts.join(' ')]],
        ['Birch', { Body: 5 }, ['Big']],
      ]);
    }
  });

  it('leaves a row unread whose other cells are too long', () => {
    const row = `${'Ash '.repeat(600)},3,Small`;
    expect(readNotes(`Name,Body,Notes\n${row}\nBirch,5,Big`)).toMatchObject({
      sheets: [{ name: 'Birch' }],
      unread: [row],
    });
  });

  it('does not fill in a vast grid for a wide header over short rows', () => {
    const lines = [`Name${',Ash'.repeat(2000)}`, ...Array<string>(1000).fill('Body,3')];
    expect(upright(lines, []) === lines).toBe(true);
  });

  it('takes no edition from programs that SR4 and SR5 share', () => {
    expect(read('Name,Passes,Programs\nAsh,2,"Exploit, Stealth"')[0]!.edition).toBeUndefined();
  });

  it('keeps the side of allies with a count, and of NPCs under a repeated header', () => {
    const sides = (text: string) => read(text).map(({ side }) => side);
    expect(sides('Name,Init,Side\nDrone x2,8,Ally')).toEqual(['ally', 'ally']);
    expect(sides('Name,Init\nNPCs,\nGuard,7\nName,Init\nBoss,9')).toEqual(['enemy', 'enemy']);
  });

  it.each([
    'Name,Device Rating\nLab,5',
    'Device,Rating\nLab,5',
    'Name,System Rating\nLab,5',
    'Name,Rating,IC\nLab,5,Sentry 4',
  ])('takes %j for a table of nodes', (text) =>
    expect(read(text)[0]).toMatchObject({ kind: 'node', name: 'Lab', ratings: { Rating: 5 } }),
  );

  it('may be a table of IC, named in its first column', () => {
    expect(read('IC,Rating,Attack\nHound,4,5\nTar Baby,3,')).toMatchObject([
      { kind: 'ic', name: 'Hound', ratings: { Rating: 4 }, programs: [{ name: 'Attack', rating: 5 }] },
      { kind: 'ic', type: 'Tar Baby', ratings: { Rating: 3 } },
    ]);
  });

  it('may be names alone', () => {
    expect(read('Name\nAsh\nBirch').map(({ name }) => name)).toEqual(['Ash', 'Birch']);
    expect(read('Name,Init\nAsh,9\nBirch,').map(({ name }) => name)).toEqual(['Ash', 'Birch']);
  });

  it('may have a character in each column', () => {
    expect(read('Name\tAsh\tBirch\nBody\t3\t5\nEdge\t2\t1')).toMatchObject([
      { name: 'Ash', ratings: { Body: 3, Edge: 2 } },
      { name: 'Birch', ratings: { Body: 5, Edge: 1 } },
    ]);
  });

  it('may have sides, counts, dice, a broken line in a cell and a total', () => {
    expect(read('Init;Name;Side;Qty;Notes\n9+2d6;Guard;NPC;2;"Two\nlines"\n18;Total;;;')).toMatchObject(
      Array(2).fill({
        name: expect.stringMatching(/^Guard [12]$/),
        side: 'enemy',
        ratings: { Initiative: 9, 'Initiative dice': 2 },
        notes: ['Two lines'],
      }),
    );
  });

  it('tells of each cell that is no rating', () => {
    expect(read('Name,Body,Edge,Passes\nAsh,high,-2,1 or 2')[0]!.doubts).toEqual([
      'Body is “high”, which is not a rating.',
      'Edge is “-2”, which is not a rating.',
      'Passes is “1 or 2”, which was read as 1.',
    ]);
    expect(read('Name,Body\nAsh,high')[0]!.doubts).toHaveLength(1);
  });
});

describe('notes typed in a hurry', () => {
  const inWords = (text: string) =>
    read(text).map(({ kind, name, staging, ratings, devices, programs, after }) =>
      [
        `${kind} ${name}:`,
        staging,
        listed({ ...ratings, ...devices[0]?.ratings }),
        programs.length > 0 && `runs ${programNames(programs)}`,
        after[0] && `after ${after[0].name}`,
      ]
        .filter(Boolean)
        .join(' '),
    );

  it.each([
    'Gate (R4 S3 F5 Sig2)',
    'Gate: Response 4/System 3/Firewall 5/Signal 2',
    'Gate - 4 Response, 3 System, 5 Firewall, 2 Signal',
    'Gate - 4 Response 3 System 5 Firewall 2 Signal',
    '__Gate__\n*Response* 4, *System* 3, *Firewall* 5, *Signal* 2',
    'Node R S F Sig\nGate 4 3 5 2',
  ])('%j is an SR4 node', (text) => {
    expect(inWords(text)).toEqual(['node Gate: Response 4, System 3, Firewall 5, Signal 2']);
  });

  it.each([
    'Bank, Rating 3, A3 S4 D5 F6\nIC: Patrol / Killer',
    'Bank\nRating 3 host: A 3, S 4, DP 5, FW 6\nIC: Patrol and Killer',
    'Bank: Host Rating 3, ASDF 3 4 5 6\nIC:\n1. Patrol\n2. Killer',
    'Bank host R3 (3/4/5/6)\nIC: Patrol > Killer',
  ])('%j is an SR5 host', (text) => {
    const ratings = { Rating: 3, Attack: 3, Sleaze: 4, 'Data Processing': 5, Firewall: 6 };
    expect(read(text)).toMatchObject([{ name: 'Bank', ratings }, { type: 'Patrol' }, { type: 'Killer' }]);
  });

  it.each([
    ['Core\nSystem 5\nCameras\nDevice Rating 3', ['node Core: System 5', 'node Cameras: Rating 3']],
    ['In: Rating 2 -> Out: Rating 3', ['node In: Rating 2', 'node Out: Rating 3 after In']],
    ['Out -> In\nIn: Rating 2\nOut: Rating 3', ['node In: Rating 2 after Out', 'node Out: Rating 3']],
    ['Hound\nPilot 4, Attack 5', ['ic Hound: Rating 4 runs Attack 5']],
    ['IC: Pilot 4, Attack 5, Armor 3', ['ic IC: Rating 4 runs Attack 5, Armor 3']],
    ['IC: 2 x Rating 3 Patrol', ['ic Patrol #1: Rating 3', 'ic Patrol #2: Rating 3']],
    ['IC: Hound 3 and Terrier 4', ['ic Hound: Rating 3', 'ic Terrier: Rating 4']],
    ['SPU: O-3 Barrier-4 Killer 5M', ['node SPU: Rating 3', 'ic Barrier: Rating 4', 'ic Killer: M Rating 5']],
    ['CPU (Red-4) Gray IC: Killer 3 (Serious)', ['node CPU: Rating 4', 'ic Killer: S Rating 3']],
    ['Static\nBody 3\nCyber-4: MPCP 6, Evasion 4', ['character Static: Body 3, Evasion 4, MPCP 6']],
    ['Ash\nB 3 R 4 W 5\nInit 9/2', ['character Ash: Body 3, Reaction 4, Willpower 5, Initiative 9, Passes 2']],
    ['Ash: Body 5, Armor 12', ['character Ash: Body 5, Worn armor 12']],
    ['Ash\nHacking 5\nPrograms (all at 4): Analyze, Attack', ['character Ash: Hacking 5 runs Analyze 4, Attack 4']],
    ['Dex\nVigor d6, Toughness 7 (2)', ['character Dex: Vigor 6, Toughness 7']],
    ['Guard 8/1 x2', [1, 2].map((number) => `character Guard ${number}: Initiative 8, Passes 1`)],
    ['PC\tInitiative Score\tInit Dice\nAsh\t9\t2d6', ['character Ash: Initiative 9, Initiative dice 2']],
    ['Dex\nVigor d6\nPace: 6; Parry: 4; Toughness: 7', ['character Dex: Vigor 6, Parry 4, Toughness 7']],
    ['Ash\nBody 3\nCondition Monitor 10, Init 9, IP 2', ['character Ash: Body 3, Initiative 9, Passes 2']],
    [
      'Guard 1, Body 3, Edge 1\nGuard 2, Body 4, Edge 2',
      ['character Guard 1: Body 3, Edge 1', 'character Guard 2: Body 4, Edge 2'],
    ],
    ['Ash\nHacking 5\nDice pools: Hacking 12, Cybercombat 10', ['character Ash: Hacking 5']],
    [
      'Ash\nBody 3\nGear: Fake SIN (Rating 4), Medkit (Rating 6)\nCommlink: Rating 5',
      ['character Ash: Body 3, Rating 5'],
    ],
    ['Ash\nInitiative 8 (10) + 1D6 (3D6)', ['character Ash: Initiative dice 3, Initiative 10']],
    ['Ash\nInitiative (Matrix): 12, Initiative (Physical): 8', ['character Ash: Matrix Initiative 12, Initiative 8']],
    ['Static\nBody 3\nMPCP 8\nBod 6\nEvasion 5', ['character Static: Body 3, Bod 6, Evasion 5, MPCP 8']],
    ['Bank: Host Rating 3\nASDF: 3/4/5/6', ['node Bank: Rating 3, Attack 3, Sleaze 4, Data Processing 5, Firewall 6']],
    ['Ash\nHacking 5\nASDF 5/4/3/2', ['character Ash: Hacking 5, Attack 5, Sleaze 4, Data Processing 3, Firewall 2']],
    ['Gate: R/S/F/Sig 5/4/3/2', ['node Gate: Response 5, System 4, Firewall 3, Signal 2']],
    ['IC: Hound 4 (x2)', ['ic Hound #1: Rating 4', 'ic Hound #2: Rating 4']],
    ['Node,Rating,IC\nRoof,2,No', ['node Roof: Rating 2']],
    ['IC: Killer d8', ['ic Killer: Rating 8']],
    ['Ash\nBody 3\nGuard 1, Init 8, IP 1', ['character Ash: Body 3', 'character Guard 1: Initiative 8, Passes 1']],
    ['Gate R/S/F/Sig 5/4/3/2', ['node Gate: Response 5, System 4, Firewall 3, Signal 2']],
    [
      'Ash\nHacking 5, Device Rating 2\nASDF 5/4/3/2',
      ['character Ash: Hacking 5, Rating 2, Attack 5, Sleaze 4, Data Processing 3, Firewall 2'],
    ],
    ['Gate: Rating 3\n\tlocked\nFirewall\t4', ['node Gate: Rating 3, Firewall 4']],
    ['Ash\nBody 3\nKnowledge Skills: Computer 3, Hacking 2', ['character Ash: Body 3']],
    ['Ash\nBody 3\nSkills: Pistols 4, Hacking 5, Running 2', ['character Ash: Body 3, Hacking 5']],
    ['Ash\nBody 3\nDrone: Body 4, Init 8', ['character Ash: Body 3', 'character Drone: Body 4, Initiative 8']],
    ['Gate: Rating 3\nEdit 3 files to win.', ['node Gate: Rating 3']],
    ['2x Guard: Body 3', [1, 2].map((number) => `character Guard ${number}: Body 3`)],
    ['2 Guards: Body 3', [1, 2].map((number) => `character Guards ${number}: Body 3`)],
    ['2x Guard\nBody 3', [1, 2].map((number) => `character Guard ${number}: Body 3`)],
    ['2 × Guard 8/1', [1, 2].map((number) => `character Guard ${number}: Initiative 8, Passes 1`)],
    [
      'Jay\nBody 2, MPCP 6\nUtilities: Shield 3, Attack 6, Mirrors-2',
      ['character Jay: Body 2, MPCP 6 runs Shield 3, Mirrors 2, Attack 6'],
    ],
    ['Jay\nBody 2, MPCP 6\nSmoke (3)\nGear: Riot shield 2', ['character Jay: Body 2, MPCP 6 runs Smoke 3']],
    ['Name,Body,MPCP,Utilities\nJay,2,6,"Slow 4, Medic 3"', ['character Jay: Body 2, MPCP 6 runs Slow 4, Medic 3']],
    ['IC: Ares K9 5, Mk2 Hound 4', ['ic Ares K9: Rating 5', 'ic Mk2 Hound: Rating 4']],
    ['IC: HK-47 5, Watchdog 2 (Rating 4)', ['ic HK-47: Rating 5', 'ic Watchdog 2: Rating 4']],
    ['IC: Killer3, Hound R4, Ares K9', ['ic Killer: Rating 3', 'ic Hound: Rating 4', 'ic Ares K9:']],
    ['IC: Cerberus 2.0 4 (dormant)', ['ic Cerberus 2.0: Rating 4']],
    ['Ash\nBody 3\nFake SIN (Rating 4)\nMedkit (Rating 6)\nHacking 5', ['character Ash: Body 3, Hacking 5']],
    ['Ash\nBody 3\nGear:\nFake SIN (Rating 4)\nIkon commlink (Rating 5)', ['character Ash: Body 3, Rating 5']],
    ['Gate: Firewall 4, System 3\nOn alert: Firewall 8, System 3', ['node Gate: Firewall 4, System 3']],
    ['Gate: Firewall 4, System 3\nIf attacked:\nFirewall 8, System 3', ['node Gate: Firewall 4, System 3']],
    ['Ash\nInit 7, IP 1\nIn VR: Init 10, IP 3', ['character Ash: Initiative 7, Passes 1']],
    ['Gate: Rating 3\nFire alarm: Device Rating 2', ['node Gate: Rating 3', 'node Fire alarm: Rating 2']],
    [
      'Ash\nBody 3, System 4\nAgent 3\nPrograms: Attack 5\nEdge 2',
      ['character Ash: Body 3, Edge 2, System 4 runs Attack 5', 'agent Agent: Rating 3'],
    ],
    [
      'Ash\nBody 3, System 4, Exploit 4\nAgent 3\nPrograms: Attack 5\nEdge 2',
      ['character Ash: Body 3, Edge 2, System 4 runs Exploit 4', 'agent Agent: Rating 3 runs Attack 5'],
    ],
    [
      'Ash\nBody 3\nLobby (Rating 3)\nIC: Hound 4',
      ['character Ash: Body 3', 'node Lobby: Rating 3', 'ic Hound: Rating 4'],
    ],
    ['Ash\nBody 3\nGear: Commlink, Fake SIN (Rating 4)', ['character Ash: Body 3']],
    ['Agent 47: Body 5, Edge 2', ['character Agent 47: Body 5, Edge 2']],
    ['Black Ice Lounge: Device Rating 4', ['node Black Ice Lounge: Rating 4']],
    ['Agent Fetch (Rating 4)', ['agent Agent Fetch: Rating 4']],
    ['CPU: Red-6 (Black IC 5, Killer (M) 3)', ['node CPU: Rating 6', 'ic Black IC: Rating 5', 'ic Killer: M Rating 3']],
    [
      'Ash\nBody 3\nGuard: 2, Init 8',
      ['character Ash: Body 3', ...[1, 2].map((number) => `character Guard ${number}: Initiative 8`)],
    ],
    [
      'Ash\nBody 3\nGuard: 2, Init: 8',
      ['character Ash: Body 3', ...[1, 2].map((number) => `character Guard ${number}: Initiative 8`)],
    ],
    ['Ash\nBody: 3\nDefense: 7, Init: 8', ['character Ash: Body 3, Initiative 8']],
    ['Ash\nBody 3\nKarma: 2, Init 8', ['character Ash: Body 3, Initiative 8']],
    ['Rex 2, Body 3, Init 8', ['character Rex 2: Body 3, Initiative 8']],
    ['IC: Killer d12+1, Probe d4-2', ['ic Killer: Rating 13', 'ic Probe: Rating 0']],
    ['Ash has Body 3 and Hacking 5.', ['character Ash: Body 3, Hacking 5']],
    ['Jack the Knife Body 4, Init 8', ['character Jack the Knife: Body 4, Initiative 8']],
    ['Ash\nHacking 5 for hosts', ['character Ash: Hacking 5']],
    ['Spider: Hacking 5, Computer 4, sits in the cellar', ['character Spider: Hacking 5, Computer 4']],
    ['Ice: Body 3, Edge 2', ['character Ice: Body 3, Edge 2']],
  ])('%j', (text, expected) => expect(inWords(text)).toEqual(expected));

  it.each([
    'The runners need Hacking 4 or Computer 3 to get in.',
    'It takes Hardware 3 and Logic 4',
    'Hacking 4 opens the door.',
    'Data Search (4) reveals a name; Computer (2) finds the log.',
    'He once beat a man with Body 9 and Strength 8.',
  ])('keeps the sentence %j as a note', (sentence) => {
    expect(read(`Gate: Device Rating 3\n${sentence}`)).toMatchObject([{ name: 'Gate', unread: [sentence] }]);
  });

  it.each(['IC: N Hound 4', 'Guard xN\nBody 3', 'Guard 8/1 xN'])('makes up to 500 copies of %j', (text) => {
    expect(read(text.replace('N', '500'))).toHaveLength(500);
    expect(read(text.replace('N', '501'))).toMatchObject([{ doubts: [expect.stringContaining('from 1 to 500')] }]);
  });

  it('keeps copies together, each with all that is written under the first', () => {
    expect(read('Guard 8/1 x2\nLooks: grey suit\nBoss 9/2')).toMatchObject([
      ...Array(2).fill({ looks: 'grey suit' }),
      { name: 'Boss' },
    ]);
  });

  it.each([
    ['Guard 7/1\nUnit 7 9/2 pc\nRex 8 pc', 'Guard enemy,Unit 7 player,Rex player'],
    ['Gate: Rating 3\nOpen 24/7\nGuard 8/1 x2\nBoss 10/2', 'Gate enemy,Guard 1 enemy,Guard 2 enemy,Boss enemy'],
    ['Ash\nBody 3\nBallistic 8/4', 'Ash enemy'],
    ['1. Ash 9/2\n2. Guard 8/1 x2\n3. Boss 10/2', 'Ash player,Guard 1 enemy,Guard 2 enemy,Boss enemy'],
    ['Guard 8/1 x2\nRunners\nAsh 9/2', 'Guard 1 enemy,Guard 2 enemy,Ash player'],
    ['Friday 14/11\nName,Init\nAsh,9', 'Ash player'],
  ])('finds the Quick add lines in %j, and their sides', (text, expected) => {
    expect(
      read(text)
        .map(({ name, side }) => `${name} ${side}`)
        .join(),
    ).toBe(expected);
  });

  it('reads a security code in a table by its letter', () => {
    expect(read('Node,Security,IC\nSAN-1,G-4,Access 3\nCPU,r6,')).toMatchObject([
      { edition: 'SR2', colour: 'Green', ratings: { Rating: 4 } },
      { type: 'Access' },
      { colour: 'Red', ratings: { Rating: 6 } },
    ]);
    expect(read('Name,Code,Init\nAsh,B2,9')).toMatchObject([{ kind: 'character' }]);
  });

  it.each(['Runners\nName,Player,Init\nAsh,,9', 'Name,Init,Enemies\nAsh,9,1'])('keeps a player in %j', (text) => {
    expect(read(text)).toMatchObject([{ side: 'player' }]);
  });

  it('turns neither a stat block with commas nor a list of single ratings on its side', () => {
    expect(read('Character, Ash\nBody 3, Edge 2\nHacking, 5')).toMatchObject([{ ratings: { Body: 3, Edge: 2 } }]);
    expect(read('Name,Attribute,Value\nAsh,Body,3\nBo,Edge,2').map(({ name }) => name)).not.toContain('Value');
  });

  it('keeps a skill that it does not know at the head of a list', () => {
    expect(read('Ash\nBody 3\nSkills: Pistols 4, Hacking 5, Computer 2')[0]!.unread.join()).toContain('Pistols 4');
  });

  it('takes a row such as "NPCs" as the side of those under it', () => {
    expect(read('Name,Init\nAsh,9\nNPCs,\nGuard,7').map(({ side }) => side)).toEqual(['player', 'enemy']);
  });

  it.each([
    ['Vault: System 5, Firewall 4 (6)', '“Firewall 4 (6)” was taken as 4'],
    ['Vault: System 5, Firewall -1', '“Firewall -1” was taken as 1'],
    ['Ash: Body 3, Edge 4 (2)', '“Edge 4 (2)” was taken as 2'],
    ['Ash\nBody 4\nBirch\nHacking 5', 'under “Birch”'],
    ['Name,Init,Body,Edge\nAsh,9,4', 'fewer cells than the header'],
    ['Node,IC,Rating\nGate,Hound,4', 'taken as the IC’s'],
    ['Fake SIN (Rating 4)', 'taken for a node'],
    ['IC: Hound d10+2', 'd10+2” was taken as d10'],
    ['Dex\nVigor d10+2', '“Vigor d10+2” was taken as d10'],
    ['Guard: 2, Init 8', 'how many there are'],
    ['Ash\nBody 3\nPistols: 4, Edge: 3', 'was counted here'],
    ['Ash\nBody 3\nGuard x2\nInit 8', 'under “Guard x2”'],
    ['Gate: Rating 3\nOn alert: Firewall 8', '“On alert: Firewall 8” holds only at times'],
    ['Ash\nBody 3, System 4\nAgent 3\nPrograms: Attack 5', 'stands under Agent'],
  ])('says how it took %j', (text, doubt) => expect(read(text)[0]!.doubts.join()).toContain(doubt));
});

describe.each(Object.entries(LAYOUTS))('the %s layout', (_, text) => {
  it.each<[string, (text: string) => string]>([
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['bare carriage returns', (text) => text.replaceAll('\n', '\r')],
    ['capitals', (text) => text.toUpperCase()],
    ['small letters', (text) => text.toLowerCase()],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \n')}\n\n`],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['long dashes', (text) => text.replaceAll(' - ', ' – ')],
    ['semicolons', (text) => text.replace(/(?<=\d), (?=\D)/g, '; ')],
  ])('reads the same with %s', (_, change) => {
    expect(outline(change(text))).toEqual(outline(text));
  });

  it('gives the same numbers under a title', () => {
    const numbers = (from: string) => outline(from).map(({ names, ...rest }) => rest);
    expect(numbers(`Friday’s run, part 2\n\n${text}`)).toEqual(numbers(text));
  });
});

describe('a number with an exponent', () => {
  it.each([
    'Name,Init,Body\nGuard,1.20E+01,4',
    'Name;Init;Body\nGuard;1,20E+01;4,00E+00',
    'Guard: Init 120e-1, Body 4',
  ])('is read at its value in %j', (text) =>
    expect(read(text)).toMatchObject([{ ratings: { Initiative: 12, Body: 4 }, doubts: [], unread: [] }]),
  );

  it('is never read in part', () => {
    const [guard] = read('Guard: Body 4, Reaction 3, Init 1.2e1/2');
    expect(guard!.ratings).toEqual({ Body: 4, Reaction: 3 });
    expect(guard!.unread.join()).toContain('Init 1.2e1/2');
  });
});

describe('line breaks in a spreadsheet’s cells', () => {
  it.each([
    ['Host,Rating,Sleaze,IC,Links\nA,4,5,"Patrol\nTar Baby","B\nC"\nB,4,5,,\nC,4,5,,', /\n(?=Tar|C")/g],
    ['Node\tSystem\tIC\nGate\t3\t"Mastiff 4\nHound 3"', /\n(?=Hound)/g],
    ['Name;Body;Sleaze;Programs\nAl;3;5;"Hammer\nToolbox"', /\n(?=Tool)/g],
  ])('part a list as commas do in %j', (text, breaks) => expect(read(text)).toEqual(read(text.replace(breaks, ', '))));

  it.each([
    'Name,Body,Programs\nAl,3,"Attack 4, Black~Hammer 3\nArmor~2"',
    'Node,Security,IC\nSAN,Green-4,"Access 4\nTrace and~Burn 5\nKiller 5 (looks like~a dog)"',
    'Host,Rating,Sleaze,IC\nA,4,5,"Patrol\n2 Killer\nTar~Baby"',
  ])('do not part a name, its rating or its remark in %j', (text) => {
    const onOneLine = text.replace(/".*"/s, (cell) => cell.replaceAll('\n', ', ').replaceAll('~', ' '));
    expect(read(text.replaceAll('~', '\n'))).toEqual(read(onOneLine));
  });

  it('leave a remark with its IC', () => {
    expect(read('Node,System,IC\nGate,3,"- Mastiff 4\n(dormant)\n- Hound 3"').slice(1)).toMatchObject([
      { name: 'Mastiff', ratings: { Rating: 4 }, dormant: true },
      { name: 'Hound', ratings: { Rating: 3 }, dormant: false },
    ]);
  });

  it('are spaces in a heading', () => {
    expect(read('"Character\nname",Init,"Stun\ndamage","Initiative\npasses"\nAl,9,3,2')).toMatchObject([
      { name: 'Al', ratings: { Initiative: 9, Passes: 2 }, damage: { stun: 3 }, unread: [] },
    ]);
  });
});

it('does not doubt whose an IC Rating is', () => {
  expect(read('Node,Device Rating,IC,IC Rating\nGate,,Hound,4')[0]!.doubts).toEqual([]);
});

describe('a tick', () => {
  it.each(['☑', '☒', '✅', '✔\ufe0f'])('may be %s', (tick) => {
    expect(read(`Name,Init,NPC,Hidden\nAsh,9,☐,☐\nGuard,8,${tick},\nMole,7,,${tick}`)).toMatchObject([
      { side: 'player', hidden: false, doubts: [] },
      { side: 'enemy', doubts: [] },
      { hidden: true },
    ]);
  });

  it('is not guessed in silence', () => {
    expect(read('Name,Init,NPC,Hidden\nGuard,8,WAHR,\nMole,7,,later')).toMatchObject([
      { side: 'enemy', doubts: [expect.stringContaining('“WAHR” under NPC')] },
      { hidden: false, doubts: [expect.stringContaining('“later”')] },
    ]);
  });
});

it.each(['Name,Init,PC\nGuard,8,☐', 'Name,Init,Player\nGuard,8,DM', 'Name,Init,Player,Count\nGuard,8,Game master,-'])(
  'takes %j for one enemy',
  (text) => expect(read(text)).toMatchObject([{ side: 'enemy', doubts: [] }]),
);

it.each([
  ['IC: Hound 4 (not dormant), Cat 3 (dormant)', [false, true]],
  ['IC: Hound 4, Cat 3 (both dormant)', [true, true]],
  ['IC (dormant): Hound 4, Cat 3', [true, true]],
])('tells which IC sleeps in %j', (text, asleep) => expect(read(text).map(({ dormant }) => dormant)).toEqual(asleep));

it('tells of a bonus in brackets that it does not add', () => {
  expect(read('Ash\nBody 3, Reaction 3 (+1)')[0]!.doubts).toEqual(['“Reaction 3 (+1)” was taken as 3.']);
});

it.each(['SAN 1', 'SAN 2'])('gives the IC in a later row to %s alone, though it is one of a range', (name) => {
  expect(read(`Node,Security,IC\nSANs 1-2,Green-4,\n${name},,Killer 3`).slice(2)).toMatchObject([{ within: { name } }]);
});

it('takes a named line that repeats a program for the next IC', () => {
  expect(read('Terrier (IC 3): Attack 3\nHound: Attack 4, Track 2')).toMatchObject([
    { name: 'Terrier', programs: [{ rating: 3 }] },
    { name: 'Hound', kind: 'ic', programs: [{ rating: 4 }, { rating: 2 }] },
  ]);
});

it('reads Savage Worlds IC that has one known trait', () => {
  expect(read('Depot host: Firewall 4\nPatrol IC: Hacking d6, Notice d8')[1]).toMatchObject({
    kind: 'ic',
    ratings: { Hacking: 6 },
    unread: [expect.stringContaining('Notice d8')],
  });
});

it('takes “+ d6” for one initiative die', () => {
  expect(read('Ash\nBody 3, Initiative 8 + d6')).toMatchObject([{ ratings: { 'Initiative dice': 1 }, unread: [] }]);
});

it('leaves a spider in the node that named it', () => {
  const text = 'Gate: Rating 3\nSpiders: Night spider\nCore: Rating 4\nNight spider\nHacking 4, Logic 5';
  expect(read(text)[1]).toMatchObject({ ratings: { Hacking: 4 }, within: { name: 'Gate' } });
});

it.each([
  ['Attack IC R4: Attack 4, Armor 4', { name: 'Attack IC', ratings: { Rating: 4 } }],
  [
    'Hound 4: Attack 4, Armor 4',
    { name: 'Hound', ratings: { Rating: 4 }, doubts: [expect.stringContaining('rating')] },
  ],
  ['Hound IC: Attack 4, Armor 4', { name: 'Hound IC' }],
])('does not add %j to the IC above', (line, expected) => {
  expect(read(`Gate: Rating 3\nPatrol IC 3: Analyze 3, Track 3\n${line}`).slice(1)).toMatchObject([
    { programs: [{ name: 'Analyze' }, { name: 'Track' }] },
    { ...expected, kind: 'ic', within: { name: 'Gate' }, programs: [{ name: 'Attack' }, { name: 'Armor' }] },
  ]);
});

it('reads IC of any name in a bulleted list, up to the next title', () => {
  const sheets = read('Gate: Rating 3\nIC:\n- Hound 3\n- Mastiff 4 (dormant)\nVault 2\nSystem 4, Firewall 5');
  expect(sheets.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'node Gate',
    'ic Hound',
    'ic Mastiff',
    'node Vault 2',
  ]);
});

it.each(['Black Hammer', 'Blackout'])('reads %s in a list of IC alike with bullets and without', (name) => {
  for (const list of [` ${name} 5`, `\n- ${name} 5`])
    expect(read(`Gate: Rating 3\nIC:${list}`)).toMatchObject([
      { name: 'Gate', programs: [] },
      { kind: 'ic', name, ratings: { Rating: 5 } },
    ]);
});

it.each([
  ['2 Night clerks', 'Night clerk 1'],
  ['2 Knuckles', 'Knuckles 1'],
  ['2 Argus', 'Argus 1'],
])('calls the first spider of %j %j', (list, name) => {
  expect(read(`Gate: Rating 3\nSpiders: ${list}`)[1]).toMatchObject({ name });
});

it('names a host from its “Host:” line', () => {
  expect(read('Host: Branch office\nRating: 5\nAttack: 6\nSleaze: 5')).toMatchObject([{ name: 'Branch office' }]);
});

it('links the nodes of a table by their numbers, if those tell them apart', () => {
  const table = 'Node,Type,Rating,Links\n1,SAN,Green-3,2\n2,SPU,Orange-4,';
  expect(read(table)[1]).toMatchObject({ after: [{ name: 'SAN 1' }] });
  expect(read(`${table}\n2,CPU,Red-5,`)[0]!.doubts.join()).toContain('linked to “2”');
});

it('keeps a row off the board when its count is in words', () => {
  expect(read('Name,Init,Count\nGuard,8,four')).toMatchObject([{ side: 'enemy' }]);
});

it('calls a host with no name a host', () => {
  expect(read('Rating,Attack,Sleaze,Firewall\n5,6,5,7')).toMatchObject([{ name: 'Host' }]);
});

it.each(['Core: Sys. 5, Resp. 4, FW. 6', 'Guard\nBod. 3 Rea. 4 Init.: 7'])(
  'reads %j as it would without the dots',
  (text) => {
    expect(read(text)).toHaveLength(1);
    expect(read(text)).toEqual(read(text.replaceAll('.', '')));
  },
);

it('takes no rating from the end of one sentence and the start of the next', () => {
  expect(read('Ash: Body 3, Edge 2\nShe reads the log. 4 guards come.')[0]!.ratings).toEqual({ Body: 3, Edge: 2 });
});

it.each([
  ['Boss\nWild Card', true],
  ['Name: Boss\n(WC)', true],
  ['Boss\nExtra', false],
])('keeps the name in %j, and reads the rank under it', (head, wildCard) => {
  const { sheets, unread } = readNotes(`${head}\nVigor d8, Spirit d6\nGoon\nVigor d6, Spirit d4`);
  expect(sheets.map((sheet) => [sheet.name, sheet.wildCard])).toEqual([
    ['Boss', wildCard],
    ['Goon', undefined],
  ]);
  expect(unread).toEqual([]);
});
