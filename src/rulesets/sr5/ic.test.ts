import { expect, it } from 'vitest';
import { HOST, Pagoda } from '../../testing/pagoda';
import { Table } from '../../testing/table';

import { IC_TYPES, type IcType } from './stats';

const hit = (table: Pagoda) => table.act('IC', 'Attack', 'Echo').roll(3, 1);
const against = (type: IcType, marks = 0) => new Pagoda().withIc(type).giveMarks(HOST, 'Echo', marks);
const running = (table: Pagoda) =>
  Object.values(table.encounter.icons).flatMap(({ stats, dormant }) =>
    stats.kind === 'ic' && !dormant ? [stats.type] : [],
  );

it.each<[IcType, string]>([
  ['Acid', 'Willpower Firewall'],
  ['Binder', 'Willpower Data Processing'],
  ['Jammer', 'Willpower Attack'],
  ['Marker', 'Willpower Sleaze'],
  ['Killer', 'Intuition Firewall'],
  ['Sparky', 'Intuition Firewall'],
  ['Blaster', 'Logic Firewall'],
  ['Black IC', 'Intuition Firewall'],
  ['Crash', 'Intuition Firewall'],
  ['Probe', 'Intuition Firewall'],
  ['Scramble', 'Willpower Firewall'],
  ['Tar Baby', 'Logic Firewall'],
  ['Track', 'Willpower Sleaze'],
])('has %s attack with twice the Host Rating against %s', (type, defense) => {
  const table = against(type).act('IC', 'Attack', 'Echo');
  expect([table.figure('Dice'), table.figure('Limit')]).toEqual([10, 5]);
  expect(Object.keys(table.roll(1).terms).join(' ')).toBe(defense);
});

it.each<[IcType, string]>([
  ['Acid', 'A5 S6 D4 F2'],
  ['Binder', 'A5 S6 D3 F3'],
  ['Jammer', 'A4 S6 D4 F3'],
  ['Marker', 'A5 S5 D4 F3'],
])('has %s leave %s', (type, array) => {
  const table = hit(against(type));
  expect(table.ruleset.summary(table.encounter, table.icon('Echo')).caption).toContain(array);
});

it('does a box a net hit once the attribute is at 0', () => {
  expect(hit(against('Acid').set('Echo', 'stats.worn.firewall', 3)).figure('Matrix damage')).toBe(2);
});

it('has Killer do Attack + net hits + 2 for each of the host’s marks, and suffer for a miss', () => {
  expect(hit(against('Killer', 1)).roll(3).boxes('Echo', 'matrix')).toBe(5 + 2 + 2 - 3);
  expect(against('Killer').act('IC', 'Attack', 'Echo').roll(1, 3).boxes('IC', 'matrix')).toBe(2);
});

it.each<[IcType, string, string, boolean]>([
  ['Sparky', 'hot', 'physical', false],
  ['Sparky', 'cold', 'stun', false],
  ['Blaster', 'hot', 'stun', true],
  ['Black IC', 'hot', 'physical', true],
])('has %s in %s sim add %s biofeedback; link-lock: %s', (type, mode, track, locks) => {
  const table = hit(against(type).set('Echo', 'stats.mode', mode)).roll(3);
  expect(table.terms).toEqual({ Willpower: 4, Firewall: 3 });
  expect([table.roll(2).boxes('Echo', 'matrix'), table.boxes('Echo', track)]).toEqual([4, 5]);
  expect(table.states('Echo').includes('Link-locked')).toBe(locks);
});

it('lets Firewall resist the biofeedback of the hit that bricks the deck, but not the dumpshock', () => {
  const table = hit(against('Black IC').fill('Echo', 'matrix', 9)).roll(3);
  const pools = [0, 1].map(() => {
    const pool = [/biofeedback|dumpshock/.exec(table.prompt!.title)![0], table.terms];
    table.roll(4);
    return pool;
  });
  expect(Object.fromEntries(pools)).toEqual({
    biofeedback: { Willpower: 4, Firewall: 3 },
    dumpshock: { Willpower: 4 },
  });
});

it('gives no biofeedback in AR', () => {
  expect(hit(against('Black IC').set('Echo', 'stats.mode', 'ar')).roll(3).prompt).toBeNull();
});

it('turns excess Stun into Physical at two for one, and resists without the wound modifier', () => {
  const table = hit(against('Blaster').fill('Echo', 'stun', 9)).roll(6);
  expect(table.figure('Dice')).toBe(7);
  expect([table.roll(1).boxes('Echo', 'stun'), table.boxes('Echo', 'physical')]).toEqual([10, 2]);
});

it('has Crash stop a program, given a mark', () => {
  const armed = (marks: number) => against('Crash', marks).set('Echo', 'stats.programs.1.running', true);
  expect([0, 1].map((marks) => hit(armed(marks)).standing('Echo', 'resistance'))).toEqual([8, 6]);
  expect(hit(armed(1)).act('Echo', 'Reboot').roll(6).standing('Echo', 'resistance')).toBe(8);
});

it('has Probe mark for the host, and Tar Baby lock and then mark', () => {
  expect(hit(against('Probe')).marks(HOST, 'Echo')).toBe(1);
  const table = hit(against('Tar Baby'));
  expect([table.states('Echo').includes('Link-locked'), table.marks(HOST, 'Echo')]).toEqual([true, 0]);
  expect(hit(table).marks(HOST, 'Echo')).toBe(1);
});

it('has Scramble reboot at three marks, and Track locate at two', () => {
  expect([2, 3].map((marks) => hit(against('Scramble', marks)).echo.mode)).toEqual(['hot', 'offline']);
  expect([1, 2].map((marks) => hit(against('Track', marks)).echo.located)).toEqual([false, true]);
});

it('has Patrol only watch, and raise the alarm over someone who has broken the law', () => {
  const study = (table: Pagoda) => table.act('Koi', 'Matrix Perception', 'Echo').roll(1).host.stats.alarm;
  expect(new Pagoda().offer('Koi', 'Attack')).toBeUndefined();
  expect([study(new Pagoda()), study(new Pagoda().set('Echo', 'stats.overwatch', 1))]).toEqual([false, true]);
});

it('launches nothing without an alarm, then one a turn from the list, up to the rating', () => {
  const table = new Pagoda()
    .set(HOST, 'stats.ic', [...IC_TYPES])
    .set(HOST, 'stats.rating', 3)
    .nextTurn();
  expect(running(table.act(null, 'Raise Alert'))).toEqual(['Patrol']);
  expect(running(table.nextTurn())).toEqual(['Patrol', 'Acid']);
  expect(running(table.nextTurn().nextTurn())).toEqual(['Patrol', 'Acid', 'Binder']);
});

it('launches crashed IC again, whole and unmarked', () => {
  const table = new Pagoda().giveMarks('Echo', 'Koi', 2).fill('Koi', 'matrix', 11).act(null, 'Raise Alert');
  expect(table.states('Koi')).toEqual(['Crashed']);
  expect([table.nextTurn().boxes('Koi', 'matrix'), table.marks('Echo', 'Koi')]).toEqual([0, 0]);
});

it('keeps Lift Alert to hand while the alarm outlasts the intruder', () => {
  const table = new Pagoda().act(null, 'Raise Alert').act('Echo', 'Exit Host');
  expect(['Raise Alert', 'Lift Alert'].map((name) => table.offer(null, name)?.prominent)).toEqual([false, true]);
});

it.each([
  ['hot', 'cold', 'Stun damage'],
  ['ar', 'hot', 'Physical damage'],
  ['hot', 'ar', undefined],
])('follows a mode corrected from %s to %s while the deck resists', (from, to, harm) => {
  const table = hit(against('Black IC').set('Echo', 'stats.mode', from))
    .set('Echo', 'stats.mode', to)
    .roll(6);
  expect(table.prompt?.figures[0]?.label).toBe(harm);
});

it('drops an attack on a persona that the GM takes offline before the defense', () => {
  const table = against('Probe').act('IC', 'Attack', 'Echo').roll(3).set('Echo', 'stats.mode', 'offline');
  expect([table.prompt, table.marks(HOST, 'Echo')]).toEqual([null, 0]);
});

it('lets go of a link-lock when the GM brings it over to the players', () => {
  const table = hit(against('Tar Baby'));
  expect(table.states('Echo')).toContain('Link-locked');
  expect(table.set('IC', 'side', 'ally').states('Echo')).not.toContain('Link-locked');
});

it('launches one IC for each Combat Turn that Time passes, up to the rating, and none out of combat', () => {
  const alarmed = () => new Pagoda().set(HOST, 'stats.ic', [...IC_TYPES]).act(null, 'Raise Alert');
  const after = (table: Pagoda, turns: number) => running(table.send({ type: 'pass-time', turns }));
  expect(after(alarmed(), 3)).toEqual(['Patrol', 'Acid', 'Binder', 'Black IC']);
  expect(after(alarmed().set(HOST, 'stats.rating', 6), 1200)).toHaveLength(6);
  const calm = alarmed().send({ type: 'end-combat' });
  expect([after(calm, 3), running(calm.next())]).toEqual([['Patrol'], ['Patrol', 'Acid']]);
});

it('launches nothing for the turns that passed before convergence raised the alarm', () => {
  const table = new Pagoda().set(HOST, 'stats.ic', [...IC_TYPES]).set('Echo', 'stats.overwatch', 39);
  // Fifteen minutes are 300 turns: the alarm is up at the start of the last two.
  expect(running(table.send({ type: 'pass-time', turns: 301 }))).toEqual(['Patrol', 'Acid', 'Binder']);
});

it('launches for each turn that Time passes in a fight that was saved without a count of launches', () => {
  const { encounter, ruleset } = new Pagoda().set(HOST, 'stats.ic', [...IC_TYPES]).act(null, 'Raise Alert');
  const table = new Table(ruleset, { ...encounter, order: { ...encounter.order, launched: undefined } });
  expect(table.send({ type: 'pass-time', turns: 3 }).story.match(/ launches /g)).toHaveLength(3);
});
