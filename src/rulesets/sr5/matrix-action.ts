import { count } from '../../dice/dice';
import { choiceOf } from '../../engine/context';
import { areFoes, oldestFirst } from '../../engine/encounter';
import type { Choice } from '../../engine/procedure';
import type { IconAction } from '../../engine/ruleset';
import { total } from '../../engine/terms';
import { costing, type Cost } from '../common/action-budget';
import { unhinderedFirst } from '../common/targets';
import { purse } from './initiative';
import { along, distance, middleOf, type Element } from './plan';
import { cannotAct, isOnline, placeOf } from './ratings';
import { breachOf, cellOf, gapIn, inSight, sculptedHost, sculptingTerms, viewOf, type View } from './sight';
import { onlineIn, spots } from './spotting';
import {
  isActor,
  isHost,
  isPersona,
  type Actor,
  type MatrixIcon,
  type PersonaIcon,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';
import { idOfTarget, targetOf, type Target } from './target';

export interface MatrixAction<Who> {
  name: string;
  cost: Cost;
  offered?(encounter: Sr5Encounter, actor: Who): boolean;
  prominent?(encounter: Sr5Encounter, actor: Who): boolean;
  hindrance?(encounter: Sr5Encounter, actor: Who): string | null;
  run(ctx: Sr5Context, actor: Who): void;
}

/** An action for a persona or IC that is online and awake. */
export function matrixAction(action: MatrixAction<Actor>): IconAction<Sr5> {
  return costing<Sr5>(purse, {
    ...action,
    offered: (encounter, actor) => isActor(actor) && (action.offered?.(encounter, actor) ?? true),
    prominent: (encounter, actor: Actor) =>
      isOnline(encounter, actor) && (action.prominent?.(encounter, actor) ?? false),
    hindrance: (encounter, actor: Actor) =>
      cannotAct(encounter, actor) ??
      (actor.dormant ? `${actor.name} is dormant.` : (action.hindrance?.(encounter, actor) ?? null)),
  });
}

export function personaAction(action: MatrixAction<PersonaIcon>): IconAction<Sr5> {
  const offered = (encounter: Sr5Encounter, actor: Actor): boolean =>
    isPersona(actor) && (action.offered?.(encounter, actor) ?? true);
  return matrixAction({ ...action, offered });
}

/** What an action can be aimed at. */
export interface Aim {
  /** Completes "Echo: …?". */
  title: string;
  icons?(icon: MatrixIcon): boolean;
  hosts?: boolean;
  elements?(element: Element): boolean;
  /** The action's own reason against a target. */
  unfit?(target: Target): string | null;
  /** It can be aimed at an icon that the actor has not spotted. */
  blind?: boolean;
  /** The sculpting takes no dice from it. */
  unrolled?: boolean;
  /** Offered before all others. */
  first?: Choice;
}

/** The choice that leads to the whole list of elements, which the floor plan answers with one tap. */
export const MORE_SCULPTING = 'sculpting';
export const ELEMENTS_AT_HAND = 4;

function choiceFor(now: Sr5Encounter, actor: Actor, target: Target, aim: Aim, view: View): Choice {
  const { thing, element } = target;
  const unspotted = !isHost(thing) && !aim.blind && !spots(now, actor, thing) ? 'Not spotted' : null;
  const friend =
    !isHost(thing) && isActor(thing) && !areFoes(actor, thing) && !aim.unrolled ? 'On the same side' : null;
  const lost = aim.unrolled ? 0 : total(sculptingTerms(now, actor, target, view));
  const choice = choiceOf(
    thing,
    friend ?? unspotted ?? aim.unfit?.(target),
    lost ? `−${count(-lost, 'die', 'dice')}` : undefined,
  );
  return element ? { ...choice, value: idOfTarget(target), label: element.name } : choice;
}

/** First what hides a spotted foe or is half broken, then the doors and the walls in sight, each by distance. */
function elementTargets(now: Sr5Encounter, actor: Actor, aim: Aim, view: View): Target[] {
  const host = sculptedHost(now, actor.id);
  if (!host || !aim.elements) return [];
  const foes = onlineIn(now, host.id).filter((icon) => areFoes(actor, icon) && spots(now, actor, icon));
  const cover = new Set(foes.flatMap((thing) => view({ thing })?.crossed.map(({ element }) => element.id) ?? []));
  const eye = middleOf(cellOf(host, actor));
  const interest = (element: Element): number => {
    if (gapIn(now, host, element) === 'passage') return 0;
    if (cover.has(element.id) || breachOf(now, host, element)) return 3;
    return !inSight(view({ thing: host, element })) ? 0 : element.kind === 'door' ? 2 : 1;
  };
  const rank = (element: Element): number => distance(eye, along(element, 0.5)) - 100 * interest(element);
  return host.stats.plan.elements
    .filter(aim.elements)
    .map((element) => ({ element, rank: rank(element) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ element }) => ({ thing: host, element }));
}

function targetChoices(now: Sr5Encounter, actor: Actor, aim: Aim): Choice[] {
  const view = viewOf(now, actor);
  const place = placeOf(now, actor.id);
  const near = place
    ? onlineIn(now, place.id)
    : oldestFirst(now.icons)
        .filter((icon) => isOnline(now, icon))
        .filter(({ id }) => !placeOf(now, id));
  const icons = near.filter((icon) => icon.id !== actor.id && aim.icons?.(icon));
  const hosts = !aim.hosts ? [] : isHost(place) ? [place] : oldestFirst(now.nodes).filter(isHost);
  const elements = elementTargets(now, actor, aim, view);
  const targets = [...[...icons, ...hosts].map((thing) => ({ thing })), ...elements.slice(0, ELEMENTS_AT_HAND)];
  return unhinderedFirst([
    ...(aim.first ? [aim.first] : []),
    ...targets.map((target) => choiceFor(now, actor, target, aim, view)),
    ...(elements.length > ELEMENTS_AT_HAND
      ? [{ value: MORE_SCULPTING, label: 'Other sculpting', note: 'Or tap it on the dashboard’s plan' }]
      : []),
  ]);
}

/** Asks for the target, and gives its id or the value of `aim.first`. */
export function chooseTargetId(ctx: Sr5Context, actor: Actor, aim: Aim): string {
  const ask = { title: `${actor.name}: ${aim.title}?`, by: actor };
  const chosen = ctx.choose('target', { ...ask, choices: () => targetChoices(ctx.peek(), actor, aim) });
  if (chosen !== MORE_SCULPTING) return chosen;
  return ctx.choose('element', {
    ...ask,
    choices() {
      const now = ctx.peek();
      const view = viewOf(now, actor);
      return elementTargets(now, actor, aim, view).map((target) => choiceFor(now, actor, target, aim, view));
    },
  });
}

export function chooseTarget(ctx: Sr5Context, actor: Actor, aim: Aim): Target {
  return targetOf(ctx, chooseTargetId(ctx, actor, aim));
}
