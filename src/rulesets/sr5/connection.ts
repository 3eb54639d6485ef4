import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { cancelClock } from '../../engine/clocks';
import { choiceOf, Gone, step, type Step } from '../../engine/context';
import { oldestFirst, type Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import { enter, lookUp, sourcesOf } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { costing } from '../common/action-budget';
import { unhinderedFirst } from '../common/targets';
import { rollAction, rollDefense } from './contest';
import { dump } from './damage';
import { hasEdited } from './edit-file';
import { entryOf, initiativeDice, purse } from './initiative';
import { leaveHost } from './leaving';
import { marksOn } from './marks';
import { personaAction } from './matrix-action';
import { watchOver } from './overwatch';
import { cannotAct, hostOf, isBricked, isOnline } from './ratings';
import { reboot, rebootKey } from './reboot';
import { look, part, slipAway } from './spotting';
import {
  isHost,
  isPersona,
  MODES,
  RELATION,
  type MatrixIcon,
  type Mode,
  type PersonaIcon,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';
import { actorOf } from './target';

export function lockers(encounter: Sr5Encounter, id: Id): MatrixIcon[] {
  return lookUp(encounter.icons, sourcesOf(encounter, RELATION.lock, id)).filter((icon) => isOnline(encounter, icon));
}

function locked(encounter: Sr5Encounter, { id }: PersonaIcon): string | null {
  return lockers(encounter, id).length > 0 ? 'Link-locked: the only way out is to Jack Out.' : null;
}

const enterHost = personaAction({
  name: 'Enter Host',
  cost: 'Complex',
  offered: (encounter, { id }) => !hostOf(encounter, id),
  prominent: () => true,
  hindrance: locked,
  run(ctx, icon) {
    const now = ctx.peek();
    const id = ctx.choose('target', {
      title: `${icon.name}: enter which host?`,
      by: icon,
      choices: () =>
        unhinderedFirst(
          oldestFirst(now.nodes)
            .filter(isHost)
            .map((thing) => choiceOf(thing, marksOn(now, icon, { thing }) > 0 ? null : 'Not marked')),
        ),
    });
    enter(ctx.encounter, icon.id, id, true);
    icon.stats.at = null;
    ctx.report('success', id, icon.id);
    part(ctx, icon.id);
    ctx.announce`${icon} enters ${ctx.encounter.nodes[id] ?? ''}.`;
    look(ctx, icon.id);
  },
});

const exitHost = personaAction({
  name: 'Exit Host',
  cost: 'Complex',
  offered: (encounter, { id }) => hostOf(encounter, id) !== undefined,
  prominent: (encounter, icon) =>
    !locked(encounter, icon) && hasEdited(encounter, icon.id, hostOf(encounter, icon.id)?.id),
  hindrance: locked,
  run(ctx, icon) {
    ctx.announce`${icon} leaves the host.`;
    leaveHost(ctx, icon);
    watchOver(ctx, icon);
  },
});

/** Initiative dice gained or lost are rolled at once. */
function adjustInitiative(ctx: Sr5Context, icon: PersonaIcon): void {
  const entry = entryOf(ctx.encounter, icon);
  const gained = entry && !entry.blitz ? initiativeDice(icon) - entry.dice : 0;
  if (!entry || entry.rolled === null || gained === 0) return;
  const verb = gained > 0 ? 'add to initiative' : 'take from initiative';
  const rolled = ctx.roll('initiative', { by: icon, verb, dice: sumDice, spec: { dice: Math.abs(gained) } });
  entry.rolled += Math.sign(gained) * rolled;
  entry.dice += gained;
}

const switchMode = costing<Sr5>(purse, {
  name: 'Switch Mode',
  cost: 'Simple',
  offered: (_encounter, icon) => isPersona(icon),
  prominent: (encounter, icon: PersonaIcon) => icon.stats.mode === 'offline' && !isBricked(encounter, icon),
  hindrance(encounter, icon: PersonaIcon) {
    if (encounter.clocks[rebootKey(icon.id)]) return 'The device is still rebooting.';
    return locked(encounter, icon) ?? cannotAct(encounter, { ...icon, stats: { ...icon.stats, mode: 'ar' } });
  },
  run(ctx, icon: PersonaIcon) {
    const { stats } = icon;
    const wasOffline = stats.mode === 'offline';
    const modes: Mode[] = stats.technomancer ? ['hot', 'ar'] : ['hot', 'cold', 'ar'];
    stats.mode = ctx.choose('mode', {
      title: `${icon.name}: which mode?`,
      by: icon,
      choices: () => modes.filter((mode) => mode !== stats.mode).map((value) => ({ value, label: MODES[value] })),
    });
    adjustInitiative(ctx, icon);
    cancelClock(ctx.encounter, rebootKey(icon.id));
    if (wasOffline) slipAway(ctx.encounter, icon);
    const mode = `to ${MODES[stats.mode]}`;
    ctx.announce`${icon} switches ${icon.side === 'enemy' ? secret(mode, 'mode') : mode}.`;
    look(ctx, icon.id);
    watchOver(ctx, icon);
  },
});

function disconnect(ctx: Sr5Context, icon: PersonaIcon): void {
  ctx.announce`${icon} jacks out.`;
  ctx.report('success', icon.id, icon.id);
  dump(ctx, icon, null);
}

/** The one roll must beat each locker in turn. */
export const breakLock: Step<Sr5, { icon: Id; hits: number; beaten: number }> = step('break-lock', (ctx, args) => {
  const icon = actorOf(ctx, args.icon);
  if (!isPersona(icon) || icon.stats.mode === 'offline') throw new Gone();
  const locker = lockers(ctx.encounter, icon.id)[args.beaten];
  if (!locker) return disconnect(ctx, icon);
  const held = args.hits > 0 ? rollDefense(ctx, locker, ['Logic', 'attack'], 'lock') : 0;
  if (args.hits > held) ctx.queue(breakLock, { ...args, beaten: args.beaten + 1 });
  else ctx.announce`${unseen(locker)} holds ${icon}${secret(`: ${held} against ${count(args.hits, 'hit')}`)}.`;
});

const jackOut = personaAction({
  name: 'Jack Out',
  cost: 'Simple',
  prominent: (encounter, icon) => locked(encounter, icon) !== null,
  run(ctx, icon) {
    if (!locked(ctx.encounter, icon)) return disconnect(ctx, icon);
    const method = { skill: 'hardware', mental: 'Willpower', limit: 'firewall' } as const;
    ctx.queue(breakLock, { icon: icon.id, hits: rollAction(ctx, icon, null, { method, verb: 'Jack Out' }), beaten: 0 });
  },
});

const rebootDevice = personaAction({
  name: 'Reboot',
  cost: 'Complex',
  hindrance: locked,
  run: (ctx, icon) => reboot(ctx, icon, null),
});

export const connectionActions: IconAction<Sr5>[] = [enterHost, exitHost, jackOut, switchMode, rebootDevice];
