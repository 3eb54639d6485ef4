import { count } from '../../dice/dice';
import { NO_OR_YES, numberValues } from '../../engine/asks';
import { choiceOf } from '../../engine/context';
import { oldestFirst, thingOf, type Id } from '../../engine/encounter';
import { relation, sourcesOf } from '../../engine/relations';
import { term, termIfAny, type Term } from '../../engine/terms';
import { contest } from './contest';
import { canBeDamaged, resist } from './damage';
import { teller } from './exploration';
import { addMarks, marksOn, MOST_MARKS } from './marks';
import { chooseTarget, personaAction, type Aim } from './matrix-action';
import { learn } from './perception';
import { CYBERCOMBAT, HACKING } from './pools';
import { hostOf, placeOf } from './ratings';
import { sculptingTerms } from './sight';
import { look, onlineIn } from './spotting';
import { isHost, RELATION, type Actor, type Sr5Context, type Sr5Encounter } from './stats';
import { findTarget, idOfTarget, named, targetOf, type Target } from './target';

const AT_ONCE = [0, 0, -4, -10];

function marksAtOnce(ctx: Sr5Context, actor: Actor, most: number): [marks: number, penalty: Term[]] {
  const marks = ctx.option('marks', { label: 'Marks', by: actor, initial: 1, values: () => numberValues(1, most) });
  return [marks, termIfAny(`${marks} marks at once`, AT_ONCE[marks] ?? 0)];
}

function markable(ctx: Sr5Context, actor: Actor): Aim {
  return {
    title: 'mark what',
    icons: () => true,
    hosts: true,
    elements: ({ kind }) => kind === 'door',
    unfit: (target) => (marksOn(ctx.encounter, actor, target) >= MOST_MARKS ? 'Fully marked' : null),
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
    const target = chooseTarget(ctx, actor, markable(ctx, actor));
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
    const target = chooseTarget(ctx, actor, markable(ctx, actor));
    const [marks, more] = marksAtOnce(ctx, actor, MOST_MARKS);
    const damaging =
      canBeDamaged(target) &&
      ctx.option('damaging', { label: 'Do damage', by: actor, initial: false, values: () => NO_OR_YES });
    bruteForcing.begin(ctx, actor, target, { verb: 'Brute Force', more }, { marks, damaging });
  },
});

export const erasing = contest<{ from: Id; marks: number }>('erase-mark', {
  method: { skill: 'computer', mental: 'Logic', limit: 'attack' },
  defense: () => ['Willpower', 'firewall'],
  outcomes: ['erases marks of', 'fails to erase marks of'],
  won(ctx, _actor, { thing: holder }, _net, { from, marks }) {
    const cleaned = targetOf(ctx, from);
    const left = addMarks(ctx.encounter, holder.id, cleaned, -marks);
    ctx.log`${holder} has ${count(left, 'mark')} on ${cleaned.thing}.`;
    look(ctx, from);
  },
});

/** What the actor has three marks on, its own persona first, where someone else has any. */
function cleanable(encounter: Sr5Encounter, actor: Actor): { thing: Target['thing']; holders: Id[] }[] {
  const host = hostOf(encounter, actor.id);
  const others = onlineIn(encounter, placeOf(encounter, actor.id)?.id).filter(({ id }) => id !== actor.id);
  return [actor, ...(host ? [host] : oldestFirst(encounter.nodes).filter(isHost)), ...others].flatMap((thing) => {
    if (marksOn(encounter, actor, { thing }) < MOST_MARKS) return [];
    const holders = sourcesOf(encounter, RELATION.mark, thing.id).filter((id) => id !== actor.id);
    return holders.length > 0 ? [{ thing, holders }] : [];
  });
}

export const eraseMark = personaAction({
  name: 'Erase Mark',
  cost: 'Complex',
  hindrance: (encounter, actor) => (cleanable(encounter, actor).length > 0 ? null : 'There is no mark to erase.'),
  run(ctx, actor) {
    const now = ctx.peek();
    const all = cleanable(now, actor);
    const values = (): { value: Id; label: string }[] => all.map(({ thing }) => choiceOf(thing));
    const from = ctx.option('from', { label: 'Clean', by: actor, initial: all[0]?.thing.id ?? actor.id, values });
    const holder = ctx.choose('target', {
      title: `${actor.name}: erase whose mark from ${thingOf(now, from)?.name}?`,
      by: actor,
      choices: () =>
        (all.find(({ thing }) => thing.id === from)?.holders ?? []).flatMap((id) => {
          const target = findTarget(now, id);
          return target ? [choiceOf(target.thing, null, count(relation(now, RELATION.mark, id, from), 'mark'))] : [];
        }),
    });
    const [marks, more] = marksAtOnce(ctx, actor, relation(now, RELATION.mark, holder, from));
    const roll = { verb: 'Erase Mark', more, through: sculptingTerms(now, actor, targetOf(ctx, from)) };
    erasing.begin(ctx, actor, targetOf(ctx, holder), roll, { from, marks });
  },
});
