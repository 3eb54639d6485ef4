import { count } from '../../dice/dice';
import { choiceOf } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { lookUp, relate, relation, sourcesOf } from '../../engine/relations';
import type { State } from '../../engine/ruleset';
import { term, termIfAny, total, type Term } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { jammers } from './crash';
import { matrixAction, matrixIconOf, targetChoices } from './matrix-action';
import { matrixModifiers } from './pools';
import { programRating, programTerms, skillTerm, systemOf } from './ratings';
import { isPersona, RELATION, type MatrixIcon, type Sr4Encounter } from './stats';

function trackPool(encounter: Sr4Encounter, tracker: MatrixIcon): Term[] {
  const skill = isPersona(tracker) ? skillTerm(tracker, 'Computer') : term('System', systemOf(tracker));
  return [skill, ...programTerms(tracker, 'Track'), ...matrixModifiers(encounter, tracker)];
}

function thresholdTerms(encounter: Sr4Encounter, tracker: Id, target: Id): Term[] {
  return [
    term('Track', 10),
    ...termIfAny('Redirect', relation(encounter, RELATION.redirect, target, tracker)),
    ...termIfAny('Jammed open', jammers(encounter, target).length > 0 ? -2 : 0),
  ];
}

function gatheredBy(encounter: Sr4Encounter, tracker: Id, target: Id): number {
  return Math.max(0, relation(encounter, RELATION.tracking, tracker, target) - 1);
}

export function locate(encounter: Sr4Encounter, tracker: Id, target: Id): void {
  relate(encounter, RELATION.traced, tracker, target);
  relate(encounter, RELATION.located, target, target);
}

export function trackStates(encounter: Sr4Encounter, target: Id): State[] {
  const states = sourcesOf(encounter, RELATION.tracking, target).map((tracker): State => {
    const label = `Tracked ${gatheredBy(encounter, tracker, target)}/${total(thresholdTerms(encounter, tracker, target))}`;
    return { label, tone: 'warn', secret: true };
  });
  // A save from 0.4.0 has only `traced`.
  return [RELATION.located, RELATION.traced].some((kind) => sourcesOf(encounter, kind, target).length > 0)
    ? [{ label: 'Located', tone: 'danger', secret: true }]
    : states;
}

export const track = matrixAction({
  name: 'Track',
  cost: 'Complex',
  needs: 'Track',
  prominent: () => true,
  run(ctx, tracker) {
    const { encounter } = ctx;
    const target = matrixIconOf(
      ctx,
      ctx.choose('target', {
        title: `${tracker.name}: track whom?`,
        by: tracker,
        choices: () => targetChoices(ctx.peek(), tracker),
      }),
    );
    const threshold = ctx.figure('threshold', 'Threshold', thresholdTerms(encounter, tracker.id, target.id));
    const terms = [
      ...trackPool(encounter, tracker),
      ...termIfAny('Target’s Stealth', -programRating(target, 'Stealth')),
    ];
    const gathered =
      gatheredBy(encounter, tracker.id, target.id) + test(ctx, 'track', { by: tracker, verb: 'track', terms }).hits;
    relate(encounter, RELATION.tracking, tracker.id, target.id, gathered < threshold ? gathered + 1 : 0);
    if (gathered < threshold) return ctx.log`${tracker} tracks ${target}: ${gathered} of ${threshold} hits.`;
    locate(encounter, tracker.id, target.id);
    ctx.report('trace', target.id, tracker.id);
    if (tracker.side === 'enemy') ctx.log`${tracker} has ${target}’s access ID and location.`;
    else ctx.announce`${tracker} has ${target}’s access ID and location.`;
  },
});

export const redirectTrace = matrixAction({
  name: 'Redirect Trace',
  cost: 'Complex',
  needs: 'Spoof',
  offered: (encounter, { id }) => sourcesOf(encounter, RELATION.tracking, id).length > 0,
  prominent: () => true,
  run(ctx, icon) {
    const { encounter } = ctx;
    const choices = (): ReturnType<typeof choiceOf>[] =>
      lookUp(encounter.icons, sourcesOf(encounter, RELATION.tracking, icon.id)).map((each) => choiceOf(each));
    const tracker = matrixIconOf(
      ctx,
      ctx.choose('target', { title: `${icon.name}: redirect whose trace?`, by: icon, choices }),
    );
    const terms = [skillTerm(icon, 'Hacking'), ...programTerms(icon, 'Spoof'), ...matrixModifiers(encounter, icon)];
    const { hits } = test(ctx, 'redirect', { by: icon, verb: 'redirect', terms });
    const net = Math.max(
      0,
      hits - test(ctx, 'follow', { by: tracker, verb: 'keep the trail', terms: trackPool(encounter, tracker) }).hits,
    );
    relate(
      encounter,
      RELATION.redirect,
      icon.id,
      tracker.id,
      relation(encounter, RELATION.redirect, icon.id, tracker.id) + net,
    );
    if (net === 0) return ctx.announce`${icon} fails to lay a false trail.`;
    ctx.report('success', tracker.id, icon.id);
    ctx.announce`${icon} lays a false trail${secret(`: ${tracker.name} needs ${count(net, 'more hit')}`)}.`;
  },
});
