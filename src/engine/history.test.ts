import { describe, expect, it } from 'vitest';
import { ruleset } from '../rulesets/sr4/ruleset';
import { clinic } from '../testing/clinic';
import { Warehouse } from '../testing/warehouse';
import { Refusal } from './commands';
import { UNDO_DEPTH } from './history';

const rolls = (table: ReturnType<typeof clinic>) =>
  table.encounter.procedure!.rolled.map((key) => table.encounter.procedure!.answers.rolls[key]!);

describe('undo', () => {
  it('takes back a whole action, under its name, with its log', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5, 2, 2);
    expect(table.history.present.label).toBe('Wren: Attack');
    expect([table.undo().boxes('Orderly', 'matrix'), table.story, table.history.past]).toEqual([0, '', []]);
    expect(table.redo().boxes('Orderly', 'matrix')).toBe(6);
  });

  it('gives the NPC the same dice on a retry', () => {
    const table = clinic(false).act('Wren', 'Attack', 'Orderly').roll(9);
    const first = rolls(table);
    expect(first[1]?.faces).toHaveLength(8);
    expect(rolls(table.undo().act('Wren', 'Attack', 'Orderly').roll(9))).toEqual(first);
  });

  it('returns to the start after as many undos as Nexts', () => {
    const table = clinic(false);
    const start = table.encounter;
    table.next(40);
    for (let undone = 0; undone < 40; undone++) table.undo();
    expect(table.encounter).toEqual(start);
  });

  it('keeps a bounded number of steps', () => {
    expect(clinic(false).next(UNDO_DEPTH + 5).history.past).toHaveLength(UNDO_DEPTH);
  });
});

describe('a finished roll', () => {
  it('can be overtyped, keeping the other rolls', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5, 2, 2);
    table.send({ type: 'roll', key: rolls(table)[1]!.request.key, typed: { value: 4 } });
    expect([table.boxes('Orderly', 'matrix'), table.history.past.length]).toEqual([4, 1]);
  });

  it('can be rerolled with new dice', () => {
    const table = clinic(false).act('Wren', 'Attack', 'Orderly').roll(11);
    const [, defense, resistance] = rolls(table);
    table.send({ type: 'roll', key: defense!.request.key, typed: 'app' });
    expect(rolls(table)[1]?.faces).not.toEqual(defense?.faces);
    expect(rolls(table)[2]?.faces).toEqual(resistance?.faces);
  });

  it('stands as it was when an amendment that asks for a roll is cancelled', () => {
    const table = clinic(false).act('Wren', 'Attack', 'Orderly').roll(5);
    const [{ dice, procedure, ...finished }, story] = [table.encounter, table.story];
    table.send({ type: 'pick', key: `${rolls(table)[0]!.request.key}.edge`, value: 'reroll' });
    expect(table.encounter.procedure!.prompt!.title).toContain('reroll');
    expect(() => table.next()).toThrow(Refusal);

    expect(table.cancel().encounter).toMatchObject({ ...finished, procedure: { prompt: null } });
    expect([table.story, table.boxes('Wren', 'edge'), table.history.past.length]).toEqual([story, 0, 1]);
  });

  it('stands too when the amendment is cancelled after an edit', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5, 2, 2);
    table.send({ type: 'pick', key: `${rolls(table)[0]!.request.key}.edge`, value: 'after' });
    table.fill('Brick', 'stun', 1).cancel();
    const boxes = [table.boxes('Orderly', 'matrix'), table.boxes('Brick', 'stun'), table.boxes('Wren', 'edge')];
    expect([boxes, table.prompt]).toEqual([[6, 1, 0], null]);
  });

  it('is asked for again, and can then be dropped, if an edit has changed its dice during an amendment', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5, 2, 2);
    table.send({ type: 'pick', key: `${rolls(table)[0]!.request.key}.edge`, value: 'after' });
    // Three boxes take one die of the 11.
    expect(table.fill('Wren', 'stun', 3).cancel().prompt?.title).toBe('Wren: attack with 10 dice');
    expect(table.cancel().prompt).toBeNull();
  });

  it('is dropped where it stands if its changed steps were finished before an edit', () => {
    const table = clinic().act('Orderly', 'Attack', 'Wren').roll(1, 4);
    table.send({ type: 'roll', key: rolls(table)[1]!.request.key, typed: { value: 0 } });
    expect(table.fill('Brick', 'stun', 1).prompt?.title).toContain('resist');
    expect([table.cancel().prompt, table.boxes('Wren', 'matrix')]).toEqual([null, 0]);
  });

  it('can be changed though an edit before it set off a step of the same name', () => {
    const table = clinic(false).set('Dr. Vance', 'dormant', false).fill('Wren', 'matrix', 10).act('Orderly', 'Attack');
    table.fill('Dr. Vance', 'matrix', 99).choose('Wren').roll(0, 0, 0);
    // Dumpshock in hot sim is 5 Physical, less the hits.
    expect(table.boxes('Wren', 'physical')).toBe(5);
    expect(rolls(table).map(({ request }) => request.by)).not.toContain(table.id('Dr. Vance'));
    table.send({ type: 'roll', key: rolls(table).at(-1)!.request.key, typed: { value: 4 } });
    expect([table.prompt, table.boxes('Wren', 'physical')]).toEqual([null, 1]);
  });

  it('does not ask again for a step that was skipped', () => {
    const table = clinic().act('Orderly', 'Attack', 'Wren').roll(4, 0);
    table.send({ type: 'skip', key: table.prompt!.key });
    table.send({ type: 'roll', key: rolls(table)[1]!.request.key, typed: { value: 1 } });
    expect([table.prompt, table.story]).toEqual([null, expect.stringContaining('Skipped: Wren')]);
  });

  it('comes back when the option that replaced it is taken back', () => {
    const table = clinic(false).act('Wren', 'Attack', 'Orderly').roll(11);
    const first = rolls(table);
    table.option('Full defense', true);
    expect(rolls(table)[1]!.faces).not.toEqual(first[1]!.faces);
    expect(rolls(table.option('Full defense', false))).toEqual(first);
  });

  it('can be changed if the only edit came before the first roll', () => {
    const table = clinic().act('Wren', 'Attack').fill('Brick', 'stun', 2).choose('Orderly').roll(5, 2, 2);
    table.send({ type: 'roll', key: rolls(table)[1]!.request.key, typed: { value: 4 } });
    expect([table.boxes('Orderly', 'matrix'), table.boxes('Brick', 'stun')]).toEqual([4, 2]);
  });

  it('leaves the initiative that the app rolled after it as it was', () => {
    const table = clinic(false).act('Patient records', 'Reboot').send({ type: 'pass-time', turns: 1 });
    const { order } = table.encounter;
    for (const value of [1, 2, 3]) {
      table.send({ type: 'roll', key: rolls(table)[0]!.request.key, typed: { value } });
      expect(table.encounter.order).toEqual(order);
    }
  });

  it('leaves the cards of the round that it began as they were dealt', () => {
    const table = new Warehouse(false).only('Dex');
    table.inflict('Dex', 'Shaken').next().roll(2);
    const { cards } = table;
    table.send({ type: 'roll', key: table.encounter.procedure!.rolled[0]!, typed: { value: 5 } });
    expect([table.cards, table.states('Dex').includes('Shaken')]).toEqual([cards, false]);
  });

  it('cannot be changed under a later edit, which would be lost', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5);
    const { key } = rolls(table)[0]!.request;
    table.fill('Brick', 'stun', 2).roll(2, 2);
    expect(() => table.send({ type: 'roll', key, typed: { value: 1 } })).toThrow(Refusal);
  });
});

describe('a prompt', () => {
  it('is asked again with the new numbers after an edit', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5).set('Patient records', 'stats.firewall', 6);
    expect(table.prompt?.title).toBe('Orderly: defend with 10 dice');
  });

  it('lets a term be struck out and the total be overridden', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly');
    const { key } = table.prompt!.figures[0]!;
    expect(table.send({ type: 'override', key, override: { struck: ['Hot sim'], total: null } }).prompt?.title).toMatch(
      /9 dice/,
    );
    expect(table.send({ type: 'override', key, override: { struck: [], total: 14 } }).prompt?.title).toMatch(/14 dice/);
  });

  it('refuses a result that the dice cannot give', () => {
    expect(() => clinic().act('Wren', 'Attack', 'Orderly').roll(12)).toThrow(/cannot give 12/);
  });

  it('goes away when its target is deleted', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5);
    expect(table.send({ type: 'remove', ids: [table.id('Orderly')] }).prompt).toBeNull();
  });

  it('gives way to Next only while nothing has happened', () => {
    expect(clinic().act('Wren', 'Attack', 'Orderly').next().history.past).toHaveLength(1);
    expect(() => clinic().act('Wren', 'Attack', 'Orderly').roll(5).next()).toThrow(/Finish or cancel/);
  });

  it('does not give way to Next if an edit set it off', () => {
    for (const table of [clinic(), clinic().act('Wren', 'Attack')]) {
      table.fill('Wren', 'matrix', 11);
      expect(() => table.next()).toThrow(/Finish or cancel/);
    }
  });

  it('that held up a new turn does not tell the board that a hidden icon opens it', () => {
    const table = clinic()
      .addIcon({ name: 'Lurker', stats: ruleset.meat.make(25, 1) })
      .act('Patient records', 'Reboot');
    while (!table.prompt) table.next();
    expect(table.roll(0).actor).toBe('Lurker');
    const { board } = table;
    expect(table.next().board).toEqual(board);
  });

  it('leaves the turn where it is when it is cancelled after an edit', () => {
    const table = clinic(false).send({ type: 'end-combat' }).next().act('Wren', 'Initiative').roll(9);
    table.act('Wren', 'Attack').addIcon({ name: 'Adept', stats: ruleset.meat.make(25, 1) });
    expect(table.cancel().actor).toBe('Wren');
  });

  it('closes on one Cancel, and keeps an edit that was made before the action began', () => {
    const table = clinic().act('Wren', 'Attack').fill('Brick', 'stun', 2).choose('Orderly').cancel();
    expect([table.prompt, table.boxes('Brick', 'stun')]).toEqual([null, 2]);
  });

  it('stays open while another player’s initiative comes in', () => {
    const table = clinic().act('Wren', 'Attack', 'Orderly').roll(5);
    table.send({ type: 'act', action: 'Initiative', actor: table.id('Moth'), typed: [{ value: 7 }] });
    expect(table.standing('Moth', 'score')).toBe(14);
    expect(table.roll(2, 2).boxes('Orderly', 'matrix')).toBe(6);
  });
});

it.each([
  [3, '3 turns'],
  [30, '30 turns'],
  // A turn is three seconds.
  [100, '5 minutes'],
])('logs that %i turns pass, as %s', (turns, text) => {
  const table = clinic(false).send({ type: 'end-combat' }).send({ type: 'pass-time', turns });
  expect(table.log.at(-1)?.text).toBe(`Time passes: ${text}.`);
  expect(table.history.present.label).toBe(`Pass ${text}`);
});
