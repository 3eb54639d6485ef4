import { expect, it } from 'vitest';
import { loneNode } from '../../testing/lone-node';
import { icRating } from './ratings';
import type { IcIcon } from './stats';
import { DEFENDERS } from './presets';

function guarded() {
  const table = loneNode()
    .build('Far', 'spu', 'Green-6', 'Hall')
    .build('Core', 'cpu', 'Green-6', 'Far')
    .post('Door', 'Hall', { rating: 4 });
  table
    .post('Near', 'Hall', { type: 'Killer' })
    .post('Lurker', 'Far', { type: 'Killer' })
    .post('Eye', 'Core', { type: 'Probe' })
    .post('Hound', 'Core', { type: 'Killer' });
  table.set('Hound', 'stats.response', true).addIcon({ ...DEFENDERS[0]!, name: 'Clerk' }, 'Core');
  for (const name of ['Near', 'Lurker', 'Eye', 'Hound', 'Clerk']) table.set(name, 'dormant', true);
  return table;
}
const awake = (table: ReturnType<typeof guarded>) =>
  Object.values(table.encounter.icons)
    .flatMap(({ name, dormant }) => (dormant ? [] : [name]))
    .join(' ');

it('adds 2 to all IC, once, and goes active with a second passive alert', () => {
  const table = guarded().act(null, 'Raise Alert');
  expect([table.alert, table.board.alert.label, table.standing('Door', 'rating')]).toEqual([
    'Passive alert',
    'Passive alert',
    6,
  ]);
  expect([table.act(null, 'Raise Alert').alert, table.standing('Door', 'rating')]).toEqual(['Active alert', 6]);
  expect(table.wait(5000).alert).toBe('Active alert');
});

it('lets a passive alert lapse after an hour', () => {
  const table = guarded().act(null, 'Raise Alert').wait(1199);
  expect(table.alert).toBe('Passive alert');
  expect([table.wait(1).alert, table.standing('Door', 'rating')]).toEqual(['No alert', 4]);
  // Gray IC that has been set on the decker needs no further prompting.
  expect(awake(table)).toBe('Ada Door Near');
  expect(awake(table.undo().act('Ada', 'Jack Out').wait(1))).toBe('Ada Door');
});

it('wakes IC at the intruder and Probe first, and the response only on an active alert', () => {
  const table = guarded().act(null, 'Raise Alert');
  expect([awake(table), table.intent('Near')]).toEqual(['Ada Door Near Eye', 'Attack']);
  expect(awake(table.act('Ada', 'Move', 'Far'))).toBe('Ada Door Near Lurker Eye');
  expect(awake(table.act(null, 'Raise Alert'))).toBe('Ada Door Near Lurker Eye Hound Clerk');
  expect([table.act('Hound', 'Search').where('Hound'), table.intent('Hound')]).toEqual(['Far', 'Challenge']);
});

it('shuts down in 2D6 turns, on the board, and dumps whoever is left', () => {
  const table = guarded().act(null, 'Active Alert').act(null, 'Shut Down');
  expect(table.prompt?.title).toContain('2D6');
  expect(table.roll(7).board.clocks).toMatchObject([{ label: 'Shutdown' }]);
  expect(table.wait(6).where('Ada')).toBe('Hall');
  table.set('Clerk', 'dormant', true).wait(1).roll(2);
  expect([table.where('Ada'), table.alert, table.intent('Near')]).toEqual([undefined, 'Shut down', undefined]);
  expect(table.act(null, 'Clear Alert').alert).toBe('No alert');
});

it('adds nothing to the IC of a system that has shut down', () => {
  const table = guarded().act(null, 'Active Alert').act(null, 'Shut Down').roll(2);
  const alertTerms = () =>
    icRating(table.encounter, table.icon('Near') as IcIcon).filter(({ label }) => label === 'Alert');
  expect(alertTerms()).toMatchObject([{ value: 2 }]);
  table.set('Clerk', 'dormant', true).wait(2).roll(2);
  expect([table.alert, alertTerms()]).toEqual(['Shut down', []]);
});

it('keeps an alert in a system that the players have not seen off the board', () => {
  const table = loneNode().build('Elsewhere', 'cpu', 'Red-4');
  const before = table.board;
  expect([table.act('Elsewhere', 'Raise Alert Here').alert, table.board]).toEqual(['Passive alert', before]);
});

it('turns those who are searching toward the newest alarm', () => {
  const table = guarded().build('Annex', 'spu', 'Green-6', 'Core').post('Bell', 'Annex', {}).act(null, 'Active Alert');
  expect(table.act('Bell', 'Sound Alert').act('Hound', 'Search').where('Hound')).toBe('Annex');
});

it('lets no Cancel Alert call off triggered gray IC or its trace, though the GM’s Clear Alert does', () => {
  const traced = () =>
    guarded()
      .set('Near', 'stats.programs.0.type', 'Trace & Report')
      .act(null, 'Raise Alert')
      .act('Near', 'Trace', 'Ada')
      .roll(1);
  const cancelled = traced()
    .act('Ada', 'Move', 'Far')
    .act('Ada', 'Move', 'Core')
    .act('Ada', 'Change Range', 'Contact')
    .act('Ada', 'Execute System Operation', 'Cancel Alert')
    .roll(2);
  expect([cancelled.alert, awake(cancelled)]).toEqual(['No alert', 'Ada Door Near']);
  expect(cancelled.wait(10).states('Ada')).toContain('Located');
  const cleared = traced().act(null, 'Clear Alert');
  expect([awake(cleared), cleared.encounter.clocks]).toEqual(['Ada Door', {}]);
});

it('names all that an alert wakes in one line', () => {
  expect(
    guarded()
      .act(null, 'Active Alert')
      .story.match(/Awake now.*/g),
  ).toEqual(['Awake now: Near, Eye, Hound, Clerk.']);
});

it('shows the alert of the system that the decker is in, not of one left behind', () => {
  const table = guarded().act(null, 'Active Alert').build('Gate', 'san', 'Green-6');
  table.send({ type: 'place', icon: table.id('Ada'), node: table.id('Gate'), how: 'move' });
  expect([table.alert, table.board.alert.label]).toEqual(['No alert', 'No alert']);
  expect([table.act(null, 'Raise Alert').alert, table.board.alert.label]).toEqual(['Passive alert', 'Passive alert']);
});

it('stops the countdown of a system that has been deleted', () => {
  const table = guarded().act(null, 'Shut Down').roll(7);
  table.send({ type: 'remove', ids: ['Hall', 'Far', 'Core'].map((name) => table.id(name)) });
  expect(table.board.clocks).toEqual([]);
});

it('rests what an alert woke when the alert goes with its CPU, but for IC that has found the decker', () => {
  const table = guarded().set('Near', 'stats.programs.0.type', 'Blaster').act(null, 'Raise Alert');
  table.act('Ada', 'Move', 'Far').send({ type: 'remove', ids: [table.id('Core')] });
  expect([table.alert, awake(table)]).toEqual(['No alert', 'Ada Door Near']);
  expect(awake(table.undo().send({ type: 'remove', ids: [table.id('Core'), table.id('Eye')] }))).toBe('Ada Door Near');
});

it('rests what an alert woke when it ends, though an unlinking has cut the IC off', () => {
  const cutOff = (alert: string) => {
    const table = guarded().act(null, alert).act('Ada', 'Move', 'Far').act('Ada', 'Jack Out');
    return table.send({ type: 'link', from: table.id('Far'), to: table.id('Core'), linked: false });
  };
  expect(awake(cutOff('Raise Alert'))).toBe('Ada Door Near Lurker Eye');
  expect(awake(cutOff('Raise Alert').wait(1200))).toBe('Ada Door');
  expect(awake(cutOff('Active Alert').act(null, 'Clear Alert'))).toBe('Ada Door');
  const beheaded = cutOff('Raise Alert');
  expect(awake(beheaded.send({ type: 'remove', ids: [beheaded.id('Core')] }))).toBe('Ada Door');
  // Under an alert of their own, they wait for the end of that.
  const alarmed = cutOff('Raise Alert').act('Far', 'Raise Alert Here').act('Core', 'Clear Alert Here');
  expect(awake(alarmed)).toBe('Ada Door Near Lurker');
});

it('rests a defender who has followed the intruder into another system', () => {
  const table = guarded().build('Gate', 'san', 'Green-6', 'Core').build('Abroad', 'san', 'Green-6', 'Gate');
  table.act(null, 'Active Alert').act('Clerk', 'Move', 'Gate').act('Clerk', 'Move', 'Abroad');
  expect(awake(table.act(null, 'Clear Alert'))).toBe('Ada Door');
});

it('lets a shutdown run on when a passive alert is cancelled or lapses, and stops it with Clear Alert', () => {
  const closing = () =>
    loneNode()
      .build('Core', 'cpu', 'Green-6', 'Hall')
      .act(null, 'Raise Alert')
      .wait(1198)
      .act(null, 'Shut Down')
      .roll(7);
  const cancelled = closing()
    .act('Ada', 'Move', 'Core')
    .act('Ada', 'Change Range', 'Contact')
    .act('Ada', 'Execute System Operation', 'Cancel Alert')
    .roll(2);
  expect([cancelled.alert, cancelled.wait(7).alert]).toEqual(['Shutting down', 'Shut down']);
  expect(closing().wait(7).alert).toBe('Shut down');
  expect(closing().act(null, 'Clear Alert').wait(7).alert).toBe('No alert');
});

it('shows a running shutdown in place of the alert, to the players only if they have seen the system', () => {
  const table = loneNode().act(null, 'Shut Down').roll(7);
  expect([table.alert, table.board.alert]).toEqual(['Shutting down', { label: 'Shutting down', tone: 'danger' }]);
  const elsewhere = loneNode().build('Other', 'cpu', 'Green-6').act('Other', 'Shut Down Here').roll(7);
  expect(elsewhere.board.alert.label).toBe('No alert');
});

it.each([true, false])('leaves a defender asleep at a port only if that is locked out: %s', (lockedOut) => {
  const table = loneNode().build('Port', 'port', 'Green-6', 'Hall').set('Port', 'stats.lockedOut', lockedOut);
  table.addIcon({ ...DEFENDERS[1]!, name: 'Clerk', dormant: true }, 'Port').act(null, 'Active Alert');
  expect(table.icon('Clerk').dormant).toBe(lockedOut);
});

it('lets the top bar stop a shutdown that the decker has left, or whose system has a new CPU', () => {
  const left = loneNode().build('Other', 'cpu', 'Green-6').act(null, 'Shut Down').roll(7).act('Ada', 'Jack Out');
  const rebuilt = loneNode().act(null, 'Shut Down').roll(7).build('Core', 'cpu', 'Green-6', 'Hall');
  for (const table of [left, rebuilt]) {
    expect([table.alert, table.offer(null, 'Shut Down')]).toEqual(['Shutting down', undefined]);
    expect(table.act(null, 'Clear Alert').alert).toBe('No alert');
  }
});
