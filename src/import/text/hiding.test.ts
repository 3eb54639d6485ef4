import { expect, it } from 'vitest';
import { readNotes } from './notes';

const hidden = (text: string): string[] => readNotes(text).sheets.flatMap(({ name, hidden }) => (hidden ? name : []));

it.each([
  'Name,Init\nAsh (hidden),9\nBirch,8',
  'Name,Init,Status\nAsh,9,Hidden\nBirch,8,Not hidden',
  'Name,Init,Notes\nAsh,9,hidden\nBirch,8,Hidden pistol',
  'Name,Init,Visible\nAsh,9,no\nBirch,8,yes',
  'Name,Init,Visible\nAsh,9,\nBirch,8,x',
  'Name,Init,Visibility\nAsh,9,GM only\nBirch,8,Visible',
  ',Ash,Birch\nBody,3,4\nEdge,2,2\nVisible,FALSE,TRUE',
  'Ash [Hidden] 9/1 pc\nBirch 8/1 pc',
  'Ash 9/1 pc\nStatus: Hidden\nBirch 8/1 pc',
  'Ash 9/1 pc\nVisible: no\nBirch 8/1 pc\nVisible: yes',
])('keeps only Ash off the board in %j', (text) => {
  expect(hidden(text)).toEqual(['Ash']);
});

it('takes the mode of a commlink or a node for no secret', () => {
  expect(hidden('Name,Init,Commlink mode\nAsh,9,Hidden\nGate (System 3, Firewall 3)\nStatus: Hidden')).toEqual([]);
});
