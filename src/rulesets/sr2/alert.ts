import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { cancelClock, setClock, turnsIn } from '../../engine/clocks';
import { iconOf, nodeOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { clearFrom, lookUp, relate, sourcesOf } from '../../engine/relations';
import type { Tone } from '../../engine/ruleset';
import { iconsAt, isCrashed, isLockedOut, nodeOfIcon } from './condition';
import { dump, release } from './connection';
import { matrixIconOf } from './matrix-action';
import { classOf, has, hunts } from './programs';
import { setStance, STANCE } from './stance';
import {
  isDecker,
  isIc,
  isMatrixIcon,
  RELATION,
  type IcIcon,
  type MatrixIcon,
  type Sr2,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Icon,
} from './stats';
import { ALERT, alertIn, iconsOf, inOneSystem, intrudersOf, systemOf, type System } from './systems';

export const ALERT_BADGES: { label: string; tone: Tone }[] = [
  { label: 'No alert', tone: 'calm' },
  { label: 'Passive alert', tone: 'warn' },
  { label: 'Active alert', tone: 'danger' },
  { label: 'Shut down', tone: 'plain' },
];

/** The key of a system's countdown is this and the id of its head. */
const SHUTDOWN = 'shutdown:';

function isInSight(encounter: Sr2Encounter, node: Id): boolean {
  return systemOf(encounter, node).nodes.some((id) => encounter.nodes[id]?.visibility !== 'hidden');
}

function tell(ctx: Sr2Context, node: Id, words: string): void {
  if (isInSight(ctx.encounter, node)) ctx.announce`${words}`;
  else ctx.log`${words}`;
}

function setAlert(encounter: Sr2Encounter, node: Id, level: number): Id {
  const { head } = systemOf(encounter, node);
  for (const holder of Object.keys(encounter.relations[RELATION.alert] ?? {})) {
    if (!inOneSystem(encounter, holder, node)) continue;
    if (holder !== head) clearFrom(encounter, RELATION.alert, holder);
    cancelClock(encounter, `lapse:${holder}`);
  }
  relate(encounter, RELATION.alert, head, head, level);
  return head;
}

export function sleepers(encounter: Sr2Encounter, icons: Sr2Icon[]): MatrixIcon[] {
  return icons
    .filter(isMatrixIcon)
    .filter((icon) => icon.dormant && icon.side === 'enemy' && !isCrashed(encounter, icon));
}

export function wake(ctx: Sr2Context, icons: MatrixIcon[], node: Id): void {
  const { encounter } = ctx;
  const { head } = systemOf(encounter, node);
  for (const { id } of icons) {
    const icon = matrixIconOf(ctx, id);
    icon.dormant = false;
    icon.stats.woken = true;
    clearFrom(encounter, RELATION.wokenBy, id);
    relate(encounter, RELATION.wokenBy, id, head);
  }
  const names = icons
    .slice(0, 6)
    .map(({ name }) => name)
    .join(', ');
  if (icons.length > 0) ctx.log`Awake now: ${names}${icons.length > 6 ? ` and ${icons.length - 6} more` : ''}.`;
}

/** The dormant IC that an alert triggers in this node. Response IC sleeps on until an active one. */
function triggeredIn(encounter: Sr2Encounter, node: Id): IcIcon[] {
  return sleepers(encounter, iconsAt(encounter, node))
    .filter(isIc)
    .filter(({ stats }) => !stats.response);
}

export function wakeNode(ctx: Sr2Context, node: Id): void {
  wake(ctx, triggeredIn(ctx.peek(), node), node);
}

/** A second passive alert is an active one. `node` is where it was set off, and `on` the intruder who did it. */
export function raiseAlert(ctx: Sr2Context, node: Id, active: boolean, on: Id | null, by: Id | null = null): void {
  const { encounter } = ctx;
  const was = alertIn(encounter, node);
  if (was === ALERT.down) return;
  const level = active || was !== ALERT.none ? ALERT.active : ALERT.passive;
  const head = setAlert(encounter, node, level);
  ctx.report('alarm', on, by);
  tell(
    ctx,
    node,
    was === ALERT.active
      ? 'The active alert goes on.'
      : `The system goes on ${level === ALERT.active ? 'active' : 'passive'} alert.`,
  );
  if (level === ALERT.passive)
    setClock(
      encounter,
      `lapse:${head}`,
      { label: 'Passive alert', turns: turnsIn(ctx.ruleset, 60), about: [head] },
      standDown,
      { node: head },
    );

  const now = ctx.peek();
  const triggered = triggeredIn(now, node);
  const intruderIn = on && nodeOfIcon(encounter, on)?.id;
  // Gray and Black IC that is triggered where the intruder stands needs no further prompting.
  for (const ic of triggered)
    if (on && intruderIn === node && classOf(ic.stats) !== 'White' && hunts(ic.stats))
      setStance(encounter, ic, { id: on }, STANCE.reported);
  const inside = iconsOf(now, systemOf(encounter, node)).filter(isMatrixIcon);
  const asleep = sleepers(now, inside).filter((icon) => !isLockedOut(icon, nodeOfIcon(now, icon.id)));
  const responds = (icon: MatrixIcon): boolean => !isIc(icon) || icon.stats.response;
  const called = asleep.filter((icon) =>
    responds(icon)
      ? level === ALERT.active
      : isIc(icon) && classOf(icon.stats) === 'White' && has(icon.stats, ['Barrier', 'Probe']),
  );
  wake(ctx, [...new Set([...triggered, ...called])], node);
  if (level !== ALERT.active) return;
  const sent = asleep.filter((icon) => responds(icon) && (!isIc(icon) || hunts(icon.stats)));
  // Those who are already searching turn toward the newest alarm.
  for (const hunter of [...sent, ...inside.filter(({ stats }) => stats.searching)]) {
    const { id } = hunter;
    // A defending decker is sent after the intruder, and finds them by the rules for pursuit.
    if (on && intruderIn && isDecker(hunter)) setStance(encounter, hunter, { id: on }, STANCE.hostile);
    matrixIconOf(ctx, id).stats.searching = true;
    clearFrom(encounter, RELATION.heading, id);
    relate(encounter, RELATION.heading, id, node);
  }
  const { kind, code } = nodeOf(ctx, node).stats;
  if (kind === 'cpu' || (kind === 'datastore' && code === 'Red'))
    ctx.log`An alert from so sensitive a node is grounds to shut down.`;
}

type StaysUp = (encounter: Sr2Encounter, ic: Id) => boolean;

/** Those in the system, and those whom it woke but who are now outside it and under no other alert. */
function underAlertOf(encounter: Sr2Encounter, system: System): Sr2Icon[] {
  const woken = system.nodes.flatMap((node) => sourcesOf(encounter, RELATION.wokenBy, node));
  const strays = woken.filter((id) => alertIn(encounter, nodeOfIcon(encounter, id)?.id ?? '') === ALERT.none);
  return [...iconsOf(encounter, system), ...lookUp(encounter.icons, strays)];
}

function endAlert(ctx: Sr2Context, node: Id, staysUp?: StaysUp): void {
  const { encounter } = ctx;
  const system = systemOf(encounter, nodeOf(ctx, node).id);
  tell(ctx, node, alertIn(encounter, node) === ALERT.down ? 'The system is running again.' : 'The alert is over.');
  setAlert(encounter, node, ALERT.none);
  rest(ctx, underAlertOf(ctx.peek(), system), staysUp);
}

/** The GM's own call, which stops a shutdown too. */
export function clearAlert(ctx: Sr2Context, node: Id): void {
  endAlert(ctx, node);
  for (const id of systemOf(ctx.encounter, node).nodes) cancelClock(ctx.encounter, SHUTDOWN + id);
}

/** The IC that the alert woke goes back to sleep, unless it `staysUp`. */
function rest(ctx: Sr2Context, icons: Sr2Icon[], staysUp?: StaysUp): void {
  const { encounter } = ctx;
  for (const { id, stats } of icons.filter(isMatrixIcon)) {
    if ((!stats.woken && !stats.searching) || staysUp?.(encounter, id)) continue;
    const icon = matrixIconOf(ctx, id);
    icon.dormant ||= stats.woken;
    Object.assign(icon.stats, { woken: false, searching: false });
    if (icon.dormant) release(encounter, id);
  }
}

function isOnToIntruder({ relations, clocks }: Sr2Encounter, ic: Id): boolean {
  return (
    Object.values(relations[RELATION.stance]?.[ic] ?? {}).some((stance) => stance !== STANCE.fooled) ||
    Object.keys(clocks).some((key) => key.startsWith(`trace:${ic}:`))
  );
}

/** A passive alert lapses or is cancelled. That calls off no IC which has found an intruder. */
export const standDown: Step<Sr2, { node: Id }> = step('stand-down', (ctx, { node }) =>
  endAlert(ctx, node, isOnToIntruder),
);

/** The node that held a system's alert and countdown takes them along when it is deleted, as if they had lapsed. */
export function dropAlert(ctx: Sr2Context, deleted: Id, before: Sr2Encounter): void {
  cancelClock(ctx.encounter, SHUTDOWN + deleted);
  if (!before.relations[RELATION.alert]?.[deleted]) return;
  const left = underAlertOf(before, systemOf(before, deleted)).filter(({ id }) => ctx.encounter.icons[id]);
  rest(ctx, left, isOnToIntruder);
}

/** The nodes that hold a countdown. Each headed its system when that began, but an edit may have changed the head since. */
export function countingDown({ clocks }: Sr2Encounter): Id[] {
  return Object.keys(clocks).flatMap((key) => (key.startsWith(SHUTDOWN) ? key.slice(SHUTDOWN.length) : []));
}

export function isShuttingDown(encounter: Sr2Encounter, node: Id): boolean {
  return countingDown(encounter).some((holder) => inOneSystem(encounter, holder, node));
}

export function beginShutdown(ctx: Sr2Context, node: Id): void {
  const { encounter } = ctx;
  const { head } = systemOf(encounter, node);
  const turns = ctx.roll('shutdown', {
    by: null,
    verb: 'count the turns to shutdown',
    dice: sumDice,
    spec: { dice: 2 },
  });
  // About no node, since a hidden CPU would keep the countdown off the board.
  setClock(encounter, SHUTDOWN + head, { label: 'Shutdown', turns, open: isInSight(encounter, node) }, shutDown, {
    node: head,
  });
  tell(ctx, node, `Red lights and klaxons: the system shuts down in ${count(turns, 'turn')}.`);
}

export const shutDown: Step<Sr2, { node: Id }> = step('shut-down', (ctx, { node }) => {
  setAlert(ctx.encounter, nodeOf(ctx, node).id, ALERT.down);
  tell(ctx, node, 'The system shuts down.');
  for (const { id } of iconsOf(ctx.peek(), systemOf(ctx.encounter, node))) {
    const icon = iconOf(ctx, id);
    if (!isDecker(icon)) release(ctx.encounter, id);
    else if (!icon.dormant) dump(ctx, icon, null);
  }
});

export function alertLevel(encounter: Sr2Encounter, forPlayers: boolean): { label: string; tone: Tone } {
  const places = lookUp(encounter.icons, intrudersOf(encounter)).flatMap(
    ({ id, visibility }) => (visibility !== 'hidden' && nodeOfIcon(encounter, id)?.id) || [],
  );
  // While the deckers are in one system, the alert of another that they have seen would be taken for its own.
  const counts = (node: Id): boolean =>
    isInSight(encounter, node)
      ? places.length === 0 || places.some((place) => inOneSystem(encounter, place, node))
      : !forPlayers;
  if (countingDown(encounter).some(counts)) return { label: 'Shutting down', tone: 'danger' };
  const holders = Object.keys(encounter.relations[RELATION.alert] ?? {}).filter(counts);
  const levels = holders.map((node) => alertIn(encounter, node));
  // A live alert anywhere matters more than a dead system.
  const level = [ALERT.active, ALERT.passive, ALERT.down].find((each) => levels.includes(each)) ?? ALERT.none;
  return ALERT_BADGES[level] as { label: string; tone: Tone };
}
