import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { remind, setClock } from '../../engine/clocks';
import { iconOf, step, type Step } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { clearFrom, enter, PRESENCE } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { isIncapacitated, isOnline, reelingClock } from './conditions';
import { stun, vigorOrWound } from './dumpshock';
import { RECOGNISED } from './firewall';
import { nodeChoices } from './intrusion';
import { matrixAction, multiActionTerms, pauseToDeclare, turnAction } from './multi-action';
import { isPersona, MODES } from './stats';
import type { Mode, PersonaIcon, Savage, SavageContext, SavageEncounter, SavageIcon } from './stats';
import { rollTerms, spiritOf, traitRoll } from './trait-roll';

/** The actions that a safe log-off still needs. */
export const LOGGING_OFF = 'logging off';

/** Takes the persona off the map. Hosts forget it, so the next visit needs a new ruse. */
export function disconnect(encounter: SavageEncounter, { id, stats }: PersonaIcon): void {
  stats.mode = 'offline';
  for (const kind of [PRESENCE, RECOGNISED]) clearFrom(encounter, kind, id);
  delete encounter.monitors[id]?.[LOGGING_OFF];
}

function isConnected(encounter: SavageEncounter, icon: SavageIcon): boolean {
  return isPersona(icon) && isOnline(encounter, icon);
}

export const feedback: Step<Savage, { icon: Id }> = step('feedback', (ctx, { icon }) => {
  ctx.report('dumpshock', icon);
  vigorOrWound(ctx, iconOf(ctx, icon), null);
  ctx.queue(stun, { icon, dice: 1, unit: 'round' });
});

export const reel: Step<Savage, { icon: Id }> = step('reel', (ctx, args) => {
  const icon = iconOf(ctx, args.icon);
  const turns = ctx.roll('time', { by: icon, verb: 'roll the rounds reeling', dice: sumDice, spec: { dice: 2 } });
  const label = 'Distracted and Vulnerable';
  const open = icon.side !== 'enemy';
  setClock(ctx.encounter, reelingClock(icon.id), { label, turns, about: [icon.id], open }, remind, {
    label: `${icon.name}, ${label}`,
  });
  ctx.announce`${icon} is ${label}${secret(` for ${count(turns, 'round')}`)}.`;
});

const jackOut = matrixAction({
  name: 'Jack Out',
  offered: isConnected,
  prominent: ({ combatSince }) => combatSince !== null,
  run(ctx, icon: PersonaIcon) {
    const { encounter } = ctx;
    if (icon.stats.mode === 'ar') pauseToDeclare(ctx, icon, 'jacking out');
    else {
      const terms = [...multiActionTerms(encounter, icon), ...rollTerms(encounter, icon, 'persona')];
      const roll = { by: icon, verb: 'jack out', trait: spiritOf(icon), terms, words: ['fail', 'pass'] };
      const { successes, critical } = traitRoll(ctx, 'spirit', roll);
      if (successes === 0) ctx.queue(critical ? feedback : reel, { icon: icon.id });
      else ctx.report('success', icon.id, icon.id);
    }
    ctx.announce`${icon} jacks out.`;
    disconnect(encounter, icon);
  },
});

function actionsToLogOff(ctx: SavageContext, by: PersonaIcon): number {
  const spec = by.stats.mode === 'hot' ? { dice: 1, sides: 6, plus: 2 } : { dice: 1, sides: 4, plus: 1 };
  return ctx.roll('actions needed', { by, verb: 'roll the actions to log off', dice: sumDice, spec }) + spec.plus;
}

const logOff = matrixAction({
  name: 'Log Off',
  offered: isConnected,
  prominent: (encounter, { id }) => encounter.combatSince === null || boxes(encounter, id, LOGGING_OFF) > 0,
  run(ctx, icon: PersonaIcon) {
    const { encounter } = ctx;
    // Out of combat, nobody counts actions.
    const atOnce = encounter.combatSince === null || icon.stats.mode === 'ar';
    const toGo = boxes(encounter, icon.id, LOGGING_OFF);
    if (atOnce || toGo > 0) pauseToDeclare(ctx, icon, 'an action of logging off');
    const left = atOnce ? 0 : (toGo || actionsToLogOff(ctx, icon)) - 1;
    setBoxes(encounter, icon.id, LOGGING_OFF, left);
    if (left > 0) return ctx.announce`${icon} is logging off${secret(`, with ${count(left, 'action')} to go`)}.`;
    ctx.announce`${icon} logs off.`;
    disconnect(encounter, icon);
  },
});

function chooseMode(ctx: SavageContext, icon: PersonaIcon): void {
  const modes = (['hot', 'cold', 'ar'] as Mode[]).filter((mode) => mode !== icon.stats.mode);
  icon.stats.mode = ctx.choose('mode', {
    title: `${icon.name}: which mode?`,
    by: icon,
    choices: () => modes.map((value) => ({ value, label: MODES[value] })),
  });
}

const jackIn = turnAction({
  name: 'Jack In',
  offered: (encounter, icon) => isPersona(icon) && !isOnline(encounter, icon),
  prominent: () => true,
  run(ctx, icon: PersonaIcon) {
    const { encounter } = ctx;
    icon.stats.mode = 'offline';
    chooseMode(ctx, icon);
    if (isIncapacitated(encounter, icon, 'persona')) setBoxes(encounter, icon.id, 'persona', 0);
    const choices = nodeChoices(ctx.peek(), icon, () => null);
    if (choices.length > 0) {
      const node = ctx.choose('target', {
        title: `${icon.name}: into which system?`,
        by: icon,
        choices: () => choices,
      });
      enter(encounter, icon.id, node, true);
    }
    ctx.announce`${icon} jacks in.`;
  },
});

const switchMode = matrixAction({
  name: 'Switch Mode',
  offered: isConnected,
  run(ctx, icon: PersonaIcon) {
    chooseMode(ctx, icon);
    ctx.log`${icon} switches to ${MODES[icon.stats.mode]}.`;
  },
});

export const connectionActions: IconAction<Savage>[] = [jackIn, jackOut, logOff, switchMode];
