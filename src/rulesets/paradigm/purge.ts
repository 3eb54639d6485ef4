import { count } from '../../dice/dice';
import { setBoxes } from '../../engine/encounter';
import { secret } from '../../engine/log';
import type { IconAction } from '../../engine/ruleset';
import { term, termIfAny } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { isOut } from './connection';
import { matrixAction } from './matrix-action';
import { askOverclock, payForOverclock } from './overclock';
import { programPool, resetPool } from './pools';
import { programRating } from './programs';
import { detectionBoxes } from './ratings';
import type { Paradigm } from './stats';

const RESET_THRESHOLD = 2;

const purge = matrixAction({
  name: 'Purge',
  cost: 'Complex',
  offline: true,
  prominent: (encounter, icon) => isOut(encounter, icon) && detectionBoxes(encounter, icon) > 0,
  hindrance(encounter, icon) {
    if (!isOut(encounter, icon)) return `${icon.name} must jack out first.`;
    return detectionBoxes(encounter, icon) > 0 ? null : 'The Detection monitor is clear.';
  },
  run(ctx, icon) {
    const threshold = ctx.figure('threshold', 'Threshold', [term('Purge', RESET_THRESHOLD)]);
    const { hits } = test(ctx, 'purge', { by: icon, verb: 'purge', terms: resetPool(ctx.encounter, icon) });
    if (hits < threshold) return ctx.announce`${icon}’s purge fails.`;
    setBoxes(ctx.encounter, icon.id, 'detection', 0);
    ctx.report('success', icon.id, icon.id);
    ctx.announce`${icon} purges, and the Detection monitor is clear.`;
  },
});

const purgeVirus = matrixAction({
  name: 'Purge Virus',
  cost: 'Complex',
  offline: true,
  offered: (_encounter, { stats }) => stats.viruses.length > 0,
  prominent: () => true,
  run(ctx, icon) {
    const { viruses } = icon.stats;
    const place = ctx.option<number>('virus', {
      label: 'Virus',
      by: icon,
      initial: 0,
      values: () => viruses.map(({ name }, value) => ({ value, label: name })),
    });
    const virus = viruses[place];
    if (!virus) return;
    const boost = askOverclock(ctx, icon, programRating(icon, 'Purge'));
    const threshold = ctx.figure('threshold', 'Threshold', [term(virus.name, virus.rating)]);
    const terms = [...programPool(ctx.encounter, icon, 'Purge'), ...termIfAny('Overclock', boost)];
    const { hits } = test(ctx, 'purge', { by: icon, verb: 'purge the virus', terms });
    const score = secret(` ${virus.name}: ${count(hits, 'hit')} against ${threshold}`, ' a virus');
    ctx.announce`${icon} ${hits >= threshold ? 'purges' : 'fails to purge'}${score}.`;
    if (hits >= threshold) {
      viruses.splice(place, 1);
      ctx.report('success', icon.id, icon.id);
    }
    payForOverclock(ctx, icon, boost);
  },
});

const reload = matrixAction({
  name: 'Reload Program',
  cost: 'Complex',
  offline: true,
  offered: (_encounter, { stats }) => stats.crashed.length > 0,
  prominent: () => true,
  run(ctx, icon) {
    const { stats } = icon;
    const name = ctx.choose('reload', {
      title: `${icon.name}: reload which program?`,
      by: icon,
      choices: () => stats.crashed.map((value) => ({ value, label: value })),
    });
    stats.crashed = stats.crashed.filter((each) => each !== name);
    ctx.log`${icon} reloads ${name}.`;
  },
});

export const repairActions: IconAction<Paradigm>[] = [purge, purgeVirus, reload];
