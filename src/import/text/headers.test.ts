import { describe, expect, it } from 'vitest';
import { readNotes } from './notes';

const ROWS = 'Ash,3,2,9\nBirch,5,1,7';
const clean = readNotes(`Name,Body,Edge,Init\n${ROWS}`);

describe('the column of names', () => {
  it.each(['', 'Full name', 'Who'])('may be headed %j', (heading) => {
    expect(readNotes(`${heading},Body,Edge,Init\n${ROWS}`)).toEqual(clean);
  });

  it('names nodes from under an empty corner', () => {
    expect(readNotes(',,System,Firewall\n,Gate,3,4').sheets).toMatchObject([{ kind: 'node', name: 'Gate' }]);
  });

  it('is asked for, unless a title names the row', () => {
    const table = 'Metatype,Body,Edge,Init\nOrk,3,2,9';
    expect(readNotes(table).sheets).toMatchObject([{ doubts: [expect.stringContaining('no column is headed Name')] }]);
    expect(readNotes(`Guard\n${table}`).sheets).toMatchObject([{ name: 'Guard', doubts: [] }]);
    expect(readNotes('Body,Edge,Init\n3,2,9').sheets).toMatchObject([{ doubts: [] }]);
  });
});

describe('a header of two rows', () => {
  it.each([
    'Name,Attributes,,\n,BOD,EDG,Init',
    'Name,Attributes,,Initiative\n,Body,Edge,',
    'Name,Stats,,Init\n,Body,Edge,Total',
  ])('is read as one in %j', (header) => {
    for (const delimiter of ',;\t') expect(readNotes(`${header}\n${ROWS}`.replaceAll(',', delimiter))).toEqual(clean);
  });

  it('reads each heading with the group that spans it', () => {
    const header = 'Name,Matrix,,Meat,,Damage,,Dice pools,\n,Init,IP,Init,IP,Physical,Stun,Hacking,Computer';
    const [ash] = readNotes(`${header}\nAsh,10,3,7,1,4,2,11,9`).sheets;
    expect(ash!.ratings).toEqual({ 'Matrix Initiative': 10, 'Matrix passes': 3, Initiative: 7, Passes: 1 });
    expect(ash!.damage).toEqual({ physical: 4, stun: 2 });
  });

  it('keeps the sides, and a heading that is split between the rows', () => {
    expect(readNotes('Name,Side,Stats,Stun\n,,Body,damage\nAsh,PC,3,2\nGuard,NPC,4,').sheets).toMatchObject([
      { name: 'Ash', side: 'player', ratings: { Body: 3 }, damage: { stun: 2 } },
      { name: 'Guard', side: 'enemy' },
    ]);
  });
});

describe('tables side by side', () => {
  it.each(['Name,Init,,Name,Init', 'PCs,Init,,NPCs,Init'])('are refused under %j', (header) => {
    expect(() => readNotes(`${header}\nAsh,9,,Guard,7`)).toThrow('two tables side by side');
  });

  it('may be one table with a heading twice, which the refusal names', () => {
    expect(() => readNotes('Name,Init,Player,Init\nAsh,9,Sue,12')).toThrow(
      /Initiative after Name and again after Player.*rename or remove the second Initiative/,
    );
  });

  it('are not seen in a wide sheet that repeats its names', () => {
    expect(readNotes('Name,Body,Name,Edge\nAsh,3,Ash,2').sheets).toMatchObject([{ ratings: { Body: 3, Edge: 2 } }]);
  });
});

it.each(['Who,Name', 'Who,Character', 'Who,PC', 'Full name,Runner'])('takes the names from the second of %j', (two) => {
  expect(readNotes(`${two},Init\nRobin,Ash,9`).sheets).toMatchObject([{ name: 'Ash', side: 'player' }]);
});

describe('groups above a whole header', () => {
  it('keep dice pools from being skills, and leave the other columns alone', () => {
    const text = ',Matrix,Dice pools,,,\nName,Init,Hacking,Computer,Edge,Side\nAsh,10,11,9,2,Ally';
    const [ash] = readNotes(text).sheets;
    expect(ash!.ratings).toEqual({ 'Matrix Initiative': 10, Edge: 2 });
    expect(ash).toMatchObject({ side: 'ally', unread: ['Hacking (Dice pools): 11', 'Computer (Dice pools): 9'] });
  });

  it.each([',Dice pools\nName,Hacking', 'Dice pools,\nName,Hacking'])('may be all that %j has', (header) => {
    expect(readNotes(`${header}\nAsh,11`).sheets).toMatchObject([
      { name: 'Ash', unread: ['Hacking (Dice pools): 11'] },
    ]);
  });

  it('are not seen in a title', () => {
    expect(readNotes(`Matrix,,,\nName,Body,Edge,Init\n${ROWS}`).sheets).toEqual(clean.sheets);
  });
});

it.each(['Stay in the pool', 'matrix'])('takes a row that ends in %j for no groups', (note) => {
  expect(readNotes(`Name,Init,Notes\nAsh,,${note}\nName,Body,Hacking\nBirch,4,3`).sheets).toMatchObject([
    { name: 'Ash', notes: [note] },
    { name: 'Birch', ratings: { Hacking: 3 } },
  ]);
});

it('takes words about a pool for no header', () => {
  const { sheets } = readNotes('Name, the hotel (pool party)\nGate (System 3, Firewall 3)');
  expect(sheets).toMatchObject([{ kind: 'node', name: 'Gate' }]);
});

it('takes the owner of a skill’s pool for a character', () => {
  expect(readNotes(',Dice pools,Deck\nName,Hacking,Firewall\nAsh,11,4').sheets).toMatchObject([{ kind: 'character' }]);
});
