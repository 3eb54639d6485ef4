import { count } from '../../dice/dice';
import { sumDice } from '../../dice/sum';
import { relate, sourcesOf } from '../../engine/relations';
import { term, total } from '../../engine/terms';
import type { Harm } from '../common/body';
import { contest } from './contest';
import { canBeDamaged, resist } from './damage';
import { addMarks, marksOn } from './marks';
import { chooseTarget, matrixAction } from './matrix-action';
import { locate } from './overwatch';
import { CYBERCOMBAT, type Defense } from './pools';
import { attributeTerms, holderOf, isOnline, isWith, type Rated } from './ratings';
import { reboot } from './reboot';
import { spikeDamage } from './spikes';
import { look } from './spotting';
import {
  isIc,
  isPersona,
  MATRIX_ATTRIBUTES,
  RELATION,
  type Actor,
  type IcType,
  type MatrixAttribute,
  type PersonaIcon,
  type Sr5Context,
} from './stats';

type Effect<Victim = Rated> = (ctx: Sr5Context, ic: Actor, victim: Victim, net: number) => void;

interface IcRules {
  defense: Defense;
  /** What a hit does, for the GM's eye. */
  does: string;
  effects: Effect[];
}

/** An effect that needs a persona, and this many of the host's marks on it. */
function onPersona(marks: number, effect: Effect<PersonaIcon>): Effect {
  return (ctx, ic, victim, net) => {
    if (!isPersona(victim)) ctx.log`It works only on a persona.`;
    else if (marksOn(ctx.encounter, ic, { thing: victim }) < marks) ctx.log`It needs ${count(marks, 'mark')} to work.`;
    else effect(ctx, ic, victim, net);
  };
}

function damage(feedback?: Harm): Effect {
  return (ctx, ic, victim, net) => {
    ctx.queue(resist, {
      target: victim.id,
      by: ic.id,
      terms: spikeDamage(ctx.encounter, ic, { thing: victim }, net),
      feedback,
    });
  };
}

const mark: Effect = (ctx, ic, victim) => {
  const held = addMarks(ctx.encounter, holderOf(ctx.encounter, ic), { thing: victim }, 1);
  ctx.log`${ic} and its host have ${count(held, 'mark')} on ${victim}.`;
  look(ctx, victim.id);
};

const linkLock = onPersona(0, (ctx, ic, victim) => {
  if (!isWith(ctx.encounter, ic, victim) || !isOnline(ctx.encounter, victim)) return;
  relate(ctx.encounter, RELATION.lock, ic.id, victim.id);
  ctx.announce`${victim} is link-locked.`;
});

const lockOrMark: Effect = (ctx, ic, victim, net) =>
  (sourcesOf(ctx.encounter, RELATION.lock, victim.id).length > 0 ? mark : linkLock)(ctx, ic, victim, net);

const crashProgram = onPersona(1, (ctx, _ic, victim) => {
  const running = victim.stats.programs.filter((program) => program.running && !program.crashed);
  const program = running[running.length > 1 ? ctx.toss(sumDice, { dice: 1, sides: running.length }) - 1 : 0];
  if (!program) return ctx.log`${victim} is running no program.`;
  program.crashed = true;
  ctx.announce`${victim} loses the ${program.name} program until a reboot.`;
});

function wearing(attribute: MatrixAttribute): IcRules {
  const label = MATRIX_ATTRIBUTES[attribute];
  const wear = onPersona(0, (ctx, ic, victim, net) => {
    if (total(attributeTerms(ctx.encounter, victim, attribute)) <= 0)
      return ctx.queue(resist, { target: victim.id, by: ic.id, terms: [term('Net hits', net)] });
    victim.stats.worn[attribute]++;
    ctx.announce`${victim} loses a point of ${label} until a reboot.`;
  });
  return { defense: ['Willpower', attribute], does: `${label} −1`, effects: [wear] };
}

const USUAL: Defense = ['Intuition', 'firewall'];

export const IC: Record<IcType, IcRules> = {
  Acid: wearing('firewall'),
  Binder: wearing('dataProcessing'),
  Jammer: wearing('attack'),
  Marker: wearing('sleaze'),
  Killer: { defense: USUAL, does: 'damage', effects: [damage()] },
  Sparky: { defense: USUAL, does: 'damage, biofeedback', effects: [damage('physical')] },
  Blaster: { defense: ['Logic', 'firewall'], does: 'damage, Stun, link-lock', effects: [linkLock, damage('stun')] },
  'Black IC': { defense: USUAL, does: 'damage, biofeedback, link-lock', effects: [linkLock, damage('physical')] },
  Crash: { defense: USUAL, does: 'crashes a program', effects: [crashProgram] },
  Probe: { defense: USUAL, does: 'marks', effects: [mark] },
  Scramble: {
    defense: ['Willpower', 'firewall'],
    does: 'reboots at 3 marks',
    effects: [onPersona(3, (ctx, ic, victim) => reboot(ctx, victim, ic.id))],
  },
  'Tar Baby': { defense: ['Logic', 'firewall'], does: 'link-lock, then marks', effects: [lockOrMark] },
  Track: {
    defense: ['Willpower', 'sleaze'],
    does: 'locates at 2 marks',
    effects: [onPersona(2, (ctx, ic, victim) => locate(ctx, victim, ic.id))],
  },
  Patrol: { defense: ['Logic', 'sleaze'], does: 'only watches', effects: [] },
};

const rulesOf = (icon: Actor): IcRules => IC[isIc(icon) ? icon.stats.type : 'Patrol'];

export const icAttacking = contest('ic-attack', {
  method: CYBERCOMBAT,
  defense: (ic) => rulesOf(ic).defense,
  outcomes: ['hits', 'misses'],
  loud: true,
  won: (ctx, ic, { thing }, net) => rulesOf(ic).effects.forEach((effect) => effect(ctx, ic, thing, net)),
});

export const icAttack = matrixAction({
  name: 'Attack',
  cost: 'Complex',
  offered: (_encounter, icon) => rulesOf(icon).effects.length > 0,
  prominent: () => true,
  run(ctx, ic) {
    const target = chooseTarget(ctx, ic, { title: 'attack whom', icons: (thing) => canBeDamaged({ thing }) });
    icAttacking.begin(ctx, ic, target, { verb: 'attack' }, null);
  },
});
