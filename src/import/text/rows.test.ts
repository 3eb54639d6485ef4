import { expect, it } from 'vitest';
import type { Sheet } from '../sheet';
import { readNotes } from './notes';

const read = (text: string): Sheet[] => readNotes(text).sheets;

it.each(['Note: ambush', '* Ash is the mole', 'Johnson lies.'])('makes no player of the footnote %j', (remark) => {
  const kept = read(`Name,Init\nAsh,9\nBirch Jr.,\n,\n${remark},`).filter(({ mayBeTitle }) => !mayBeTitle);
  expect(kept.map(({ name }) => name)).toEqual(['Ash', 'Birch Jr.']);
});

it.each(['-', 'n/a', 'None', '?'])('goes by the name where the alias is %j', (alias) => {
  expect(read(`Name,Alias,Init\nAsh,${alias},9`)).toMatchObject([{ name: 'Ash' }]);
});

it('makes as many SR2 nodes as Count says, each with its IC', () => {
  const names = read('Node,Code,IC,Count\nSlave,Green-3,Access 3,2').map(({ name, within }) => within?.name ?? name);
  expect(names).toEqual(['Slave 1', 'Slave 2', 'Slave 1', 'Slave 2']);
});

it.each([
  ['CM', '10'],
  ['Arm CM', '8/6 10/10'],
])('reads a row of attributes that ends in %s with spaces as with tabs', (headings, numbers) => {
  const text = `Guard\nB A R S C I L W ESS Init IP ${headings}\n3 3 4 3 3 3 2 3 6 7 1 ${numbers}`;
  expect(read(text)).toMatchObject([{ name: 'Guard', ratings: { Body: 3, Reaction: 4, Initiative: 7, Passes: 1 } }]);
  expect(read(text)).toEqual(read(text.replaceAll(' ', '\t')));
});

it('tells of the programs in a cell that it leaves out', () => {
  expect(read('Name,Hacking,Programs\nAsh,4,"Scan, Attack 5, Stealth"')).toMatchObject([
    { programs: [{ name: 'Attack' }], doubts: [expect.stringContaining('left out: Scan, Stealth')] },
  ]);
});

it.each(['\tAsh\t9\t2\n\tBirch\t8\t1', ',Ash,9,2,\n,Birch,8,1,'])('reads %j without its empty columns', (text) => {
  expect(read(text)).toEqual(read('Ash,9,2\nBirch,8,1'));
});

it('gives the programs and remarks in rows with no name to the character above', () => {
  const rows = ['Name,Hacking,Programs,Weapon', 'Ash,4,Attack 4,Taser', ',,Armor 3,', ',,,Knife', 'Birch,2,,'];
  expect(read(rows.join('\n'))).toMatchObject([
    { name: 'Ash', programs: [{ name: 'Attack' }, { name: 'Armor' }], unread: ['Weapon: Taser', 'Weapon: Knife'] },
    { name: 'Birch', programs: [] },
  ]);
});

it.each(['Name,Init,IP\nAsh,9,1', 'Name,Init,Notes\nAsh,9,tall'])('takes no stat block for a row of %j', (table) => {
  expect(read(`${table}\nGate (System 3, Response 3, Firewall 4)`)).toMatchObject([
    { name: 'Ash' },
    { kind: 'node', name: 'Gate', ratings: { System: 3, Response: 3, Firewall: 4 } },
  ]);
});

it('takes no sentence for a row, though it has as many commas', () => {
  const sentence = 'The mole waits, calls it in, then runs.';
  expect(read(`Name,Init,IP\nAsh,9,1\n${sentence}`)).toMatchObject([{ name: 'Ash', unread: [sentence] }]);
});

it.each([
  ['Name,System,Firewall\nGate,3,3\nIC: Hound 4, Pug 3, Wolf 2', 'Gate,Hound,Pug,Wolf'],
  ['Name,Reaction,Dice\nAsh,9,1\nSAN 1: Green 4, Access 4, Killer 3', 'Ash,SAN 1,Access,Killer'],
])('takes no list of IC for a row of %j', (text, names) => {
  expect(read(text).map(({ name }) => name)).toEqual(names.split(','));
});

it.each(['Name,Hacking,Attack,Dodge\nAsh,5,4,3', 'Ash\nHacking 5\nAttack 4, Dodge 3'])(
  'leaves the hacker in %j a program',
  (text) => {
    expect(read(text)).toMatchObject([{ programs: [{ name: 'Attack' }] }]);
  },
);

const included = (text: string): string[] => read(text).flatMap(({ name, mayBeTitle }) => (mayBeTitle ? [] : name));

it.each(['Maria de la Cruz', 'Jack the Mad Knife', 'Acme Corp.', 'Birch (away this week)'])(
  'takes the name %j for no remark',
  (name) => {
    expect(included(`Name,Init\nAsh,9\n${name},\nDO NOT SHOW THIS,`)).toEqual(['Ash', name]);
  },
);

it.each([
  ['Name,System\nFloor two,\nGate,3\nVault,\nIC,Rating\nHound,4', 'Gate,Vault,Hound'],
  ['Name,System\nVault,\nIt holds the paydata.\nGate,3', 'Vault,Gate'],
  ['Name,System\nVault,\n,4\nGate,3', 'Vault,Node,Gate'],
  ['Name,Rating\nMastiff,\nStatus: Hidden\nHound,4', 'Mastiff,Hound'],
  ['Name,Init\nAsh,9\nLone Star,\nThey come late.\nCop,7', 'Ash,Cop'],
  ['Name,Rating\nKiller,\nHound,4', 'Killer,Hound'],
  ['Name,Init\nAsh,9\nLone Star,\nName,Body\nCop,4', 'Ash,Cop'],
])('leaves out only the titles in %j', (text, names) => {
  expect(included(text).join()).toBe(names);
});

it('takes a colon for part of a name that begins like the one above', () => {
  const rows = ['Name,Init', 'Drone: Rex,9', 'Drone: Fido,', 'Drone: Spot,', 'Note: Ambush,', 'Note: Rain,'];
  expect(included(rows.join('\n'))).toEqual(['Drone: Rex', 'Drone: Fido', 'Drone: Spot']);
});

it.each([
  ['Name,Init\nAsh,2d6+9', 2],
  ['Name,Init\nAsh,D6 + 9', 1],
  ['Name,Init\nAsh,2 d6 + 9', 2],
  ['Ash\nBody 3, Initiative: 2D6 + 9, Edge 2', 2],
])('reads the initiative with its dice first in %j', (text, dice) => {
  expect(read(text)).toMatchObject([{ ratings: { Initiative: 9, 'Initiative dice': dice }, doubts: [], unread: [] }]);
});

it.each(['Name,Init,Stun damage,Edge spent\nAsh,9,3/11,1 / 4', 'Stat,Ash\nBody,3\nStun damage,3/11\nEdge spent,1/4'])(
  'reads the boxes filled in %j',
  (text) => {
    expect(read(text)).toMatchObject([{ damage: { stun: 3, edge: 1 }, doubts: [], unread: [] }]);
  },
);

it.each([
  ['Stun', '3/11'],
  ['Stun damage', '11/11'],
  ['Init', '2d6+9+1'],
  ['Init', '2d6+9-1'],
  ['Init', '2d6 + 3 d6'],
])('only lists %s of %s, which may mean something else', (heading, cell) => {
  const [{ damage, ratings, doubts, unread }] = read(`Name,Body,${heading}\nAsh,3,${cell}`) as [Sheet];
  expect([damage, ratings]).toEqual([{}, { Body: 3 }]);
  expect([...doubts, ...unread].join()).toContain(cell);
});

it.each([
  ['Ash\nBody 3\nInit 9 d6+2', { ratings: { Body: 3, Initiative: 9 } }],
  ['Ash\nBody 3\nAstral Init 2d6+9, Edge 3', { unread: ['Astral Init 2d6+9, Edge 3'] }],
  ['Gate: System 3, Firewall 3, IC init 3d6+8', { kind: 'node' }],
  ['Ash\nBody 3, Matrix Init 4d6+8', { ratings: { 'Matrix Initiative': 8 }, hotSim: true }],
])('takes only the sheet’s own initiative with its dice first in %j', (text, sheet) => {
  expect(read(text)).toMatchObject([sheet]);
});

it.each([
  ['Hound (IC 4): Attack 4\nMatrix damage 2', { damage: { matrix: 2 } }],
  ['Gate\nSystem 3\nMatrix damage 2\nFirewall 3', { ratings: { Firewall: 3 }, unread: ['Matrix damage 2'] }],
])('makes no character of the Matrix damage in %j', (text, sheet) => {
  expect(read(text)).toMatchObject([sheet]);
});

it.each([
  'Ash: Hacking 5, Firewall 3, Matrix damage 2',
  'Ash\nMatrix damage 2\nHacking 5',
  'Ash\nHacking 5\nCommlink: System 3, Firewall 3, Matrix damage 2',
  'Ash\nAttack 5, Sleaze 4, Data Processing 3, Firewall 2, Matrix damage 2\nHacking 5, Logic 6',
  'Name,Player,Attack,Sleaze,Data Processing,Firewall,Matrix damage\nAsh,Tom,5,4,3,2,2',
])('keeps a character’s Matrix damage in %j', (text) => {
  expect(read(text)).toMatchObject([{ kind: 'character', name: 'Ash', damage: { matrix: 2 } }]);
});

it.each([
  'Gate: System 3, Firewall 3, Matrix damage 2',
  'Name,System,Firewall,Matrix damage\nGate,3,4,2',
  'Hound 4: Attack 4, Armor 2, Matrix damage 2',
])('says that only the Matrix damage makes a character of %j', (text) => {
  expect(read(text)).toMatchObject([
    { doubts: expect.arrayContaining([expect.stringContaining('Its Matrix damage')]) },
  ]);
});

it('takes a cell to the left of the names for a title, and not for more of the row above', () => {
  expect(read('Group,Name,Init\nOurs,Ash,9\nLone Star,,\n,Cop,7')).toMatchObject([{}, { name: 'Cop', side: 'enemy' }]);
});

it('takes a row with no name for a character if it goes on with nothing above', () => {
  expect(read('Name,Nick,Init\nAsh,,9\n,Birch,')).toMatchObject([{ unread: [] }, { unread: ['Nick: Birch'] }]);
});

it('takes a name for no title when its list goes on below', () => {
  expect(included('Name,Hacking,Programs\nAsh,,\n,,Attack 4\nBirch,2,')).toEqual(['Ash', 'Birch']);
});

it.each(['about 9', 'roll 2d6', 'ask him later.'])('keeps a character whose initiative is %j', (cell) => {
  expect(read(`Name,Init,IP\nAsh,${cell},`)).toMatchObject([{ name: 'Ash', doubts: [expect.stringContaining(cell)] }]);
});

it.each(['1', 'Base'])('makes no player of the label %j under an empty corner', (label) => {
  expect(read(`Guard\n,Body,Edge,Init\n${label},3,2,9`)).toMatchObject([{ name: 'Guard', side: 'enemy' }]);
});

it.each(['Name\tInit\nAsh\t9', 'Body\tEdge\tInit\n3\t2\t9'])('reads %j the same after a stray tab', (text) => {
  expect(read(`\t${text}`)).toEqual(read(text));
});

it('takes WC for a Wild Card only as a type, and doubts a mark that is no tick', () => {
  const sheets = read('Name,Vigor,Type,Place,WC\nAsh,d6,,WC,\nBirch,d6,WC,,\nCedar,d6,,,maybe');
  expect(sheets.map(({ wildCard }) => wildCard)).toEqual([undefined, true, undefined]);
  expect(sheets[2]!.doubts).toEqual([expect.stringContaining('not taken for a tick')]);
});

it.each(['Name,Cracking,Attack,Dodge,Armor\nAsh,5,4,3,2', 'Ash\nBody 3, Attack 4, Dodge 3, Armor 2\nHacking 5'])(
  'leaves the hacker in %j the programs, wherever the skill stands',
  (text) => {
    const [ash] = read(text);
    expect(ash!.programs).toEqual([
      { name: 'Attack', rating: 4 },
      { name: 'Armor', rating: 2 },
    ]);
    expect(ash!.ratings).not.toHaveProperty('Attack pool');
  },
);

it.each([
  'Name,System,Firewall\nGate,3,3\nUpstairs,,\nCore,4,4\nSpare,,',
  'Name,Code\nGate,Green-3\nUpstairs,\nCore,Red-4',
  'Name,Rating,Attack\nKiller,,\nGate,3,3\nUpstairs,,\nCore,4,4',
])('leaves out the title in %j, and nothing else', (text) => {
  expect(read(text).filter(({ mayBeTitle }) => mayBeTitle)).toMatchObject([{ name: 'Upstairs' }]);
});

it.each(['Name,System,Links\nHall,,\nCore,4,Hall', 'Name,System,IC\nHall,,\n,,Killer 3\nCore,4,'])(
  'keeps the unrated node that is in use in %j',
  (text) => {
    expect(included(text)).toContain('Hall');
  },
);
