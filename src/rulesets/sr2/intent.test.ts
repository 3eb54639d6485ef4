import { expect, it } from 'vitest';
import { loneNode } from '../../testing/lone-node';
import type { IcType } from './stats';

const facing = (type: IcType) => loneNode().post('Foe', 'Hall', { type, rating: 4 });

it.each(['Access', 'Barrier'] as const)(
  'has %s challenge without an action, and sound one passive alert on its next',
  (type) => {
    const table = facing(type).next().act('Foe', 'Initiative').roll(1).act('Ada', 'Initiative').roll(6).next();
    expect([table.actor, table.intent('Foe')]).toEqual(['Foe', 'Sound Alert']);
    expect([table.act('Foe', 'Sound Alert').alert, table.intent('Foe')]).toEqual(['Passive alert', undefined]);
  },
);

it('puts off the alert when an attack lands', () => {
  const table = facing('Access').act('Foe', 'Challenge', 'Ada').execute().act('Ada', 'Attack', 'Foe').roll(3, 0);
  expect(table.intent('Foe')).toEqual('Challenge');
});

it.each([
  ['Access', 'Passive alert'],
  ['Probe', 'Active alert'],
  ['Killer', 'Active alert'],
] as const)('has %s answer a failed attack with: %s', (type, alert) => {
  const table = facing(type).execute().act('Ada', 'Attack', 'Foe').roll(0);
  expect([table.intent('Foe'), table.act('Foe', 'Sound Alert').alert]).toEqual(['Sound Alert', alert]);
});

it('has gray IC challenge as Probe does, then report, then fight; Black IC just attacks', () => {
  const table = facing('Killer');
  expect(table.intent('Foe')).toEqual('Challenge');
  expect(table.act('Foe', 'Challenge', 'Ada').intent('Foe')).toEqual('Sound Alert');
  expect(table.act('Foe', 'Sound Alert').intent('Foe')).toEqual('Attack');
  expect(facing('Black IC').intent('Foe')).toEqual('Attack');
});

it('leaves a decker alone at observation range, and at sensor range until an alert, then closes', () => {
  const table = facing('Probe').act('Ada', 'Change Range', 'Sensor');
  expect(table.intent('Foe')).toBeUndefined();
  expect(table.act(null, 'Raise Alert').act('Ada', 'Change Range', 'Observation').intent('Foe')).toBeUndefined();
  expect(table.act('Ada', 'Change Range', 'Sensor').intent('Foe')).toEqual('Challenge');
  expect(table.act('Foe', 'Challenge', 'Ada').states('Ada')).toContain('Contact range');
});

it('lets Barrier bar all but the way back, and Access challenge whoever walks past', () => {
  const table = loneNode()
    .build('Lock', 'spu', 'Green-6', 'Hall')
    .build('Vault', 'spu', 'Green-6', 'Lock')
    .post('Wall', 'Lock', { type: 'Barrier' })
    .post('Door', 'Hall', {});
  expect(table.act('Ada', 'Move', 'Lock').intent('Door')).toEqual('Sound Alert');
  expect(table.act('Ada', 'Move').prompt).toMatchObject({
    choices: [
      { label: 'Hall', hindrance: null },
      { label: 'Vault', hindrance: 'IC bars the way' },
    ],
  });
  table.act('Ada', 'Change Range', 'Contact').act('Ada', 'Sleaze', 'Wall').roll(4, 0);
  expect(table.act('Ada', 'Move').prompt).toMatchObject({ choices: [{ hindrance: null }, { hindrance: null }] });
});

it('gives the decker until its next action to answer a challenge', () => {
  const table = facing('Probe').next().act('Foe', 'Initiative').roll(6).act('Ada', 'Initiative').roll(1);
  expect(table.act('Foe', 'Challenge', 'Ada').states('Foe')).toContain('Default: wait');
  expect(table.offer('Foe', 'Sound Alert')?.prominent).toBe(false);
  expect([table.next().actor, table.intent('Foe')]).toEqual(['Ada', 'Sound Alert']);
});

it('stops sounding alerts for failed attacks once the alert is active', () => {
  const table = facing('Access').execute();
  const miss = () => table.act('Ada', 'Attack', 'Foe').roll(0);
  expect(miss().act('Foe', 'Sound Alert').alert).toBe('Passive alert');
  expect(miss().act('Foe', 'Sound Alert').alert).toBe('Active alert');
  expect(miss().intent('Foe')).toBeUndefined();
});

it.each([
  ['Access', 'Passive alert'],
  ['Probe', 'Active alert'],
] as const)('has %s sound its alert on its next action though the decker has jacked out', (type, alert) => {
  const table = facing(type).execute().act('Ada', 'Attack', 'Foe').roll(0).act('Ada', 'Jack Out');
  expect([table.intent('Foe'), table.act('Foe', 'Sound Alert').alert]).toEqual(['Sound Alert', alert]);
  expect([table.intent('Foe'), table.next().offer('Foe', 'Initiative')]).toEqual([undefined, undefined]);
});

it('tells a decker who is out of range the way to attack or mask', () => {
  const table = facing('Access').act('Ada', 'Change Range', 'Observation');
  expect(table.offer('Ada', 'Change Range')).toMatchObject({ prominent: true, cost: 'Simple · to attack or mask' });
  expect(table.act('Ada', 'Change Range').prompt).toMatchObject({
    choices: [{ label: 'Contact', note: 'Attack, mask and operate' }, { label: 'Sensor' }],
  });
});

it('lets no decker escape an alert that is due by jacking out and in again', () => {
  const table = facing('Probe').execute().act('Ada', 'Attack', 'Foe').roll(0);
  table.act('Ada', 'Jack Out').act('Ada', 'Jack In', 'Hall');
  expect([table.intent('Foe'), table.act('Foe', 'Sound Alert').alert]).toEqual(['Sound Alert', 'Active alert']);
});

it.each([
  ['Killer', 'Attack'],
  ['Trace & Report', 'Trace'],
] as const)('has %s report an unanswered challenge, though the GM has it take %s first', (type, action) => {
  const table = facing(type).act('Foe', 'Challenge', 'Ada').act('Foe', action, 'Ada').roll(0);
  expect([table.intent('Foe'), table.act('Foe', 'Sound Alert').alert]).toEqual(['Sound Alert', 'Passive alert']);
});
