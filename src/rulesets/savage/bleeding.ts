import { cancelClock, setClock } from '../../engine/clocks';
import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { fateOf, setFate } from './conditions';
import type { Seat } from './round';
import type { Savage, SavageContext, SavageEncounter, SavageIcon } from './stats';
import { vigorRoll } from './trait-roll';

function isBleeding(encounter: SavageEncounter, icon: SavageIcon): boolean {
  return !icon.dormant && fateOf(encounter, icon) === 'Bleeding out';
}

const bleedingClock = (id: Id): string => `bleeding:${id}`;

interface BleedingRound {
  icon: Id;
  /** The round needs no more roll. The clock keeps this, since the seats go when a fight ends. */
  settled?: boolean;
}

function awaitEndOfRound(encounter: SavageEncounter, round: BleedingRound): void {
  const setting = { label: 'Bleeding', turns: 1, about: [round.icon] };
  setClock(encounter, bleedingClock(round.icon), setting, endBleedingRound, round);
}

function seatIn({ order }: SavageEncounter, round: number, id: Id): Seat | undefined {
  return order.number === round ? order.seats[id] : undefined;
}

/** Keeps a clock on the end of the round for as long as the icon bleeds, so that passing time passes over no roll. */
export function followBleeding(encounter: SavageEncounter, icon: SavageIcon): void {
  const { id } = icon;
  if (!isBleeding(encounter, icon)) return cancelClock(encounter, bleedingClock(id));
  if (bleedingClock(id) in encounter.clocks) return;
  const seat = seatIn(encounter, encounter.turn, id);
  awaitEndOfRound(encounter, { icon: id, settled: seat !== undefined && (seat.begun || seat.turn === 'done') });
}

/** The same for all who bleed, as a round ends: a save may hold one without a clock. */
export function followAllBleeding(ctx: SavageContext): void {
  const now = ctx.peek();
  for (const icon of Object.values(now.icons)) if (isBleeding(now, icon)) followBleeding(ctx.encounter, icon);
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

function holdOn(ctx: SavageContext, icon: SavageIcon): void {
  const { successes } = vigorRoll(ctx, icon, 'body', 'hold on to life', ['die', 'live', 'stable']);
  if (successes === 0) die(ctx, icon, null);
  else if (successes > 1) stopBleeding(ctx, icon);
  else ctx.announce`${icon} is still bleeding out.`;
}

/** The roll at the start of each turn of someone who is bleeding out. */
export function bleed(ctx: SavageContext, icon: SavageIcon): void {
  awaitEndOfRound(ctx.encounter, { icon: icon.id, settled: true });
  holdOn(ctx, icon);
}

/** A step apart from the clock's, so that skipping the roll leaves the clock running. */
export const missedBleeding: Step<Savage, { icon: Id }> = step('missed-bleeding', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  if (isBleeding(ctx.encounter, icon)) holdOn(ctx, icon);
});

/** A round has ended. If its roll was never asked for, it is made now. */
export const endBleedingRound: Step<Savage, BleedingRound> = step('end-bleeding-round', (ctx, { icon, settled }) => {
  const { encounter } = ctx;
  followBleeding(encounter, iconOf(ctx, icon));
  if (!settled && !seatIn(encounter, encounter.turn - 1, icon)?.begun) ctx.queue(missedBleeding, { icon });
});
