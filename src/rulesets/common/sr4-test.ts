import { hitDice, isCritical, type Hits, type HitsSpec } from '../../dice/hits';
import { asOneRoll, type Context } from '../../engine/context';
import type { Thing } from '../../engine/encounter';
import type { Term } from '../../engine/terms';
import { edgeLeft, edgeOf, spendEdge } from './edge';

export interface Test {
  by: Thing<unknown> | null;
  verb: string;
  terms: Term[];
  /** Ask for it whoever rolls. */
  ask?: boolean;
  /** The rules say what a glitch does, so the GM is not asked to. */
  charted?: boolean;
  /** What is added to the hits afterwards, for the pad's small print. */
  plus?: number;
}

export type EdgeUse = 'none' | 'before' | 'after' | 'reroll' | 'negate' | 'long shot';

const USES: { value: EdgeUse; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'before', label: 'Add before' },
  { value: 'after', label: 'Add after' },
  { value: 'reroll', label: 'Reroll misses' },
  { value: 'negate', label: 'Negate glitch' },
];
const LONG_SHOT: typeof USES = [
  { value: 'none', label: 'None' },
  { value: 'long shot', label: 'Long Shot' },
];
const NO_HITS: Hits = { hits: 0, glitch: false };
const MOST_DICE = 200;

/** In SR4, ones on half the dice or more are a glitch. */
export function sr4Pool(dice: number): HitsSpec {
  const thrown = Math.min(dice, MOST_DICE);
  return { dice: thrown, glitchAt: Math.ceil(thrown / 2) };
}

function askEdge(ctx: Context, key: string, by: Thing<unknown>, pool: number): EdgeUse {
  return ctx.option<EdgeUse>(`${key}.edge`, {
    label: 'Edge',
    by,
    initial: 'none',
    values: () => (pool > 0 ? USES : LONG_SHOT),
  });
}

/** An SR4 success test, with one point of Edge at most. The Edge option's key is `<key>.edge`. */
export function test(ctx: Context, key: string, asked: Test): Hits {
  const { by, terms } = asked;
  const pool = ctx.figure(`${key}.pool`, 'Dice', terms);
  if (by === null || edgeLeft(ctx.encounter, by) <= 0) return rollPool(ctx, key, asked, pool, 0, 'none');
  const use = askEdge(ctx, key, by, pool);
  const rolls = (): Hits => rollPool(ctx, key, asked, pool, edgeOf(by), use);
  return use === 'after' || use === 'reroll' ? asOneRoll(ctx, rolls) : rolls();
}

/** `edge` is 0 for one who has none left. */
function rollPool(ctx: Context, key: string, asked: Test, pool: number, edge: number, use: EdgeUse): Hits {
  const { by, verb, ask, charted, plus } = asked;
  const roll = (part: string, words: string, spec: HitsSpec): Hits =>
    ctx.roll(key + part, { by, verb: words, dice: hitDice, spec, ask });
  const first = (spec: HitsSpec): Hits =>
    roll('', use === 'before' ? `add Edge and ${verb}` : verb, plus === undefined ? spec : { ...spec, plus });

  let result: Hits;
  // An empty pool is still put to someone with Edge, so that they can call a Long Shot.
  if (pool <= 0)
    result =
      use === 'long shot' ? first(sr4Pool(edge)) : edge > 0 || ask ? first({ dice: 0, glitchAt: null }) : NO_HITS;
  else result = first(use === 'before' ? { ...sr4Pool(pool + edge), explode: true } : sr4Pool(pool));

  const extra = use === 'after' ? edge : use === 'reroll' ? sr4Pool(pool).dice - result.hits : 0;
  if (by && extra > 0) {
    // On this prompt too, so that it can be called off.
    askEdge(ctx, key, by, pool);
    const spec = { dice: extra, glitchAt: null, explode: use === 'after' };
    result = {
      hits: result.hits + roll('.extra', use === 'after' ? 'add Edge' : 'reroll the misses', spec).hits,
      glitch: result.glitch,
    };
  }
  const negated = use === 'negate' && result.glitch;
  if (negated) result = { hits: result.hits, glitch: false };

  if (by && (negated || extra > 0 || use === 'before' || use === 'long shot')) {
    spendEdge(ctx.encounter, by);
    ctx.log`${by} spends Edge${negated ? ' to negate the glitch' : ''}.`;
  }
  if (result.glitch) {
    ctx.report('glitch', by?.id ?? null);
    ctx.log`${by ?? 'The roll'} ${isCritical(result) ? 'glitches critically' : 'glitches'}${charted ? '' : ': the GM says what goes wrong'}.`;
  }
  return result;
}
