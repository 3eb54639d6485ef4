import { relation } from '../../engine/relations';
import { contest } from './contest';
import { marksOn } from './marks';
import { chooseTarget, personaAction } from './matrix-action';
import { locate } from './overwatch';
import { holderOf } from './ratings';
import { look, loseTrack, spots, SPOTTING } from './spotting';
import { isActor, isHost, isPersona, RELATION } from './stats';

export const hiding = contest('hide', {
  method: { skill: 'electronicWarfare', mental: 'Intuition', limit: 'sleaze' },
  defense: () => ['Intuition', 'dataProcessing'],
  outcomes: ['hides from', 'fails to hide from'],
  won: (ctx, actor, { thing }) => loseTrack(ctx, holderOf(ctx.encounter, thing), actor.id, SPOTTING.shaken),
});

export const hide = personaAction({
  name: 'Hide',
  cost: 'Complex',
  run(ctx, actor) {
    const { encounter } = ctx;
    const target = chooseTarget(ctx, actor, {
      title: 'hide from whom',
      icons: isActor,
      unfit({ thing }) {
        if (relation(encounter, RELATION.mark, holderOf(encounter, thing), actor.id) > 0) return 'Has marked you';
        return !isHost(thing) && spots(encounter, thing, actor) ? null : 'Has not spotted you';
      },
    });
    hiding.begin(ctx, actor, target, { verb: 'Hide' }, null);
  },
});

export const runSilent = personaAction({
  name: 'Run Silent',
  cost: 'Simple',
  offered: (_encounter, { stats }) => !stats.silent,
  run(ctx, actor) {
    actor.stats.silent = true;
    ctx.log`${actor} runs silent.`;
  },
});

export const stopRunningSilent = personaAction({
  name: 'Stop Running Silent',
  cost: 'Simple',
  offered: (_encounter, { stats }) => stats.silent,
  run(ctx, actor) {
    actor.stats.silent = false;
    ctx.log`${actor} stops running silent.`;
    look(ctx, actor.id);
  },
});

export const tracing = contest('trace-icon', {
  method: { skill: 'computer', mental: 'Intuition', limit: 'dataProcessing' },
  defense: () => ['Willpower', 'sleaze'],
  outcomes: ['traces', 'fails to trace'],
  won(ctx, actor, { thing }) {
    if (isPersona(thing)) locate(ctx, thing, actor.id);
    else ctx.report('trace', thing.id, actor.id);
  },
});

export const traceIcon = personaAction({
  name: 'Trace Icon',
  cost: 'Complex',
  run(ctx, actor) {
    const target = chooseTarget(ctx, actor, {
      title: 'trace what',
      icons: ({ stats }) => stats.kind === 'persona' || stats.kind === 'device',
      unfit: (each) => (marksOn(ctx.encounter, actor, each) < 2 ? 'Needs 2 marks' : null),
    });
    tracing.begin(ctx, actor, target, { verb: 'Trace Icon' }, null);
  },
});
