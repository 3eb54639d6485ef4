import { expect, it } from 'vitest';
import type { Style } from '../../engine/tactics';
import { Warehouse } from '../../testing/warehouse';
import { tactics } from './tactics';

const CAUTIOUS: Style = { targets: 'weakest', luck: 'never', retreat: 'when badly hurt', goal: null };
const LAVISH: Style = { targets: 'strongest', luck: 'freely', retreat: 'never', goal: null };
const planOf = (table: Warehouse, name: string, style: Style) => tactics.plan(table.encounter, table.icon(name), style);

it.each([CAUTIOUS, LAVISH])('plays a fight to its end, with no action that needs the GM’s leave', (style) => {
  const table = new Warehouse(false).only('Dex', 'Watchdog', 'Stocktaker', 'Magpie').set('Magpie', 'dormant', false);
  const sides = () =>
    new Set(
      Object.values(table.encounter.icons).flatMap((icon) =>
        tactics.standing(table.encounter, icon) ? icon.side : [],
      ),
    );
  for (let moves = 0; moves < 600 && sides().size > 1; moves++) {
    const { prompt, actor } = table;
    const plan = actor && planOf(table, actor, style);
    if (prompt?.type === 'roll') table.send({ type: 'roll', key: prompt.key, typed: 'app' });
    else if (prompt) table.choose('Soak');
    else if (plan) table.send({ type: 'act', actor: table.id(actor), action: plan.action, picks: plan.picks });
    else table.next();
  }
  expect(sides().size).toBe(1);
});

it('never decides a player’s Soak at the table', () => {
  const table = new Warehouse().next();
  const { action, picks } = planOf(table, 'Watchdog', LAVISH)!;
  expect(table.send({ type: 'act', actor: table.id('Watchdog'), action, picks }).roll(7, 9).prompt?.title).toBe(
    'Dex: Soak 1 wound?',
  );
});

it('jacks out at two wounds, if told to retreat', () => {
  const table = new Warehouse().fill('Dex', 'persona', 2);
  expect([planOf(table, 'Dex', CAUTIOUS)?.action, planOf(table, 'Dex', LAVISH)?.action]).toEqual([
    'Jack Out',
    'Attack',
  ]);
});

it('shifts the IC’s dice by die types, no lower than d4', () => {
  const table = new Warehouse();
  const encounter = structuredClone(table.encounter);
  tactics.shiftRatings(encounter, -2);
  expect(encounter.icons[table.id('Watchdog')]?.stats).toMatchObject({
    skills: { hacking: 4 },
    persona: { strength: 4, vigor: 4 },
  });
  expect(encounter.icons[table.id('Dex')]).toEqual(table.icon('Dex'));
});
