import { sumDice } from '../../dice/sum';
import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { LONGEST_TEXT } from '../../engine/fields';
import { impose } from '../../engine/modifiers';
import type { Savage } from './stats';

/** Each row is the highest roll that gives it, and its result or the rows of a further d6. */
type Rows = [highest: number, result: string | Rows][];

const GUTS: Rows = [
  [2, 'Agility a die lower'],
  [4, 'Vigor a die lower'],
  [6, 'Strength a die lower'],
];
const HEAD: Rows = [
  [3, 'Scarred face'],
  [5, 'Blind eye'],
  [6, 'Smarts a die lower'],
];
const INJURIES: Rows = [
  [2, 'Groin injury'],
  [4, 'Useless arm'],
  [9, GUTS],
  [11, 'Lame leg'],
  [12, HEAD],
];

/** By the successes of the Vigor roll to survive. */
const SPANS = ['for good', 'until healed', 'for a day'];

/** It leaves a reminder and changes no trait, since most of those that it names are only on the player's sheet. */
export const injure: Step<Savage, { icon: Id; successes: number }> = step('injure', (ctx, { icon: id, successes }) => {
  const icon = iconOf(ctx, id);
  const lookUp = (rows: Rows, dice: number): string => {
    const verb = dice === 2 ? 'roll on the Injury Table' : 'roll the kind of injury';
    const shown = ctx.roll(`${dice}d6`, { by: icon, verb, dice: sumDice, spec: { dice } });
    const [, result] = rows.find(([highest]) => shown <= highest) as Rows[number];
    return typeof result === 'string' ? result : lookUp(result, 1);
  };
  const label = `${lookUp(INJURIES, 2)} ${SPANS[Math.min(successes, 2)]}`;
  impose(ctx.encounter, `${id} ${label}`, { label, value: 0, scope: 'all', on: id });
  // A reminder stays in its encounter, but notes follow a party member.
  if (icon.side !== 'enemy') icon.notes = `${icon.notes}\n${label}.`.trimStart().slice(0, LONGEST_TEXT);
  ctx.announce`${icon} is injured: ${label}.`;
});
