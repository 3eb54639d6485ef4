import { count } from '../../dice/dice';
import { setClock } from '../../engine/clocks';
import { Gone, showAttacker, step, type Step } from '../../engine/context';
import { areFoes, type Id } from '../../engine/encounter';
import { unseen } from '../../engine/log';
import { relate, relation, targetsOf } from '../../engine/relations';
import { total } from '../../engine/terms';
import { burn } from './burn';
import { iconsAt, isCrashed, isUp, nodeOfIcon } from './condition';
import { dump } from './connection';
import { deckerOf, icOf } from './matrix-action';
import { has, programsOf } from './programs';
import { icRating, personaTerms } from './ratings';
import { turnHostile } from './stance';
import {
  isDecker,
  isIc,
  RELATION,
  TRACE_IC,
  type IcIcon,
  type Program,
  type Sr2,
  type Sr2Encounter,
  type Sr2Icon,
} from './stats';
import { test } from './success-test';

interface Hunt {
  ic: Id;
  decker: Id;
  /** It is the whole action. Beside an attack's odds, its Success would be taken for the attack's. */
  alone?: boolean;
}

export function traceKey(ic: Id, decker: Id): string {
  return `trace:${ic}:${decker}`;
}

export function isTracing({ clocks }: Sr2Encounter, ic: Sr2Icon, decker: Id): boolean {
  return isIc(ic) && has(ic.stats, TRACE_IC) && traceKey(ic.id, decker) in clocks;
}

/** Of several in a construct, the most dangerous. */
function tracer({ stats }: IcIcon): Program[] {
  return TRACE_IC.flatMap((type) => programsOf(stats, [type])).slice(-1);
}

/** It has a Trace, which is not running against this decker and has neither found nor lost them. */
export function mayTrace(encounter: Sr2Encounter, ic: IcIcon, decker: Id): boolean {
  return (
    has(ic.stats, TRACE_IC) &&
    !isTracing(encounter, ic, decker) &&
    relation(encounter, RELATION.traced, ic.id, decker) === 0
  );
}

export const lockOn: Step<Sr2, Hunt> = step('lock-on', (ctx, hunt) => {
  const { encounter } = ctx;
  const [ic, decker] = [icOf(ctx, hunt.ic), deckerOf(ctx, hunt.decker)];
  if (!nodeOfIcon(encounter, decker.id)) return;
  if (ic.dormant || isCrashed(encounter, ic) || !nodeOfIcon(encounter, ic.id) || !has(ic.stats, TRACE_IC))
    throw new Gone();
  const successes = test(ctx, 'trace', {
    by: ic,
    verb: 'trace',
    dice: icRating(encounter, ic, tracer(ic)),
    target: personaTerms(encounter, decker, 'masking'),
  });
  showAttacker(ctx, ic);
  turnHostile(encounter, ic, decker);
  if (successes === 0) return ctx.announce`${unseen(ic)} cannot get a lock on ${decker}.`;
  if (hunt.alone) ctx.report('success', decker.id, ic.id);
  const turns = Math.ceil(10 / successes);
  setClock(
    encounter,
    traceKey(ic.id, decker.id),
    { label: 'Trace', turns, about: [decker.id, ic.id], open: true },
    traceHome,
    hunt,
  );
  ctx.announce`${unseen(ic)} locks on to ${decker}: the trace takes ${count(turns, 'turn')}.`;
});

export const traceHome: Step<Sr2, Hunt> = step('trace-home', (ctx, hunt) => {
  const { encounter } = ctx;
  const [ic, decker] = [icOf(ctx, hunt.ic), deckerOf(ctx, hunt.decker)];
  const programs = tracer(ic);
  const type = programs[0]?.type ?? 'Trace & Report';
  relate(encounter, RELATION.traced, ic.id, decker.id);
  ctx.report('trace', decker.id, ic.id);
  ctx.announce`The trace is complete: the system knows where ${decker} is jacked in.`;
  // Both are read before the dump, which forgets the way in and takes the decker's load off the node.
  const [entry = ''] = targetsOf(encounter, RELATION.entry, decker.id);
  const rating = Math.ceil(total(icRating(encounter, ic, programs)) / 2);
  if (type !== 'Trace & Report') dump(ctx, decker, ic.id);
  if (type === 'Trace & Burn') {
    const defender = iconsAt(encounter, entry).find(
      (icon) => icon.id !== decker.id && isDecker(icon) && !areFoes(icon, decker) && isUp(encounter, icon),
    );
    ctx.queue(burn, {
      ...hunt,
      rating,
      defender: defender?.id,
    });
  }
});
