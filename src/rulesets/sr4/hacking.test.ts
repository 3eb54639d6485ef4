import { describe, expect, it } from 'vitest';
import { clinic, running } from '../../testing/clinic';

/** Out of combat, so that no action runs out. */
const withPrograms = (programs: Parameters<typeof running>[0]) =>
  clinic().send({ type: 'end-combat' }).set('Wren', 'stats.programs', running(programs));
const isIn = (table: ReturnType<typeof clinic>, node: string) =>
  Boolean(table.encounter.relations.presence?.[table.id('Wren')]?.[table.id(node)]);

describe('hacking on the fly', () => {
  it('needs one hit to notice a hacker with no Stealth', () => {
    const table = withPrograms({ Exploit: 5 }).act('Wren', 'Hack on the Fly', 'Cold storage').roll(1);
    expect(table.figure('Threshold')).toBe(1);
    expect(table.roll(0).states('Cold storage')).toEqual([]);
  });

  it('gathers hits up to the Firewall, while the node gathers hits up to Stealth', () => {
    const table = withPrograms({ Exploit: 5, Stealth: 4 }).act('Wren', 'Hack on the Fly', 'Cold storage');
    expect([table.figure('Dice'), table.figure('Threshold')]).toEqual([12, 5]);
    expect(table.roll(3).figure('Dice')).toBe(5 + 5);
    table.roll(3);
    expect([isIn(table, 'Cold storage'), table.states('Cold storage')]).toEqual([false, []]);
    table.act('Wren', 'Hack on the Fly', 'Cold storage').roll(2, 1);
    expect([isIn(table, 'Cold storage'), table.states('Cold storage')]).toEqual([true, ['Alert']]);
  });

  it('tells the players of their try at a hidden node, and names it only once they are in', () => {
    const table = withPrograms({ Exploit: 5, Stealth: 5 }).set('Cold storage', 'visibility', 'hidden');
    const attempt = (hits: number) =>
      table.act('Wren', 'Hack on the Fly', 'Cold storage').roll(hits, 0).board.news.at(-1)?.text;
    expect([attempt(3), attempt(2)]).toEqual([
      'Wren works at something.',
      'Wren breaks into Cold storage with user rights.',
    ]);
  });

  it('turns the focus to the new node, unless a fight holds it', () => {
    const breakIn = (table: ReturnType<typeof clinic>) =>
      table.act('Wren', 'Hack on the Fly', 'Cold storage').roll(5, 0).states('Wren');
    expect(breakIn(withPrograms({ Exploit: 5 }))).toContain('Focus: Cold storage');
    const fighting = () => clinic().set('Wren', 'stats.programs', running({ Exploit: 5 }));
    const held = fighting()
      .states('Wren')
      .find((state) => state.startsWith('Focus'));
    expect(breakIn(fighting())).toContain(held);
    expect(breakIn(fighting().act('Wren', 'Focus', 'Front desk'))).toContain('Focus: Cold storage');
  });

  it.each([4, 0])('goes on toward the account that it began with, after %i hits', (hits) => {
    const table = withPrograms({ Exploit: 5, Stealth: 5 });
    table.act('Wren', 'Hack on the Fly').option('Account', 3).choose('Cold storage').roll(hits, 0);
    expect(table.act('Wren', 'Hack on the Fly', 'Cold storage').figure('Threshold')).toBe(5 + 6);
    expect(table.roll(11 - hits, 0).story).toContain('breaks into Cold storage with admin rights');
    expect(table.act('Wren', 'Hack on the Fly', 'Building control').figure('Threshold')).toBe(3);
  });

  it('starts from a user account again on a new connection', () => {
    const table = withPrograms({ Exploit: 5, Stealth: 5 });
    table.act('Wren', 'Hack on the Fly').option('Account', 3).choose('Cold storage').roll(4, 0);
    table.set('Wren', 'stats.mode', 'offline').set('Wren', 'stats.mode', 'hot');
    expect(table.act('Wren', 'Hack on the Fly', 'Cold storage').figure('Threshold')).toBe(5);
  });

  it.each([
    [2, 8],
    [3, 11],
  ])('asks more for account level %i', (level, threshold) => {
    expect(
      withPrograms({ Exploit: 5 })
        .act('Wren', 'Hack on the Fly')
        .option('Account', level)
        .choose('Cold storage')
        .figure('Threshold'),
    ).toBe(threshold);
  });
});

describe('an alert', () => {
  it('adds 4 to the node’s Firewall against the intruder, until lifted', () => {
    const table = withPrograms({ Attack: 5 }).act(null, 'Raise Alert');
    const defense = () => {
      const dice = table.act('Wren', 'Attack', 'Orderly').roll(1).figure('Dice');
      table.cancel();
      return dice;
    };
    expect([defense(), defense(), table.board.alert.label]).toEqual([12, 12, 'Alert']);
    table.act(null, 'Lift Alert');
    expect(defense()).toBe(8);
  });

  it('can be widened to a second hacker who comes in later', () => {
    const table = clinic().act(null, 'Raise Alert');
    expect(table.offer('Patient records', 'Put on Alert')).toBeUndefined();
    table.addIcon({ name: 'Finch', side: 'player', stats: table.icon('Wren').stats }, 'Patient records');
    table.act('Patient records', 'Put on Alert');
    expect(table.act('Finch', 'Attack', 'Orderly').roll(1).figure('Dice')).toBe(4 + 4 + 4);
  });

  it('can be set before the intruder is online', () => {
    const table = clinic().set('Wren', 'stats.mode', 'offline').act('Cold storage', 'Put on Alert');
    expect(table.states('Cold storage')).toEqual(['Alert']);
  });

  it('can launch new IC or call a new spider, hidden and rated at the node’s System', () => {
    const table = clinic()
      .act('Front desk', 'Launch IC', 'New Attack IC')
      .act('Front desk', 'Call a Spider', 'New Spider');
    expect(table.act('Attack IC', 'Attack', 'Wren').figure('Dice')).toBe(3 + 3);
    expect(table.icon('Spider').stats).toMatchObject({ skills: { cybercombat: 3 } });
    expect(table.encounter.order.entries).toHaveProperty(table.id('Spider'));
    expect(JSON.stringify(table.board)).not.toMatch(/Attack IC|Spider|appears/);
  });

  it('calls no spider who is out cold', () => {
    const { prompt } = clinic()
      .set('Dr. Vance', 'stats.attributes.willpower', 4)
      .fill('Dr. Vance', 'stun', 10)
      .act('Patient records', 'Call a Spider');
    expect(prompt).toMatchObject({ choices: [{ label: 'New Spider' }] });
  });

  it('brings nobody into a node that is down', () => {
    const table = clinic().act('Front desk', 'Reboot').send({ type: 'pass-time', turns: 2 }).roll(5, 5);
    for (const response of ['Launch IC', 'Call a Spider'])
      expect(table.offer('Front desk', response)?.hindrance).toBe('It is restarting.');
  });

  it('can cut the connection, with Firewall and System against Exploit', () => {
    const table = withPrograms({ Exploit: 3 }).act('Patient records', 'Cut Connection', 'Wren');
    expect([table.figure('Dice'), table.roll(2).figure('Dice')]).toEqual([8, 3 + 2]);
    table.roll(1);
    expect([isIn(table, 'Patient records'), table.prompt]).toEqual([false, null]);
    expect(table.act('Front desk', 'Cut Connection', 'Wren').roll(1, 0).prompt?.title).toMatch(/dumpshock/);
  });

  it('asks nobody to hold on who is unconscious, or against no hits', () => {
    const cut = (table: ReturnType<typeof clinic>, hits: number) =>
      table.act('Patient records', 'Cut Connection', 'Wren').roll(hits);
    const out = cut(withPrograms({ Exploit: 6 }).fill('Wren', 'stun', 10), 1);
    expect([isIn(out, 'Patient records'), out.prompt]).toEqual([false, null]);
    const missed = cut(withPrograms({ Exploit: 6 }), 0);
    expect([isIn(missed, 'Patient records'), missed.prompt]).toEqual([true, null]);
  });

  it('marks software that is thrown out of its node, until it logs on to another', () => {
    const table = withPrograms({}).set('Orderly', 'side', 'ally');
    table.act('Patient records', 'Cut Connection', 'Orderly').roll(1);
    expect(table.states('Orderly')).toEqual(['In no node']);
    expect(JSON.stringify(table.board)).not.toContain('In no node');
    expect(table.act('Orderly', 'Log On', 'Front desk').states('Orderly')).toEqual([]);
  });

  it('tells how far a reboot has come, and what it does to each icon', () => {
    const table = withPrograms({}).act('Patient records', 'Reboot').send({ type: 'pass-time', turns: 2 });
    expect(table.roll(6).story).toContain('Patient records has 6 of 10 hits toward shutting down.');
    expect(table.roll(4).story).toContain('Orderly goes dormant');
    expect(table.board.news.map(({ text }) => text).slice(-2)).toEqual([
      'Patient records shuts down.',
      'Wren is thrown out of Patient records.',
    ]);
  });

  it('can reboot the node, at 10 hits on System and Response, a roll a turn', () => {
    const table = withPrograms({}).act('Patient records', 'Reboot').send({ type: 'pass-time', turns: 2 });
    expect(isIn(table.roll(6), 'Patient records')).toBe(true);
    expect(isIn(table.roll(4), 'Patient records')).toBe(false);
    expect(table.send({ type: 'pass-time', turns: 3 }).states('Patient records')).toEqual(['Restarting']);
    expect(table.send({ type: 'pass-time', turns: 1 }).states('Patient records')).toEqual([]);
  });
});

describe('Track', () => {
  const hunted = () =>
    withPrograms({ Stealth: 2, Spoof: 3, 'Biofeedback Filter': 4 }).act('Patient records', 'Launch IC', 'Bloodhound');

  it('gathers 10 hits, with dice less the target’s Stealth', () => {
    const table = hunted().act('Bloodhound', 'Track', 'Wren');
    expect(table.figure('Dice')).toBe(3 + 3 - 2);
    table.roll(4).act('Bloodhound', 'Track', 'Wren').roll(4);
    expect(table.states('Wren')).toContain('Tracked 8/10');
    expect(table.act('Bloodhound', 'Track', 'Wren').roll(2).states('Wren')).toContain('Located');
  });

  it('leaves its target located when the tracker is deleted', () => {
    const table = hunted();
    for (const hits of [4, 4, 2]) table.act('Bloodhound', 'Track', 'Wren').roll(hits);
    expect(table.send({ type: 'remove', ids: [table.id('Bloodhound')] }).states('Wren')).toContain('Located');
  });

  it('needs 2 fewer on a jammed line, and 1 more for each net hit of Redirect', () => {
    const table = hunted()
      .act('Night Surgeon', 'Attack', 'Wren')
      .roll(1, 0, 8)
      .act('Bloodhound', 'Track', 'Wren')
      .roll(0);
    expect(table.states('Wren')).toContain('Tracked 0/8');
    expect(table.act('Wren', 'Redirect Trace', 'Bloodhound').figure('Dice')).toBe(5 + 3 + 2);
    expect(table.roll(4, 1).states('Wren')).toContain('Tracked 0/11');
  });
});

describe('programs', () => {
  it('Matrix Perception finds hidden IC, against its Firewall and Stealth', () => {
    const table = withPrograms({ Analyze: 4 }).act('Wren', 'Matrix Perception', 'Sweep the node');
    expect([table.figure('Dice'), table.roll(3).figure('Dice')]).toEqual([4 + 4 + 2, 4]);
    expect(table.roll(1).story).toMatch(/2 facts/);
    expect(table.board.rows.map(({ name }) => name)).toContain('Night Surgeon');
  });

  it('Medic clears a box a hit', () => {
    const table = withPrograms({ Medic: 3 }).fill('Wren', 'matrix', 2).act('Wren', 'Medic', 'Wren');
    expect(table.figure('Dice')).toBe(4 + 3 + 2);
    expect(table.roll(1).boxes('Wren', 'matrix')).toBe(1);
  });

  it('cost a point of Response for every (System) that run, unless the setting is off', () => {
    const table = clinic().next().act('Wren', 'Run Program', 'Analyze 4');
    expect(table.standing('Wren', 'response')).toBe(5);
    expect(table.act('Wren', 'Run Program', 'Exploit 5').standing('Wren', 'response')).toBe(4);
    expect(table.set(null, 'settings.programLoad', false).standing('Wren', 'response')).toBe(5);
  });
});

it('jacks in a crashed user who is allowed to log on anyway', () => {
  const table = clinic().fill('Wren', 'matrix', 11).roll(8);
  table.act('Wren', 'Log On', 'Allow it anyway', 'Front desk', 'Cold sim').set('Wren', 'notes', 'Back again');
  expect(table.icon('Wren').stats).toMatchObject({ mode: 'cold' });
  expect([isIn(table, 'Front desk'), table.boxes('Wren', 'matrix')]).toEqual([true, 0]);
});
