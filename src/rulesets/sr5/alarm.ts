import { choiceOf } from '../../engine/context';
import { oldestFirst, setBoxes } from '../../engine/encounter';
import { make } from '../../engine/fields';
import { addIcon, type IconSeed } from '../../engine/fragment';
import { enter, iconsIn, PRESENCE, relate, WOKEN } from '../../engine/relations';
import type { NodeAction, TableAction, Tone } from '../../engine/ruleset';
import { wipeMarks } from './marks';
import { belongsToHost, hostOf, isOnline, type Rated } from './ratings';
import { look } from './spotting';
import {
  IC_TYPES,
  icStats,
  isHost,
  isIc,
  isPersona,
  type Host,
  type IcIcon,
  type IcType,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';

export function raiseAlarm(ctx: Sr5Context, host: Host, by: Rated | null): void {
  if (host.stats.alarm) return;
  // Time may be passing: the turns before this one are over, and this host launches nothing for them.
  const { order, turn } = ctx.encounter;
  if ((order.launched ?? turn) < turn) launchOnAlarm(ctx, turn - 1);
  host.stats.alarm = true;
  ctx.report('alarm', host.id, by?.id ?? null);
  ctx.announce`${host} raises the alarm.`;
}

/** Something has noticed an intruder: if it belongs to a host, the host knows. */
export function alertOwner(ctx: Sr5Context, noticer: Rated, intruder: Rated): void {
  const host = hostOf(ctx.encounter, noticer.id);
  if (host && belongsToHost(noticer) && !belongsToHost(intruder)) raiseAlarm(ctx, host, intruder);
}

function runningIc(encounter: Sr5Encounter, host: Host): IcIcon[] {
  return iconsIn(encounter, host.id)
    .filter(isIc)
    .filter((icon) => isOnline(encounter, icon));
}

function cannotLaunch(host: Host, running: IcIcon[], type: IcType): string | null {
  if (running.some(({ stats }) => stats.type === type)) return 'Already running';
  return running.length >= host.stats.rating ? 'The host is full' : null;
}

export function nextIc(encounter: Sr5Encounter, host: Host): IcType | undefined {
  const running = runningIc(encounter, host);
  return host.stats.ic.find((type) => cannotLaunch(host, running, type) === null);
}

export function icSeed(type: IcType): IconSeed<Sr5> {
  return { name: type.endsWith('IC') ? type : `${type} IC`, looks: 'IC', stats: make(icStats, { type }) };
}

/** IC of that type that is dormant or crashed in the host is used again, with the name and looks that the GM gave it. */
function launch(ctx: Sr5Context, host: Host, type: IcType): void {
  const { encounter } = ctx;
  const now = ctx.peek();
  const idle = iconsIn(now, host.id).find((icon) => !isOnline(now, icon) && isIc(icon) && icon.stats.type === type);
  const icon = (encounter.icons[idle?.id ?? ''] ?? addIcon(encounter, icSeed(type))) as IcIcon;
  if (idle && !idle.dormant) icon.stats.at = null;
  else relate(encounter, WOKEN, icon.id, icon.id);
  Object.assign(icon, { dormant: false, visibility: icon.side === 'enemy' ? 'hidden' : icon.visibility });
  setBoxes(encounter, icon.id, 'matrix', 0);
  wipeMarks(encounter, icon.id);
  enter(encounter, icon.id, host.id, true);
  ctx.log`${host} launches ${icon}.`;
  look(ctx, icon.id);
}

function alarmedHosts({ nodes }: Sr5Encounter): Host[] {
  return Object.values(nodes).filter((node): node is Host => isHost(node) && node.stats.alarm);
}

/** One for the start of each Combat Turn up to this one, those that Time has passed over included. */
export function launchOnAlarm(ctx: Sr5Context, turn: number): void {
  const { order } = ctx.encounter;
  const due = turn - (order.launched ?? turn - 1);
  order.launched = turn;
  for (const host of oldestFirst(alarmedHosts(ctx.peek())))
    for (let launches = 0; launches < due; launches++) {
      const type = nextIc(ctx.peek(), host);
      if (!type) break;
      launch(ctx, host, type);
    }
}

function standDown(ctx: Sr5Context, host: Host): void {
  host.stats.alarm = false;
  ctx.announce`${host} stands down.`;
}

export const alarmActions: NodeAction<Sr5>[] = [
  {
    name: 'Put on Alert',
    offered: (_encounter, node) => isHost(node) && !node.stats.alarm,
    run: (ctx, host: Host) => raiseAlarm(ctx, host, null),
  },
  {
    name: 'Stand Down',
    offered: (_encounter, node) => isHost(node) && node.stats.alarm,
    run: standDown,
  },
  {
    name: 'Launch IC',
    offered: (_encounter, node) => isHost(node),
    run(ctx, host: Host) {
      const type = ctx.choose('ic', {
        title: `${host.name}: launch which IC?`,
        choices() {
          const running = runningIc(ctx.peek(), host);
          return [...new Set([...host.stats.ic, ...IC_TYPES])].map((value) => ({
            value,
            label: value,
            hindrance: cannotLaunch(host, running, value) ?? (host.stats.ic.includes(value) ? null : 'Not on its list'),
          }));
        },
      });
      launch(ctx, host, type);
    },
  },
];

/** The host that a player's persona is in. */
export function intrudedHost(encounter: Sr5Encounter): Host | undefined {
  for (const id in encounter.relations[PRESENCE]) {
    const icon = encounter.icons[id];
    const host = isPersona(icon) && icon.side === 'player' ? hostOf(encounter, id) : undefined;
    if (host) return host;
  }
  return undefined;
}

/** With no intruder inside, any host's alarm counts. */
function isAlarmUp(encounter: Sr5Encounter): boolean {
  return intrudedHost(encounter)?.stats.alarm ?? alarmedHosts(encounter).length > 0;
}

export const alertActions: TableAction<Sr5>[] = [
  {
    name: 'Raise Alert',
    offered: (encounter) => !intrudedHost(encounter)?.stats.alarm,
    prominent: (encounter) => !isAlarmUp(encounter),
    run(ctx) {
      const now = ctx.peek();
      const choices = (): ReturnType<typeof choiceOf>[] =>
        oldestFirst(now.nodes)
          .filter(isHost)
          .map((node) => choiceOf(node));
      const id = intrudedHost(now)?.id ?? ctx.choose('host', { title: 'Alert which host?', choices });
      raiseAlarm(ctx, ctx.encounter.nodes[id] as Host, null);
    },
  },
  {
    name: 'Lift Alert',
    offered: (encounter) => alarmedHosts(encounter).length > 0,
    prominent: isAlarmUp,
    run: (ctx) => alarmedHosts(ctx.encounter).forEach((host) => standDown(ctx, host)),
  },
];

export function alertLevel(encounter: Sr5Encounter, forPlayers: boolean): { label: string; tone: Tone } {
  return alarmedHosts(encounter).some(({ visibility }) => !forPlayers || visibility !== 'hidden')
    ? { label: 'Alarm', tone: 'danger' }
    : { label: 'No alarm', tone: 'calm' };
}
