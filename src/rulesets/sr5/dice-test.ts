import { hitDice, isCritical, type Hits, type HitsSpec } from '../../dice/hits';
import { asOneRoll, type Context } from '../../engine/context';
import type { Thing } from '../../engine/encounter';
import type { Term } from '../../engine/terms';
import { edgeLeft, edgeOf, spendEdge } from '../common/edge';

export interface Test {
  by: Thing<unknown> | null;
  verb: string;
  terms: Term[];
  /** Defense and resistance have none. */
  limit?: Term[];
}

const EDGE_USES = {
  none: 'None',
  push: 'Push the Limit',
  after: 'Push after',
  second: 'Second Chance',
  close: 'Close Call',
} as const;
export type EdgeUse = keyof typeof EDGE_USES;
const EDGE_VALUES = Object.entries(EDGE_USES).map(([value, label]) => ({ value: value as EdgeUse, label }));
const MOST_DICE = 200;

/** In SR5, it takes ones on more than half the dice to glitch. */
export function sr5Pool(dice: number): HitsSpec {
  const thrown = Math.max(0, Math.min(dice, MOST_DICE));
  return { dice: thrown, glitchAt: thrown > 0 ? Math.floor(thrown / 2) + 1 : null };
}

/** The hits that count in an SR5 test, with one point of Edge at most. The Edge option's key is `<key>.edge`. */
export function test(ctx: Context, key: string, { by, verb, terms, limit }: Test): number {
  const pool = ctx.figure(`${key}.pool`, 'Dice', terms);
  const most = limit ? Math.max(0, ctx.figure(`${key}.limit`, 'Limit', limit)) : Infinity;
  const edge = by && edgeLeft(ctx.encounter, by) > 0 ? edgeOf(by) : 0;
  // An empty pool is still put to someone with Edge, who may Push the Limit.
  if (pool <= 0 && edge === 0) return 0;
  const askEdge = (): EdgeUse =>
    by && edge > 0
      ? ctx.option<EdgeUse>(`${key}.edge`, { label: 'Edge', by, initial: 'none', values: () => EDGE_VALUES })
      : 'none';
  const use = askEdge();
  const after = use === 'after';

  const spec = use === 'push' ? { ...sr5Pool(Math.max(0, pool) + edge), explode: true } : sr5Pool(pool);
  const throwFirst = (): Hits => ctx.roll(key, { by, verb, dice: hitDice, spec });
  const throwTwice = (): Hits & { twice?: boolean } => {
    const { hits, glitch } = throwFirst();
    const more = { dice: after ? edge : spec.dice - hits, glitchAt: null, explode: after || undefined };
    if (more.dice <= 0) return { hits, glitch };
    // On this prompt too, so that it can be called off.
    askEdge();
    const again = ctx.roll(`${key}.again`, {
      by,
      verb: after ? 'add Edge' : 'reroll the misses',
      dice: hitDice,
      spec: more,
    });
    return { hits: hits + again.hits, glitch, twice: true };
  };
  const thrown: Hits & { twice?: boolean } = after || use === 'second' ? asOneRoll(ctx, throwTwice) : throwFirst();
  const closeCall = use === 'close' && thrown.glitch;
  if (by && (use === 'push' || thrown.twice || closeCall)) {
    spendEdge(ctx.encounter, by);
    ctx.log`${by} spends Edge: ${EDGE_USES[use]}.`;
  }

  const rolled = { hits: thrown.hits, glitch: closeCall ? isCritical(thrown) : thrown.glitch };
  if (rolled.glitch) {
    ctx.report('glitch', by?.id ?? null);
    const how = isCritical(rolled) && !closeCall ? 'glitches critically' : 'glitches';
    ctx.log`${by ?? 'The roll'} ${how}: the GM says what goes wrong.`;
  }
  if (use === 'push' || after || rolled.hits <= most) return rolled.hits;
  ctx.log`The limit keeps ${most} of ${rolled.hits} hits.`;
  return most;
}
