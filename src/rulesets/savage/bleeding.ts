import { cancelClock, setClock } from '../../engine/clocks';
import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { fateOf, setFate } from './conditions';
import type { Savage, SavageContext, SavageEncounter, SavageIcon } from './stats';
import { vigorRoll } from './trait-roll';

function isBleeding(encounter: SavageEncounter, icon: SavageIcon): boolean {
  return !icon.dormant && fateOf(encounter, icon) === 'Bleeding out';
}

/** Keeps a clock on the end of the round for as long as the icon bleeds, so that passing time passes over no roll. */
export function followBleeding(encounter: SavageEncounter, icon: SavageIcon): void {
  const { id } = icon;
  const key = `bleeding:${id}`;
  if (!isBleeding(encounter, icon)) return cancelClock(encounter, key);
  setClock(encounter, key, { label: 'Bleeding', turns: 1, about: [id] }, endBleedingRound, { icon: id });
}

export function die(ctx: SavageContext, icon: SavageIcon, by: Id | null): void {
  setFate(ctx.encounter, icon.id, 'Dead');
  followBleeding(ctx.encounter, icon);
  ctx.report('death', icon.id, by);
  ctx.announce`${icon} dies.`;
}

export function stopBleeding(ctx: SavageContext, icon: SavageIcon): void {
  setFate(ctx.encounter, icon.id, 'Incapacitated');
  followBleeding(ctx.encounter, icon);
  ctx.announce`${icon} is stabilized.`;
}

/** The roll at the start of each turn of someone who is bleeding out. */
export function bleed(ctx: SavageContext, icon: SavageIcon): void {
  followBleeding(ctx.encounter, icon);
  const { successes } = vigorRoll(ctx, icon, 'body', 'hold on to life', ['die', 'live', 'stable']);
  if (successes === 0) die(ctx, icon, null);
  else if (successes > 1) stopBleeding(ctx, icon);
  else ctx.announce`${icon} is still bleeding out.`;
}

/** A step apart from the clock's, so that skipping the roll leaves the clock running. */
export const missedBleeding: Step<Savage, { icon: Id }> = step('missed-bleeding', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  if (isBleeding(ctx.encounter, icon)) bleed(ctx, icon);
});

/** A round has ended. If the icon's turn never came in it, the roll is made now. */
export const endBleedingRound: Step<Savage, { icon: Id }> = step('end-bleeding-round', (ctx, args) => {
  const { encounter } = ctx;
  const { number, seats } = encounter.order;
  const seat = number === encounter.turn - 1 ? seats[args.icon] : undefined;
  followBleeding(encounter, iconOf(ctx, args.icon));
  if (!seat?.begun && seat?.turn !== 'done') ctx.queue(missedBleeding, args);
});
