import { count } from '../../dice/dice';
import { Gone, step, type Step } from '../../engine/context';
import { areFoes, boxes, type Id } from '../../engine/encounter';
import { total, type Term } from '../../engine/terms';
import { alertOwner } from './alarm';
import { rollAction, rollDefense } from './contest';
import { chooseTargetId, matrixAction } from './matrix-action';
import { PERCEPTION } from './pools';
import { attributeTerms, holderOf, isWith, placeOf, ratingTerm, type Rated } from './ratings';
import { inSight, sculptingTerms, viewOf } from './sight';
import { loseTrack, onlineIn, outOfSight, spot, spots, SPOTTING } from './spotting';
import {
  ARRAY,
  isHost,
  isIc,
  isPersona,
  MATRIX_ATTRIBUTES,
  type Actor,
  type MatrixIcon,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';
import { actorOf, targetOf } from './target';

export const LOOK_AROUND = 'around';

/** Tells the GM what there is to learn, most telling first. The first fact puts an icon's name on the board. */
export function learn(ctx: Sr5Context, observer: Actor, thing: Rated, facts: number): void {
  const { encounter } = ctx;
  if (observer.side === 'enemy' || facts <= 0) return;
  thing.visibility = 'known';
  const rating = ratingTerm(encounter, thing);
  const track = isPersona(thing) && thing.stats.technomancer ? 'stun' : 'matrix';
  const known = [
    `its name, ${thing.name}`,
    `${rating.label} ${rating.value}`,
    ...ARRAY.map((each) => `${MATRIX_ATTRIBUTES[each]} ${total(attributeTerms(encounter, thing, each))}`),
    `${count(boxes(encounter, thing.id, track), 'box', 'boxes')} of Matrix damage`,
  ];
  ctx.log`${observer} may learn ${count(facts, 'fact')}, such as: ${known.slice(0, facts).join('; ')}.`;
}

/** The foes that the observer has a line of sight to but has not spotted. */
export function unnoticed(encounter: Sr5Encounter, observer: Actor): MatrixIcon[] {
  const view = viewOf(encounter, observer);
  return onlineIn(encounter, placeOf(encounter, observer.id)?.id).filter(
    (thing) => areFoes(observer, thing) && !spots(encounter, observer, thing) && inSight(view({ thing })),
  );
}

export function isSuspect(icon: MatrixIcon): boolean {
  return isPersona(icon) && (icon.stats.silent || icon.stats.overwatch > 0);
}

function isTracked(encounter: Sr5Encounter, observer: Actor, id: Id): boolean {
  return outOfSight(encounter, holderOf(encounter, observer)).some((icon) => icon.id === id);
}

export const perceive: Step<Sr5, { observer: Id; target: Id; hits: number }> = step('perceive', (ctx, args) => {
  const { encounter } = ctx;
  const [observer, { thing }] = [actorOf(ctx, args.observer), targetOf(ctx, args.target)];
  const tell = (observer.side === 'enemy' ? ctx.log : ctx.announce).bind(ctx);
  if (isHost(thing)) {
    tell`${observer} studies ${thing}.`;
    return learn(ctx, observer, thing, args.hits);
  }
  if (!isWith(encounter, thing, observer)) throw new Gone();
  const tracked = isTracked(ctx.peek(), observer, thing.id);
  const hiding = args.hits > 0 && thing.stats.silent && (tracked || !spots(encounter, observer, thing));
  const net = args.hits - (hiding ? rollDefense(ctx, thing, ['Logic', 'sleaze'], 'silence') : 0);
  if (net <= 0) {
    if (tracked && encounter.settings.failureLosesAtOnce) loseTrack(ctx, holderOf(encounter, observer), thing.id);
    else ctx.log`${observer} makes out nothing of ${thing}.`;
    return;
  }
  const found = !spots(encounter, observer, thing);
  if (areFoes(observer, thing)) spot(ctx, observer, thing, SPOTTING.kept);
  ctx.report('success', thing.id, observer.id);
  tell`${observer} ${found ? 'spots' : tracked ? 'keeps track of' : 'studies'} ${thing}.`;
  learn(ctx, observer, thing, net - 1);
  if (isSuspect(thing) && isIc(observer) && observer.stats.type === 'Patrol') alertOwner(ctx, observer, thing);
});

/** One roll serves against every icon in sight, so it takes the haze in front of the most obscured. */
function lookAround(ctx: Sr5Context, observer: Actor): void {
  const now = ctx.peek();
  const icons = unnoticed(now, observer);
  const view = viewOf(now, observer);
  const through = icons
    .map((thing) => sculptingTerms(now, observer, { thing }, view))
    .reduce((worst, each): Term[] => (total(each) < total(worst) ? each : worst), []);
  const hits = rollAction(ctx, observer, null, { method: PERCEPTION, verb: 'look around', through });
  if (observer.side === 'enemy') ctx.log`${observer} looks around.`;
  else ctx.announce`${observer} looks around.`;
  for (const { id } of icons) ctx.queue(perceive, { observer: observer.id, target: id, hits });
}

export const matrixPerception = matrixAction({
  name: 'Matrix Perception',
  cost: 'Complex',
  prominent: () => true,
  run(ctx, observer) {
    const now = ctx.peek();
    const view = viewOf(now, observer);
    const id = chooseTargetId(ctx, observer, {
      title: 'perceive what',
      first: { value: LOOK_AROUND, label: 'Look around', note: 'For silent icons' },
      icons: () => true,
      hosts: true,
      blind: true,
      unfit: ({ thing }) =>
        isHost(thing) || spots(now, observer, thing) || inSight(view({ thing })) ? null : 'No line of sight',
    });
    if (id === LOOK_AROUND) return lookAround(ctx, observer);
    const hits = rollAction(ctx, observer, targetOf(ctx, id), { method: PERCEPTION, verb: 'perceive' });
    ctx.queue(perceive, { observer: observer.id, target: id, hits });
  },
});
