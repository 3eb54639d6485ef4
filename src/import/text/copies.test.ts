import { describe, expect, it } from 'vitest';
import { readNotes } from './notes';

const read = (text: string) => readNotes(text).sheets;
const names = (text: string) => read(text).map(({ name }) => name);
const NODE = 'Payroll: Device Rating 3';

describe('copies', () => {
  it.each([
    ...['Guard x2', 'Guard 2x', 'Guard (2x)'].map((title) => [title, 'Guard ']),
    ...['Guards x2', 'Guards (2)', '2 Guards'].map((title) => [title, 'Guards ']),
    ['Guard x2 (lobby)', 'Guard (lobby) '],
    ['Knuckles x2', 'Knuckles '],
    ['Black Ops x2', 'Black Ops '],
    ['Unit 7 x2', 'Unit 7 #'],
  ])('of %j keep the name as it is written, and are numbered from 1', (title, stem) => {
    expect(names(`${title}\nBody 3, Reaction 4`)).toEqual([`${stem}1`, `${stem}2`]);
  });

  it('leave the names that the GM has written', () => {
    expect(names('Name,Init,Count\nGuard,8,2\nGuard 1,7,\nKnuckles,9,1')).toEqual([
      'Guard 2',
      'Guard 3',
      'Guard 1',
      'Knuckles',
    ]);
  });

  it('are not made of a number that may be part of the name', () => {
    expect(read('Guard (4)\nBody 3')).toMatchObject([{ doubts: [expect.stringContaining('write x4')] }]);
    expect(read('9 Lives\nBody 3')).toMatchObject([{ name: '9 Lives' }]);
    expect(names('Nexus X2: Device Rating 3')).toEqual(['Nexus X2']);
  });

  it('are told of when their X may be a word of the name', () => {
    expect(read('Generation X 2\nBody 3')[0]!.doubts).toEqual([expect.stringContaining('2 of Generation')]);
    expect(read('Guard x 2\nBody 3')).toMatchObject([{ doubts: [] }, { doubts: [] }]);
  });

  it('are enemies, unless their row gives a side', () => {
    const sides = (text: string) => read(text).map(({ side }) => side);
    expect(sides('Runners\nName,Init,Count\nGuard,8,2')).toEqual(['enemy', 'enemy']);
    expect(sides('Name,Init,Side\nTwin x2,8,PC')).toEqual(['player', 'player']);
  });

  it('of IC keep their type in the plural', () => {
    expect(read('SPU 2: Green 5, 2 Tar Babies 4').slice(1)).toMatchObject([
      { name: 'Tar Baby #1', type: 'Tar Baby', ratings: { Rating: 4 } },
      { name: 'Tar Baby #2', type: 'Tar Baby', ratings: { Rating: 4 } },
    ]);
  });

  it('of IC are counted before a type and a rating', () => {
    expect(names(`${NODE}\nIC: 2 Killer 4`)).toEqual(['Payroll', 'Killer #1', 'Killer #2']);
  });

  it.each([
    ['2 SANs: Orange 3', ['SAN 1', 'SAN 2']],
    ['Guards 1-2: Body 3, Init 8', ['Guards 1', 'Guards 2']],
    ['Hound: Device Rating 3\nIC: Hound 4', ['Hound', 'Hound']],
  ])('in %j are %j', (text, expected) => expect(names(text)).toEqual(expected));

  it.each([
    ['Camera x3: Device Rating 2', 'Links: Camera', ['Camera 1', 'Camera 2', 'Camera 3']],
    ['Camera x3: Device Rating 2', 'Hub -> Camera 2', ['Camera 2']],
    ['SANs 1-3: Orange 3', 'Links: SANs 2-3', ['SAN 2', 'SAN 3']],
    ['SANs 1-3: Orange 3', 'Links: SAN 1', ['SAN 1']],
  ])('of %j are found by %j', (nodes, link, expected) => {
    const linked = read(`Hub: Device Rating 3\n${link}\n${nodes}`).filter(({ after }) => after.length > 0);
    expect(linked.map(({ name }) => name)).toEqual(expected);
  });

  it('carry a program once, however often it is listed', () => {
    expect(read('Guard x2\nBody 3\nPrograms: Edit 2\nPrograms: Edit 2')[1]!.programs).toHaveLength(1);
  });

  it('are refused when their links are past the limit', () => {
    expect(() => read('SANs 1-200: Red 3\nSPUs 1-101: Red 3\nLinks: SANs 1-200')).toThrow('20000 links');
  });

  it('of IC with programs are not taken for more of the IC above', () => {
    const sheets = read('Terrier (IC 3): Attack 3\nWatchdog (IC 4) x2: Attack 4, Armor 2');
    expect(sheets.map(({ name, programs }) => [name, programs.length])).toEqual([
      ['Terrier', 1],
      ['Watchdog #1', 2],
      ['Watchdog #2', 2],
    ]);
  });

  it.each(['Night clerk', 'Night clerks'])('of a spider have the stats under %j', (title) => {
    expect(read(`${NODE}\nSpiders: 2 Night clerks on call\n${title}\nHacking 4, Logic 5`).slice(1)).toMatchObject([
      { name: `${title} 1`, ratings: { Hacking: 4 } },
      { name: `${title} 2`, ratings: { Hacking: 4 } },
    ]);
  });

  it.each([
    ['SANs 1-2: Orange 3', 'SAN'],
    ['Camera x2: Device Rating 2', 'Camera'],
  ])('of the node %j each have the IC, looks and links below it', (line, stem) => {
    const [first, second] = [1, 2].map((number) => ({ name: `${stem} ${number}`, looks: 'A gate' }));
    expect(read(`${line}\nIC: Access 3\nImagery: A gate\nLinks: CPU\nCPU: Red 5`)).toMatchObject([
      first,
      second,
      { name: 'Access #1', within: first },
      { name: 'Access #2', within: second },
      { name: 'CPU', after: [first, second] },
    ]);
  });
});

it.each(['Terrier (IC 3): Attack 3\nHound: Armor 4, Track 2', 'Ash\nBody 3\nBo: Hacking 4, Cybercombat 3'])(
  'tells when a line with another name goes to the block above: %j',
  (text) => expect(read(text)[0]!.doubts.join()).toContain('no one else’s'),
);
