import { iconOf, step, type Step } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import type { IconAction } from '../../engine/ruleset';
import { CONDITIONS, isIncapacitated, relieve, type WoundTrack } from './conditions';
import { disconnect } from './connection';
import { dumpshock } from './dumpshock';
import { isPersona, isWildCard, type Savage, type SavageContext, type SavageEncounter, type SavageIcon } from './stats';
import { vigorRoll } from './trait-roll';
import { INCAPACITATE, type Casualty } from './wounds';

/** How an incapacitated body has fared, kept as its place in this list. */
const FATES = ['Incapacitated', 'Bleeding out', 'Dead'] as const;
const FATE = 'fate';

export function fateOf(encounter: SavageEncounter, icon: SavageIcon): (typeof FATES)[number] | null {
  return isIncapacitated(encounter, icon, 'body') ? (FATES[boxes(encounter, icon.id, FATE)] ?? FATES[0]) : null;
}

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
  ctx.report('knockout', icon.id, by);
  ctx.announce`${icon} is incapacitated.`;
  if (isWildCard(icon)) ctx.queue(survive, { icon: icon.id, by });
}

export const incapacitate: Step<Savage, Casualty> = step(INCAPACITATE.name, (ctx, { icon, track, by }) =>
  (track === 'persona' ? crash : collapse)(ctx, iconOf(ctx, icon), by),
);

export const survive: Step<Savage, { icon: Id; by: Id | null }> = step('survive', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  if (!isIncapacitated(ctx.encounter, icon, 'body')) return;
  const { successes, critical } = vigorRoll(ctx, icon, 'body', 'survive', ['bleed', 'pass']);
  setBoxes(ctx.encounter, icon.id, FATE, critical ? 2 : successes === 0 ? 1 : 0);
  if (critical) ctx.report('death', icon.id, args.by);
  const hurt = successes === 0 ? 'has a permanent injury and is bleeding out' : 'has an injury that will heal';
  ctx.announce`${icon} ${critical ? 'dies' : hurt}.`;
});

/** The GM has set wounds by hand. That Shakes nobody, but the last wound does all that it would in play. */
export function afterWoundsByHand(ctx: SavageContext, icon: SavageIcon, track: WoundTrack, wasOut: boolean): void {
  const out = isIncapacitated(ctx.encounter, icon, track);
  if (out && !wasOut) ctx.queue(incapacitate, { icon: icon.id, track, by: null });
  if (!out && track === 'body') delete ctx.encounter.monitors[icon.id]?.[FATE];
}

export const stabilize: IconAction<Savage> = {
  name: 'Stabilize',
  help: 'Healing, or a raise on their own Vigor roll, has stopped the bleeding.',
  offered: (encounter, icon) => fateOf(encounter, icon) === 'Bleeding out',
  onRow: () => true,
  run(ctx, icon) {
    setBoxes(ctx.encounter, icon.id, FATE, 0);
    ctx.announce`${icon} is stabilized.`;
  },
};
