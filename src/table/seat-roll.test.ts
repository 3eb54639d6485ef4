import { expect, it } from 'vitest';
import { ruleset } from '../rulesets/sr4/ruleset';
import { starterOf } from '../testing/starter';
import { Table } from '../testing/table';
import { seatRoll } from './seat-roll';

it('leaves out of a roll whatever the players have not learned', () => {
  const table = new Table(ruleset, starterOf('sr4'));
  const [wren, surgeon] = [table.id('Wren'), table.id('Night Surgeon')];
  table.set('Night Surgeon', 'name', 'Dr. (X)').set('Orderly', 'looks', 'A nurse').set('Orderly', 'visibility', 'seen');
  const option = (label: string, by: string, value: string) => ({
    key: surgeon,
    label,
    by,
    value,
    values: [{ value, label }],
  });
  const request = {
    type: 'roll',
    key: `resist#1/${surgeon}`,
    title: 'Wren: evade Dr. (X) and Orderly with 6 dice against 8',
    by: wren,
    signature: wren,
    figures: [{ key: 'damage', label: 'Damage', terms: [{ label: 'Black Hammer', value: 4 }] }],
    options: [
      option('Dodge Orderly', wren, 'yes'),
      option('Program', surgeon, 'Black Hammer'),
      option('Whom', wren, surgeon),
    ],
    pad: { keys: [{ value: 7, hint: 'Raise' }] },
  };
  expect(seatRoll(table.encounter, request, 'Wren', 'ticket')).toEqual({
    type: 'roll',
    key: 'ticket',
    title: 'Wren: evade something and A nurse with 6 dice against 8',
    by: null,
    signature: '',
    figures: [],
    options: [{ key: '0', label: 'Dodge A nurse', by: null, value: 0, values: [{ value: 0, label: 'Dodge A nurse' }] }],
    pad: { keys: [{ value: 7 }] },
  });
});

it('leaves a known name alone when a hidden one is part of it', () => {
  const table = new Table(ruleset, starterOf('sr4'));
  table.set('Night Surgeon', 'name', 'Guard').set('Orderly', 'visibility', 'known').set('Orderly', 'name', 'Guard 2');
  const title = 'Wren: evade Guard 2 and Guard with 6 dice';
  const request = {
    type: 'roll',
    key: '',
    title,
    by: null,
    signature: '',
    figures: [],
    options: [],
    pad: { keys: [] },
  };
  expect(seatRoll(table.encounter, request, 'Wren', '').title).toBe('Wren: evade Guard 2 and something with 6 dice');
});
