import { numberValues } from '../../engine/asks';
import { iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import type { IconAction } from '../../engine/ruleset';
import { term, termIfAny, total, type Term } from '../../engine/terms';
import type { Harm } from '../common/body';
import { alertOwner } from './alarm';
import { contest } from './contest';
import { canBeDamaged, harmLabel, harmUser, resist, takeMatrixDamage } from './damage';
import { test } from './dice-test';
import { teller } from './exploration';
import { marksOn, MOST_MARKS } from './marks';
import { chooseTarget, personaAction, type Aim } from './matrix-action';
import { CYBERCOMBAT, situationTerms } from './pools';
import { attributeTerms, mentalTerm, programTerms } from './ratings';
import { sculptedHost } from './sight';
import { isPersona, type Actor, type Sr5, type Sr5Context, type Sr5Encounter } from './stats';
import { idOfTarget, named, type Target } from './target';

const AIM: Aim = { title: 'spike what', icons: (thing) => canBeDamaged({ thing }), elements: () => true };

function baseDamage(encounter: Sr5Encounter, actor: Actor): Term[] {
  return [...attributeTerms(encounter, actor, 'attack'), ...programTerms(actor, 'Hammer', 2)];
}

/** Attack + net hits + 2 for each mark: a Data Spike's damage, and that of IC. */
export function spikeDamage(encounter: Sr5Encounter, actor: Actor, target: Target, net: number): Term[] {
  const marks = Math.min(MOST_MARKS, marksOn(encounter, actor, target));
  return [...baseDamage(encounter, actor), term('Net hits', net), ...termIfAny('Marks', 2 * marks)];
}

function mayStray({ encounter }: Sr5Context, actor: Actor, damage: number): void {
  if (damage > 0 && sculptedHost(encounter, actor.id)) encounter.world.stray = { by: actor.id, damage };
}

export const dataSpiking = contest('data-spike', {
  method: CYBERCOMBAT,
  defense: () => ['Intuition', 'firewall'],
  outcomes: ['hits', 'misses'],
  loud: true,
  won: (ctx, actor, target, net) =>
    ctx.queue(resist, {
      target: idOfTarget(target),
      by: actor.id,
      terms: spikeDamage(ctx.encounter, actor, target, net),
    }),
  lost: (ctx, actor) => mayStray(ctx, actor, total(baseDamage(ctx.encounter, actor))),
});

export const dataSpike = personaAction({
  name: 'Data Spike',
  cost: 'Complex',
  prominent: () => true,
  run(ctx, actor) {
    ctx.encounter.world.stray = null;
    dataSpiking.begin(ctx, actor, chooseTarget(ctx, actor, AIM), { verb: 'Data Spike' }, null);
  },
});

export const resonanceSpiking = contest('resonance-spike', {
  method: { skill: 'software', mental: 'Resonance', limit: null },
  defense: () => ['Willpower', 'firewall'],
  outcomes: ['hits', 'misses'],
  loud: true,
  won(ctx, actor, target, net) {
    // The alarm comes first, since a spider whom the damage bricks is no longer in the host.
    if (!target.element) alertOwner(ctx, target.thing, actor);
    takeMatrixDamage(ctx, target, ctx.figure('damage', 'Matrix damage', [term('Net hits', net)]), actor.id);
  },
  lost: (ctx, actor, _target, hits) => mayStray(ctx, actor, hits),
});

export const fading: Step<Sr5, { icon: Id; damage: number; harm: Harm }> = step('fading', (ctx, args) => {
  const { encounter } = ctx;
  const icon = iconOf(ctx, args.icon);
  if (!isPersona(icon)) return;
  const damage = ctx.figure('fading', harmLabel(args.harm), [term('Fading', args.damage)]);
  const terms = [
    mentalTerm(encounter, icon, 'Resonance'),
    mentalTerm(encounter, icon, 'Willpower'),
    ...situationTerms(encounter, icon, ['resistance']),
  ];
  const hits = test(ctx, 'fading', { by: icon, verb: 'resist Fading', terms });
  // Fading would tell the players that an enemy is a technomancer.
  ctx[icon.side === 'enemy' ? 'log' : 'announce']`${icon} ${hits >= damage ? 'resists' : 'suffers'} the Fading.`;
  harmUser(ctx, icon, args.harm, damage - hits, null);
});

export const resonanceSpike = personaAction({
  name: 'Resonance Spike',
  cost: 'Complex',
  offered: (_encounter, { stats }) => stats.technomancer,
  prominent: () => true,
  run(ctx, actor) {
    const { resonance } = actor.stats.attributes;
    const target = chooseTarget(ctx, actor, AIM);
    const values = (): ReturnType<typeof numberValues> => numberValues(1, Math.max(1, 3 * resonance));
    const level = ctx.option('level', { label: 'Level', by: actor, initial: Math.max(1, resonance), values });
    ctx.encounter.world.stray = null;
    const roll = { verb: 'Resonance Spike', limit: [term('Level', level)] };
    const hits = resonanceSpiking.begin(ctx, actor, target, roll, null);
    const damage = Math.max(2, ctx.encounter.settings.gentleFading ? level - 3 : level);
    ctx.queue(fading, { icon: actor.id, damage, harm: hits > resonance ? 'physical' : 'stun' });
  },
});

export const straySpike: IconAction<Sr5> = {
  name: 'Hit the Scenery',
  cost: 'GM’s call',
  offered: (encounter, { id }) => encounter.world.stray?.by === id && sculptedHost(encounter, id) !== undefined,
  prominent: () => true,
  run(ctx, actor: Actor) {
    const { world } = ctx.encounter;
    const target = chooseTarget(ctx, actor, { title: 'the miss hits what', elements: () => true, unrolled: true });
    teller(ctx, target)`The stray spike from ${actor} strikes ${named(target)}.`;
    ctx.queue(resist, {
      target: idOfTarget(target),
      by: actor.id,
      terms: [term('Stray spike', world.stray?.damage ?? 0)],
    });
    world.stray = null;
  },
};
