import { count } from '../../dice/dice';
import { NO_OR_YES } from '../../engine/asks';
import { iconOf, step, type Step, type StepName } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { benniesFor, spendBenny } from './bennies';
import { has, inflict, isIncapacitated, lastWound, relieve, type WoundTrack } from './conditions';
import { isWildCard, type Savage, type SavageContext, type SavageEncounter, type SavageIcon } from './stats';
import { successesOf, vigorRoll } from './trait-roll';

const WOUND_CAP = 4;
/** The track on which Soak leaves its result for the next step. */
const SOAKED = 'soaked';
/** The key of a player's choice. It differs from that of an NPC's option, so that no plan decides for a player. */
export const PLAYERS_SOAK = 'soak or take';

export interface Blow {
  target: Id;
  track: WoundTrack;
  by: Id | null;
  /** Whether a Benny goes on Soaking it; a player is asked once the wounds are known. */
  soak: boolean | 'ask';
}

interface Harm extends Blow {
  wounds: number;
  shakes: boolean;
}

export interface Casualty {
  icon: Id;
  track: WoundTrack;
  by: Id | null;
}

/** The step is in incapacitation.ts. Dumpshock wounds in its turn, so importing it would make a cycle. */
export const INCAPACITATE: StepName<Casualty> = { name: 'incapacitate' };

/** For the GM's characters Soak is an option on the roll that may wound them, so that declining costs no tap. */
export function soakIntent(ctx: SavageContext, target: SavageIcon): Blow['soak'] {
  if (target.side === 'player') return 'ask';
  return ctx.option<boolean>('soak', {
    label: `${target.name} Soaks`,
    by: target,
    initial: ctx.encounter.settings.npcsSoak && isWildCard(target),
    values: () => (benniesFor(ctx.peek(), target) > 0 ? NO_OR_YES : []),
  });
}

/** Null for no effect, 0 for Shaken alone. */
export function woundsFrom(
  encounter: SavageEncounter,
  { id }: SavageIcon,
  damage: number,
  toughness: number,
): number | null {
  if (damage < toughness) return null;
  const wounds = Math.max(successesOf(damage, toughness) - 1, Number(has(encounter, id, 'Shaken')));
  return encounter.settings.woundCap ? Math.min(wounds, WOUND_CAP) : wounds;
}

/** Unless some may be Soaked, wounds past the last are all alike, and the odds can merge them. */
export function woundsDue(target: SavageIcon, wounds: number, soak: Blow['soak']): number {
  return soak ? wounds : Math.min(wounds, lastWound(target));
}

/** Short enough for a key of the pad. */
export function effectText(
  encounter: SavageEncounter,
  target: SavageIcon,
  track: WoundTrack,
  damage: number,
  toughness: number,
): string {
  const wounds = woundsFrom(encounter, target, damage, toughness);
  if (!wounds) return wounds === null ? 'none' : 'shake';
  if (boxes(encounter, target.id, track) + wounds < lastWound(target)) return `${wounds} W`;
  return track === 'persona' ? 'crash' : 'down';
}

export function takeDamage(ctx: SavageContext, blow: Blow, damage: number, toughness: number): void {
  const target = iconOf(ctx, blow.target);
  const wounds = woundsFrom(ctx.encounter, target, damage, toughness);
  const score = `${damage} damage against Toughness ${toughness}`;
  if (wounds === null) return ctx.announce`${target} shrugs it off${secret(`: ${score}`)}.`;
  if (wounds === 0) {
    inflict(ctx.encounter, target.id, 'Shaken');
    return ctx.announce`${target} is Shaken${secret(`: ${score}`)}.`;
  }
  ctx.log`${score}: ${count(wounds, 'wound')}.`;
  queueWounds(ctx, { ...blow, wounds: woundsDue(target, wounds, blow.soak), shakes: true });
}

function wantsToSoak(ctx: SavageContext, target: SavageIcon, { track, soak, wounds }: Harm): boolean {
  if (soak !== 'ask') return soak;
  const bennies = benniesFor(ctx.encounter, target);
  if (bennies === 0) return false;
  const fatal = boxes(ctx.encounter, target.id, track) + wounds >= lastWound(target);
  const fate = track === 'persona' ? 'The persona crashes' : 'Incapacitated';
  const answer = ctx.choose(PLAYERS_SOAK, {
    title: `${target.name}: Soak ${count(wounds, track === 'body' ? 'body wound' : 'wound')}?`,
    by: target,
    choices: () => [
      // With the wounds in its value, it is asked again if the damage is changed.
      { value: `take ${wounds}`, label: 'No Soak', note: fatal ? fate : `Take ${count(wounds, 'wound')}` },
      { value: 'soak', label: 'Soak', note: `${count(bennies, 'Benny', 'Bennies')} left` },
    ],
  });
  return answer === 'soak';
}

/** Soak is a step apart, so that skipping it leaves the wounds to be taken. */
export function queueWounds(ctx: SavageContext, harm: Harm): void {
  if (harm.soak) ctx.queue(soak, harm);
  ctx.queue(wound, harm);
}

/** The wounds are not yet on the track, so they do not penalise the roll. */
export const soak: Step<Savage, Harm> = step('soak', (ctx, harm) => {
  const { wounds } = harm;
  const target = iconOf(ctx, harm.target);
  if (isIncapacitated(ctx.encounter, target, harm.track)) return;
  if (!wantsToSoak(ctx, target, harm) || !spendBenny(ctx, target, 'Soak')) return;
  const words = [...Array.from({ length: wounds }, (_, soaked) => `${wounds - soaked} left`), 'all'];
  const soaked = Math.min(wounds, vigorRoll(ctx, target, harm.track, 'Soak', words).successes);
  setBoxes(ctx.encounter, target.id, SOAKED, soaked);
  ctx.announce`${target} ${soaked === 0 ? 'fails to Soak' : `Soaks ${count(soaked, 'wound')}`}.`;
});

export const wound: Step<Savage, Harm> = step('wound', (ctx, blow) => {
  const { encounter } = ctx;
  const { track, by } = blow;
  const target = iconOf(ctx, blow.target);
  const wounds = blow.wounds - boxes(encounter, target.id, SOAKED);
  delete encounter.monitors[target.id]?.[SOAKED];
  if (isIncapacitated(encounter, target, track)) return;
  if (wounds === 0) return relieve(encounter, target.id, 'Shaken');
  const before = boxes(encounter, target.id, track);
  const taken = Math.min(wounds, lastWound(target) - before);
  setBoxes(encounter, target.id, track, before + taken);
  ctx.report('damage', target.id, by, taken);
  const out = isIncapacitated(encounter, target, track);
  const shaken = blow.shakes && !out;
  if (shaken) inflict(encounter, target.id, 'Shaken');
  const where = track === 'body' && target.stats.kind === 'persona' ? 'body wound' : 'wound';
  ctx.announce`${target} takes ${count(taken, where)}${shaken ? ' and is Shaken' : ''}.`;
  if (out) ctx.queue(INCAPACITATE, { icon: target.id, track, by });
});
