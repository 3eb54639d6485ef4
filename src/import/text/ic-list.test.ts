import { describe, expect, it } from 'vitest';
import { readNotes } from './notes';

const NODE = 'Payroll: Device Rating 3';

/** Each sheet as "kind name rating: programs". */
const read = (text: string) =>
  readNotes(`${NODE}\n${text}`).sheets.map(
    ({ kind, name, ratings, programs }) =>
      `${kind} ${name} ${ratings.Rating}:${programs.map((each) => ` ${each.name} ${each.rating}`).join()}`,
  );

describe('a list of IC, one to a line', () => {
  it.each([
    [['Attack 4'], ['ic Attack 4:']],
    [
      ['Attack 4', 'Track 3'],
      ['ic Attack 4:', 'ic Track 3:'],
    ],
    [
      ['Killer 4', 'Attack 3'],
      ['ic Killer 4:', 'ic Attack 3:'],
    ],
    [['Rating 4', 'Attack 3', 'Armor 2'], ['ic IC 4: Attack 3, Armor 2']],
  ])('reads %j as it does on one line', (items, ic) => {
    for (const before of ['\n', '\n- ', '\n  * ', '\n\t• '])
      expect(read(`IC:${before}${items.join(before)}`)).toEqual(['node Payroll 3:', ...ic]);
    expect(read(`IC: ${items.join(', ')}`)).toEqual(['node Payroll 3:', ...ic]);
  });

  it.each([
    'IC:\n- Hound 4\n  - Attack 3\n  - Track 2\n- Attack 5',
    'IC:\n- Hound 4\n\t- Attack 3, Track 2\n- Attack 5',
    '- IC:\n  - Hound 4\n    - Programs: Attack 3, Track 2\n  - Attack 5',
    '– IC:\n  – Hound 4\n    – Attack 3, Track 2\n  – Attack 5',
  ])('gives IC the programs that are indented under it: %j', (text) =>
    expect(read(text)).toEqual(['node Payroll 3:', 'ic Hound 4: Attack 3, Track 2', 'ic Attack 5:']),
  );

  it.each([
    '- IC: Hound 4\n- Analyze 3',
    '- IC:\n  - Hound 4\n- Analyze 3',
    'IC:\n- Hound 4\nAnalyze 3',
    'IC:\n- Hound 4\nPrograms: Analyze 3',
  ])('leaves the node a program that is outside the list: %j', (text) =>
    expect(read(text)).toEqual(['node Payroll 3: Analyze 3', 'ic Hound 4:']),
  );

  it('goes back to the node after the programs of its last IC', () => {
    expect(read('- IC:\n  - Hound 4\n    - Attack 3\n- Analyze 3')).toEqual([
      'node Payroll 3: Analyze 3',
      'ic Hound 4: Attack 3',
    ]);
  });

  it('gives looks to the IC or to the node, by their indent', () => {
    const text = `${NODE}\n- IC:\n  - Hound 4\n    - Looks: A dog\n- Looks: A gate`;
    expect(readNotes(text).sheets.map(({ looks }) => looks)).toEqual(['A gate', 'A dog']);
  });

  it('begins another IC at each bare rating', () => {
    expect(read('IC:\n- Rating 4\n- Attack 3\n- Rating 5\n- Track 5')).toEqual([
      'node Payroll 3:',
      'ic IC #1 4: Attack 3',
      'ic IC #2 5: Track 5',
    ]);
  });

  it('takes a bare name for IC when its stats are indented under it', () => {
    expect(read('IC:\n- Hound\n  - Rating 5\n  - Attack 3\n- Mastiff\n  - Rating 2, Track 2')).toEqual([
      'node Payroll 3:',
      'ic Hound 5: Attack 3',
      'ic Mastiff 2: Track 2',
    ]);
  });

  it.each([
    ['Sam', 'Hacking 4, Logic 5', 'character'],
    ['Vault', 'System 4, Firewall 5', 'node'],
  ])('takes no %s for IC, with %s under it', (name, stats, kind) =>
    expect(readNotes(`${NODE}\nIC:\n- Killer 4\n- ${name}\n  - ${stats}`).sheets.slice(2)).toMatchObject([
      { kind, name },
    ]),
  );

  it('tells when ratings under a title after the list go to the node above', () => {
    expect(readNotes(`${NODE}\nIC:\nKiller 4\nVault\nSystem 4`).sheets[0]!.doubts.join()).toContain('under “Vault”');
  });

  it('reads a numbered list as a bulleted one', () => {
    expect(readNotes(`${NODE}\nIC:\n1. Hound 4\n2) Mastiff 3`)).toEqual(
      readNotes(`${NODE}\nIC:\n- Hound 4\n- Mastiff 3`),
    );
  });

  it('tells why a name with no bullet was not read', () => {
    expect(readNotes(`${NODE}\nIC:\nKiller 4\nHound 4`).sheets).toMatchObject([
      { unread: ['Hound 4'], doubts: [expect.stringContaining('If it is IC, give it a bullet')] },
      { name: 'Killer' },
    ]);
  });

  it.each([
    'Killer 4\nServer 2\nSystem 4, Firewall 5',
    '1. Killer 4\nServer 2\nRating 4',
    '- Killer 4\n2. Server 2\nRating 4',
  ])('takes a numbered title for the next node, with no doubt: %j', (text) =>
    expect(readNotes(`${NODE}\nIC:\n${text}`).sheets).toMatchObject([
      { unread: [], doubts: [] },
      { name: 'Killer' },
      { kind: 'node', name: expect.stringContaining('Server 2') },
    ]),
  );

  it('keeps a rating that is said again with its IC, and tells if the two differ', () => {
    expect(read('IC:\n- Hound 4\n  - Rating 4\n  - Attack 3')).toEqual(['node Payroll 3:', 'ic Hound 4: Attack 3']);
    expect(readNotes(`${NODE}\nIC:\n- Hound 4\n  - Rating 5`).sheets.slice(1)).toMatchObject([
      { ratings: { Rating: 4 }, doubts: [expect.stringContaining('as 4 and as 5')] },
    ]);
  });

  it('ends at the next node', () => {
    expect(read('IC:\n- Hound 4\nVault\n- Rating 5\n- Analyze 3')).toEqual([
      'node Payroll 3:',
      'ic Hound 4:',
      'node Vault 5: Analyze 3',
    ]);
  });

  it('keeps dormant IC dormant', () => {
    expect(readNotes(`${NODE}\nDormant IC:\n- Attack 4`).sheets[1]).toMatchObject({ name: 'Attack', dormant: true });
  });

  it('leaves an SR5 host its Attack', () => {
    expect(readNotes('Pagoda host: Rating 4\nIC:\n- Patrol\n- Attack 5').sheets).toMatchObject([
      { ratings: { Attack: 5 } },
      { name: 'Patrol' },
    ]);
  });
});
