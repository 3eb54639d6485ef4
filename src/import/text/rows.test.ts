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
