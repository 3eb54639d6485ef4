import { choiceOf, showAttacker } from '../../engine/context';
import { areFoes } from '../../engine/encounter';
import { unseen } from '../../engine/log';
import type { IconAction } from '../../engine/ruleset';
import { raiseAlert } from './alert';
import { isUp, nodeOfIcon } from './condition';
import { alarmDue, intentOf } from './intent';
import { actionOf, ask, chooseTarget, icAction } from './matrix-action';
import { guardedBy } from './operations';
import { COMBAT_IC, has, isMobile, probes } from './programs';
import { pursue, quarriesOf, search } from './pursuit';
import { challenge, foesHere, setStance, STANCE, stanceOf } from './stance';
import { isDecker, isIc, isMatrixIcon, TRACE_IC, type MatrixIcon, type Sr2, type Sr2Encounter } from './stats';
import { lockOn, mayTrace } from './trace';

/** Puts what IC would do by itself into its front row. */
export function intends(action: string): (encounter: Sr2Encounter, icon: MatrixIcon) => boolean {
  return (encounter, icon) => isIc(icon) && intentOf(encounter, icon)?.action === action;
}

function defends(_encounter: Sr2Encounter, icon: MatrixIcon): boolean {
  return isIc(icon) ? isMobile(icon.stats) : icon.side === 'enemy';
}

export const icActions: IconAction<Sr2>[] = [
  icAction({
    name: 'Sound Alert',
    cost: 'Free',
    prominent: intends('Sound Alert'),
    run(ctx, ic, node) {
      const { encounter } = ctx;
      const intruder = alarmDue(encounter, ic);
      const active =
        intruder !== undefined && stanceOf(encounter, ic, intruder) === STANCE.provoked && probes(ic.stats);
      if (intruder)
        setStance(encounter, ic, intruder, nodeOfIcon(encounter, intruder.id) ? STANCE.reported : STANCE.unaware);
      ctx.announce`${ic} sounds the alarm.`;
      raiseAlert(ctx, node.id, active, intruder?.id ?? null, ic.id);
    },
  }),
  icAction({
    name: 'Challenge',
    cost: 'Complex',
    prominent: intends('Challenge'),
    run(ctx, ic) {
      const decker = chooseTarget(ctx, ic, 'challenge whom?', isDecker);
      decker.stats.range = 'Contact';
      challenge(ctx, ic, decker);
    },
  }),
  icAction({
    name: 'Erase File',
    cost: 'Free',
    offered: (_encounter, { stats }) => stats.erasing || has(stats, 'Scramble'),
    prominent: intends('Erase File'),
    run(ctx, ic, node) {
      const files = guardedBy(ic, node);
      for (const file of files) file.erased = true;
      ic.stats.erasing = false;
      if (files.length === 0) return ctx.log`${ic} has nothing left to erase.`;
      showAttacker(ctx, ic);
      ctx.announce`${unseen(ic)} destroys the data that it guards.`;
      ctx.log`Erased: ${files.map(({ name }) => name).join(', ')}.`;
    },
  }),
  icAction({
    name: 'Trace',
    cost: 'Complex',
    offered: (_encounter, { stats }) => has(stats, TRACE_IC),
    // A construct traces along with its attack.
    prominent: (encounter, ic) =>
      !has(ic.stats, COMBAT_IC) && foesHere(encounter, ic).some(({ id }) => mayTrace(encounter, ic, id)),
    run(ctx, ic) {
      const decker = chooseTarget(ctx, ic, 'trace whom?', isDecker, ({ id }, now) =>
        mayTrace(now, ic, id) ? null : 'Traced already',
      );
      ctx.queue(lockOn, { ic: ic.id, decker: decker.id, alone: true });
    },
  }),
  actionOf(isMatrixIcon, {
    name: 'Pursue',
    cost: 'Simple',
    offered: defends,
    prominent: (encounter, icon) =>
      isIc(icon) ? intends('Pursue')(encounter, icon) : quarriesOf(encounter, icon).length > 0,
    run(ctx, pursuer) {
      const quarry = ask(ctx, pursuer, 'target', 'pursue whom?', () => {
        const now = ctx.peek();
        const fled = quarriesOf(now, pursuer);
        const intruders = Object.values(now.icons)
          .filter(isDecker)
          .filter((icon) => areFoes(icon, pursuer) && isUp(now, icon));
        return intruders.map((icon) => choiceOf(icon, fled.includes(icon) ? null : 'Not on their trail'));
      });
      pursue(ctx, pursuer, quarry);
    },
  }),
  actionOf(isMatrixIcon, {
    name: 'Search',
    cost: 'Complex',
    offered: defends,
    prominent: (encounter, icon) => (isIc(icon) ? intends('Search')(encounter, icon) : icon.stats.searching),
    run: search,
  }),
];
