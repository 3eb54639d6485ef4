import { count } from '../../dice/dice';
import { NO_OR_YES } from '../../engine/asks';
import { showAttacker, step, type Step } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import { relate } from '../../engine/relations';
import { term, total } from '../../engine/terms';
import { hardestOf } from './attack';
import { burn } from './burn';
import { isCrashed, nodeOfIcon } from './condition';
import { harmBody, harmIcon, stagedBoxes, told } from './damage';
import { chooseTarget, deckerOf, furtherTargets, icOf, placeOf } from './matrix-action';
import { COMBAT_IC, icLabel, programLabel, programsOf, WEARS_DOWN } from './programs';
import { icRating, personaTerms } from './ratings';
import { foesHere, turnHostile } from './stance';
import { isDecker, PERSONA_PROGRAMS, RELATION } from './stats';
import type { DeckerIcon, IcIcon, PersonaProgram, Program, Sr2, Sr2Context } from './stats';
import { systemRating, test } from './success-test';
import { mpcpTerms } from './system-load';
import { lockOn, mayTrace } from './trace';

interface Assault {
  ic: Id;
  decker: Id;
  programs: Program[];
  rating: number;
  successes: number;
}

/** What can strike as one: all that aims at Evasion, all that aims at Bod, or any program alone. The first is the default. */
function assaults({ stats }: IcIcon): Program[][] {
  const armed = programsOf(stats, COMBAT_IC);
  if (armed.length === 1) return [armed];
  const groups = [armed.filter(({ type }) => type !== 'Killer'), armed.filter(({ type }) => type === 'Killer')];
  return [
    ...groups.filter((group) => group.length > 0),
    ...groups.flatMap((group) => (group.length > 1 ? group.map((each) => [each]) : [])),
  ];
}

/** Of three or more, any may be held back: a weak one drags down the rating of all. With every one held back, all strike. */
function broughtToBear(ctx: Sr2Context, ic: IcIcon, group: Program[]): Program[] {
  if (group.length < 3) return group;
  const used = group.filter((program, place) =>
    ctx.option(`use.${place}`, {
      label: `Use ${programLabel(program)}`,
      by: ic,
      initial: true,
      values: () => NO_OR_YES,
    }),
  );
  return used.length > 0 ? used : group;
}

export function icAttack(ctx: Sr2Context, ic: IcIcon): void {
  const { encounter } = ctx;
  const all = assaults(ic);
  const values = (): { value: number; label: string }[] =>
    all.map((group, value) => ({
      value,
      label: icLabel(group),
    }));
  const programs = broughtToBear(
    ctx,
    ic,
    all[ctx.option('programs', { label: 'With', by: ic, initial: 0, values })] ?? [],
  );
  const withTrace = ctx.option('trace', {
    label: 'Trace as well',
    by: ic,
    initial: true,
    values: () => (mayTrace(encounter, ic, '') ? NO_OR_YES : []),
  });
  const first = chooseTarget(ctx, ic, 'attack whom?', isDecker);
  const area = programs.some(({ type, option }) => type === 'Killer' && option === 'Area-Effect');
  const targets = [first, ...(area ? furtherTargets(ctx, ic, first, foesHere(encounter, ic).filter(isDecker)) : [])];

  const dice = icRating(encounter, ic, programs);
  const target = hardestOf(
    targets.map((each) => personaTerms(encounter, each, programs[0]?.type === 'Killer' ? 'bod' : 'evasion')),
  );
  const successes = test(ctx, 'attack', { by: ic, verb: 'attack', dice, target });
  showAttacker(ctx, ic);
  for (const decker of targets) {
    decker.stats.range = 'Contact';
    turnHostile(encounter, ic, decker);
    if (programs.some(({ type }) => type === 'Black IC')) relate(encounter, RELATION.grip, ic.id, decker.id);
    if (successes === 0) ctx.announce`${unseen(ic)} misses ${decker}.`;
    else ctx.queue(resistIc, { ic: ic.id, decker: decker.id, programs, rating: total(dice), successes });
  }
  if (withTrace && mayTrace(encounter, ic, first.id)) ctx.queue(lockOn, { ic: ic.id, decker: first.id });
}

function wearDown(ctx: Sr2Context, decker: DeckerIcon, program: PersonaProgram, extra: number, rating: number): void {
  const worn = Math.min(decker.stats.persona[program] - 1, boxes(ctx.encounter, decker.id, program) + extra);
  setBoxes(ctx.encounter, decker.id, program, worn);
  decker.stats.wornBy = rating;
  ctx.announce`${decker}’s ${PERSONA_PROGRAMS[program]} is worn down${told(decker, ` to ${decker.stats.persona[program] - worn}`)}.`;
}

function pastHardening(ctx: Sr2Context, decker: DeckerIcon, dealt: number): number {
  const stopped = Math.min(dealt, decker.stats.deck.hardening);
  if (stopped > 0) ctx.log`${decker}’s Hardening stops ${count(stopped, 'box', 'boxes')}.`;
  return dealt - stopped;
}

function resistWithBody(ctx: Sr2Context, decker: DeckerIcon, { stun }: Program, rating: number): number {
  const { body, willpower } = decker.stats.attributes;
  const dice = [stun ? term('Willpower', willpower) : term('Body', body)];
  return test(ctx, 'body', { by: decker, verb: 'resist', dice, target: [term('IC rating', rating)], resisting: true });
}

export const resistIc: Step<Sr2, Assault> = step('resist-ic', (ctx, assault) => {
  const { programs, rating, successes } = assault;
  const { encounter } = ctx;
  const [ic, decker] = [icOf(ctx, assault.ic), deckerOf(ctx, assault.decker)];
  if (!nodeOfIcon(encounter, decker.id)) return;
  const { frame } = decker.stats;
  const meetsBody = ({ type }: Program): boolean => type === 'Black IC' && !frame;
  const byBody = encounter.settings.bodyResistsBlackIc ? programs.find(meetsBody) : undefined;
  const byDeck =
    byBody && programs.every(meetsBody)
      ? successes
      : test(ctx, 'resistance', {
          by: decker,
          verb: 'resist',
          dice: mpcpTerms(encounter, decker),
          target: systemRating(placeOf(ctx, decker)),
          pool: true,
          resisting: true,
        });
  const againstBlack = byBody ? resistWithBody(ctx, decker, byBody, rating) : byDeck;
  const against = Math.min(byDeck, againstBlack);
  ctx.announce`${unseen(ic)} ${successes > against ? 'hits' : 'fails to harm'} ${decker}${secret(`: ${count(successes, 'success', 'successes')} against ${against}`)}.`;
  if (successes > against) ctx.report('hit', decker.id, ic.id);

  let matrixBoxes: number | null = null;
  for (const program of programs) {
    const extra = successes - (meetsBody(program) ? againstBlack : byDeck);
    const worn = WEARS_DOWN[program.type];
    if (extra <= 0) continue;
    if (worn) wearDown(ctx, decker, worn, extra, rating);
    else if (meetsBody(program))
      harmBody(ctx, decker, program.stun ? 'stun' : 'physical', pastHardening(ctx, decker, extra), ic.id);
    else
      matrixBoxes =
        (matrixBoxes ?? 0) + stagedBoxes(encounter, program.type === 'Killer' ? program.staging : 'L', extra);
  }
  if (matrixBoxes === null) return;
  harmIcon(
    ctx,
    decker,
    encounter.settings.hardeningStopsGrayIc ? pastHardening(ctx, decker, matrixBoxes) : matrixBoxes,
    ic.id,
  );
  if (isCrashed(encounter, decker) && programs.some(({ type }) => type === 'Blaster'))
    ctx.queue(burn, { ic: ic.id, decker: decker.id, rating });
});
