import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import type { IconAction } from '../../engine/ruleset';
import { die, followBleeding, stopBleeding } from './bleeding';
import {
  CONDITIONS,
  fateOf,
  isDown,
  isIncapacitated,
  isOnline,
  loseHold,
  relieve,
  setFate,
  type WoundTrack,
} from './conditions';
import { disconnect } from './connection';
import { dumpshock } from './dumpshock';
import { injure } from './injury';
import { isPersona, isWildCard, type Savage, type SavageContext, type SavageEncounter, type SavageIcon } from './stats';
import { vigorRoll } from './trait-roll';
import { INCAPACITATE, type Casualty } from './wounds';

function crash(ctx: SavageContext, icon: SavageIcon, by: Id | null): void {
  const mode = isPersona(icon) ? icon.stats.mode : null;
  if (mode === 'offline') return;
  const inVr = mode === 'cold' || mode === 'hot';
  for (const condition of mode ? (['Shaken'] as const) : CONDITIONS) relieve(ctx.encounter, icon.id, condition);
  ctx.report('crash', icon.id, by);
  ctx.announce`${icon} crashes${inVr ? ' and suffers dumpshock' : mode ? ' and is disconnected' : ''}.`;
  if (isPersona(icon)) disconnect(ctx.encounter, icon);
  if (inVr) ctx.queue(dumpshock, { icon: icon.id, hot: mode === 'hot', by });
}

function collapse(ctx: SavageContext, icon: SavageIcon, by: Id | null): void {
  const { encounter } = ctx;
  for (const condition of CONDITIONS) relieve(encounter, icon.id, condition);
  if (isPersona(icon)) disconnect(encounter, icon);
  setFate(encounter, icon.id, 'Incapacitated');
  ctx.report('knockout', icon.id, by);
  ctx.announce`${icon} is incapacitated.`;
  if (isWildCard(icon)) ctx.queue(survive, { icon: icon.id, by });
}

export const incapacitate: Step<Savage, Casualty> = step(INCAPACITATE.name, (ctx, { icon, track, by }) => {
  (track === 'persona' ? crash : collapse)(ctx, iconOf(ctx, icon), by);
  loseHold(ctx.encounter, icon);
});

export const survive: Step<Savage, { icon: Id; by: Id | null }> = step('survive', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  if (!isIncapacitated(ctx.encounter, icon, 'body')) return;
  const { successes, critical } = vigorRoll(ctx, icon, 'body', 'survive', ['bleed', 'pass', 'raise']);
  if (critical) return die(ctx, icon, args.by);
  if (successes === 0) {
    setFate(ctx.encounter, icon.id, 'Bleeding out');
    followBleeding(ctx.encounter, icon);
    ctx.announce`${icon} is bleeding out.`;
  }
  ctx.queue(injure, { icon: icon.id, successes });
});

/** The GM has set wounds by hand. That Shakes nobody, but the last wound does all that it would in play. */
export function afterWoundsByHand(ctx: SavageContext, icon: SavageIcon, track: WoundTrack, wasOut: boolean): void {
  const out = isIncapacitated(ctx.encounter, icon, track);
  if (out && !wasOut) ctx.queue(incapacitate, { icon: icon.id, track, by: null });
  else followBleeding(ctx.encounter, icon);
}

/** An edit can make a wound the last, as when a Wild Card becomes an Extra. That is no blow, so nothing is rolled. */
export function afterEdit(encounter: SavageEncounter, icon: SavageIcon): void {
  if (isPersona(icon) && !isOnline(encounter, icon)) disconnect(encounter, icon);
  if (isDown(encounter, icon)) for (const condition of CONDITIONS) relieve(encounter, icon.id, condition);
  followBleeding(encounter, icon);
}

export const stabilize: IconAction<Savage> = {
  name: 'Stabilize',
  offered: (encounter, icon) => fateOf(encounter, icon) === 'Bleeding out',
  onRow: () => true,
  run: stopBleeding,
};
