import { count } from '../../dice/dice';
import { NO_OR_YES, numberValues } from '../../engine/asks';
import { choiceOf } from '../../engine/context';
import { oldestFirst, type Id } from '../../engine/encounter';
import { relation, sourcesOf } from '../../engine/relations';
import { term, termIfAny, type Term } from '../../engine/terms';
import { contest } from './contest';
import { canBeDamaged, resist } from './damage';
import { isExplored, teller } from './exploration';
import { addMarks, markKind, marksOn, MOST_MARKS } from './marks';
import { chooseTarget, personaAction, type Aim } from './matrix-action';
import { learn } from './perception';
import { CYBERCOMBAT, HACKING } from './pools';
import { hostOf, placeOf } from './ratings';
import { inSight, sculptingTerms, viewOf } from './sight';
import { look, onlineIn } from './spotting';
import { isHost, type Actor, type Sr5Context, type Sr5Encounter } from './stats';
import { findTarget, idOfTarget, named, targetOf, type Target, type TargetId } from './target';

const AT_ONCE = [0, 0, -4, -10];

function marksAtOnce(ctx: Sr5Context, actor: Actor, most: number): [marks: number, penalty: Term[]] {
  const marks = ctx.option('marks', { label: 'Marks', by: actor, initial: 1, values: () => numberValues(1, most) });
  return [marks, termIfAny(`${marks} marks at once`, AT_ONCE[marks] ?? 0)];
}

/** A door is an icon, and must be found like one. The players share what they have come across. */
function markable(now: Sr5Encounter, actor: Actor): Aim {
  return {
    title: 'mark what',
    icons: () => true,
    hosts: true,
    elements: ({ kind }) => kind === 'door',
    unfit(target) {
      const { thing, element } = target;
      const marks = marksOn(now, actor, target);
      if (marks >= MOST_MARKS) return 'Fully marked';
      if (marks || !element || !isHost(thing) || actor.side === 'enemy' || isExplored(now, thing, element)) return null;
      return inSight(viewOf(now, actor)(target)) ? null : 'Not spotted';
    },
  };
}

function placeMarks(ctx: Sr5Context, actor: Actor, target: Target, added: number): void {
  const held = count(addMarks(ctx.encounter, actor.id, target, added), 'mark');
  const tell = actor.side === 'enemy' ? ctx.log.bind(ctx) : teller(ctx, target);
  tell`${actor} has ${held} on ${named(target)}.`;
  look(ctx, actor.id);
}

export const hackingOnTheFly = contest<number>('hack-on-the-fly', {
  method: HACKING,
  defense: () => ['Intuition', 'firewall'],
  outcomes: ['hacks', 'fails to hack'],
  won(ctx, actor, target, net, marks) {
    placeMarks(ctx, actor, target, marks);
    if (net >= 2 && !target.element) learn(ctx, actor, target.thing, Math.floor(net / 2));
  },
});

export const hackOnTheFly = personaAction({
  name: 'Hack on the Fly',
  cost: 'Complex',
  prominent: () => true,
  run(ctx, actor) {
    const target = chooseTarget(ctx, actor, markable(ctx.peek(), actor));
    const [marks, more] = marksAtOnce(ctx, actor, MOST_MARKS);
    hackingOnTheFly.begin(ctx, actor, target, { verb: 'Hack on the Fly', more }, marks);
  },
});

export const bruteForcing = contest<{ marks: number; damaging: boolean }>('brute-force', {
  method: CYBERCOMBAT,
  defense: () => ['Willpower', 'firewall'],
  outcomes: ['breaks into', 'fails to break into'],
  loud: true,
  won(ctx, actor, target, net, { marks, damaging }) {
    ctx.report('success', target.thing.id, actor.id);
    placeMarks(ctx, actor, target, marks);
    const terms = [term('Half the net hits', Math.floor(net / 2))];
    if (damaging && net >= 2) ctx.queue(resist, { target: idOfTarget(target), by: actor.id, terms });
  },
});

export const bruteForce = personaAction({
  name: 'Brute Force',
  cost: 'Complex',
  prominent: (_encounter, { stats }) => !stats.technomancer,
  run(ctx, actor) {
    const target = chooseTarget(ctx, actor, markable(ctx.peek(), actor));
    const [marks, more] = marksAtOnce(ctx, actor, MOST_MARKS);
    const damaging =
      canBeDamaged(target) &&
      ctx.option('damaging', { label: 'Do damage', by: actor, initial: false, values: () => NO_OR_YES });
    bruteForcing.begin(ctx, actor, target, { verb: 'Brute Force', more }, { marks, damaging });
  },
});

export const erasing = contest<{ from: TargetId; marks: number }>('erase-mark', {
  method: { skill: 'computer', mental: 'Logic', limit: 'attack' },
  defense: () => ['Willpower', 'firewall'],
  outcomes: ['erases marks of', 'fails to erase marks of'],
  won(ctx, _actor, { thing: holder }, _net, { from, marks }) {
    const cleaned = targetOf(ctx, from);
    const left = addMarks(ctx.encounter, holder.id, cleaned, -marks);
    ctx.log`${holder} has ${count(left, 'mark')} on ${named(cleaned)}.`;
    look(ctx, cleaned.thing.id);
  },
});

/** What the actor has three marks on, its own persona first and doors last, where someone else has any. */
function cleanable(encounter: Sr5Encounter, actor: Actor): { target: Target; holders: Id[] }[] {
  const host = hostOf(encounter, actor.id);
  const others = onlineIn(encounter, placeOf(encounter, actor.id)?.id).filter(({ id }) => id !== actor.id);
  const things = [actor, ...(host ? [host] : oldestFirst(encounter.nodes).filter(isHost)), ...others];
  const sculpting = host?.stats.sculpting ? host.stats.plan.elements.map((element) => ({ thing: host, element })) : [];
  return [...things.map((thing) => ({ thing })), ...sculpting].flatMap((target) => {
    if (marksOn(encounter, actor, target) < MOST_MARKS) return [];
    const holders = sourcesOf(encounter, markKind(target), target.thing.id).filter((id) => id !== actor.id);
    return holders.length > 0 ? [{ target, holders }] : [];
  });
}

export const eraseMark = personaAction({
  name: 'Erase Mark',
  cost: 'Complex',
  hindrance: (encounter, actor) => (cleanable(encounter, actor).length > 0 ? null : 'There is no mark to erase.'),
  run(ctx, actor) {
    const now = ctx.peek();
    const all = cleanable(now, actor);
    const values = all.map(({ target }) => ({
      value: idOfTarget(target),
      label: (target.element ?? target.thing).name,
    }));
    const from = ctx.option('from', {
      label: 'Clean',
      by: actor,
      initial: values[0]?.value ?? actor.id,
      values: () => values,
    });
    const cleaned = targetOf(ctx, from);
    const held = (id: Id): number => relation(now, markKind(cleaned), id, cleaned.thing.id);
    const holder = ctx.choose('target', {
      title: `${actor.name}: erase whose mark from ${(cleaned.element ?? cleaned.thing).name}?`,
      by: actor,
      choices: () =>
        (all.find(({ target }) => idOfTarget(target) === from)?.holders ?? []).flatMap((id) => {
          const target = findTarget(now, id);
          return target ? [choiceOf(target.thing, null, count(held(id), 'mark'))] : [];
        }),
    });
    const [marks, more] = marksAtOnce(ctx, actor, held(holder));
    const roll = { verb: 'Erase Mark', more, through: sculptingTerms(now, actor, cleaned) };
    erasing.begin(ctx, actor, targetOf(ctx, holder), roll, { from, marks });
  },
});
