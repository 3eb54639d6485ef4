import { hitDice } from '../../dice/hits';
import { chooseNumber } from '../../engine/asks';
import type { Context } from '../../engine/context';
import type { Icon } from '../../engine/encounter';
import type { TableAction } from '../../engine/ruleset';
import { term, type Term } from '../../engine/terms';
import { test } from './sr4-test';

/** Any pool, with the roller's modifiers and Edge. */
export function rollAnyPool(ctx: Context, by: Icon | null, modifiers: Term[]): void {
  const pool = chooseNumber(ctx, 'dice', 'How many dice?', 1, 30);
  const result = test(ctx, 'roll', { by, verb: 'roll', terms: [term('Pool', pool), ...modifiers] });
  if (by?.side === 'player') ctx.announce`${by} rolls ${hitDice.tell(result)}.`;
  else ctx.log`${by ?? 'The GM'} rolls ${hitDice.tell(result)}.`;
}

export const freeRoll: TableAction = {
  name: 'Free Roll',
  help: 'Rolls any pool, in or out of combat, and counts hits and glitches.',
  prominent: () => true,
  run: (ctx) => rollAnyPool(ctx, null, []),
};
