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
  });
});
