import { expect, it } from 'vitest';
import { loneNode, Sr2Table } from '../../testing/lone-node';
import { ruleset } from './ruleset';

const meat = (table: Sr2Table, name: string, reaction: number) =>
  table.addIcon({ name, visibility: 'known', stats: ruleset.meat.make(reaction, 1) });

function fight(table: Sr2Table, rolls: Record<string, number>) {
  table.next();
  for (const [name, roll] of Object.entries(rolls)) table.act(name, 'Initiative').roll(roll);
  return table;
}

function restOfTurn(table: Sr2Table) {
  const called = [];
  for (const { turn } = table.encounter; table.encounter.turn === turn; table.next())
    called.push(`${table.actor} ${ruleset.order.phase(table.encounter, table.encounter.order.actor).slice(6)}`);
  return called.join(', ');
}

it.each([
  ['Cybernetic and keyboard', 0, 5, '1D6'],
  ['Cybernetic and keyboard', 2, 9, '3D6'],
  ['Pure cybernetic', 2, 9, '4D6'],
  ['Keyboard only', 2, 2, '3D6'],
  ['Cyberterminal', 2, 2, '1D6'],
])('gives Reaction 5 with %s and Response Increase %i: %i + %s', (control, response, reaction, dice) => {
  const table = loneNode().set('Ada', 'stats.control', control).set('Ada', 'stats.deck.response', response).next();
  expect(table.standing('Ada', 'score')).toBe(reaction);
  expect(table.act('Ada', 'Initiative').prompt?.title).toContain(dice);
});

it.each([
  ['Green', 6, 9],
  ['Orange', 4, 11],
  ['Red', 3, 13],
])('gives IC of rating 4 in a %s-%i a reaction time of %i, and 2 more on alert', (code, rating, time) => {
  const table = loneNode()
    .set('Hall', 'stats.code', code)
    .set('Hall', 'stats.rating', rating)
    .post('Door', 'Hall', { rating: 4 })
    .next();
  expect(table.standing('Door', 'score')).toBe(time);
  expect(table.act(null, 'Raise Alert').standing('Door', 'score')).toBe(time + 2);
});

it('counts down once for everyone, with decking first in a tie', () => {
  const table = fight(meat(meat(loneNode(), 'Sam', 21), 'Guard', 7), { Sam: 6, Guard: 4, Ada: 6 });
  expect(restOfTurn(table)).toBe('Sam 27, Sam 17, Ada 11, Guard 11, Sam 7, Ada 1, Guard 1');
});

it('breaks other ties by Reaction', () => {
  expect(restOfTurn(fight(meat(meat(new Sr2Table(), 'Slow', 3), 'Quick', 6), { Slow: 5, Quick: 2 }))).toBe(
    'Quick 8, Slow 8',
  );
});

it('gives IC that wakes late no action at a number already called, and leaves the actor be', () => {
  const table = loneNode().post('Hound', 'Hall', { type: 'Killer', rating: 8 }).set('Hound', 'dormant', true);
  fight(meat(table, 'Sam', 12), { Sam: 6, Ada: 4 })
    .next()
    .set('Hound', 'dormant', false)
    .act('Hound', 'Initiative')
    .roll(2);
  expect(restOfTurn(table)).toBe('Ada 9, Sam 8, Hound 5');
});

it('lets nobody act twice when a score is edited', () => {
  const table = fight(meat(loneNode(), 'Guard', 3), { Ada: 3, Guard: 2 })
    .next()
    .set('Ada', 'overrides.score', 1);
  expect(restOfTurn(table)).toBe('Guard 5');
});

it('leaves IC out of the count until an intruder is within one node', () => {
  const table = loneNode()
    .build('Next', 'spu', 'Green-6', 'Hall')
    .build('Far', 'spu', 'Green-6', 'Next')
    .post('Door', 'Far', {});
  fight(table, { Ada: 1 });
  expect(table.offer('Door', 'Initiative')).toBeUndefined();
  expect(table.act('Ada', 'Move', 'Next').offer('Door', 'Initiative')).toBeDefined();
});

it.each([
  [0, 0],
  [1, 1],
  [2, 1],
  [3, 2],
  [5, 2],
  [6, 3],
  [9, 3],
])('with %i boxes, takes %i off initiative and adds it to target numbers', (filled, modifier) => {
  const table = fight(loneNode(), { Ada: 4 }).fill('Ada', 'matrix', filled);
  expect(table.standing('Ada', 'score')).toBe(9 - modifier);
  expect(table.act('Ada', 'Execute Utility', 'Hall').test[1]).toBe(6 + modifier);
});

it('adds the modifiers of all three monitors, and stops one whose Reaction is gone', () => {
  const table = fight(loneNode(), { Ada: 6 }).fill('Ada', 'matrix', 1).fill('Ada', 'stun', 3);
  expect(table.standing('Ada', 'score')).toBe(11 - 3);
  expect(ruleset.order.rows(table.fill('Ada', 'physical', 3).next().encounter)).toMatchObject([{ status: 'out' }]);
});

it('holds a delayed action, and takes it once', () => {
  const table = fight(meat(meat(loneNode(), 'Sam', 5), 'Guard', 3), { Ada: 4, Sam: 2, Guard: 1 }).act(
    'Ada',
    'Delay Action',
  );
  expect(table.actor).toBe('Sam');
  expect(restOfTurn(table.act('Ada', 'Step In'))).toBe('Ada 9, Sam 7, Guard 4');
});

it('has every action of the rules at its cost', () => {
  const table = fight(
    loneNode().set('Ada', 'stats.utilities.4.name', 'Medic').set('Ada', 'stats.utilities.3.name', 'Browse'),
    { Ada: 4 },
  );
  const costs = (...names: string[]) => new Set(names.map((name) => table.offer('Ada', name)?.cost));
  expect(costs('Delay Action', 'Observe', 'Speak a Word')).toEqual(new Set(['Free']));
  expect(
    costs(
      'Change Range',
      'Erase Program',
      'Execute System Operation',
      'Jack Out',
      'Jam IC',
      'Load Programs',
      'Modify MPCP Value',
      'Run Defense Utility',
    ),
  ).toEqual(new Set(['Simple']));
  expect(costs('Execute Sensor Utility', 'Execute Utility', 'Run Complex Utility')).toEqual(new Set(['Complex']));
  expect(table.act('Ada', 'Modify MPCP Value', '8').offer('Ada', 'Execute Utility')?.hindrance).toMatch(
    /No Complex Action/,
  );
});

it('gives IC next door with nothing to do one phase a turn, and its others once it has something', () => {
  const begun = () => {
    const table = loneNode()
      .build('Next', 'spu', 'Green-6', 'Hall')
      .post('Hound', 'Next', { type: 'Killer', rating: 8 });
    // Hound has 5 + 8 + 1 for a Light load + 1, and so the numbers 15 and 5.
    return fight(meat(table, 'Sam', 12), { Sam: 6, Ada: 4, Hound: 1 });
  };
  expect(restOfTurn(begun())).toBe('Sam 18, Hound 15, Ada 9, Sam 8');
  expect(restOfTurn(begun().next(2).act('Ada', 'Move', 'Next'))).toBe('Ada 9, Sam 8, Hound 5');
});

it('stops for IC until it has been fooled or has sounded its alert', () => {
  const begun = () =>
    fight(meat(loneNode().post('Door', 'Hall', { rating: 2 }), 'Sam', 2), { Sam: 1, Ada: 4, Door: 1 });
  expect(restOfTurn(begun())).toBe('Ada 9, Door 8, Sam 3');
  expect(restOfTurn(begun().act('Ada', 'Deception', 'Door').roll(2, 0))).toBe('Ada 9, Sam 3');
  expect(restOfTurn(begun().act('Door', 'Sound Alert'))).toBe('Ada 9, Sam 3');
});

it('opens no turn on IC that has nothing to do, until a late initiative goes before it', () => {
  // Door has 5 + 4 + 4 = 13, and Ada 5 until she calls her dice.
  const begun = () => {
    const table = loneNode().post('Door', 'Hall', { rating: 4 }).act('Ada', 'Deception', 'Door').roll(2, 0);
    return fight(table.set('Ada', 'stats.deck.response', 2).set('Ada', 'stats.control', 'Keyboard only'), { Door: 4 });
  };
  expect(begun().actor).toBe('Ada');
  expect(restOfTurn(begun().act('Ada', 'Initiative').roll(7))).toBe('Ada 9');
  const provoked = begun().act('Ada', 'Initiative').roll(12).act('Ada', 'Attack', 'Allow it anyway', 'Door').roll(0);
  expect(restOfTurn(provoked)).toBe('Ada 14, Door 13, Ada 4, Door 3');
});

it('gives IC that joins late no number already called, though its die is asked for', () => {
  const table = loneNode().post('Hound', 'Hall', { type: 'Killer', rating: 8 }).set('Hound', 'dormant', true);
  // The count is at 15 as Hound wakes, with 5 + 8 − 2 for the Overload + 6.
  fight(meat(table.post('Wall', 'Hall', { type: 'Black IC', rating: 2 }).set('Wall', 'stats.frozen', true), 'Sam', 9), {
    Sam: 6,
    Ada: 4,
  }).act('Sam', 'Simple Action');
  table.set('Hound', 'dormant', false).act('Hound', 'Initiative').roll(6);
  expect(restOfTurn(table)).toBe('Sam 15, Ada 9, Hound 7, Sam 5');
});

it('begins a second fight with a full Hacking Pool', () => {
  const table = fight(meat(loneNode(), 'Sam', 12), { Sam: 1, Ada: 1 })
    .next()
    .execute();
  expect(table.boxes('Ada', 'pool')).toBe(4);
  table.send({ type: 'end-combat' }).wait(100).next();
  expect([table.actor, table.boxes('Ada', 'pool')]).toEqual(['Sam', 0]);
});

it('begins no phase for a decker who leads only until the IC’s die is called', () => {
  // Ada has Reaction 5 + 4, and Door 5 + 2.
  const begun = () => loneNode().set('Ada', 'stats.deck.response', 2).post('Door', 'Hall', { rating: 2 });
  const overtaken = fight(begun(), { Ada: 3, Door: 6 });
  expect([overtaken.actor, overtaken.intent('Door')]).toEqual(['Door', 'Challenge']);
  expect(fight(begun(), { Ada: 3, Door: 1 }).states('Door')).toContain('Wants a passcode');
  expect(fight(begun(), { Ada: 3 }).act('Ada', 'Speak a Word').states('Door')).toContain('Wants a passcode');
});

it('keeps an action held from the last turn for one who leads only until a late initiative', () => {
  const begun = () => {
    const table = fight(meat(loneNode(), 'Guard', 3), { Ada: 4, Guard: 1 });
    return table.act('Ada', 'Delay Action').next().act('Ada', 'Initiative').roll(1);
  };
  expect([begun().actor, begun().offer('Ada', 'Step In')]).toEqual(['Ada', undefined]);
  const overtaken = begun().act('Guard', 'Initiative').roll(6);
  expect([overtaken.actor, overtaken.offer('Ada', 'Step In')?.name]).toEqual(['Guard', 'Step In']);
  expect(begun().act('Guard', 'Initiative').roll(1).next().offer('Ada', 'Step In')).toBeUndefined();
  expect(begun().act('Ada', 'Delay Action').offer('Ada', 'Step In')).toBeDefined();
});

it('refills no pool of a defender who leads only until the player calls her dice', () => {
  const begun = () => {
    const table = loneNode().addIcon({ name: 'Rival', stats: loneNode().icon('Ada').stats }, 'Hall');
    fight(table, { Rival: 2, Ada: 1 }).next().fill('Rival', 'pool', 8).next();
    return table.act('Rival', 'Initiative').roll(3).act('Ada', 'Initiative');
  };
  const after = (roll: number) => [begun().roll(roll).actor, begun().roll(roll).boxes('Rival', 'pool')];
  expect(after(6)).toEqual(['Ada', 8]);
  expect(after(1)).toEqual(['Rival', 0]);
});

it('begins the leader’s action when the enemy whose die was awaited has crashed or is deleted', () => {
  const begun = () => {
    const table = loneNode().set('Ada', 'stats.deck.response', 2).post('Door', 'Hall', { rating: 2 });
    return table.post('Other', 'Hall', { rating: 1 });
  };
  expect(fight(begun().fill('Other', 'matrix', 10), { Ada: 3, Door: 1 }).states('Door')).toContain('Wants a passcode');
  const table = fight(begun(), { Ada: 3, Door: 1 });
  expect(table.send({ type: 'remove', ids: [table.id('Other')] }).states('Door')).toContain('Wants a passcode');
});

it('lets a late initiative take no phase from one who has stepped in', () => {
  const table = fight(meat(meat(loneNode(), 'Sam', 20), 'Guard', 19), { Ada: 4, Sam: 1, Guard: 1 }).next(4);
  table.act('Ada', 'Delay Action').next().act('Ada', 'Step In').act('Sam', 'Initiative').roll(1);
  expect(table.actor).toBe('Ada');
});

it('takes a held action from one who goes down', () => {
  const table = fight(meat(loneNode(), 'Guard', 3), { Ada: 4, Guard: 1 }).act('Ada', 'Delay Action');
  table.fill('Ada', 'stun', 10);
  expect([table.offer('Ada', 'Step In'), table.states('Ada')]).toEqual([undefined, ['Unconscious', 'Offline']]);
  // A Serious wound takes all of a Reaction of 3.
  expect(table.fill('Guard', 'stun', 6).offer('Guard', 'Delay Action')).toBeUndefined();
});

it('asks for no initiative of one who is down, until they come to', () => {
  const table = loneNode().fill('Ada', 'stun', 10).next();
  expect(ruleset.order.rows(table.encounter)).toMatchObject([{ awaited: false }]);
  expect(ruleset.order.rows(table.fill('Ada', 'stun', 0).encounter)).toMatchObject([{ awaited: true }]);
});

it('gives one who comes to, or wakes again, no number already called', () => {
  const begun = () => fight(meat(meat(loneNode(), 'Guard', 20), 'Sam', 25), { Sam: 5, Guard: 5, Ada: 4 });
  // Sam acts at 30, 20 and 10; Guard has 25, 15 and 5.
  expect(restOfTurn(begun().fill('Guard', 'stun', 10).next(2).fill('Guard', 'stun', 0))).toBe('Sam 10, Ada 9, Guard 5');
  expect(restOfTurn(begun().set('Guard', 'dormant', true).next(2).set('Guard', 'dormant', false))).toBe(
    'Sam 10, Ada 9, Guard 5',
  );
});

it('keeps the count where it is when the leader goes down before acting', () => {
  const table = loneNode().post('Hound', 'Hall', { type: 'Killer', rating: 8 }).set('Hound', 'dormant', true);
  fight(meat(meat(table, 'Sam', 12), 'Guard', 20), { Guard: 6, Sam: 6, Ada: 4 }).fill('Guard', 'stun', 10);
  // Guard had 26, less 3 for the wound, and Hound wakes with 5 + 8 + 2.
  expect(table.board.phase).toBe('Phase 23');
  table.next().set('Hound', 'dormant', false).act('Hound', 'Initiative').roll(2);
  expect(restOfTurn(table)).toBe('Sam 18, Hound 15, Ada 9, Sam 8, Hound 5');
});

it('gives one who went dormant in mid-phase a whole phase next, and not the same one again', () => {
  const woken = (sam: number) =>
    fight(meat(meat(loneNode(), 'Guard', 13), 'Sam', 12), { Guard: 5, Sam: sam, Ada: 1 })
      .act('Guard', 'Complex Action')
      .set('Guard', 'dormant', true)
      .set('Guard', 'dormant', false);
  const later = woken(5).next();
  expect([later.actor, later.offer('Guard', 'Complex Action')?.hindrance]).toEqual(['Guard', null]);
  // With a tie, the count is still at Guard's 18.
  expect(restOfTurn(woken(6))).toBe('Sam 18, Guard 8, Sam 8, Ada 6');
});

it.each([
  [1, true],
  [2, false],
])('ends a delay only when a whole turn is passed over: %i on', (turns, held) => {
  const table = fight(meat(meat(loneNode(), 'Guard', 20), 'Sam', 9), { Guard: 1, Sam: 6, Ada: 1 }).next();
  table.act('Sam', 'Delay Action').wait(turns);
  expect(table.offer('Sam', 'Step In') !== undefined).toBe(held);
});

it('refreshes the Hacking Pool in a turn that is passed over', () => {
  const table = fight(meat(loneNode(), 'Guard', 20), { Guard: 1, Ada: 1 }).fill('Ada', 'pool', 4);
  expect([table.wait(1).boxes('Ada', 'pool'), table.wait(2).boxes('Ada', 'pool')]).toEqual([4, 0]);
});

it('shows an action held from the last turn under its holder’s own score, which keeps its phase', () => {
  const table = fight(meat(loneNode(), 'Guard', 6), { Ada: 2, Guard: 4 })
    .next()
    .act('Ada', 'Delay Action');
  table.act('Ada', 'Initiative').roll(2).act('Guard', 'Initiative').roll(4).act('Ada', 'Step In');
  expect(table.board.rows[0]).toMatchObject({ name: 'Ada', badge: '7' });
  expect(restOfTurn(table)).toBe('Ada 7, Guard 10, Ada 7');
});

it('refills the Hacking Pool as time passes out of combat', () => {
  const table = loneNode().fill('Ada', 'pool', 8);
  expect([table.encounter.combatSince, table.boxes('Ada', 'pool')]).toEqual([null, 8]);
  expect(table.wait(1).boxes('Ada', 'pool')).toBe(0);
});

it('lists those who are done by their scores', () => {
  const table = fight(meat(meat(meat(new Sr2Table(), 'Quick', 6), 'Lucky', 3), 'Slow', 1), {
    Quick: 2,
    Lucky: 6,
    Slow: 1,
  });
  const { encounter } = table.next().next();
  expect(ruleset.order.rows(encounter).map(({ badge }) => badge)).toEqual(['2', '9', '8']);
});
