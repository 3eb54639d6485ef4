import { count } from '../../dice/dice';
import { cancelClock } from '../../engine/clocks';
import { step, type Step } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { impose, lift } from '../../engine/modifiers';
import { clearFrom, clearTo, lookUp, PRESENCE, sourcesOf } from '../../engine/relations';
import { term } from '../../engine/terms';
import { consciousness, nodeOfIcon } from './condition';
import { deckerOf } from './matrix-action';
import { raisesAlerts } from './programs';
import { ALERT_DUE, setStance, stanceOf } from './stance';
import {
  isIc,
  PERSONA_PROGRAMS,
  RELATION,
  type DeckerIcon,
  type Sr2,
  type Sr2Context,
  type Sr2Encounter,
} from './stats';
import { test } from './success-test';
import { loaded } from './utilities';

/** The utilities that run as a modifier on the persona. */
const ON_PERSONA = ['Shield', 'Mirrors'] as const;

/** Stops the clocks of these sorts that are about the icon. A clock's key begins with its sort. */
export function stopClocks(encounter: Sr2Encounter, icon: Id, ...sorts: string[]): void {
  for (const [key, { about }] of Object.entries(encounter.clocks)) {
    if (about.includes(icon) && sorts.some((sort) => key.startsWith(`${sort}:`))) cancelClock(encounter, key);
  }
}

/** A transfer needs contact range in its node for as long as it runs. */
export function breakOffTransfer(ctx: Sr2Context, decker: DeckerIcon): void {
  const key = `transfer:${decker.id}`;
  if (key in ctx.encounter.clocks) ctx.announce`${decker} breaks off the transfer.`;
  cancelClock(ctx.encounter, key);
}

/** IC that has crashed or gone dormant lets go of everyone. */
export function release(encounter: Sr2Encounter, ic: Id): void {
  stopClocks(encounter, ic, 'trace');
  for (const kind of [RELATION.stance, RELATION.grip, RELATION.heading, RELATION.searched])
    clearFrom(encounter, kind, ic);
}

/** Ends what runs on the deck and has no copy left in active memory. Smoke hangs in its node, and so stays. */
export function stopUnloaded(encounter: Sr2Encounter, { id, stats }: DeckerIcon): void {
  for (const running of ON_PERSONA) if (!loaded(stats, running)) lift(encounter, `${running}:${id}`);
  if (!loaded(stats, 'Browse')) stopClocks(encounter, id, 'browse');
}

/** Takes a decker out of the Matrix, with all that lasts only for one run. */
export function disconnect(encounter: Sr2Encounter, { id, stats }: DeckerIcon): void {
  const ownRelations: string[] = [PRESENCE, ...Object.values(RELATION)];
  for (const kind of Object.keys(encounter.relations)) {
    if (!ownRelations.includes(kind) && !kind.includes(':')) continue;
    clearFrom(encounter, kind, id);
    if (kind !== RELATION.traced) clearTo(encounter, kind, id);
  }
  stopClocks(encounter, id, 'trace', 'transfer', 'browse');
  for (const running of ON_PERSONA) lift(encounter, `${running}:${id}`);
  Object.assign(stats, { range: 'Observation', searching: false });
}

/** Jacking out or being dumped stops no alert that is already due. */
export function leaveMatrix(encounter: Sr2Encounter, decker: DeckerIcon): void {
  const due = lookUp(encounter.icons, sourcesOf(encounter, RELATION.stance, decker.id))
    .filter((icon) => isIc(icon) && raisesAlerts(icon.stats))
    .map((ic) => [ic, stanceOf(encounter, ic, decker)] as const);
  disconnect(encounter, decker);
  for (const [ic, stance] of due) if (ALERT_DUE.includes(stance)) setStance(encounter, ic, decker, stance);
}

/** Everything comes back but a burned MPCP, and what Tar has crashed or corrupted. */
export function restartDeck(encounter: Sr2Encounter, { id, stats }: DeckerIcon): void {
  for (const track of ['matrix', 'pool', ...Object.keys(PERSONA_PROGRAMS)])
    if (boxes(encounter, id, track) > 0) setBoxes(encounter, id, track, 0);
  for (const utility of stats.utilities) utility.worn = 0;
  stats.throttle = 0;
  clearTo(encounter, RELATION.traced, id);
}

export function dump(ctx: Sr2Context, decker: DeckerIcon, by: Id | null): void {
  if (!nodeOfIcon(ctx.encounter, decker.id)) return;
  breakOffTransfer(ctx, decker);
  leaveMatrix(ctx.encounter, decker);
  ctx.announce`${decker} is dumped.`;
  if (decker.stats.frame || consciousness(ctx.encounter, decker) !== 'awake') return;
  ctx.report('dumpshock', decker.id, by);
  ctx.queue(dumpShock, { decker: decker.id });
}

/** Thirty seconds, divided by the successes. */
export const dumpShock: Step<Sr2, { decker: Id }> = step('dump-shock', (ctx, args) => {
  const decker = deckerOf(ctx, args.decker);
  // The GM may have knocked the decker out since the dump.
  if (consciousness(ctx.encounter, decker) !== 'awake') return;
  const dice = [term('Willpower', decker.stats.attributes.willpower)];
  const successes = test(ctx, 'willpower', {
    by: decker,
    verb: 'shake off dump shock',
    dice,
    target: [term('Dump shock', 4)],
    resisting: true,
  });
  const turns = Math.ceil(10 / Math.max(1, successes));
  impose(
    ctx.encounter,
    `shock:${decker.id}`,
    { label: 'Dump shock', value: 2, scope: 'all', on: decker.id },
    turns,
    decker.side !== 'enemy',
  );
  ctx.announce`${decker} is disoriented for ${count(turns, 'turn')}.`;
});
