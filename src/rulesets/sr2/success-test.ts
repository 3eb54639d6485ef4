import { count } from '../../dice/dice';
import { targetDice, type Successes } from '../../dice/target-number';
import { numberValues } from '../../engine/asks';
import { asOneRoll } from '../../engine/context';
import { boxes, setBoxes } from '../../engine/encounter';
import { secret, type LinePart } from '../../engine/log';
import { modifierTerms } from '../../engine/modifiers';
import { clamp, term, termIfAny, total, type Term } from '../../engine/terms';
import { nodeOfIcon, woundTerms } from './condition';
import { poolLeft } from './ratings';
import { isDecker, type Sr2Context, type Sr2Encounter, type Sr2Icon, type Sr2Node } from './stats';
import { codeValue } from './systems';

export interface Test {
  by: Sr2Icon | Sr2Node | null;
  verb: string;
  dice: Term[];
  target: Term[];
  /** A decker may add Hacking Pool dice, up to as many again. */
  pool?: boolean;
  /** Wounds do not hinder it. */
  resisting?: boolean;
}

const MOST_DICE = 200;
const MOST_KARMA_DICE = 4;

export function karmaOf({ stats }: Sr2Icon): number {
  return stats.kind === 'ic' ? 0 : stats.attributes.karma;
}

function spend(encounter: Sr2Encounter, icon: Sr2Icon, track: 'karma' | 'pool', points: number): void {
  if (points > 0) setBoxes(encounter, icon.id, track, boxes(encounter, icon.id, track) + points);
}

/** The first reroll costs 1, the second 2 more and the third 3 more. */
function karmaUses(left: number): { value: string; label: string }[] {
  const rerolls = ['Reroll', 'Reroll twice', 'Reroll 3 times'].map((label, earlier) => ({
    value: `reroll ${earlier + 1}`,
    label,
  }));
  return [
    { value: 'none', label: 'None' },
    ...rerolls.slice(0, left >= 6 ? 3 : left >= 3 ? 2 : 1),
    ...numberValues(1, Math.min(left, MOST_KARMA_DICE)).map(({ value }) => ({
      value: `dice ${value}`,
      label: `+${value}`,
    })),
    { value: 'avert', label: 'No disaster' },
  ];
}

function poolDice(ctx: Sr2Context, key: string, icon: Sr2Icon, dice: Term[]): number {
  const most = isDecker(icon) ? clamp(total(dice), 0, poolLeft(ctx.encounter, icon)) : 0;
  return ctx.option(`${key}.pool`, {
    label: 'Hacking Pool',
    by: icon,
    initial: most,
    values: () => numberValues(0, most),
  });
}

/** An SR2 success test. Its options have the keys `<key>.pool` and `<key>.karma`. */
export function test(ctx: Sr2Context, key: string, { by, verb, dice, target, pool, resisting }: Test): number {
  const { encounter } = ctx;
  const icon = by && 'side' in by ? by : null;
  const node = icon ? (nodeOfIcon(encounter, icon.id)?.id ?? null) : (by?.id ?? null);
  const standing = (scopes: string[]): Term[] => (by ? modifierTerms(encounter, by.id, scopes, node) : []);

  const pooled = icon && pool ? poolDice(ctx, key, icon, dice) : 0;
  const karma = icon ? karmaOf(icon) - boxes(encounter, icon.id, 'karma') : 0;
  const askKarma = (): string =>
    icon && karma > 0
      ? ctx.option(`${key}.karma`, {
          label: 'Karma',
          by: icon,
          initial: 'none' as string,
          values: () => karmaUses(karma),
        })
      : 'none';
  const wish = askKarma();
  const words = wish === 'none' ? undefined : wish.split(' ');
  const use = words?.[0];
  const amount = Number(words?.[1]);
  let karmaSpent = use === 'dice' ? Math.min(karma, amount) : 0;

  const allDice = [
    ...dice,
    ...termIfAny('Hacking Pool', pooled),
    ...termIfAny('Karma', karmaSpent),
    ...standing(['dice']),
  ];
  const thrown = clamp(ctx.figure(`${key}.dice`, 'Dice', allDice), 0, MOST_DICE);
  const hindered = [
    ...target,
    ...(icon && !resisting ? woundTerms(encounter, icon, 1) : []),
    ...standing(node ? ['all', 'matrix'] : ['all']),
  ];
  const number = Math.max(2, ctx.figure(`${key}.target`, 'Target number', hindered));
  const roll = (part: string, doing: string, many: number): Successes =>
    ctx.roll(key + part, { by, verb: doing, dice: targetDice, spec: { dice: many, target: number } });

  /** The throw after this many rerolls, and the Karma paid for them. */
  const after = (rerolls: number): Successes & { paid?: number } => {
    if (rerolls === 0) return thrown > 0 ? roll('', verb, thrown) : { successes: 0, disaster: false };
    return asOneRoll(ctx, () => {
      const soFar = after(rerolls - 1);
      const paid = (soFar.paid ?? 0) + rerolls;
      // Karma can turn a disaster into a failure, but cannot reroll it.
      if (soFar.disaster || soFar.successes >= thrown || paid > karma) return soFar;
      // On this prompt too, so that a player who likes the throw can keep it, and the Karma.
      askKarma();
      const { successes } = roll(`.reroll${rerolls}`, 'reroll the failures', thrown - soFar.successes);
      return { successes: soFar.successes + successes, disaster: false, paid };
    });
  };
  const { successes, disaster, paid = 0 } = after(use === 'reroll' ? amount : 0);
  const averted = disaster && use === 'avert';
  karmaSpent += averted ? 1 : paid;

  if (icon) {
    spend(encounter, icon, 'pool', pooled);
    spend(encounter, icon, 'karma', karmaSpent);
    if (karmaSpent > 0) ctx.log`${icon} spends ${karmaSpent} Karma.`;
  }
  if (disaster && !averted) {
    ctx.report('glitch', by?.id ?? null);
    ctx.log`${by ?? 'The roll'} throws all ones: the GM says what goes wrong.`;
  }
  return successes;
}

export function systemRating(node: Sr2Node): Term[] {
  return [term('System Rating', node.stats.rating)];
}

/** What a persona must get on top of its opponent's successes. Ask before its roll, so that the prompt shows it. */
export function securityCode(ctx: Sr2Context, { stats }: Sr2Node): number {
  return ctx.figure('code', 'Security Code', [term(`${stats.code} node`, codeValue(stats))]);
}

/** The working, for the GM's log. */
export function tally(successes: number, against: number, code: number): LinePart {
  return secret(`: ${count(successes, 'success', 'successes')} against ${against} and a Security Code of ${code}`);
}

export function passes({ settings }: Sr2Encounter, margin: number): boolean {
  return margin >= Number(settings.beatCode);
}
